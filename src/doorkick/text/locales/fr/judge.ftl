### Translated by a language model. No native speaker has checked it.

story-move = { $number }. { $name } : { $move }
story-default = ({ $name } prend le choix par défaut : { $move })
story-passed = ({ $names } { $count ->
    [one] passe
   *[other] passent
})
story-players = Joueurs { $total } = { $parts }{ $ahead ->
    [True] {" "}(en tête)
   *[False] {""}
}
story-monsters = Monstres { $total } = { $parts }{ $ahead ->
    [True] {""}
   *[False] {" "}(en tête)
}
story-part-level = niveau { words-of-name }
story-part-overruled = par décision du propriétaire
story-part-card = { $card }
story-refused = { $move }. { $line } est REFUSÉ ({ $rule })
story-rule = { $id } : { $text }
story-end = État de la table :
story-seat = { $name } : niveau { $level }, { $dead ->
    [True] dans l’au-delà
   *[False] force { $strength }
}
story-in-play = En jeu : { $cards }
story-carried = Dans le sac : { $cards }
story-hand = Main : { $cards }
