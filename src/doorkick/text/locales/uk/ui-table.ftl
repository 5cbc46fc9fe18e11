### Translated by a language model. No native speaker has checked it.

read-card = Прочитати карту «{ $card }»
part-group = { $role ->
    [level] Рівні
    [foe] Рівні
    [own-rule] Особливі правила
    [gear] Спорядження
    [thrown] Зіграні карти
    [seal] Печатки
    [dungeon] Підземелля
    [curse] Прокляття
    [rest] Решта
   *[other] { $name } ×{ $count }
}
fight-wins-game = { $names } { $count ->
    [1] може
   *[other] можуть
} виграти гру!
cult-spreads = { $name }: { $count } з { $all }
