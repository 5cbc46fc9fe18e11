### The browser client.

## Everywhere

doorkick = Doorkick
language = Language
and = { $most } and { $last }
close = Close
ok = OK
less = Less
more = More
save = Save
player = Player
players = Players
rules = Rules
connecting = Lighting the torches…
reconnecting = Connection lost. Trying again…
server-unreachable = The server does not answer. Try again in a moment.
dead-end = A dead end
go-home = Back to the entrance
sex = { $sex ->
    [female] Female
   *[male] Male
}

## Home

tagline = Munchkin with every rule enforced, and every friendship optional.
your-name = Your name
default-name = Hero
your-character = Your character
play-bots = Play against bots
make-table = Make a table
learn = Learn to play
have-code = Invited? Type the table’s code
join = Join
your-games = Your games
your-move = Your move
card-browser = All the cards
open-record = Open a saved game
credit-trademark = Doorkick is unofficial. Munchkin is a trademark of Steve Jackson Games, who neither made nor endorse it.
credit-icons = Pictures by Lorc, Delapouite and others at game-icons.net, CC BY 3.0.
credit-fonts = Nunito and Alegreya SC under the SIL Open Font License.
credit-licenses = Licences of the bundled software, fonts and pictures.
credit-translation = This translation was written by a language model, and no native speaker has checked it.

## Cards

card-level = Level
card-bad-stuff = Bad Stuff:
card-levels = { $count ->
    [one] { $count } level
   *[other] { $count } levels
}
card-treasures = { $count ->
    [one] { $count } Treasure
   *[other] { $count } Treasures
}
card-gold = { $gold ->
    [0] No value
   *[other] { $gold } gold
}
find-card = Find a card by its name or text
kind = Kind
all-kinds = All
cards-found = { $count ->
    [0] No card matches.
    [one] One card
   *[other] { $count } different cards
}

## Rules

find-rule = Ask about a rule or a card
find-rule-example = can I sell during combat
rules-found = { $count ->
    [0] Nothing found. Try other words.
    [one] One answer
   *[other] { $count } answers, the best first
}
show-rule = See the rule
rulebook-in-english = The full rulebook is in English, so ask about rules in English. Cards are found by their names in your language.

## How to play

primer-title = How to play
primer-goal-title = The goal.
primer-goal = Everyone starts at Level 1, and the first to reach the winning Level, usually 10, wins. Levels come from killing monsters, from selling Items and from some cards, but the last one takes a kill.
primer-character-title = Your character.
primer-character = You are dealt Door cards and Treasures. Play one Race and one Class for their powers, and put on your Items. Your strength is your Level plus the bonuses of what you have equipped.
primer-turn-title = Your turn.
primer-turn = Kick open a door. A monster behind it must be fought, a Curse strikes you, and any other card is yours. If you met no monster, fight one from your hand, or loot the room for a hidden Door card. At the end, any cards beyond five go to the player with the lowest Level; if that is you, they are discarded.
primer-combat-title = Combat.
primer-combat = You need more strength than the monster, which wins a tie. If you have it, claim the win: you go up a level and draw the monster’s Treasures. But first anyone may meddle, with one-shot Items, Curses and cards that strengthen a monster or bring another.
primer-help-title = Help.
primer-help = If you are losing, one other player may add their strength to yours, usually for a share of the Treasure. The level is still yours.
primer-running-title = Running away.
primer-running = If you cannot win, roll the die for each monster: a 5 or 6 escapes. If it catches you, you suffer its Bad Stuff. Should you die, the others loot your cards, but you keep your Level, Race and Class, and are soon back.
primer-items-title = Items.
primer-items = You can use one Headgear, one Armor, one Footgear and what two Hands can hold, and carry one Big Item. Outside combat you may trade Items, and in your own turn sell them: 1,000 gold buys a level.
primer-screen-title = On the screen.
primer-screen = Cards that you can play are lit. Press any card to see what it can do, or why it cannot. Keep something nasty for whoever is about to win.

## The lobby

lobby = The party gathers
sit-down = Sit down
change-name = Change your name
add-bot = Add a bot
deal-cards = Deal the cards
players-missing = { $missing ->
    [one] One more player or bot is needed.
   *[other] { $missing } more players or bots are needed.
}
you = You
host = Host
bot = Bot
wins = { $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
}
presence = { $presence ->
    [dropped] Dropped
    [stand-in] Bot stands in
   *[away] Away
}
spectators = { $count ->
    [one] One more is watching.
   *[other] { $count } more are watching.
}
make-host = Make host
hand-seat-on = Hand seat on
close-seat = Close the seat
seat-is-open = seat open to anyone with the link
leave = Leave
remove = Remove
really-leave = Give up your seat at this table?
really-remove = Remove { $name } from the table?
invite = Invite friends
table-link = The table’s link
table-code = Or type this code on the home page
qr-code = The table’s link as a QR code
copy = Copy
copied = Copied
tv-view = Open a spectator’s view for a shared screen
not-shareable = This link works on this computer only. For friends on your network, start Doorkick with “--host 0.0.0.0”; for friends elsewhere, with “--share”.
table-rules = Rules of this table
edition = Edition
edition-name = { $edition ->
    [first] First
   *[current] Current
}
winning-level = Winning Level
house-rules = { $count ->
    [0] House rules
   *[other] House rules ({ $count } changed)
}
house-rule = { $name ->
    [shared_wins] Players can share a win
    [any_table_size] Allow 2 to 10 players
    [any_sex] Items fit any sex
    [removal_ends_combat] Removing the last monster ends the combat at once
    [listening] Listen at the door: draw a Door before you kick, and loot a Treasure
   *[cheating] Cheat until caught: illegal Items count until a rival calls them out
}
own-deal = Change the size of the deal
deal-size = Cards from each deck
leave-out = Leave cards out
pace = Pace
time-to-react = Time to react
pace-name = { $pace ->
    [rulebook] 2.6 seconds
    [relaxed] Relaxed
    [untimed] No timer
   *[standard] Standard
}
bot-speed = Bots
speed-name = { $speed ->
    [slow] Slow
    [fast] Fast
    [instant] Instant
   *[normal] Normal
}
slow-players = Slow and absent players
turn-clock = Time for each decision
grace = Wait for a dropped player
stand-ins = Then a bot stands in
time-span = { $seconds ->
    [0] No limit
   *[other] { $seconds } s
}

## The table

tools = Tools
dungeon = The dungeon
door = The door
your-hand = Your hand
empty-hand = Nothing up your sleeve.
dead-hand = You are dead. It is only temporary.
playable = Playable:
nothing-in-play = No gear yet. Brave, but draughty.
in-play = In play
from-hand = In your hand
carried = Carried, not equipped
carried-card = { $card }, not equipped
strength = Strength
cards-in-hand = Cards in hand
dead = Dead
default-trait = { $trait ->
    [human] Human
   *[other] { $trait }
}
seat-standing = { $traits }, { $sex ->
    [female] female
   *[male] male
}. Level { $level }, strength { $strength }.
seat-hand = Holds { $doors ->
    [one] { $doors } Door card
   *[other] { $doors } Door cards
} and { $treasures ->
    [one] { $treasures } Treasure
   *[other] { $treasures } Treasures
}, and may keep { $limit }.
seat-link = { $card } goes with { $item }.
deck-name = { $deck ->
    [door] Doors
    [treasure] Treasures
   *[other] { $deck }
}
discards = Discards
beneath = Beneath it: { $cards }
setup-title = Gear up
setup-help = Lit cards can be played now. Build your character with them, and put on your Items. Keep monsters and Curses for your friends.
setup-watch = The players are building their characters.
die-shows = The die shows { $face }
roll-total = Counts as { $total }

## Combat

combat = Combat
players-strength = The players’ strength:
monsters-strength = The monsters’ strength:
tug = { $state ->
    [running] Running away!
    [winning] { $gap ->
        [0] Winning
       *[other] Winning by { $gap }
    }
   *[losing] { $gap ->
        [0] Losing the tie
       *[other] Losing by { $gap }
    }
}
monsters = { $count ->
    [one] Monster
   *[other] Monsters
}
part-level = { $name }’s Level
part-overruled = The host’s word
part-own-rule = Its special rule
spoils = Worth { $levels ->
    [one] { $levels } level
   *[other] { $levels } levels
} and { $treasures ->
    [one] { $treasures } Treasure
   *[other] { $treasures } Treasures
}
deal = { $count ->
    [0] { $name } takes no Treasure.
    [one] { $name } gets one Treasure.
   *[other] { $name } gets { $count } Treasures.
}
monster-status = { $status ->
    [killed] Killed
    [ignored] Ignored
   *[removed] Gone
}
no-escape = No escape
escape-on = { $face ->
    [0] Will not chase
    [1] Any roll escapes
    [2] Escape on 2 or more
    [3] Escape on 3 or more
    [4] Escape on 4 or more
    [5] Escape on 5 or 6
    [6] Escape on a 6
   *[other] No bare roll escapes
}
combat-over = The combat is over.

## Your move

title-your-move = Your move! · Doorkick
paused = The host has paused the game.
watching = You are watching.
take-seat = Take { $name }’s seat
waiting-for = Waiting for { $names }…
press-marked-card = Press the marked card in your hand.
answer-offer = There is an offer for you.
you-lead = You are ahead. Claim the win, and hope that nobody minds.
you-trail = You are losing. Play cards, get help or run.
your-turn = { $phase ->
    [door] Your turn. Get ready, then boot that door.
    [room] No monster here. Bring your own, or search the room.
    [spoils] The room is yours to loot.
   *[charity] Play what you like, then end your turn.
}
too-many-cards = { $excess ->
    [one] One card too many. Play or sell it, or it goes to Charity.
   *[other] { $excess } cards too many. Play or sell them, or they go to Charity.
}
ready = Ready
pass = Pass
skip-fight = Skip this fight
skip-cards = Not until my turn
look-for-trouble = Look for trouble
fight-monster = { $name }: Level { $level }, { $treasures ->
    [one] { $treasures } Treasure
   *[other] { $treasures } Treasures
}
move-with-card = { $card }: { $move }
target = Target
pay-with = Card to discard for { $ability }
show-card = Show this card to…
everyone = Everyone
seconds-left = Seconds left
wait = Wait! ({ $seconds } s)
held-by = { $count ->
    [one] { $names } says “Wait!”
   *[other] { $names } say “Wait!”
}
confirm-pick = { $question ->
    [discard] Discard
    [discard-theirs] Discard
    [charity-discard] Discard
    [drop-trait] Discard
    [too-many] Discard
    [close] Close it
    [destroy] Destroy
    [pay-gold] Pay
    [pay-cost] Pay
    [charity] Give away
    [give] Give away
    [keep] Keep
    [keep-big] Keep
    [order] Put on top
    [take] Take
    [fetch] Take
    [share] Take
    [loot] Take
   *[other] Choose
}
cards-picked = { $count } of { $due }
gold-picked = { $gold } of { $due } gold
receiver-of = Who gets { $card }
to-player = To { $name }
sell = Sell
sell-title = Sell Items for levels
sell-double = Sell the dearest of them for double
sell-total = { $gold } gold
sell-short = { $gold } gold, { $short } short of a level
sell-for = { $levels ->
    [0] Sell
    [one] Sell for a level
   *[other] Sell for { $levels } levels
}
hint = Hint
hint-is = A bot in your place would choose: { $move }
no-hint = Nothing to do but look innocent.
hint-yours = Only the people at the table know that. Answer truthfully.
do-it = Do it
lesson = { $number }/{ $of } · { $title }

## Table talk

offers = Offers
ask-help = Ask for help
volunteer = Offer help
ask-whom = Whom to ask
anyone = Anyone
helper-odds = { $winning ->
    [true] With { $name }: { $players } to { $monsters }, wins
   *[false] With { $name }: { $players } to { $monsters }, loses
}
helper-share = Treasures for the helper, out of { $of }
pick-order = Who picks first
picks = { $picks ->
    [first] Helper
    [alternately] By turns, helper first
    [second] By turns, fighter first
   *[last] Fighter
}
items-on-top = Add Items to the deal
items-of = { $name }’s Items
make-offer = Make the offer
offer-gift = Offer as a gift
trade = Trade
trade-title = Trade or give Items
trade-with = With whom
trade-help = Only Items in play can change hands.
you-give = You give
you-get = You get
offer = { $kind ->
    [ask] { $count ->
        [0] { $name } asks for your help and offers no Treasure.
        [one] { $name } asks for your help and offers one Treasure.
       *[other] { $name } asks for your help and offers { $count } Treasures.
    }
    [volunteer] { $count ->
        [0] { $name } offers to help and wants no Treasure.
        [one] { $name } offers to help for one Treasure.
       *[other] { $name } offers to help for { $count } Treasures.
    }
   *[trade] { $name } offers a trade.
}
offer-picks = { $picks ->
    [first] The helper picks first.
    [alternately] You pick by turns, the helper first.
    [second] You pick by turns, the fighter first.
   *[last] The fighter picks first.
}
offer-you-get = You get { $cards }.
offer-you-give = You give { $cards }.
offer-odds = Together: { $players } to { $monsters }.
offer-out = Your offer is with { $names }.
accept = Accept
decline = Decline
counter = Counter
withdraw = Withdraw
log = What happened
log-and-chat = Log and chat
chat = Say something
speaker = { $name }:
quick-phrases = Quick phrases

## The menu

menu = Menu
take-back = Take back
no-take-back = { $why ->
    [peeked] Your last move cannot be taken back: it rolled the die, or showed something that was hidden.
    [guided] The guided game has no taking back.
   *[other] Only your own latest move can be taken back, before anyone else acts. A pass cannot.
}
take-back-asked = { $name } would like to take their last move back.
allow = Allow
pause = Pause
resume = Resume
standing-order = When others play
order = { $order ->
    [skip-fight] Skip this fight
    [skip-cards] Until my turn, skip the chances to answer a draw or a card
    [concerns-me] Wake me only if it concerns me or could win the game
   *[ask] Always ask me
}
notify-me = Notify me in a hidden tab
links = Links
private-link = Your seat on another device. Keep this one to yourself.
about-game = About this game
last-word = Last word
last-word-help = As host you may overrule the game. Each change shows in the log for all.
side-total = { $side ->
    [monsters] The monsters’ total: { $total }
   *[players] The players’ total: { $total }
}
move-card = Move a card in play
to-discards = To the discards

## Afterwards

summary = Summary
winners = { $count ->
    [one] { $names } wins!
   *[other] { $names } win!
}
chart = Levels over { $turns ->
    [one] one turn
   *[other] { $turns } turns
}
feat = { $feat ->
    [kills] Kills
    [helps] Helps
    [escapes] Escapes
    [curses] Curses
    [deaths] Deaths
    [wins] Wins
   *[level] Level
}
seed-check = { $matches ->
    [true] The seed matches the hash shown since the deal.
   *[false] The seed does not match the hash shown since the deal.
}
seed = Seed: { $seed }
seed-hash = SHA-256 of the seed behind every shuffle and roll: { $hash }
what-next = What next
rematch = Rematch
play-for-real = Now play for real
watch-replay = Watch the replay
download-record = Download the record
record-file = A record downloaded from a game of Doorkick
replay = Replay
replay-move = Move { $at } of { $last }
previous-move = Previous move
next-move = Next move
previous-turn = Previous turn
next-turn = Next turn
open-hands = Everyone’s hands
hand-of = { $name }’s hand
