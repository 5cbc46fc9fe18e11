"""Getting in the way of rivals, and keeping them out of one's own."""

from typing import NamedTuple

from doorkick.bots.casual.outlook import LEVEL, Choice, Outlook, raw_gear
from doorkick.model import effects as do
from doorkick.model.actions import MONSTERS, Action, seat_in, seat_word
from doorkick.model.record import Seat
from doorkick.model.views import CombatView

DECISIVE = 99
JUNK = 1.5


def _setback(look: Outlook, combat: CombatView, choice: Choice) -> int:
    """How far this choice moves the combat the monsters' way; DECISIVE if it takes the kill away."""
    action, fighter = choice.action, look.view.seats[combat.fighter]
    foe = look.foe(action.on)
    if choice.does(do.AddMonster):
        return look.monster_strength(look.card(action.cards[0]), fighter) - (foe.strength if foe else 0)
    if choice.does(do.Enhance) or (choice.does(do.Boost) and action.on == MONSTERS):
        return choice.card.bonus or 0
    if choice.does(do.CopyMonster) and foe:
        return foe.strength
    if choice.does(do.Transfer):
        mine = look.me.strength > combat.monsters
        safe = min(
            range(len(look.view.seats)), key=lambda seat: (seat == look.seat, look.view.seats[seat].level)
        )
        return DECISIVE if action.on == seat_word(look.seat if mine else safe) else 0
    fought = [each for each in combat.foes if each.status == "fighting"]
    if choice.does(do.ClearRoom) or (choice.does(do.RemoveMonster) and len(fought) == 1):
        return DECISIVE if fought else 0
    if seat_in(action.on) in (combat.fighter, combat.helper) and seat_in(action.on) != look.seat:
        return -sum(each.add for each in choice.use.effects if isinstance(each, do.Bonus))
    return 0


def _curses(look: Outlook, victim: Seat) -> list[Action]:
    """The Curses that can be played on this player, the worst first."""
    plays = [
        each
        for each in look.listed("play")
        if each.on == seat_word(victim) and look.card(each.card).kind == "curse"
    ]
    return sorted(plays, key=lambda action: -look.harm(look.card(action.card).curse, victim))


class _Spoiler(NamedTuple):
    action: Action
    setback: int
    price: float


def _spoilers(look: Outlook, combat: CombatView) -> list[_Spoiler]:
    found = [_Spoiler(each.action, _setback(look, combat, each), look.price(each)) for each in look.choices]
    for action in look.listed("play"):
        card = look.card(action.card)
        if card.kind == "monster":
            found.append(_Spoiler(action, card.level or 0, look.worth(action.card)))
    return [spoiler for spoiler in found if spoiler.setback > 0]


def spoil(look: Outlook, combat: CombatView) -> Action | None:
    """Answer a claimed win: with everything if it would win the game, with one card if it comes close."""
    threat = bool(combat.would_win) and look.seat not in combat.would_win
    close = look.levels_to_go(combat.fighter) - combat.levels <= 2 and combat.fighter == look.leader
    if not threat and not (close and combat.levels and combat.helper != look.seat and not combat.would_win):
        return None
    margin = max(1, combat.players - combat.monsters + bool(look.stat(combat.fighter, "wins_ties")))
    spoilers = _spoilers(look, combat)
    by_card = {spoiler.action.card: spoiler.setback for spoiler in spoilers}
    enough = [spoiler for spoiler in spoilers if spoiler.setback >= margin]
    if enough and (threat or len(by_card) > 1):  # The last one is kept for the last fight.
        return min(enough, key=lambda spoiler: spoiler.price).action
    if not threat:
        return None
    curses = [curse for seat in combat.would_win for curse in _curses(look, seat)]
    if curses:
        return curses[0]
    # Short of the margin, a play is still worth making if the others might supply the rest.
    hopeful = 3 * sum(by_card.values()) >= margin
    return max(spoilers, key=lambda spoiler: spoiler.setback).action if hopeful else None


def curse_leader(look: Outlook, must_shed: bool) -> Action | None:
    """Curse the leader when they near the goal, or when the card would go to Charity."""
    if must_shed or look.levels_to_go(look.leader) <= 2:
        return next(iter(_curses(look, look.leader)), None)
    return None


def ward_off(look: Outlook) -> Action | None:
    """Cancel a Curse that is landing on the player, if it hurts."""
    window = look.view.window
    assert window is not None
    curse = look.cards[window.cards[0]]
    harm = look.harm(curse.curse, look.seat) + LEVEL * bool(curse.lasts)
    return next((choice.action for choice in look.doing(do.LiftCurse) if look.price(choice) < harm), None)


def trip_up(look: Outlook) -> Action | None:
    """Void the leader's escape, if the Bad Stuff is bad."""
    window = look.view.window
    assert window is not None
    harm = sum(look.harm(look.cards[name].bad_stuff, look.leader) for name in window.cards)
    choices = look.doing(do.VoidEscape) if window.seat == look.leader and harm >= LEVEL else []
    return next((choice.action for choice in choices), None)


def steal(look: Outlook) -> Action | None:
    """Try for a good Item while there is junk to pay with and little to lose."""
    thefts = [
        each for each in look.choices if any(isinstance(e, do.Steal) for e in do.flattened(each.use.effects))
    ]
    if not thefts or min(map(look.worth, look.view.hand), default=JUNK) >= JUNK:
        return None
    best = max(thefts, key=lambda choice: look.worth(choice.action.on))
    gain = look.worth(best.action.on) + raw_gear(look.card(best.action.on), ())
    return best.action if gain > (JUNK * 2 if look.me.level == 1 else LEVEL + JUNK * 2) else None
