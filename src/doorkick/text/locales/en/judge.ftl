## A situation, told as a story

story-move = { $number }. { $name }: { $move }
story-default = ({ $name } takes the default: { $move })
story-passed = ({ $names } { $count ->
    [one] passes
   *[other] pass
})
story-players = Players { $total } = { $parts }{ $ahead ->
    [True] {" "}(winning)
   *[False] {""}
}
story-monsters = Monsters { $total } = { $parts }{ $ahead ->
    [True] {""}
   *[False] {" "}(winning)
}
story-part-level = { $name }'s Level
story-part-overruled = by the owner's word
story-part-card = { $card }
story-refused = { $move }. { $line } is REFUSED ({ $rule })
story-rule = { $id }: { $text }
story-end = The table now:
story-seat = { $name }: Level { $level }, { $dead ->
    [True] dead
   *[False] strength { $strength }
}
story-in-play = In play: { $cards }
story-carried = Carried: { $cards }
story-hand = Hand: { $cards }
