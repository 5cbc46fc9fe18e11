### Translated by a language model. No native speaker has checked it.

story-move = { $number }. { $name }: { $move }
story-default = ({ $name } үндсэн сонголтыг хийлээ: { $move })
story-passed = ({ $names } өнжлөө)
story-players = Тоглогчид { $total } = { $parts }{ $ahead ->
    [True] {" "}(давуу)
   *[False] {""}
}
story-monsters = Мангасууд { $total } = { $parts }{ $ahead ->
    [True] {""}
   *[False] {" "}(давуу)
}
story-part-level = түвшин ({ $name })
story-part-overruled = эзний шийдвэрээр
story-part-card = { $card }
story-refused = { $move }. { $line } нүүдлийг ЗӨВШӨӨРӨХГҮЙ ({ $rule })
story-rule = { $id }: { $text }
story-end = Ширээний одоогийн байдал:
story-seat = { $name }: { $level }-р түвшин, { $dead ->
    [True] үхсэн
   *[False] хүч { $strength }
}
story-in-play = Дэлгэсэн: { $cards }
story-carried = Агсаагүй: { $cards }
story-hand = Гарт: { $cards }
