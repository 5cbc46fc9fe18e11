### Translated by a language model. No native speaker has checked it.

lookup-kind = { $kind } ({ $count })
lookup-total = { $count } kort, { $designs } olika.
lookup-level = Nivå { $level }
lookup-treasures = { $count } { $count ->
    [one] skatt
   *[other] skatter
}
lookup-gold = { $gold ->
    [0] inget värde
   *[other] { $gold } guld
}
lookup-copies = { $count } exemplar
lookup-too-long = En fråga får vara högst { $limit } tecken lång.
lookup-nothing = Inget i regelboken matchar ”{ $query }”. Pröva andra ord, eller namnet på ett kort.
lookup-caption = { $kind ->
    [rule] regel { $id }
    [ruling] tolkning { $id }
   *[card] { $section }
}
lookup-see = Se { $ids }.
