### The browser client: seats, regulars, and what a table asks its people.

glance = { $stage ->
    [lobby] Gathering
    [over] Finished
   *[playing] Being played
}
whose-move = To move: { $names }
your-level = Level { $level }
forget-table = Forget the table of { $names }
really-forget = Forget the table of { $names }? This browser gives up its link and its seats there. The table itself stays.
older-games = Older games
