"""The game's story: a plain sentence for each event."""

from collections import Counter
from collections.abc import Sequence

from doorkick.model.box import Box
from doorkick.model.cards import Card
from doorkick.model.conditions import Count
from doorkick.model.effects import LoseLevels, Move, RemoveMonster, Roll, flattened
from doorkick.model.events import Event
from doorkick.model.record import records_in
from doorkick.text.cards.effects import lasting
from doorkick.text.cards.scene import Scene
from doorkick.text.cards.triggers import trigger
from doorkick.text.catalogue import say
from doorkick.text.names import CURSE, translated
from doorkick.text.words import (
    asked,
    capitalized,
    card_name,
    card_names,
    deck_cards,
    listing,
    name_in,
    price,
    sentences,
    signed,
    stopped,
)


def line(event: Event, names: Sequence[str], box: Box) -> str:
    """The event as its viewer saw it. `names` holds each seat's `grammar.player`, or bare name."""
    args: dict[str, object] = {
        "player": "" if event.seat is None else names[event.seat],
        "other": "" if event.other is None else names[event.other],
        "card": card_name(event.card or "", box),
        "cards": _moved(event, box),
        "on": card_names(event.on, box, event.along[len(event.cards) :]),
        "word": event.word or "",
        "count": event.amount or 0,
        "total": event.total or 0,
    }
    text = say(f"log-{event.kind}", **args | _details(event, args, box))
    if rule := _own_rule(event, box):
        return stopped(say("log-by-own-rule", line=text, rule=rule))
    if event.cause:
        text = say("log-caused", card=card_name(event.cause, box), line=text)
    return stopped(text)


def _own_rule(event: Event, box: Box) -> str:
    """The words on a monster by which it has left the fight."""
    card = box.cards.get(event.card or "")
    if event.kind != "monster-removed" or card is None or event.cause != card.id:
        return ""
    leaving = [it for it in card.triggers if RemoveMonster in map(type, flattened(it.effects))]
    return sentences(next(trigger(each, card, box)) for each in leaving).removesuffix(say("words-stop"))


def _moved(event: Event, box: Box) -> str:
    """The cards by name for those who saw them, and by their backs for the rest."""
    if event.cards or not event.backs:
        return card_names(event.cards, box, event.along)
    return listing(deck_cards(deck, count, box) for deck, count in Counter(event.backs).items())


def _details(event: Event, args: dict[str, object], box: Box) -> dict[str, object]:
    """What a sentence needs beyond the event's own fields."""
    card = box.cards.get(event.card or "")
    match event.kind:
        case "kicked" | "trouble" | "carried":
            return {"kind": card.kind if card else "nothing", "level": (card and card.level) or 0}
        case "equipped" | "unequipped":
            held = card is not None and (card.hands or 0) > 0
            return {"place": "hands" if held else "slot" if card and card.slot else "other"}
        case "played":
            kind = "" if card is None else "trait" if card.kind in box.traits else card.kind
            return {"kind": kind, "aim": _aim(event)}
        case "used":
            lent = box.cards.get(card.acts_as or "") if card else None
            abilities = [use for each in (card, lent) if each for use in each.abilities]
            names = (use.name for use in abilities if use.id == event.word)
            name = next((translated(each.removeprefix(CURSE), box) for each in names), args["card"])
            offered = card is not None and card.kind == "monster" and name == args["card"]
            paid = bool(event.cards) and (event.cards != (event.card,) or name != args["card"])
            return {"name": name, "aim": _aim(event), "paid": int(paid), "offered": int(offered)}
        case "rolled" | "roll-changed":
            cause = translated(_rolling_ability(card), box) or args["card"]
            return {"modified": int(event.amount != event.total), "caused": int(bool(cause)), "cause": cause}
        case "drew" | "took" | "gave" | "showed" | "died" | "announced" | "declined":
            return {"hidden": int(bool(event.backs)), "some": int(bool(args["cards"])), "aim": _aim(event)}
        case "deck-empty" | "reshuffled":
            return {"deck": name_in(box.decks, event.word or "", box)}
        case "asked" | "volunteered" | "helping":
            terms = price(event.amount or 0, event.cards or event.on, box, event.along)
            picks = event.word if event.amount and event.word else "last"
            return {"price": terms, "paid": int(bool(terms)), "picks": picks, "aim": _aim(event)}
        case "opened":
            kind = card.kind if card else ""
            return {"kind": kind, "deck": name_in(box.decks, kind, box)}
        case "lasting" | "wore-off":
            return _lasting(card, event.amount or 0, box)
        case "cursed":
            return {"stays": int(card is not None and card.lasts is not None)}
        case "no-effect":
            return {"word": event.word or _sought(card)}
        case "vote-called":
            return {"question": asked(event.word or "", box)}
        case "trade-offered":
            return {"shape": "both" if event.cards and event.on else "request" if event.on else "gift"}
        case "overruled-total":
            return {"add": signed(event.amount or 0)}
    return {"aim": _aim(event)}


def _lasting(card: Card | None, number: int, box: Box) -> dict[str, object]:
    """What the effect does, and whether it is about the player who has it, as one on the monsters is not."""
    effects = box.lasting.get(card.id, ()) if card else ()
    if card is None or number >= len(effects):
        return {"personal": 1, "text": ""}
    effect = effects[number]
    personal = bool(effect.then) or any(each.on in ("own", "others", "target") for each in effect.modifiers)
    of_bonus = any(count.sum == "bonus" for count in records_in(card, Count))
    scene = Scene(card, box, that="bonus" if of_bonus else "number")
    return {"personal": int(personal), "text": capitalized(lasting(effect, scene))}


def _sought(card: Card | None) -> str:
    """What a Curse is after, if it does nothing but take."""
    kinds = set(map(type, flattened(card.curse))) if card else set()
    return "levels" if kinds == {LoseLevels} else "cards" if kinds and kinds <= {Move, LoseLevels} else ""


def _rolling_ability(card: Card | None) -> str:
    """A Thief rolls "for Theft", not "for Thief"."""
    abilities = card.abilities if card else ()
    rolling = (use for use in abilities if any(isinstance(effect, Roll) for effect in flattened(use.effects)))
    return next((use.name for use in rolling), "")


def _aim(event: Event) -> str:
    if event.kind in ("played", "used") and event.on:
        return "card" if event.other in (None, event.seat) else "theirs"
    if event.kind == "played" and event.word:
        return "side"
    return "none" if event.other is None else "self" if event.other == event.seat else "player"
