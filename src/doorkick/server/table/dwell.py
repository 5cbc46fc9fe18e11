"""How long what has just happened stays on show before a bot moves. It follows from public events alone."""

from doorkick.model.events import Event, EventKind, Events
from doorkick.model.views import View

ROUTINE = 0.12
"""Seconds for gearing up and bookkeeping, which run together. All of these are at the normal speed."""

NEWS = 1.0
"""For the deal, a take-back and whatever else starts the clocks anew."""

PLAY = 0.5
BACKSTAB = 1.4
LAST_FIGHT = 1.1
"""The least for anything but routine, while the game hangs on the fight."""

_SECONDS: dict[EventKind, float] = {
    "died": 2.2,
    "vote-called": 1.5,
    "cursed": 1.3,
    **dict.fromkeys(("combat-won", "caught"), 1.1),
    **dict.fromkeys(("monster-removed", "cancelled", "opened", "vote-decided", "transferred"), 0.8),
    **dict.fromkeys(("trouble", "ambushed", "monster-joined", "escaped", "lasting", "compelled"), 0.8),
    **dict.fromkeys(("rolled", "roll-changed", "helping", "took", "looted", "levels-lost"), 0.6),
    **dict.fromkeys(("asked", "volunteered", "trade-offered", "attached", "no-effect"), 0.4),
    **dict.fromkeys(("turn", "claimed", "gave-up", "declined", "totals", "levels-gained"), 0.25),
    **dict.fromkeys(("announced", "combat-lost", "charity"), 0.0),
}


def after_move(events: Events, before: View, after: View) -> float:
    """A move that tells nothing, such as the pass that closes a window, takes no time."""
    seconds = max([_seconds(each.event, before, after) for each in events.happenings], default=0.0)
    if after.phase == "setup":
        return min(seconds, ROUTINE)
    if seconds > ROUTINE and after.combat and after.combat.would_win and after.combat.runner is None:
        return max(seconds, LAST_FIGHT)
    return seconds


def _seconds(event: Event, before: View, after: View) -> float:
    if event.kind == "kicked":
        card = after.box.cards.get(event.card or "")
        return 0.8 if card and card.kind in ("monster", "curse") else 0.5
    if event.kind in ("played", "used"):
        if _is_backstab(event, before, after):
            return BACKSTAB
        return PLAY if before.combat or event.other not in (None, event.seat) else ROUTINE
    return _SECONDS.get(event.kind, ROUTINE)


def _is_backstab(event: Event, before: View, after: View) -> bool:
    """Someone outside the fight has made it harder."""
    was, now = before.combat, after.combat
    if was is None or now is None or event.seat in (was.fighter, was.helper):
        return False
    return now.players - now.monsters < was.players - was.monsters or (was.winning and not now.winning)
