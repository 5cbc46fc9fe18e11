"""Playing any card, whatever it does: its owner uses it at every chance, and everyone else plays along."""

import random

from doorkick import packs
from doorkick.model.effects import Open
from doorkick.situations import SeatLayout, Situation, lay_out

TRAITS = [["elf", "cleric"], ["dwarf", "thief"], ["halfling", "warrior"], ["wizard"], []]
MONSTERS = ["undead-horse", "lame-goblin", "floating-nose", "gazebo"]
GAMES = 200
SHOWS = ("played", "cursed", "revealed", "equipped", "carried", "kicked", "opened")


def rehearse(pack, name):
    """Whether the card is played in some short game, and an ability of it used if it has one."""
    box = packs.load(dict.fromkeys(["base", pack]))
    card = box.cards[name]
    wanted = ("used",) if card.abilities else SHOWS
    games = (_events(pack, box, card, seed) for seed in range(GAMES))
    return any(event.card == name and event.kind in wanted for events in games for event in events)


def _opener(box, card):
    """For a card of a side deck that must be opened, the id of one that opens it."""
    opening = Open(card.deck)
    return [name for name, each in box.cards.items() if any(opening in use.effects for use in each.plays)][:1]


def _table(pack, box, card, chance):
    def others(*names):
        return tuple(each for each in names if each != card.id)

    drawn = card.kind == "monster" or any(trigger.on == "drawn" for trigger in card.triggers)
    drawn = drawn or card.kind == "room"
    own = (
        tuple(_opener(box, card))
        if box.lies_on_table(card) and not drawn
        else ()
        if card.wanders
        else (card.id,)
    )
    traits = others(*chance.choice(TRAITS))
    hand = others("crabs", "staff-of-napalm", "harpies") + (() if drawn else own)
    seats = (
        SeatLayout(
            "Ann",
            chance.choice([1, 3]),
            chance.choice(["male", "female"]),
            hand,
            (*traits, *others("leather-armor")),
            others("eleven-foot-pole"),
        ),
        SeatLayout("Bo", 5, hand=others("baby"), in_play=others("spiky-knees", "hireling", "huge-rock")),
        SeatLayout("Cy", 2, in_play=others("chicken-on-your-head") + (card.id,) * card.wanders),
    )
    return Situation(
        seats,
        doors=own if drawn and card.deck == "door" else others(chance.choice(MONSTERS)),
        treasures=own if drawn and card.deck == "treasure" else (),
        door_discards=others("mate"),
        treasure_discards=others("stepladder"),
        packs=(pack,),
    )


def _events(pack, box, card, seed):
    chance = random.Random(seed)
    game = lay_out(_table(pack, box, card, chance), seed)
    waits = any({"card_played", "door_opened"} & {*use.timing} for use in card.plays)
    words = {card.id, *_opener(box, card), *(ability.id for ability in card.abilities)}
    events = []
    for _ in range(60 if waits else 40):
        if game.over:
            break
        own = [each for each in game.legal_actions(0) if each.verb in ("play", "use") and each.card in words]
        seat = 0 if own else game.waiting_for[0]
        move = chance.choice(own) if own else game.legal_actions(seat)[0]
        if waits and not own and (plays := [each for each in game.legal_actions(1) if each.verb == "play"]):
            seat, move = 1, plays[0]
        events += game.apply(seat, move).seen_by(None)
    return events
