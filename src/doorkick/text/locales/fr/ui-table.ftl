### Translated by a language model. No native speaker has checked it.

read-card = Lire la carte { $card }
part-group = { $role ->
    [level] Niveaux
    [foe] Niveaux
    [own-rule] Leurs règles
    [gear] Équipement
    [thrown] Cartes jouées
    [seal] Sceaux
    [dungeon] Donjons
    [curse] Malédictions
    [rest] Le reste
   *[other] { $name } ×{ $count }
}
fight-wins-game = { $names } { $count ->
    [one] peut
   *[other] peuvent
} gagner la partie !
cult-spreads = { $name } : { $count } sur { $all }
