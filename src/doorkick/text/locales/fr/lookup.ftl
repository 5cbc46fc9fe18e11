### Translated by a language model. No native speaker has checked it.

lookup-kind = { $kind } ({ $count })
lookup-total = { $count } { $count ->
    [one] carte
   *[other] cartes
}, dont { $designs } { $designs ->
    [one] différente
   *[other] différentes
}.
lookup-level = Niveau { $level }
lookup-treasures = { $count } { $count ->
    [one] Trésor
   *[other] Trésors
}
lookup-gold = { $gold ->
    [0] sans valeur
   *[other] { $gold } PO
}
lookup-copies = { $count } exemplaires
lookup-too-long = Une question ne peut pas dépasser { $limit } caractères.
lookup-nothing = Rien dans les règles ne correspond à « { $query } ». Essayez d’autres mots, ou le nom d’une carte.
lookup-caption = { $kind ->
    [rule] règle { $id }
    [ruling] arbitrage { $id }
   *[card] { $section }
}
lookup-see = Voir { $ids }.
