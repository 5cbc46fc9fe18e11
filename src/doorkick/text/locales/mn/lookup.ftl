### Translated by a language model. No native speaker has checked it.

lookup-kind = { $kind } ({ $count })
lookup-total = Нийт { $count } карт, { $designs } янз.
lookup-level = { $level }-р түвшин
lookup-treasures = { $count } эрдэнэс
lookup-gold = { $gold ->
    [0] үнэ цэнгүй
   *[other] { $gold } алт
}
lookup-copies = { $count } ширхэг
lookup-too-long = Асуулт хамгийн ихдээ { $limit } тэмдэгттэй байна.
lookup-nothing = Дүрмийн номоос «{ $query }» олдсонгүй. Өөр үг эсвэл картын нэрээр хайгаад үзээрэй.
lookup-caption = { $kind ->
    [rule] дүрэм { $id }
    [ruling] тайлбар { $id }
   *[card] { $section }
}
lookup-see = Мөн үзэх: { $ids }.
