"""The sentence for a refused move."""

from collections.abc import Sequence

from doorkick.errors import IllegalAction
from doorkick.model.box import Box
from doorkick.model.conditions import Condition
from doorkick.model.refusals import Refusal
from doorkick.text.cards.conditions import group
from doorkick.text.catalogue import say
from doorkick.text.reading import unknown
from doorkick.text.words import listing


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
    card = box.cards.get(refusal.card)
    return say(
        f"refuse-{refusal.reason}",
        card=refusal.ability or (card.name if card else refusal.card),
        slot=box.slots[card.slot].name if card and card.slot else "",
        name=names[refusal.seat] if 0 <= refusal.seat < len(names) else "",
        amount=refusal.amount,
        word=refusal.word[:100],
        thing=_name_of(refusal.word[:100], box),
        choices=", ".join(refusal.choices),
        people=listing((_people(word, box) for word in refusal.choices), "or"),
    )


def _name_of(word: str, box: Box) -> str:
    named = box.cards.get(word) or box.tags.get(word) or box.traits.get(word)
    return named.name if named else word


def _people(trait: str, box: Box) -> str:
    return group(Condition(is_=trait), box) or trait
