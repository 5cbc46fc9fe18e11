### Card text, as in cards.ftl.

## Putting effects together. Also given: $person.

effect-nothing = nothing happens
effect-then = { $link ->
    [apart] { $first }. { $second }
    [branch] { $first }. In any case, { $second }
    [sentence] { $first }. Then { $second }
   *[clause] { $first }, then { $second }
}
effect-followed = { $clause }. { $sentence }
effect-aside = { $clause } ({ $remark })
effect-may = { card-you } may { $clause }
effect-they = they must { $clause }
effect-when = if { $test }, { $clause }
# With $forks, the second condition has an "otherwise" of its own.
effect-and-if = { $forks ->
    [1] then
   *[0] and
} { $clause }
effect-repeated = do that { $count ->
    [one] once more
   *[other] { $count } more times
}
effect-only-if = { $clause }, but only if { $test }
effect-on-roll = on { $results }, { $clause }
effect-otherwise-if = { $first }. Otherwise, { $second }
effect-otherwise = { $first }; otherwise { $second }
effect-unless = unless { $test }, { $second }. { $first }
effect-in-order-to = { $first } to { $second }
effect-if-done = { $first }. If { card-you } do, { $second }
effect-if-not-done = { $first }. If { card-you } lose nothing, { $second }
effect-if-moved = { $first }. If any card goes, { $second }
effect-if-unmoved = { $first }. If { $why ->
    [short] there is too little
    [refused] { card-you } do not
    [unable] { card-you } cannot
   *[none] no card goes
}, { $second }
effect-group = all { $people } { $clause }
effect-who = { $who ->
    [target] choose { $whom } to
    [made] make { $whom }
   *[other] { $whom } must
} { $clause }
effect-who-may = { $whom } may { $clause }
# Also given: $who.
effect-who-apart = for { $whom }: { $clause }
effect-choose = { $options }, whichever { card-you } prefer
effect-choose-one = choose one
effect-option = { $first ->
    [1] either
   *[0] or
}: { $clause }
effect-name-number = name a number from 1 to { $most }
effect-pick = pick { $whom }{ $by ->
    [die] {" "}by the die (the lowest roll is the one)
    [level] {" "}by Level (the highest is the one, and the die settles a tie)
    [seat] {" "}by seat (the first is the one)
   *[you] {""}
}: { $then }
effect-duration = { $until ->
    [combat] for the rest of this combat
    [next_combat] in { card-your } current or next combat
    [turn] for the rest of this turn
    [forever] for the rest of the game
   *[occasion] until { $occasion }
}
effect-pick-each = for { $whom }, { $by ->
    [die] starting with the lowest roll of the die
    [level] starting with the highest Level (the die settles a tie)
    [seat] in turn
   *[you] in an order of { card-your } choosing
}: { $then }
effect-chosen-players = { $others ->
    [1] each other player of your choice
   *[0] each player of your choice
}
effect-any-order = in any order
effect-each-only-if = either way, a player is affected only if { $test }
effect-may-stop = { card-you } may stop at any point
effect-vote = the table decides: { $question } If so, { $then }
effect-roll = { $direct ->
    [1] roll the die and { $then }
   *[0] roll the die. { $then }
}
effect-roll-against = roll the die against { $whom }
effect-difference = the second roll is taken off the first

# With $short, there is one rule and it has no condition.
effect-lasting = { $short ->
    [1] { $until ->
        [combat] { $rules } { effect-duration }
       *[other] { effect-duration }, { $rules }
    }
   *[0] { effect-duration }, { $rules }
}
effect-lasts = all this lasts until { $occasion }
effect-once-drawn = as soon as it is drawn, { $clause }
effect-spoils = all that Treasure
effect-afterwards = { $first }. When that ends, { $second }
effect-later = { $until ->
    [combat] when this combat is over
    [next_combat] when { card-your } next combat is over
    [turn] when this turn is over
    [forever] when the game is over
   *[occasion] the next time { $occasion }
}, { $clause }
effect-echo = { $monster ->
    [1] suffer the Bad Stuff of
   *[0] repeat the effect of
} { $cards-of }

## Effects on the character. Also given: $person.

effect-gain-levels = go up { $levels }{ $can_win ->
    [1] . This can win the game
   *[0] {" "}(never the winning one)
}
effect-if-able = it works even if no level can be gained
effect-drop-to-level = drop to { $sort ->
    [lowest] the lowest Level at the table
    [value] a Level equal to { $level }
   *[figure] Level { $level }
}
effect-die = { card-you } die
effect-not-looted = what would be looted is discarded instead
effect-change-sex = change sex for good
effect-become-sex = become { $sex ->
    [female] female
   *[male] male
} for good
effect-become = become { $trait } (take a discarded one from the reserve pile, if there is any)
effect-replacing = { $clause }, in place of { $replacing ->
    [one] one { $old } that { card-you } have, if any
   *[all] all { card-your } { $old }. If { card-you } have none, nothing happens
}
effect-swap-trait = swap { card-your } { $kind } cards, if { card-you } have any, for the topmost { $kind } in the discards. If there is none, just lose them
effect-lift-curse = cancel { $target }{ $landing ->
    [1] {""}
   *[0] {" "}on any player, as it lands or while it lasts
}
effect-cancel-this = cancel { $curse ->
    [1] that Curse
   *[0] the Curse or the escape at hand
}
effect-deflect = pass that Curse on to { $target }

## Effects on cards. Also given: $person.

effect-draw = draw { $cards }{ $keep ->
    [0] {""}
   *[other] , keep { $keep } and discard the rest
}
effect-face-up = { $cards } face up
effect-draw-from-discards = take one of those cards from the top of the discards instead
effect-fetch = search the discards and take any one card
effect-discard = lose { $cards }
effect-discard-or-levels = lose { $cards }, or { words-levels } if { card-you } { $worn ->
    [1] wear
   *[0] have
} none
effect-pay-gold = discard Items worth { $amount ->
    [that] at least as much
   *[other] at least { $amount } gold
}. { $penalty ->
    [1] If { card-you } cannot, { card-you } lose all { card-your } Items and { $short } too
   *[0] If { card-you } cannot, { card-you } lose all { card-your } Items
}
effect-stay = put this card into play
effect-stay-theirs = put this card into play for { $whom }, who is "you" from here on
effect-attach = attach this to { $target }{ $only_if_unusable ->
    [1] {" "}that you could not otherwise use
   *[0] {""}
}. It goes when that { $host ->
    [own_card] card
   *[other] Item
} does
effect-lends-bonus = there it gives its holder { $add }
effect-hold = give it { $target } to hold, or take that back. If it goes, so does the Item
effect-cancel = cancel { $target }
effect-summon = { $named ->
    [1] take { $card }, wherever it is
   *[0] take this card from its holder or from the top of the discards
}

## Moving cards. Also given: $person.

moves-order = { $verb ->
    [lose] lose { $cards }
    [discard] discard { $cards }
    [out] put { $cards } out of the game
    [deck] put { $cards } back on top of the deck
    [arrange] look at { $cards } and put them back in any order
    [draw] take { $cards } in place of a card of that draw
    [steal] steal { $cards }
    [seize] take { $cards } and use it at once
    [use] use at once { $cards }
    [play] put { $cards } into play
    [hand] take { $cards } into { card-your } hand
   *[take] take { $cards }
}
moves-give = give { $cards } to { $whom }
moves-taken = { $whom } { $optional ->
    [1] may take
   *[0] takes
} { $cards }
moves-taken-back = { $whom } takes back all the { $things } that they played { $zone ->
    [played] into the fight
   *[play] on { $person ->
        [they] that player
       *[you] you
    }
} this turn
# Also given: $both, if $whom is each of two neighbors.
moves-picked = { $whom } { $optional ->
    [1] may pick
   *[0] picks
} { $cards } for { $person ->
    [they] them
   *[you] you
} to lose
moves-swap-hands = swap hands with { $whom }
# With $direct, $clause starts with a verb.
moves-shown = show { $own ->
    [1] { card-your } hand
   *[0] the hand of { $whom }
} to everyone{ $direct ->
    [1] {" "}and { $clause }
   *[0] . Then { $clause }
}
moves-up-to = up to { $cards }
moves-as-many = { $cards } ({ $most ->
    [1] no more than
   *[0] as many as
} { $value })
moves-worth = { $cards } worth at least { $least ->
    [same] as much
    [gold] { $value } gold
   *[value] { $value } in gold
} in all
moves-seen-first = look at it before deciding
moves-at-random = at random
moves-picker = { $owner ->
    [1] the owner
   *[0] { $whom }
} { $tie ->
    [1] settles a tie
   *[0] picks
}
moves-refusable = or refuses
moves-whole = with all the cards attached
moves-into = { $into ->
    [hand] into the hand
    [play] into play
   *[use] to be used at once
}
moves-short = or all of them, if that is too little
moves-to-win = it must be enough to win the fight
moves-swap = whoever gets them gives back all their own such cards
moves-again = { $optional ->
    [1] this may be repeated
   *[0] this is repeated for as long as any card goes
}

## Effects on the table. Also given: $person.

effect-open = open { $one }
effect-close = close { $count ->
    [all] every open { $name }
    [one] an open { $name }
   *[other] { $count } open { $name } cards
}
effect-end-turn = end { card-your } turn at once{ $fight ->
    [0] {""}
   *[1] {" "}(any combat ends too, for no reward)
}
effect-charity = { $owed ->
    [1] Charity is still owed
   *[0] no Charity is owed
}
effect-end-game = the game ends, and { $by ->
    [bonuses] whoever has the most bonuses in play
   *[level] the highest Level
} wins

## Effects in combat. Also given: $person.

effect-boost = give { $target } { $add }
effect-double = double your side's strength, until a helper joins
effect-bonus = get { $add } for this combat
effect-bonus-target = give { $target } { $add }
effect-enhance = give { $target } { $add }
effect-play-on = play this on { $target }
effect-treasures = { $change ->
    [down] it is worth { $count } { $count ->
        [one] Treasure
       *[other] Treasures
    } less, but always at least 1
   *[up] it is worth { $count } more { $count ->
        [one] Treasure
       *[other] Treasures
    }
}
effect-add-monster = add a monster from { card-your } hand to the fight
# Without $joins, there may be no combat.
effect-add-such = { $joins ->
    [1] add { $monster } to the fight
   *[0] fight { $monster }
}
effect-monster-along = a monster played with this card
effect-ambush = if a combat is undecided, it joins that one
effect-without-monster = this card can also be played without a monster
effect-heir = the new monster gets the enhancers of the old one
effect-enhanced = this card goes on it as an enhancer{ $some ->
    [1] , for { $add }
   *[0] {""}
}
effect-copy-monster = give { $target } a twin. The two share their enhancers, but are beaten, fled and rewarded separately
effect-copy-apart = give { $target } a twin with the same { $things }. The rest of this card holds for the twin alone
effect-remove-monster = remove { $target-of }. { $treasures ->
    [its] It leaves its Treasure but gives no level
    [if_sole] It gives no level, and leaves its Treasure only if it was the sole monster
    [0] It gives no level and no Treasure
   *[other] It leaves { $treasures } { $treasures ->
        [one] Treasure
       *[other] Treasures
    } and gives no level
}
effect-kill-monster = kill { $target } outright, with any twin it has
effect-tame = { $item ->
    [1] keep { $target } as a Small Item that gives { $add }
   *[0] tame { $target }, discarding a card from { card-your } hand for each of its Treasures. It becomes { card-your } { $tag }, with that number as its bonus
}
effect-tame-pet = pet
effect-forgo-treasure = { card-you } may give up the Treasure{ $direct ->
    [1] {" "}to { $then }
   *[0] . If { card-you } do, { $then }
}
effect-no-treasure = nobody gets any Treasure for that combat
effect-clear-room = remove all the monsters. They leave { $treasures ->
    [its] their Treasure but give no level
    [if_sole] Treasure only if there was just one, and give no level
    [0] no Treasure and give no level
    [one] 1 Treasure in all and give no level
   *[other] { $treasures } Treasures in all and give no level
}
effect-ignore-monster = walk past { $target } for no reward, or change { card-your } mind and fight it
effect-transfer = hand the fight over to { $target }, who gets the rewards or has to run
effect-change-sides = make { $target } count for the other side
effect-compel-help = force { $target } to help you for nothing{ $can_win ->
    [1] {""}
   *[0] . This does not work in a fight that would win you the game
}
effect-thrust-help = become the helper for nothing, in place of any other. The fighter cannot refuse{ $can_win ->
    [1] {""}
   *[0] , unless the fight would win them the game
}
effect-allow-looting = { $if_won ->
    [1] if the combat is won, the fighter may Loot The Room
   *[0] the player whose turn it is may Loot The Room after the combat
}

## Effects on dice and Running Away. Also given: $person.

effect-escape = escape { $all ->
    [1] all the monsters
   *[0] { $target }
} automatically
effect-offer-escape = let each player in the fight escape all the monsters without a roll
effect-void-escape = cancel that escape. The runner must roll for it
effect-adjust-roll = get { $add } on that roll
effect-reroll = roll again
effect-reroll-any = have the die rolled again
effect-set-roll = { $final ->
    [1] choose its result, from 1 to 6. No modifier applies
   *[0] turn the die to any face. Modifiers still apply
}
