"""The sentence for a refused move."""

from collections.abc import Sequence

from doorkick.errors import IllegalAction
from doorkick.model.actions import card_in, seat_in
from doorkick.model.box import Box
from doorkick.model.conditions import Condition, Filter
from doorkick.model.refusals import Refusal
from doorkick.text.cards.conditions import group, noun, possessions
from doorkick.text.catalogue import say
from doorkick.text.reading import unknown
from doorkick.text.words import card_name, indefinite, listing


def explain(refusal: Refusal, names: Sequence[str], box: Box) -> IllegalAction:
    return IllegalAction(refusal.rule, _sentence(refusal, names, box), stale=refusal.reason == "stale")


def _sentence(refusal: Refusal, names: Sequence[str], box: Box) -> str:
    if refusal.reason == "no-such-card":
        return unknown("card", refusal.word, box.cards)
    if refusal.reason == "no-such-player":
        return unknown("player", refusal.word, names)
    if refusal.reason == "no-such-ability":
        return unknown(
            "ability", refusal.word, [use.id for card in box.cards.values() for use in card.abilities]
        )
    card, word = box.cards.get(refusal.card), refusal.word[:100]
    wanted = refusal.wanted or Filter(("hand",))
    sort = indefinite(noun(wanted, box, base="monster") if word == "monster" else noun(wanted, box))
    sentence = say(
        f"refuse-{refusal.reason}",
        card=refusal.ability or (card.name if card else refusal.card),
        slot=box.slots[card.slot].name if card and card.slot else "",
        name=names[refusal.seat] if 0 <= refusal.seat < len(names) else "",
        amount=refusal.amount,
        word=word,
        thing=_name_of(card_in(_with_name(word, names)), box),
        choices=", ".join(_with_name(choice, names) for choice in refusal.choices),
        people=listing((_people(choice, box) for choice in refusal.choices if choice), "or"),
        sort=card_name(wanted.id, box) if wanted.id else sort,
        cost=possessions(wanted, 1, "you", box),
    )
    return sentence.replace("!.", "!")  # A card's name may end the sentence itself.


def _with_name(word: str, names: Sequence[str]) -> str:
    seat = None if "/" in word else seat_in(word)
    return names[seat] if seat is not None and seat < len(names) else word


def _name_of(word: str, box: Box) -> str:
    named = box.cards.get(word) or box.tags.get(word) or box.traits.get(word)
    return named.name if named else word


def _people(trait: str, box: Box) -> str:
    return box.tags[trait].name if trait in box.tags else group(Condition(is_=trait), box) or trait
