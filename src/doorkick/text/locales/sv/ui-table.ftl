### Translated by a language model. No native speaker has checked it.

read-card = Läs kortet { $card }
part-group = { $role ->
    [level] Nivåer
    [foe] Nivåer
    [own-rule] Specialregler
    [gear] Utrustning
    [thrown] Spelade kort
    [seal] Sigill
    [dungeon] Grottor
    [curse] Förbannelser
    [rest] Övrigt
   *[other] { $name } ×{ $count }
}
fight-wins-game = { $names } kan vinna spelet!
cult-spreads = { $name }: { $count } av { $all } spelare
