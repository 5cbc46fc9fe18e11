### Card text, as in cards.ftl.

## Plays and abilities

use-named = { $name }: { $clause }
use-alternative = or { $clause }
use-aimed = pick { $target }: { $clause }
use-aimed-apart = pick { $target }. { $clause }
use-same = do the same to { $target }
use-may = { $direct ->
    [1] you may { $clause }
   *[0] you may use this: { $clause }
}
use-end-game = end the game, and { $by ->
    [bonuses] whoever has the most bonuses in play
   *[level] the highest Level
} wins
# Without $discards, the cost is only levels.
use-cost = { $discards ->
    [1] discard
   *[0] give up
} { $direct ->
    [1] { $cost } to { $clause }
   *[0] { $cost }: { $clause }
}
use-optional-cost = { $clause }. You may discard { $cost } first
use-cost-this = this card
use-cost-hand = your whole hand (at least { $count } { $count ->
    [one] card
   *[other] cards
})
# Also given: $conditional, if the use has a condition, with which its clause then begins.
use-timed = { $times }, { $clause }
use-timing = { $timing ->
    [until_running] in any combat, until someone rolls to Run Away
    [idle] { $rival ->
        [1] when neither you nor your victim is in combat
       *[0] when you are not in combat
    }
    [peace] when no combat is going on
    [item] whenever you could play an Item
    [equipping] whenever you could play or equip an Item
    [asking] when you ask for help
    [combat] in any combat
    [before_running] once a combat is lost and before anyone rolls
    [running] while Running Away (even after a failed roll)
    [before_run_roll] before you roll to Run Away
    [run_roll] after you roll to Run Away
    [failed_run] after you fail a roll to Run Away
    [escape] just after anyone escapes
    [roll] just after any roll of yours
    [curse] as a Curse lands on anyone
    [face_up_draw] when you would draw cards face up
    [trait] whenever you could play a Race or Class
    [card_played] when another player plays a card
    [door_opened] after another player has opened the door
    [any_roll] just after anyone's roll
    [spoils] once a combat is won and before its Treasure is drawn
    [card_drawn] when anyone draws a card face up
    [own_curse] as a Curse lands on you
   *[any] at any time
}
use-limit = { $count ->
    [1] once
    [2] up to twice
   *[other] up to { $count } times
} per { $per ->
    [turn] turn
    [target] victim in each combat
    [monster] monster
    [roll] roll
   *[combat] combat
}
use-carried = you can do that even if it is not equipped
use-proviso = against { $monster }, that works only if { $test }
use-after-replacing = the old monster takes its enhancers with it; one-shots played for the monsters stay
use-after-transfer = any helper leaves, and one-shots played for the players stop counting; cards played for the monsters stay
use-after-clearing = the Treasure of monsters beaten earlier in the fight is lost

## What happens by itself

trigger-moment = { $on ->
    [drawn] as soon as you get this card
    [combat_start] when it starts a combat
    [facing] as soon as you face it
    [fled] if you have to run from it, caught or not
    [escaped] if you escape it (not if you are caught)
    [gave] when you give an Item to another player
    [opened] if you are the one who opens it
    [revealed] when it opens
    [entered] as you enter
    [closed] when it closes
    [turn_start] as your turn begins
    [won] when you win a combat with a kill
    [foiled] when a rival loses a combat that you have made harder
    [gained] when you get it other than by a trade or gift
    [one_left] once only one player is left without { $card } in play
    [none_left] once every player has { $card } in play
    [beaten] when it is beaten
    [other] when { $occasion }
   *[got_away] when you escape every monster of a combat
}
trigger-cancelled = if you cancel this Curse as it lands: { $clause }
trigger = { trigger-moment }, { $clause }
trigger-when = { $on ->
    [fled] if { $test } and have to run from it, { $clause }, caught or not
   *[other] { trigger-moment }, if { $test }, { $clause }
}
trigger-facing = as soon as { $test }, { $clause }
trigger-each = this holds for each player in the fight
trigger-waits = if dealt at the start or after a death, it waits until the new characters are built
trigger-spent = it is then discarded, and never stays in a hand
# It follows "when" or "until". With the $person "they", $whom is in the singular.
occasion = { $on ->
    [drawn] { $whom } draw{ stat-s } { $thing }
    [gained] { $whom } get{ stat-s } { $thing } into play
    [lost] { $whom } lose{ stat-s } { $thing }
    [opened] { $whom } open{ stat-s } { $thing }
    [turn_start] { $whom } begin{ stat-s } a turn
    [kick] { $whom } { stat-is } about to kick open the door
    [turn_end] { $whom } end{ stat-s } a turn (before Charity)
    [combat_start] { $whom } enter{ stat-s } a combat
    [facing] { $whom } face{ stat-s } { $thing }
    [won] { $whom } win{ stat-s } a combat with a kill
    [rewarded] { $whom } { stat-has } drawn the Treasure of a combat
    [defeated] { $whom } lose{ stat-s } a combat
    [fled] { $whom } { stat-has } run from { $thing }, caught or not
    [escaped] { $whom } escape{ stat-s } { $thing }
    [got_away] { $whom } escape{ stat-s } every monster of a combat
    [combat_end] { $whom } come{ stat-s } to the end of a combat
    [cursed] { $whom } { stat-is } about to be struck by { $thing }
    [leveled] { $whom } gain{ stat-s } a level
    [changed_sex] { $whom } change{ stat-s } sex
    [revived] { $whom } come{ stat-s } back from the dead
    [one_left] { $whom } { stat-is } the last without { $card } in play
   *[none_left] every player has { $card } in play
}
occasion-way = { $way ->
    [played] by playing it
    [given] by a trade or gift
    [taken] by a theft
    [sold] by a sale
    [discarded] by discarding it
    [cursed] to a Curse
    [bad_stuff] to Bad Stuff
    [died] by dying
   *[cancelled] by cancelling it
}
occasion-against = { $clause } against { $monster }
occasion-while = { $clause } while { $test }
occasion-all-lost = { card-you } have lost all of those Items
