### Questions before a move that throws the game away, and the shares under a deal.

doubt-pass = If you pass, { $players } { $count ->
    [one] wins
   *[other] win
} the game. You could still try { $cards }.
doubt-last-chance = This card may end the game. You could still answer it with { $cards }.
doubt-help = This help loses you the game: with it, { $players } { $count ->
    [one] wins
   *[other] win
}.
# Also given: $count
doubt-help-short = This help is not enough yet. But if the fight is won, you lose the game to { $players }.
# Also given: $count
doubt-play = This loses you the game: it helps { $players } to the win.
doubt-run = You could win this fight with { $cards }.
doubt-charity = You have too many cards, and the extra ones go to Charity. You could still use { $cards }.
deal-share = { $player } gets { $gains }
deal-order = { $turns ->
    [1] They pick by turns, { $player } first
   *[0] { $player } picks first
}
