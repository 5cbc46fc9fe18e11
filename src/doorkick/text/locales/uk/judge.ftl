### Translated by a language model. No native speaker has checked it.

story-move = { $number }. { $name }: { $move }
story-default = ({ $name } робить типовий хід: { $move })
story-passed = ({ $names } { $count ->
    [1] пасує
   *[other] пасують
})
story-players = Гравці { $total } = { $parts }{ $ahead ->
    [True] {" "}(перемагають)
   *[False] {""}
}
story-monsters = Монстри { $total } = { $parts }{ $ahead ->
    [True] {""}
   *[False] {" "}(перемагають)
}
story-part-level = рівень ({ $name })
story-part-overruled = за словом господаря
story-part-card = { $card }
story-refused = { $move }. { $line } ВІДХИЛЕНО ({ $rule })
story-rule = { $id }: { $text }
story-end = Тепер за столом:
story-seat = { $name }: рівень { $level }, { $dead ->
    [True] серед мертвих
   *[False] сила { $strength }
}
story-in-play = У грі: { $cards }
story-carried = Несе: { $cards }
story-hand = У руці: { $cards }
