"""What has been put into words before. One frame is much like the last, and like other tables' frames."""

from collections import OrderedDict, defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache

from msgspec import Raw, json

from doorkick.model.actions import Action, card_in, seat_word
from doorkick.model.box import Box
from doorkick.model.events import Event
from doorkick.model.views import View
from doorkick.server import choices
from doorkick.server.wire import Line
from doorkick.text import grammar, log
from doorkick.text.caching import per_box

MOVES_KEPT = 16_000
LINES_KEPT = 2_000

Cast = tuple[tuple[str, str], ...]
"""The name and the sex of each seat's player."""


def moves(actions: Iterable[Action], view: View) -> list[Raw]:
    """`choices.move` for each, as JSON. It is reused wherever the view says the same of all that it names."""
    subjects, known = _phrasebook(view.box)
    fact, prompt = _facts(view).get, view.prompt
    setting = (view.seat, prompt and (prompt.question, prompt.source))
    spelt = []
    for action in actions:
        window = view.window.kind if view.window and action.verb == "pass" else None
        key = (action, setting, window, *map(fact, subjects(action)))
        move = known.get(key)
        if move is None:
            move = known[key] = Raw(json.encode(choices.move(action, view)))
            if len(known) > MOVES_KEPT:
                known.popitem(last=False)
        spelt.append(move)
    return spelt


def line(event: Event, cast: Cast, box: Box) -> Line:
    """Most events look the same from every seat."""
    return _lines(box)(event, cast)


def _facts(view: View) -> dict[str, tuple[object, ...]]:
    """By card id and by seat's word, all that the wording of a move may depend on."""
    facts: dict[str, tuple[object, ...]] = dict.fromkeys(view.hand, ("hand",))
    for seat, player in enumerate(view.seats):
        facts[seat_word(seat)] = (player.name,)
        if seat == view.seat:
            for card in (*player.in_play, *player.carried):
                facts[card] = (*facts.get(card, ()), "play", player.links.get(card))
    for foe in view.combat.foes if view.combat else ():
        for card in {foe.card, card_in(foe.word)}:
            facts[card] = (*facts.get(card, ()), foe.word, foe.card, foe.status)
    return facts


@per_box
def _phrasebook(box: Box) -> tuple[Callable[[Action], tuple[str, ...]], OrderedDict[Hashable, Raw]]:
    offering = defaultdict(list)
    for card in box.cards.values():
        for use in card.abilities:
            offering[use.id].append(card.id)

    @lru_cache(maxsize=MOVES_KEPT)
    def subjects(action: Action) -> tuple[str, ...]:
        """The cards and seats that it names, and the cards that have its ability."""
        words = filter(None, (action.card, action.on, action.player, *action.cards, *action.taking))
        named = {part for word in words for part in (card_in(word), word.partition("/")[0])}
        return tuple(sorted(named.union(offering.get(card_in(action.card), ()))))

    return subjects, OrderedDict()


@per_box
def _lines(box: Box) -> Callable[[Event, Cast], Line]:
    return lru_cache(maxsize=LINES_KEPT)(
        lambda event, cast: Line(
            "event", log.line(event, [grammar.player(*each) for each in cast], box), event
        )
    )
