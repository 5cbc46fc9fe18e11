read-card = Read { $card }
part-group = { $role ->
    [level] Levels
    [foe] Levels
    [own-rule] Special rules
    [gear] Gear
    [thrown] Cards played
    [seal] Seals
    [dungeon] Dungeons
    [curse] Curses
    [rest] The rest
   *[other] { $name } ×{ $count }
}
fight-wins-game = { $names } { $count ->
    [one] is
   *[other] are
} fighting for the win!
cult-spreads = { $name }: { $count } of { $all } players
