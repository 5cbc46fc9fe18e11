## Bad input. Each is one line.

unknown = There is no { $what ->
    [card] card
    [pack] pack
    [player] player
    [bot] bot
    [verb] move
    [edition] edition
    [ability] ability
    [kind] kind of card
    [slot] slot
    [deck] deck
    [trait] kind of trait
    [setting] house rule
   *[other] word
} called "{ $word }".
unknown-with-guess = { unknown } Did you mean "{ $guess }"?
invalid = { $where }: { $cause }
file-unreadable = Cannot read { $file }: { $cause }.
file-too-big = { $file } is larger than the limit of { $limit } bytes.
file-not-toml = { $file } is not valid TOML: { $cause }.
format-unknown = { $where } has format { $format }, and this release reads formats up to { $newest }. A newer Doorkick may open it.

## Packs

pack-card = { $file }, card "{ $card }"
pack-empty = { $file } holds no .toml file.
pack-bad-id = An id is in lower case, with hyphens between its words, like "{ $better }".
pack-needs-key = A card of kind "{ $kind }" needs "{ $key }".
pack-bad-copies = "copies" must be from 0 to { $limit }.
pack-needs-target = The effect "{ $effect }" needs one of these targets: { $targets }.
pack-needs-timing = The effect "{ $effect }" works only with these timings: { $timings }.
pack-circular = A "{ $stat }" modifier cannot depend on who is winning, since it helps to decide that.
pack-no-decks = These packs have no Door and Treasure decks. Add them to the base pack.

## Games

table-size = A game needs { $least } to { $most } players, not { $count }.
names-differ = Every player needs a name of their own.
sexes-wrong = Give each player's sex as "male" or "female".
rules-range = The house rule "{ $setting }" must be from { $least } to { $most }.
rules-form = Write a house rule as NAME=VALUE, like winning_level=8, not "{ $given }".
save = The saved game
save-damaged = The saved game is damaged: { $cause }.
save-cards = The saved game is damaged: cards are missing or doubled.

## Situations

situation-copies = The box has { $copies ->
    [one] only one "{ $card }"
   *[other] only { $copies } of "{ $card }"
}, and the situation uses more.
situation-wrong-deck = "{ $card }" is not a card of the { $deck } deck.
situation-level = { $name } must be from Level 1 to { $most }.
situation-sex = { $name }'s sex must be "male" or "female", not "{ $sex }".
situation-die = A die has the faces 1 to 6, not { $face }.
situation-no-dice = A die must be rolled, but "dice" has no more faces.
situation-not-lasting = { $name } cannot have "{ $card }" in play.
situation-not-item = { $name } cannot carry "{ $card }", which is not an Item.
situation-illegal = { $name } cannot have all of those cards in play and equipped ({ $rule }).
situation-link = Say which of { $name }'s Items "{ $card }" is on, like: links = {"{"} { $card } = "huge-rock" {"}"}.
situation-move = { $file }, move { $number }
situation-move-form = Write a move as "Name: move", or as "wait".

## Simulations

simulate-positive = { $flag } must be at least 1.
