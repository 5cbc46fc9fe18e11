"""What the game is waiting for: an answer to a prompt, or for everyone to let a window go."""

from collections.abc import Iterable

from doorkick.model.actions import Action, card_in
from doorkick.model.cards import Card
from doorkick.model.conditions import Filter
from doorkick.model.effects import Choose, Move
from doorkick.model.record import Seat, records_in
from doorkick.model.views import View, WindowView
from doorkick.text import grammar
from doorkick.text.catalogue import phrase, say
from doorkick.text.moves.labels import thing
from doorkick.text.moves.viewpoints import Viewpoint
from doorkick.text.words import asked, card_name, card_names, listing, name_in, price, stopped

_ODD = ("order", "draw", "receiver", "door", "next-taker")
"""The questions that would puzzle a player who is not told why they come."""


def question(view: View) -> str:
    """The prompt as its player is asked it, or as the others are told of it; "" if there is none."""
    prompt = view.prompt
    if prompt is None:
        return ""
    args = {
        "player": _person(prompt.seat, view),
        "about": _person(prompt.about, view),
        "count": prompt.amount,
        "subject": card_name(prompt.subject or "", view.box),
        "sort": _sort(view.box.cards.get(prompt.source or ""), prompt.question),
        "fate": prompt.fate or "",
        "tag": name_in(view.box.tags, prompt.tag or "", view.box),
        "text": prompt.text and asked(prompt.text, view.box),
    }
    mine, message = prompt.seat == view.seat, str(prompt.question)
    if message in ("discard", "discard-theirs", "destroy") and prompt.fate not in (None, "discard"):
        message = "which"
    cards = set(prompt.options) - {"no"}
    if mine and message == "which" and prompt.fate == "take" and len(cards) == 1 and "no" in prompt.options:
        text = say("prompt-take-it", card=card_name(cards.pop(), view.box))
    else:
        text = stopped(say(f"prompt-{message}" if mine else f"prompt-{message}-waiting", **args))
    if mine and prompt.question in _ODD:
        why = say("prompt-why", question=prompt.question, card=_drawing_from_discards(view))
        text = f"{stopped(why)} {text}"
    if prompt.source:
        return say("prompt-caused", card=card_name(prompt.source, view.box), prompt=text)
    return text


def _drawing_from_discards(view: View) -> str:
    """The card in play that makes the top discard matter (R-DECK-7): the viewer's own, if there is one."""
    seats = sorted(enumerate(view.seats), key=lambda each: each[0] != view.seat)
    for card in (view.box.cards[name] for _, seat in seats for name in seat.in_play):
        if any("face_up_draw" in use.timing for use in card.abilities):
            return card_name(card.id, view.box)
    return ""


def _sort(card: Card | None, question: str) -> str:
    """What a general question comes to for this card."""
    if question == "swap-hands":
        swapped = [move.cards for move in records_in(card, Move) if move.swap]
        return "cards" if any(cards != Filter(("hand",)) for cards in swapped) else ""
    choices = records_in(card, Choose) if question == "option" else []
    return "number" if choices and all(choice.up_to for choice in choices) else ""


def stakes(view: View) -> str:
    """What happens if nobody acts in the open window; "" if there is none."""
    window = view.window
    if window is None:
        return ""
    player = _person(window.seat, view)
    if window.kind == "claim":
        return _claim(player, view)
    if window.kind == "escape":
        return _escape(window, player, view)
    if window.kind == "setup" and window.seat is not None:
        return say("stakes-getting-ready", player=player)
    if window.kind == "roll" and view.phase == "setup" and view.roll:
        return say("stakes-first-roll", player=player, total=view.roll.total)
    if window.kind == "curse" and len(window.cards) > 1:
        curse, named = card_name(window.cards[0], view.box), card_names(window.cards[1:], view.box)
        return say("stakes-levy", player=player, card=curse, cards=named)
    return say(
        f"stakes-{window.kind}",
        player=player,
        cards=card_names(window.cards, view.box),
        total=view.roll.total if view.roll else 0,
        aimed=int(bool(window.on)),
        target=window.on and thing(window.on, Viewpoint.of(view)),
    )


def with_answers(stakes: str, actions: Iterable[Action], view: View) -> str:
    """The stakes, and which of the viewer's own cards are the reason to ask them."""
    used = [card_in(action.card) for action in actions if action.verb in ("play", "use")]
    cards = [name for name in dict.fromkeys(used) if name in view.box.cards]
    return say("stakes-yours", stakes=stopped(stakes), cards=card_names(cards, view.box)) if cards else stakes


def shares(view: View) -> str:
    """Who gets what if a combat with a helper is won as it stands; "" once it is decided."""
    combat = view.combat
    if combat is None or combat.deal is None or combat.runner is not None:
        return ""
    deal, owed = combat.deal, min(combat.deal.treasures, combat.treasures)
    on_copy = {copy.word: copy.along for copy in view.seats[deal.by].copies}
    links = view.seats[deal.by].links.items()
    along = [on_copy.get(word, [card for card, host in links if host == word]) for word in deal.words]
    parts = (
        (deal.by, price(combat.treasures - owed, (), view.box)),
        (deal.to, price(owed, tuple(deal.giving), view.box, along)),
    )
    told = [say("deal-share", player=_person(seat, view), gains=gains) for seat, gains in parts if gains]
    if 0 < owed < combat.treasures:
        first = deal.to if deal.picks in ("first", "alternately") else deal.by
        by_turns = int(deal.picks in ("alternately", "second"))
        told.append(say("deal-order", player=_person(first, view), turns=by_turns))
    return " ".join(map(stopped, told))


def _person(seat: Seat | None, view: View) -> str:
    return "" if seat is None else grammar.player(view.seats[seat].name, view.seats[seat].sex)


def _claim(player: str, view: View) -> str:
    combat = view.combat
    assert combat is not None
    if combat.would_win:
        winners = [_person(seat, view) for seat in combat.would_win]
        return say("stakes-game", players=listing(winners), count=len(winners))
    gains = [phrase("words-levels", count=combat.levels)] if combat.levels else []
    if combat.treasures and not combat.deal:  # Otherwise `shares` tells.
        gains.append(phrase("words-treasures", count=combat.treasures))
    return say("stakes-claim", player=player, gains=listing(gains), count=len(gains))


def _escape(window: WindowView, player: str, view: View) -> str:
    text = say(
        "stakes-escape",
        player=player,
        cards=card_names(window.cards, view.box),
        escaping=int(window.escaping),
    )
    return say("stakes-rolled", total=view.roll.total, stakes=text) if view.roll else text
