### Translated by a language model. No native speaker has checked it.

moment = { $kind ->
    [death] Үхлээ!
    [curse] Хараал!
    [backstab] Араас хатгалаа!
    [caught] Баригдлаа!
    [escape] Ашгүй!
    [gone] Зайллаа!
    [cancelled] Цуцаллаа!
    [last-fight] Шийдвэрлэх тулаан!
    [take-back] Буцаалаа!
   *[kill] Ялалт!
}
finale = Ялалтын мөч
finale-totals = { $players }:{ $monsters }
to-summary = Дүнг харах
sounds = Дуу
