### Translated by a language model. No native speaker has checked it.

in-force = En vigueur pour tous
goal = But : niveau { $level }
fuse = { $deck ->
    [seal] Sceaux : { $open } sur { $last }
   *[other] { $name } : { $open } sur { $last }
}
banished = Hors de la partie
tamed = Apprivoisé
tamed-rules = Il sert de Monture. Le reste de sa carte ne compte pas.
attached-card = { $card }, avec { $host }
seat-hand-other = { $count ->
    [1] A aussi une carte { $deck } en main.
   *[other] A aussi { $count } cartes { $deck } en main.
}
expansions = Extensions
epic = Épique : dix niveaux de plus, avec de nouveaux pouvoirs et deux portes par tour dès le niveau 10
set = Boîte
set-name = { $pack ->
    [base] Jeu de base
    [wilds] Terres sauvages
    [rift] Faille
   *[other] { $pack }
}
