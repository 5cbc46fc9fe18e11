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
figure-decimal = { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }
figure-fine = { NUMBER($value, minimumFractionDigits: 2, maximumFractionDigits: 2) }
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
report-seat-note = In order of play, as a roll of the die decides who starts.
report-place = { $place ->
    [1] Plays first
    [2] Plays second
    [3] Plays third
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
