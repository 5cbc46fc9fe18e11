### Buttons, prompts and windows. A yes or no arrives as 1 or 0.

## What a move is aimed at

move-yourself = yourself
move-anyone = everyone
move-side = { $side ->
    [monsters] the monsters
   *[players] the players
}
move-theirs = { $owner }'s { $card }
move-twin = { $monster }'s { $card }
move-placed = { $card } ({ $place ->
    [hand] in hand
   *[play] in play
})
move-numbered = { $card } no. { $number }
move-copy-with = { $card } (with { $along })
move-copy-placed = { $card } ({ $place ->
    [carried] not equipped
   *[equipped] equipped
})

## Buttons

move-kick = Kick open the door
move-fight = Look for trouble
move-loot = Loot the room
move-end = End turn
move-claim = Claim the win
move-run = Run away
move-pass = { $window ->
    [setup] Ready
   *[other] Pass
}
move-carry = { $kind ->
    [one-shot] Put on the table for later
   *[other] Carry without equipping
}
move-equip = Equip
move-swap = Equip, taking off what is in the way
move-unequip = Unequip
move-discard = Discard
move-accuse = Call out { $card } as illegal
move-show = Show { $cards } to { $named ->
    [1] { $player }
   *[0] everyone
}
move-accept = { $named ->
    [1] Accept { $player }'s offer
   *[0] Accept
}
move-decline = { $named ->
    [1] Decline { $player }'s offer
   *[0] Decline
}
move-withdraw = Withdraw your offer
# Also given: $kind, such as "race" or "power".
move-become = { $aim ->
    [none] Become { $trait }
   *[other] Become { $trait }, replacing { $target }
}
move-play-with = Play together with { $cards }
move-add-monster = { $aim ->
    [none] Add { $monster } to the fight
   *[other] Replace { $target } with { $monster }
}
# $deed is what the card does, or else its kind.
move-play = { $deed ->
    [monster] Add to the fight
    [curse] Curse { $target }
    [gain_levels] { $aim ->
        [player] Give { $target } a level up
       *[other] Go up a level
    }
    [kill_monster] Kill { $target }
    [remove_monster] Remove { $target }
    [lift_curse] Cancel { $target }
    [seize] Take { $target }
    [cancel] Cancel { $target }
    [banish] Put { $target } out of the game
    [tame] Tame { $target }
    [clear_room] Remove all the monsters
    [double] Double your strength
    [escape] Escape
    [offer_escape] Let the runners escape
    [void_escape] Cancel the escape
    [set_roll] Change the roll
    [fetch] Search the discards
    [transfer] { $aim ->
        [self] Take over the fight
       *[other] Hand the fight to { $target }
    }
   *[other] { $aim ->
        [none] Play
        [side] Play for { $target }
       *[other] Play on { $target }
    }
}
move-ability = { $aim ->
    [none] Use { $name }
   *[other] Use { $name } on { $target }
}
# An ability without a name of its own. $name is the card that offers it.
move-offered = { $deed ->
    [escape] { $aimed ->
        [1] Escape from { $target }
       *[0] Escape
    }
    [remove_monster] Remove { $target }
    [ignore_monster] Walk past { $target }
    [face_monster] Fight { $target } after all
    [compel_help] Force { $target } to help
    [hold] Hand { $target } to { $name }
    [let_go] Take { $target } back from { $name }
   *[other] { $aimed ->
        [1] Use { $name } on { $target }
       *[0] Use { $name }
    }
}
move-paid = { $move }, discarding { $cards }
move-sell = Sell { $cards } for { words-levels }
move-doubling = { $move }, doubling { $card }
move-ask = Ask { $player } to help for { $paid ->
    [1] { $price }
   *[0] nothing
}
move-volunteer = Offer to help for { $paid ->
    [1] { $price }
   *[0] nothing
}
move-picking = { $move }, { words-picks }
move-trade = { $shape ->
    [gift] Give { $giving } to { $player }
    [request] Ask { $player } for { $taking }
   *[both] Offer { $player } { $giving } for { $taking }
}
move-answer = { $word ->
    [hand] A random card from their hand
    [deck] Draw from the deck
    [escape] Escape without rolling
    [done] Leave them as they are
   *[no] No, thanks
}
move-decide = { $word ->
    [keep] Keep it
    [fight] Fight it
    [yes] { $question ->
        [forgo] Give it up
       *[other] Use it
    }
   *[no] { $question ->
        [forgo] Take the Treasure
       *[other] Do without
    }
}
move-vote = { $word ->
    [yes] Yes
   *[no] No
}
move-flee = Roll to escape { $monster }

## Prompts: for the player asked, then for those who wait

prompt-caused = { $card }: { $prompt }
prompt-why = { $question ->
    [draw] { $card } lets you draw from the top of the discards instead
    [receiver] It goes to a player of the lowest Level
    [door] Several cards were turned up at once
    [next-taker] These players are tied in Level
   *[order] { $card } can draw from the top of the discards, so their order matters
}
prompt-to-go = { $count ->
    [0] {""}
    [1] {""}
   *[other] {" "}({ $count } to go)
}
prompt-discard = Choose a card to discard{ prompt-to-go }
prompt-discard-waiting = { $player } is choosing what to discard
prompt-discard-theirs = Choose what { $about } loses{ prompt-to-go }
prompt-discard-theirs-waiting = { $player } is choosing what { $about } loses
prompt-destroy = Choose the card to be discarded
prompt-destroy-waiting = { $player } is choosing a card to be discarded
prompt-pay-gold = { $count ->
    [0] Choose an Item to give up
   *[other] Choose an Item to give up ({ $count } gold still to pay)
}
prompt-pay-gold-waiting = { $player } is choosing Items to give up
prompt-pay-cost = Choose a card to discard as the cost
prompt-pay-cost-waiting = { $player } is choosing a card to pay with
prompt-take = Choose a card to take from { $about }
prompt-take-waiting = { $player } is choosing a card to take from { $about }
prompt-give = Choose a card to give to { $about }
prompt-give-waiting = { $player } is choosing a card to give to { $about }
prompt-keep = Choose a card to keep{ prompt-to-go }
prompt-keep-waiting = { $player } is choosing a card to keep
prompt-attach = Choose the Item that it goes on
prompt-attach-waiting = { $player } is choosing the Item that it goes on
prompt-next-taker = Who picks from your cards next?
prompt-next-taker-waiting = { $player } is choosing who picks next
prompt-option = { $sort ->
    [number] Name a number
   *[other] Choose what happens
}
prompt-option-waiting = { $player } is making a choice
prompt-pick = Choose a player
prompt-pick-waiting = { $player } is choosing a player
prompt-which = { $fate ->
    [give] Choose a card to hand over
    [discard] Choose a card to discard
    [destroy] Choose a card to put out of the game
    [order] Choose the next card to put on the deck, from the top down
   *[take] Choose a card to take
}{ prompt-to-go }
prompt-take-it = Take { $card }?
prompt-which-waiting = { $player } is choosing a card
prompt-become = Choose a card to put into play
prompt-become-waiting = { $player } is choosing what to become
prompt-invite = Add another { $tag } monster to the fight?
prompt-invite-waiting = { $player } may add a monster to the fight
prompt-vote = { $text } The answer affects { $about }
prompt-vote-waiting = { $player } is answering a question that affects { $about }: { $text }
prompt-swap-hands = { $sort ->
    [cards] Choose who swaps cards with you
   *[other] Choose who swaps hands with you
}
prompt-swap-hands-waiting = { $sort ->
    [cards] { $player } is choosing whom to swap cards with
   *[other] { $player } is choosing whom to swap hands with
}
prompt-face = Choose what the die shows
prompt-face-waiting = { $player } is choosing what the die shows
prompt-fetch = Choose a card to take from the discards
prompt-fetch-waiting = { $player } is searching the discards
prompt-draw = Draw from the deck, or use an ability first{ prompt-to-go }
prompt-draw-waiting = { $player } is choosing where to draw from
prompt-share = Pick a Treasure{ prompt-to-go }
prompt-share-waiting = { $player } is picking a Treasure
prompt-loot = Loot the body: take one of { $about }'s cards
prompt-loot-waiting = { $player } is looting { $about }'s body
prompt-flee = Run for it!
prompt-flee-waiting = { $player } is about to run
prompt-compel = Choose who must help you
prompt-compel-waiting = { $player } is choosing who must help
prompt-charity = Too many cards: choose { $count } to give away
prompt-charity-waiting = { $player } is choosing cards for Charity
prompt-charity-discard = Too many cards: choose { $count } to discard
prompt-charity-discard-waiting = { $player } is discarding down to the hand limit
prompt-receiver = Who gets { $subject }?
prompt-receiver-waiting = { $player } is choosing who gets a card
prompt-keep-big = Too many Big Items: choose one to keep
prompt-keep-big-waiting = { $player } is choosing which Big Item to keep
prompt-drop-trait = You cannot keep them all: choose one to discard
prompt-drop-trait-waiting = { $player } is choosing which trait to give up
prompt-too-many = You have one too many of these: choose one to discard
prompt-too-many-waiting = { $player } has one card too many in play, and is choosing which
prompt-fight-or-keep = Take it into your hand, or fight it?
prompt-fight-or-keep-waiting = { $player } is deciding whether to fight it
prompt-use-item = Use it in this combat?
prompt-use-item-waiting = { $player } is deciding whether to use it
prompt-close = Choose which to close
prompt-close-waiting = { $player } is choosing which to close
prompt-door = Choose which comes first
prompt-door-waiting = { $player } is choosing which comes first
prompt-loot-room = Loot the room?
prompt-loot-room-waiting = { $player } may loot the room
prompt-forgo = Give up { words-treasures } for what this card offers?
prompt-forgo-waiting = { $player } is deciding whether to give up the Treasure
prompt-order = Choose the card to lie on top of the discards
prompt-order-waiting = { $player } is ordering the discards

## Windows

stakes-setup = Build your character: play the cards that you want to start with
stakes-getting-ready = { $player } may play new cards and change equipment first
stakes-game = { $players } { $count ->
    [one] wins
   *[other] win
} the game if this stands
stakes-claim = { $count ->
    [0] { $player } wins the fight if this stands
   *[other] { $player } wins { $gains } if this stands
}
stakes-run = { $player } must run away if this stands
stakes-curse = { $cards } is about to strike { $player }
stakes-levy = { $card } is about to take { $cards } from { $player }, and then strike others
stakes-card = { $player } plays { $cards }{ $aimed ->
    [1] {" "}on { $target }
   *[0] {""}
}
stakes-drawn = { $player } has turned up { $cards }
stakes-spoils = { $player } is about to draw the Treasure
stakes-yours = { $stakes } You could answer with { $cards }
stakes-roll = { $player } has rolled { $total }
stakes-first-roll = { $player } has rolled { $total } for the first turn
stakes-escape = { $escaping ->
    [1] { $player } escapes from { $cards } if this stands
   *[0] { $player } is caught by { $cards } if this stands
}
stakes-rolled = With a roll of { $total }, { $stakes }
stakes-turn-end = { $player }'s turn is ending
