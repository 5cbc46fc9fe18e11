### Looking up cards and rules.

## doorkick cards

lookup-kind = { $kind } ({ $count })
lookup-total = { $count } { $count ->
    [one] card
   *[other] cards
}, { $designs } different.
lookup-level = Level { $level }
lookup-treasures = { $count } { $count ->
    [one] Treasure
   *[other] Treasures
}
lookup-gold = { $gold ->
    [0] no value
   *[other] { $gold } gold
}
lookup-copies = { $count } copies

## doorkick rules

lookup-too-long = A question can be at most { $limit } characters long.
lookup-nothing = Nothing in the rulebook matches "{ $query }". Try other words, or a card's name.
lookup-caption = { $kind ->
    [rule] rule { $id }
    [ruling] ruling { $id }
   *[card] { $section }
}
lookup-see = See { $ids }.
