## Running a simulation

simulate-positive = { $flag } must be at least 1.
simulate-no-such-game = --replay takes a game's number, from 0.
simulate-unwritable = Cannot write { $file }: { $cause }.
simulate-move-cap = No winner after { $moves } moves.
simulate-worker-died = The process that played it died, twice.
simulate-unfinished = Game { $number } did not finish. { $cause }
simulate-saved = { $count ->
    [one] The command that plays the unfinished game again is in { $file }.
   *[other] The commands that play the { $count } unfinished games again are in { $file }.
}
simulate-stopped = Stopped early. The figures are of the games played so far.
simulate-replayed = The game has a winner, in turn { $turns }.
simulate-cluster-trouble = Cannot play on the Dask cluster at { $address }: { $cause }
simulate-cluster-empty = The cluster has no workers yet. Waiting for one.
extra-missing = This needs the package "{ $module }". In a clone of Doorkick, run: pip install ".[{ $extra }]"

## Figures

figure-count = { $value }
figure-percent = { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
figure-whole-percent = { $value }%
figure-decimal = { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }
figure-fine = { NUMBER($value, minimumFractionDigits: 2, maximumFractionDigits: 2) }
figure-signed = { $sign ->
    [plus] +{ $amount }
    [minus] -{ $amount }
   *[none] { $amount }
}
figure-range = { $low } to { $high }
figure-none = -

## Its report

report-title = Doorkick simulation
report-summary = { $finished } of { $games } { $games ->
    [one] game
   *[other] games
} finished.
report-setup = Bots: { $bots }. Packs: { $packs }. Seed: { $seed }.
report-rules = House rules: { $rules }.
report-finished = Games finished
report-turns = Turns in a game
report-deaths = Deaths in a game
report-average = Average
report-interval = 95% interval
report-interval-is = 95% interval: { $range }
report-out-of = out of { $games }
report-won = Won
report-of = Of
report-rate = Win rate
report-bar = { $value }: { $count ->
    [one] one game
   *[other] { $count } games
}
report-legend = Dots are win rates, and bars their 95% intervals. The dashed line is what an even share would be.
report-wins = Who wins
report-length = How games go
report-bot = Bot
report-bot-note = The games in which a bot of this name won. Bots move on by one seat with each game.
report-seat = Seat
report-seat-note = In order of play, as a roll of the die decides who starts. A shared win counts for each winner.
report-place = { $place ->
    [1] Plays first
    [2] Plays second
    [3] Plays third
    [4] Plays fourth
    [5] Plays fifth
    [6] Plays sixth
   *[other] Plays { $place }th
}
report-trait-note = Each character counts for what it was in most turns. Players choose their traits, so a high rate need not be the trait's doing.
report-no-trait = None
report-card = Card
report-cards = Cards
report-deck-cards = { $deck } cards
report-any-card = Any { $deck } card
report-played = Played in
report-held = Held
report-holder-won = Holder won
report-cards-note = "Holder won" is how often the player who was dealt or drew a card went on to win. Winners draw more cards, so compare a card with its own deck, not with an even share. Only draws before the deck's first reshuffle count: until then, which card comes up is pure chance.
report-standing-out = These cards differ from their decks by more than chance explains among { $count } cards.
report-none-stand-out = No card differs from its deck by more than chance explains among { $count } cards.
report-marked = Cards in colour differ from their deck by more than chance explains among { $count } cards. The dashed line is the deck as a whole.
report-all-cards = Add --cards to list them all.
report-unplayed = Never played: { $cards }.
report-many-unplayed = { $count } cards were never played.
report-unfinished = Unfinished games

## A pack's balance

balance-already-in = The games without "{ $pack }" would have it too. Name a pack that adds to the others.
balance-summary = { $pack }: { $with } { $with ->
    [one] game
   *[other] games
} with it and { $without } without. Ranges are 95% intervals.
balance-too-few = Too few games finished to say what it does to their length or to deaths.
balance-turns = { $direction ->
    [up] It makes games longer: { $after } turns instead of { $before }
    [down] It makes games shorter: { $after } turns instead of { $before }
   *[unclear] It makes no clear difference to how long games are: { $after } turns with it and { $before } without
} (a change of { $low } to { $high }).
balance-deaths = { $direction ->
    [up] It makes games deadlier: { $after } deaths a game instead of { $before }
    [down] It makes games safer: { $after } deaths a game instead of { $before }
   *[unclear] It makes no clear difference to deaths: { $after } a game with it and { $before } without
} (a change of { $low } to { $high }).
balance-no-cards = It adds no card and changes none.
balance-flag = { $verdict ->
    [stronger] far stronger than base cards like it
    [weaker] far weaker than base cards like it
    [harsher] far harsher than base cards like it
   *[kinder] far more generous than base cards like it
}
balance-evidence = { $measure ->
    [killed] Found behind a door, it is killed { $own } of the time
    [kicked] In the turn in which a player finds it behind a door, their lead changes by { $own } levels
    [drawn] In the turn in which a player draws it, their lead changes by { $own } levels
   *[kept] Between drawing it and the end of their next turn, a player's lead changes by { $own } levels
} ({ $low } to { $high }).
balance-evidence-peers = { $count ->
    [one] For the base card most like it, that figure is { $most }.
   *[other] For the { $count } base cards most like it, that figure is from { $least } to { $most }.
}
balance-outsize = It gives { $bonus } in a combat. No base card of its kind changes one by more than { $largest }.
balance-no-flags = No card was shown to be far stronger or weaker than base cards like it.
balance-in-line = { $count ->
    [one] One card is in line with base cards like it: { $cards }.
   *[other] { $count } cards are in line with base cards like them: { $cards }.
}
balance-unsure = There were too few games to tell for { $count ->
    [one] one card
   *[other] { $count } cards
}: { $cards }. Try --games { $games }.
balance-unplayed = The bots drew but never played { $count ->
    [one] one card, so it was
   *[other] { $count } cards, so they were
} not judged: { $cards }.
balance-peerless = { $count ->
    [one] One card is of a deck that the base set lacks, so there is nothing to compare it with
   *[other] { $count } cards are of a deck that the base set lacks, so there is nothing to compare them with
}: { $cards }.
balance-note = A player's lead is how far they are ahead of the others on average, in levels, with { $bonus } points of bonus counting as one. Bots played these games: people may find uses that they miss.
balance-measure-title = Measure
balance-measure = { $measure ->
    [killed] killed
    [kicked] lead, kicked
    [drawn] lead, drawn
   *[kept] lead, kept
}
balance-peers = Base cards
balance-verdict-title = Verdict
balance-verdict = { $verdict ->
    [stronger] stronger
    [weaker] weaker
    [harsher] harsher
    [kinder] more generous
    [in-line] in line
    [unsure] too few games
    [unplayed] never played
   *[peerless] nothing like it
}

## The PettingZoo environment

environment-masked = The action { $action } is not in the action mask of { $agent }.
environment-seat = { $name }: Level { $level }, strength { $strength }
