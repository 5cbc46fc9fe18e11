### Translated by a language model. No native speaker has checked it.

story-move = { $number }. { $name }: { $move }
story-default = ({ $name } tar standardvalet: { $move })
story-passed = ({ $names } passar)
story-players = Spelarna { $total } = { $parts }{ $ahead ->
    [True] {" "}(leder)
   *[False] {""}
}
story-monsters = Monstren { $total } = { $parts }{ $ahead ->
    [True] {""}
   *[False] {" "}(leder)
}
story-part-level = nivå för { $name }
story-part-overruled = enligt ägarens beslut
story-part-card = { $card }
story-refused = { $move }. { $line } NEKAS ({ $rule })
story-rule = { $id }: { $text }
story-end = Bordet nu:
story-seat = { $name }: nivå { $level }, { $dead ->
    [True] död
   *[False] styrka { $strength }
}
story-in-play = I spel: { $cards }
story-carried = Bär: { $cards }
story-hand = Hand: { $cards }
