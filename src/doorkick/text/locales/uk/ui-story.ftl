### Translated by a language model. No native speaker has checked it.

moment = { $kind ->
    [death] Смерть!
    [curse] Прокляття!
    [backstab] Ніж у спину!
    [caught] Спіймали!
    [escape] Хух!
    [gone] Зник!
    [cancelled] Скасовано!
    [last-fight] Вирішальний бій!
    [take-back] Хід назад!
   *[kill] Перемога!
}
finale = Мить перемоги
finale-totals = { $players } проти { $monsters }
to-summary = До підсумків
sounds = Звуки
