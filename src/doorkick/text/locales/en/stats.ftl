### Card text, as in cards.ftl.

## Standing bonuses and rules. $bearer is "monster" or "character"; $people is a group, such as "Elves".

stat-if = { $clause } if { $test }
stat-unless = { $clause } unless { $test }
stat-while = if { $test }: { $rules }
stat-beside = { $first }; { $second }
stat-either = { $clause } (the helper counts too)
stat-except = { $clause }, except { $people }
stat-only-monster = { $clause }, but only { $own ->
    [1] if it is
   *[0] against
} { $monster }
stat-then = { $first }, and then { $second }
stat-quoted = this holds for { $whom }: "{ $clause }"
stat-lifted = this rule does not hold, whatever other cards say: "{ $clause }"
stat-monsters = { $each ->
    [1] every
   *[0] any
} { $noun }{ $scope ->
    [any] {""}
    [yours] {" "}that you face
   *[other] {" "}in the fight
}
stat-combatants = { $scope ->
    [it] everyone who fights it
    [yours] each player on your side
   *[other] each player in the fight
}
stat-only-strength = for combat strength only
stat-only-in-play = only for cards in play
stat-held = an Item that it holds
stat-your-cards = each of your { $things }
stat-cards = each { $noun } { $whose ->
    [monster] on { $whom }
    [played] played for { $whom }
    [combatants] on the players' side
    [everyone] in play
   *[other] of { $whom }
}
stat-named-on = { $card }, if played on { $whom },
stat-printed = what the text of { $whom-of } adds to its strength or takes from it
stat-figure = the { $stat ->
    [gold] gold value
   *[bonus] bonus
} of { $card-of }
stat-step = { $number } { $step ->
    [set] is { $figure }
    [add] changes by { $figure }
    [any] has no limit
    [half] is halved, rounding down
    [penalty] is a penalty
    [times] is multiplied by { $figure }
    [over] is divided by { $figure }, rounding down
    [least] is at least { $figure }
    [void] does not count
    [twice] counts twice
   *[most] is at most { $figure }
}
stat-card-bonus = { $card } gives another { $add }
stat-no-penalty = { $card } gives no penalty
stat-no-bonus = { $card } gives no bonus

## These name $whom, in the singular. Also given: $bearer ("it" for this card's monster, "monster", "fought" for one that others may be fighting, "you" or "player"), $whom and $person.

stat-s = { $person ->
    [they] s
   *[you] {""}
}
stat-is = { $person ->
    [they] is
   *[you] are
}
stat-has = { $person ->
    [they] has
   *[you] have
}
stat-number-name = { $number ->
    [level] Level
    [run] Run Away roll
    [levels] reward in levels
    [treasures] reward in Treasures
    [roll] die roll
    [hand_limit] hand limit
    [limit] limit of { $things }
    [double_sales] number of sales at double value
    [goal] winning level
   *[strength] strength
}
stat-number = { $bearer ->
    [you] your { stat-number-name }
    [it] its { stat-number-name }
   *[other] the { stat-number-name } of { $whom-of }
}
stat-sex = sex
stat-more = { $count } { $change ->
    [down] fewer
   *[up] more
}
stat-strength = { $whom } get{ stat-s } { $add }
stat-strength-for = { $bearer ->
    [monster] { $add } against { $people }
   *[character] { $extra ->
        [1] another { $add } for { $people }
       *[0] { $add } for { $people }
    }
}
stat-strength-against = { $extra ->
    [1] another
   *[0] you get
} { $add } against { $monster }
stat-run = { $bearer ->
    [you] { $add } to your Run Away rolls
    [player] { $whom } gets { $add } to Run Away
   *[other] { $add } to Run Away from { $whom }
}
stat-run-for = { $add } for { $people } to Run Away from it
stat-roll = { $add } to every die roll you make
stat-hand-limit = your hand limit is { $count } { $change ->
    [down] lower
   *[up] higher
}
stat-wins-ties = your side wins ties in combat
stat-helper-levels = as the helper, you { $change ->
    [down] gain { stat-more } levels
   *[up] go up { words-levels }
} for each monster killed
stat-double-sales = each turn, you may sell { $change ->
    [down] { stat-more }
   *[up] { $count }
} { $count ->
    [one] Item
   *[other] Items
} at double value
stat-only-slot = no Item adds to your strength except { $slot }
stat-frees-item = { $of ->
    [trait] that card does not count against your limit, and is the first of its kind that you lose
    [traits] { $card } ignores limits of Race, Class and sex
    [slot] { $card } can be worn on top of another in the same slot
    [big] { $card } does not count against the limit on Big Items
    [bonus] { $card } always gives its highest bonus
   *[other] { $card } ignores all limits of Race, Class, sex, slot, Hands and size
}
stat-limit-any = you may { $big ->
    [1] carry
   *[0] have
} any number of { $things }
stat-limit-none = { $whom } cannot { $worn ->
    [1] equip { $things }
   *[0] have { $things } in play
}
stat-limit = { $sort ->
    [ranks] your { $names } may total { stat-more } { $count ->
        [one] rank
       *[other] ranks
    }
    [trait] you may have { stat-more } { $count ->
        [one] { $name }
       *[other] { $names }
    }
    [tag] you may have { stat-more } { $count ->
        [one] { $name }
       *[other] { $name } cards
    }
    [big] you may carry { stat-more } Big { $count ->
        [one] Item
       *[other] Items
    }
    [cards] you may have { stat-more } { $count ->
        [one] { $name }
       *[other] { $names }
    }
   *[other] you may equip { stat-more } { $name } { $count ->
        [one] Item
       *[other] Items
    }
}
stat-seen-by = { $seen ->
    [monsters] monsters
    [items] Items
    [friends] favorable cards
    [foes] harmful cards
   *[all] cards
}
stat-counts-as = { $change ->
    [down] { stat-seen-by } do not treat { $whom } as { $trait }
    [kind] { stat-seen-by } treat { $whom } as having no { $trait }
   *[up] { $seen ->
        [monsters] monsters take { $whom } for { $trait }
        [items] { $whom } may use Items as if { $person ->
            [they] they
           *[you] you
        } were { $trait }
       *[other] { stat-seen-by } treat { $whom } as { $trait } too
    }
}
stat-no-curses = { $curse } { $of ->
    [door] behind a door that { $whom } kick{ stat-s } open{" "}
    [hand] played from a hand{" "}
   *[other] {""}
}does not affect { $whom }
# With $some, the card says which $things. $on is "everyone" or "others" if $whom is just that.
stat-no-plays = { $on ->
    [everyone] nobody may
    [others] no other player may
   *[other] { $whom } cannot
} { $of ->
    [fight] Look For Trouble{ $some ->
        [1] {" "}with { $things }
       *[0] {""}
    }
    [sell] sell { $things }
    [harm] do harm with { $things }
    [ability] use { $ability }{ $some ->
        [1] {" "}from { $things }
       *[0] {""}
    }
   *[other] play or use { $things }
}{ $reach ->
    [aimed] {" "}on you
    [you] {" "}on you or in your fight
    [fight] {" "}in this fight
   *[any] {""}
}
stat-only-plays = { $whom } may play or use only { $things } in this fight
stat-no-receiving = { $whom } cannot receive { $things }
stat-no-helping = { $whom } cannot help{ $bearer ->
    [you] {" "}anyone
   *[other] {""}
}
stat-must-help = { $whom } must help any fighter who asks
stat-no-powers = { $item ->
    [1] { $card } does nothing, but still fills its slot or Hands
   *[0] { $card } has no powers
}
stat-item-bonus = your equipped { $things } get { $add } each
stat-binds-item = { $of ->
    [slot] { $card } is safe from whatever takes your { $slot }
    [all] { $card } is no longer an Item, and nothing can take it or take it off
    [looted] you cannot unequip or trade { $card }, and Bad Stuff does not take it
   *[other] you cannot unequip or trade { $card }, and it stays through Bad Stuff and death
}
stat-shrinks-item = { $card } is not Big
stat-goal = winning takes { stat-more } { $count ->
    [one] level, which needs a kill
   *[other] levels, which need kills
}
stat-treasures = { $bearer ->
    [it] worth
    [monster] { $whom } is worth
   *[other] a won combat gives { $whom }
} { stat-more } { $count ->
    [one] Treasure
   *[other] Treasures
}
stat-levels = { $bearer ->
    [it] killing it gives
    [monster] killing { $whom } gives
   *[other] a won combat gives { $whom }
} { stat-more } { $count ->
    [one] level
   *[other] levels
}
stat-no-reward = { $bearer ->
    [you] you get
    [player] { $whom } gets
   *[other] { $whom } gives
} no { $reward ->
    [levels] level
   *[treasures] Treasure
}
stat-combatant-strength-for = { $people } fight it at { $add } each
stat-no-pursuit = { $bearer ->
    [fought] { $whom } lets the players escape
    [it] lets you escape
    [monster] { $whom } lets you escape
   *[other] { $whom } escape{ stat-s }
} without a roll
stat-no-pursuit-for = lets { $people } escape without a roll
stat-no-escape = there is no escape { $bearer ->
    [you] for you
    [player] for { $whom }
   *[other] from { $whom }
}
stat-escapable = { $bearer ->
    [you] no card can forbid you to escape
    [player] no card can forbid { $whom } to escape
   *[other] no card can forbid an escape from { $whom }
}
stat-escape-stands = no card can undo that escape
stat-no-escape-for = there is no escape from it for { $people }
stat-no-helper = nobody may help { $bearer ->
    [fought] against { $whom }
    [you] you
    [player] { $whom }
   *[other] you fight { $whom }
}
stat-no-new-helper = no new helper may join
stat-no-pay = { $bearer ->
    [you] you cannot pay a helper or be paid as one
    [player] { $whom } cannot pay a helper or be paid as one
   *[other] a helper against { $whom } cannot be paid
}
stat-no-winning = { $bearer ->
    [fought] the players cannot beat { $whom }
    [you] you cannot win the fight
    [player] { $whom } cannot win the fight
   *[other] you cannot beat { $whom }
}
stat-no-levels = your Level does not count in this fight; only bonuses and penalties do
stat-no-bonuses = bonuses do not count in this fight; only Levels and penalties do
stat-no-bonuses-from = bonuses from { $things } do not count in this fight
stat-each-of-those = each of those Items
stat-no-bonuses-either = in your fights, { $things } give no bonus to either side
stat-no-bonuses-played = { $things } give no bonus when played for the players' side
stat-must-fight = { $bearer ->
    [fought] nobody may walk past { $whom }
   *[other] you cannot walk past { $whom }
}
stat-must-fight-for = { $people } must fight it
stat-shares-boosts = one-shots played for the monsters count for each twin{ $bearer ->
    [it] {""}
   *[other] {" "}of { $whom }
}
