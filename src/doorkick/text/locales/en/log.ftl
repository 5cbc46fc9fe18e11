### The log. Each message is a sentence without its final stop. A yes or no arrives as 1 or 0.
### $aim says what $other and $on hold: "none", "self", "player", "card", "theirs" or "side".
### Also given: $player, $other, $card, $cards, $on, $word, $count and $total, where the event has them.

log-side = { $word ->
    [monsters] the monsters
   *[players] the players
}
log-target = { $aim ->
    [self] {" "}on themselves
    [player] {" "}on { $other }
    [card] {" "}on { $on }
    [theirs] {" "}on { $other }'s { $on }
    [side] {" "}for { log-side }
   *[none] {""}
}
log-modified = { $modified ->
    [1] , which counts as { $total }
   *[0] {""}
}
log-terms = { $paid ->
    [1] { $price }
   *[0] nothing
}{ $picks ->
    [last] {""}
   *[other] , { words-picks }
}

## The turn

log-turn = { $player } begins turn { $count }
log-kicked = { $player } kicks open the door and { $kind ->
    [nothing] finds nothing
    [monster] meets { $card } (Level { $level })
    [curse] finds a Curse: { $card }
   *[other] finds { $card }
}
log-trouble = { $player } looks for trouble and fights { $card } (Level { $level })
log-ambushed = { $player } must now fight { $card }
log-turn-cut-short = { $card } ends { $player }'s turn
log-charity = { $player } holds { $count } { $count ->
    [one] card
   *[other] cards
} too many
log-rolled = { $word ->
    [run] { $player } runs from { $card } and rolls { $count }
    [first] { $player } rolls { $count } for the first turn
    [loot] { $player } rolls { $count } for the order of looting
    [haunt] { $player } rolls { $count } against the others who died
   *[other] { $caused ->
        [1] { $player } rolls { $count } for { $cause }
       *[0] { $player } rolls { $count }
    }
}{ log-modified }
log-roll-changed = { $player }'s roll is now { $count }{ log-modified }
log-game-won = { $player } wins the game!
log-game-ended = { $card } ends the game, and { $word ->
    [bonuses] the most bonuses in play win
   *[level] the highest Level wins
}

## Beyond the base set

log-announced = { $player } announces { $card }{ $some ->
    [1] {" "}with { $cards }
   *[0] {""}
}
log-cancelled = { $player }'s { $card } is cancelled
log-banished = { $card } is out of the game
log-opened = { $word ->
    [death] Because { $player } died, { $deck-initial ->
        [vowel] an
       *[consonant] a
    } { $deck } opens: { $card }
   *[other] { $kind ->
        [room] { $player } enters { $card }
       *[other] { $deck-initial ->
            [vowel] An
           *[consonant] A
        } { $deck } opens: { $card }
    }
}
log-closed = { $card } closes
log-summoned = { $card } { $aim ->
    [player] leaves { $other } for
   *[none] comes to
} { $player }
log-rested = { $player } does without { $card } in this combat
log-monster-enhanced = { $card } goes on { $on }
log-tamed = { $player } tames { $card }
log-treasure-forgone = { $player } gives up { words-treasures }

## Cards

log-drew = { $player } { $word ->
    [room] loots the room and finds
   *[other] draws
} { $some ->
    [1] { $cards }
   *[0] nothing
}
log-drew-face-up = { $player } draws { $cards } face up
log-drew-from-discards = { $player } takes { $cards } from the top of the discards
log-deck-empty = The { $deck } deck has no cards left
log-reshuffled = The { $deck } discards are shuffled into a new deck
log-revealed = { $player } reveals { $card }
log-showed = { $player } shows { $cards } to { $aim ->
    [none] everyone
   *[other] { $other }
}
log-played = { $kind ->
    [curse] { $player } curses { $aim ->
        [player] { $other }
       *[other] themselves
    } with { $card }
    [trait] { $player } plays { $card }{ $aim ->
        [card] {" "}in place of { $on }
       *[other] {""}
    }
    [level-up] { $player } plays { $card }{ $aim ->
        [self] {""}
       *[other] { log-target }
    }
   *[other] { $player } plays { $card }{ log-target }
}
log-used = { $offered ->
    [1] { $paid ->
        [1] { $player } discards { $cards } to deal with { $name }
       *[0] { $player } uses the special rule of { $name }
    }
   *[0] { $player } uses { $name }{ log-target }{ $paid ->
        [1] , discarding { $cards }
       *[0] {""}
    }
}
log-carried = { $kind ->
    [one-shot] { $player } puts { $card } on the table for later
   *[other] { $player } carries { $card } without equipping it
}
# Also given: $place ("slot", "hands" or "other").
log-equipped = { $player } equips { $card }
# Also given: $place.
log-unequipped = { $word ->
    [unusable] { $player } can no longer use { $card }, and unequips it
   *[other] { $player } unequips { $card }
}
log-discarded = { $word ->
    [along] { $player } also loses { $cards }, which cannot stay alone
    [spent] That ends { $cards } for { $player }
    [big] { $player } has too many Big Items, and discards { $cards }, which nobody else can carry
   *[other] { $player } discards { $cards }
}
log-sold = { $player } sells { $cards } for { $count } gold
log-took = { $player } takes { $cards } from { $hidden ->
    [1] { $other }'s hand
   *[0] { $other }
}
log-gave = { $word ->
    [gift] { $player } gives { $cards } to { $other } as a gift
    [trade] { $player } trades { $cards } to { $other }
    [charity] { $player } gives { $cards } to { $other } as Charity
    [pay] { $player } gives { $cards } to { $other } for the help
    [big] { $player } has too many Big Items, and gives { $cards } to { $other }
   *[other] { $player } gives { $cards } to { $other }
}
log-swapped-hands = { $word ->
    [cards] { $player } swaps cards with { $other }
   *[other] { $player } swaps hands with { $other }
}
log-fetched = { $player } takes { $card }{ $word ->
    [elsewhere] {""}
   *[other] {" "}from the discards
}
log-picked = { $player } takes { $cards } from the spoils
log-became = { $player } gets { $card } into play
log-returned = { $player } puts { $cards } back on the deck

## Votes, and cards without end

log-vote-called = The table decides about { $player }: { $question }
log-voted = { $player } votes { $word ->
    [yes] yes
   *[no] no
}
log-vote-decided = The table says { $word ->
    [yes] yes
   *[no] no
}
log-fizzled = { $card } would go on for too long, so the cards do nothing more in this move
log-numbered = { $player } names the number { $count } for { $card }
log-no-effect = { $word ->
    [already] { $card } changes nothing here: { $player } already counts as { $on }
    [last] { $card } changes nothing here: { $player } is the last { $on }, and stays one
    [bad-stuff] { $player } comes to no harm from { $card }
    [reserve] { $card } would change { $player }, but the reserve has no card for that
    [cards] { $card } finds nothing to take
    [levels] { $card } finds no level to take
   *[other] Nothing comes of { $card }
}
log-caused = { $card }: { $line }
log-by-own-rule = { $line }, by its own rule: “{ $rule }”

## The character

log-levels-gained = { $player } goes up { words-levels }, to Level { $total }
log-levels-lost = { $player } loses { words-levels }, down to Level { $total }
log-sex-changed = { $player } is now { $word ->
    [female] female
   *[male] male
}
log-cursed = { $stays ->
    [1] { $player } is struck by { $card }, and the Curse stays
   *[other] { $player } is struck by { $card }
}
log-attached = { $card } stays on { $player }'s { $on }
log-redirected = { $aim ->
    [none] { $card } now counts for { log-side }
   *[other] { $card } passes from { $other } to { $player }
}
log-lasting = { $personal ->
    [0] { $card } takes effect: { $text }
   *[1] A lasting effect of { $card } tells { $player }: “{ $text }”
}
log-wore-off = { $personal ->
    [0] The effect of { $card } ends
   *[1] The effect of { $card } on { $player } ends
}
log-named = { $player } picks { $cards } for { $card }
log-curse-warded = { $player } is protected from { $card }
log-curse-lifted = { $player } is rid of { $card }
log-died = { $player } dies{ $some ->
    [1] , leaving { $cards }
   *[0] {""}
}
log-looted = { $player } loots { $card } from { $other }'s body
log-revived = { $player } is back from the dead

## Combat

log-totals = It is { $count } against { $total }: { log-side } are winning
# A monster's name may be plural, so it is never the subject.
log-monster-joined = { $word ->
    [copy] A twin joins { $card } in the fight
   *[other] The fight is joined by { $card }
}
log-monster-removed = The fight is rid of { $card }
log-monster-killed = That kills { $card }
log-monster-ignored = { $player } walks past { $card }
log-monster-faced = { $player } faces { $card } after all
log-transferred = The fight passes from { $other } to { $player }
log-claimed = { $player } claims the win
log-gave-up = { $player } decides to run away
log-reopened = The fight is open again
log-combat-won = { $word ->
    [no-kill] The fight is over, and { $player } has killed nothing
   *[other] { $aim ->
        [none] { $player } wins
       *[other] { $player } and { $other } win
    } the fight
}
log-combat-lost = { $aim ->
    [none] { $player } loses
   *[other] { $player } and { $other } lose
} the fight
log-escaped = { $player } escapes from { $card }
log-escape-voided = { $player }'s escape does not count
log-caught = { $player } is caught by { $card }

## Table talk

log-asked = { $player } asks { $aim ->
    [none] everyone
   *[other] { $other }
} for help, offering { log-terms }
log-volunteered = { $player } offers to help { $other } for { log-terms }
log-trade-offered = { $shape ->
    [gift] { $player } offers { $cards } to { $other } as a gift
    [request] { $player } asks { $other } for { $on }
   *[both] { $player } offers { $cards } for { $other }'s { $on }
}
log-declined = { $some ->
    [1] { $player } turns down { $other }'s gift
   *[other] { $word ->
        [ask] { $player } will not help { $other }
        [volunteer] { $player } turns down { $other }'s help
       *[trade] { $player } turns down { $other }'s trade
    }
}
log-withdrew = { $player } withdraws the offer
log-helping = { $player } joins the fight to help { $other }{ $paid ->
    [1] , for { $price }
   *[0] {""}
}
log-compelled = { $player } is forced to help { $other }
log-helper-left = { $player } is no longer helping
log-accused-rightly = { $player } catches { $other } cheating with { $card }
log-accused-wrongly = { $player } wrongly accuses { $other } of cheating with { $card }

## The owner's last word

log-overruled-level = The host sets { $player } to Level { $total }
log-overruled-total = The host gives { log-side } { $add }
log-overruled-card = { $aim ->
    [none] The host discards { $player }'s { $card }
   *[other] The host moves { $card } from { $player } to { $other }
}
