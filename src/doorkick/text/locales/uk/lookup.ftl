### Translated by a language model. No native speaker has checked it.

lookup-kind = { $kind } ({ $count })
lookup-total = { $count } { $count ->
    [one] карта
    [few] карти
   *[many] карт
}, різних: { $designs }.
lookup-level = рівень { $level }
lookup-treasures = { words-treasures }
lookup-gold = { $gold ->
    [0] без ціни
    [one] { $gold } золотий
    [few] { $gold } золоті
   *[many] { $gold } золотих
}
lookup-copies = { $count } { $count ->
    [one] примірник
    [few] примірники
   *[many] примірників
}
lookup-too-long = У запитанні може бути щонайбільше { limit-characters }.
lookup-nothing = У правилах немає нічого про «{ $query }». Спробуйте інші слова або назву карти.
lookup-caption = { $kind ->
    [rule] правило { $id }
    [ruling] роз’яснення { $id }
   *[card] { $section }
}
lookup-see = Див. { $ids }.
