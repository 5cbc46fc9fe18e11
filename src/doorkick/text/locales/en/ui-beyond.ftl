### The browser client: what expansions bring to the table.

in-force = In force for everyone
goal = Goal: Level { $level }
fuse = { $deck ->
    [seal] Seals { $open } of { $last }
   *[other] { $name }: { $open } of { $last }
}
banished = Out of the game
tamed = Tamed
tamed-rules = It serves as a Steed. Nothing else of its card counts.
attached-card = { $card }, with { $host }
seat-hand-other = { $count ->
    [one] Also holds one { $deck } card.
   *[other] Also holds { $count } { $deck } cards.
}
expansions = Expansions
epic = Epic: ten more levels, with new powers and two doors a turn from Level 10
set = Set
set-name = { $pack ->
    [base] Base set
    [wilds] The Wilds
    [rift] Rift
   *[other] { $pack }
}
