### Card text, as in cards.ftl.

## Amounts

amount-figure = { $figure }
amount-number = { $number ->
    [roll] the roll
    [cards] the number of those cards
    [players] the number of those players
    [gold] the gold value of those cards
    [level] { card-your } Level
    [lowest_level] the lowest Level at the table
    [lead] the players' lead in strength
    [bonus] that bonus
   *[number] that number
}
amount-players = the number of players (counting each { $player })
# With $single, it is one card.
amount-cards = the { $sum ->
    [number] {""}
   *[other] { $single ->
        [1] {""}
       *[0] total{" "}
    }
}{ $sum ->
    [gold] gold value
    [bonus] bonus
    [level] Level
    [treasures] Treasure count
   *[number] number
} of { $cards-of }
amount-reckoned = { $value } { $step ->
    [times] times { $figure }
    [over] divided by { $figure } (rounded down)
    [minus] minus { $figure }
   *[plus] plus { $figure }
}
amount-levels = that many levels
amount-bonus = a { $change ->
    [down] penalty
   *[up] bonus
} equal to { $value }
amount-each = { $what } for { $over ->
    [1] each
   *[other] every { $over }
} { $unit }
amount-and = { $what }, { $change ->
    [down] less
   *[up] and
} { $each }
amount-point = point of { $value }
amount-of-those = of those { $sort ->
    [players] players
   *[cards] cards
}

## Conditions

cond-always = the card is there
cond-subject = { $subject ->
    [named] { $whom }
    [relative] who
   *[pronoun] { card-you }
}
cond-not = { $denied ->
    [1] {" "}not
   *[0] {""}
}
cond-anyone = anyone
cond-dead-too = { $whom } (dead or alive)
# $states lists messages of the next group. The subject is the $person, $whom, or the noun before it.
cond-is = { cond-subject } { $subject ->
    [pronoun] are
   *[other] is
}{ cond-not } { $states }
cond-level = { $bound ->
    [least] Level { $least } or higher
    [most] Level { $most } or lower
    [exactly] Level { $least }
   *[both] Level { $least } to { $most }
}
cond-roll = { $bound ->
    [least] { $least } or more
    [most] { $most } or less
    [exactly] { $least }
   *[both] { $least } to { $most }
}
cond-side-named = a player named { $name } is in the fight
cond-own-turn = it is { card-your } turn
cond-after-combat = a combat has ended{ cond-now }
cond-has = { cond-subject } { $denied ->
    [1] { $subject ->
        [pronoun] do
       *[other] does
    } not have
   *[0] { cond-have }
} { $cards } { $zone ->
    [worn] equipped
    [hand] in hand
    [both] in hand or in play
   *[play] in play
}
cond-have = { $subject ->
    [pronoun] have
   *[other] has
}
cond-did = { cond-subject } { cond-have }{ cond-not } { $deed ->
    [trouble] Looked For Trouble{ cond-now }
    [won] won a combat{ cond-now }
    [killed] gained a level from a combat{ cond-now }
    [leveled] gained a level other than by a kill{ cond-now }
    [escaped] escaped a monster{ cond-now }
    [caught] been caught{ cond-now }
    [slain] won it with a kill
   *[meddled] made the combat harder from outside
}
cond-now = { $dated ->
    [0] {""}
   *[1] {" "}this turn
}
cond-all-now = this turn { $tests }
# With "some", $thing has its article.
cond-there = there is { $many ->
    [none] no{" "}
    [one] at most one{" "}
    [exactly] exactly one{" "}
    [several] more than one{" "}
   *[some] {""}
}{ $thing }
cond-killed = { $monster } is killed
cond-for = for { $whom } { $test }
cond-card-is = { $card } is{ cond-not } { $sort }
cond-boosts = { $card } gives a side a bonus
cond-on = { $cards } is on { $card }
cond-either = either { $test }
cond-untrue = it is not true that { $test }
cond-stage = { $stage ->
    [door] the door has not been kicked open yet
    [next] { card-your } turn is about to begin
    [trapped] a Curse from behind { card-your } own door is landing
    [fighting] a combat is undecided
    [claim] the fighter has claimed the win
   *[running] the players are Running Away
}
cond-so-many = { $count } or more cards
cond-parity = { $even ->
    [1] an even number of cards
   *[0] an odd number of cards
}
cond-amount = { $value } is { $bounds }
cond-bound = { $bound ->
    [least] at least { $value }
    [most] at most { $value }
    [even] even
    [odd] odd
    [above] higher than { $value }
   *[exactly] { $value }
}
cond-counted = { $value } is known
cond-higher = { card-you } roll higher
cond-rolled = the roll is { $results }
cond-alone = nobody is helping
cond-level-suffices = Level alone is enough to win
cond-level-falls-short = Level alone is not enough to win
cond-helped = somebody is helping
cond-others-turn = it is not { card-your } turn
cond-no-combat-yet = no combat has ended this turn
cond-side-has = { $character } is in the fight
cond-using = your side uses { $cards }

## What a player is, in `cond-is` and `target-who`. The verb may stand here instead. Also given: $person.

cond-trait = { $trait-initial ->
    [vowel] an
   *[consonant] a
} { $trait }
cond-of-level = { $levels }
cond-role = { $role ->
    [fighter] the fighter
    [helper] the helper
    [bystander] outside the fight
   *[combatant] in combat
}
cond-you = the one who played this card
cond-another = someone other than the one who played this card
cond-last = last in Level or tied for it
cond-not-last = ahead of someone in Level
cond-below-you = behind you in Level
cond-not-below-you = no lower than you in Level
cond-named = named { $name }
cond-outranked = behind the leader
cond-outranks-you = ahead of you in Level
cond-losing = losing
cond-winning = winning
cond-leading = in the lead or tied for it
cond-not-above-you = no higher than you in Level
cond-facing = facing { $monster }

## Targets

target = { $kind ->
    [player] any player
    [rival] another player
    [rival_combatant] another player in the fight
    [side] either side
    [players] the players' side
    [own_item] { $thing } of yours
    [rival_item] { $thing } from another player
    [own_card] { $thing } that you have in play
    [own_or_hand] { $thing } of yours, in play or straight from your hand
    [played] { $thing } as it is played
    [monsters] the monsters' side
    [card] { $thing } that anyone has in play
    [in_combat] { $thing } that was played into the fight
    [drawn] { $thing } as it is played or drawn face up
   *[other] { $thing }
}
target-again = { $kind ->
    [player] that player
    [rival] that player
    [rival_combatant] that player
    [side] that side
    [players] that side
    [monsters] that side
   *[other] { $form ->
        [of] { $kind ->
            [monster] that monster
           *[other] that card
        }
       *[other] it
    }
}
target-at-hand = { $kind ->
    [curse] it
   *[played] that card
}
target-when = { $target } (if { $test })
target-you-too = { $target } (yourself included)
target-who = { $target } { $test }
target-any-item = { $thing } of yours
target-one-of-yours = one of your { $things }
target-owner = the owner of { $item }
target-its-owner = its owner
target-unaimed = { $kind ->
    [monster] { $form ->
        [of] this monster
       *[other] it
    }
   *[other] that monster
}
