### Translated by a language model. No native speaker has checked it.

read-card = «{ $card }» картыг унших
part-group = { $role ->
    [level] Түвшин
    [foe] Түвшин
    [own-rule] Тусгай дүрмүүд
    [gear] Эдлэл
    [thrown] Тоглосон картууд
    [seal] Лацнууд
    [dungeon] Гяндангууд
    [curse] Хараалууд
    [rest] Бусад
   *[other] { $name } ×{ $count }
}
fight-wins-game = { $names } тоглоомд хожиж магадгүй!
cult-spreads = { $name }: { $count }/{ $all }
