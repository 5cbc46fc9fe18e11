"""Faults of a card that its types do not catch, and that would break a game."""

from collections.abc import Iterator

from doorkick.model import effects as do
from doorkick.model.box import Box
from doorkick.model.cards import Card, Use
from doorkick.packs.kinds import KINDS
from doorkick.text.catalogue import say
from doorkick.text.reading import card_id, unknown

MAX_COPIES = 20

_NEEDED_KEYS = {
    "monster": ("level", "treasures"),
    "enhancer": ("bonus",),
    "item": ("gold",),
    "one-shot": ("gold",),
}
_PLAYERS = ("player", "rival", "rival_combatant")
_TARGETS: dict[type[do.BaseEffect], tuple[str, ...]] = {
    do.LiftCurse: ("curse",),
    do.Steal: ("rival_item",),
    do.Seize: ("rival_item",),
    do.Attach: ("own_item",),
    do.Hold: ("own_item",),
    do.Boost: ("side", "players"),
    do.Transfer: _PLAYERS,
    do.CompelHelp: _PLAYERS,
    **dict.fromkeys((do.Enhance, do.CopyMonster, do.KillMonster), ("monster",)),
}
_IN_COMBAT = (
    do.Seize, do.Boost, do.Double, do.Bonus, do.Enhance, do.AddMonster, do.CopyMonster, do.KillMonster,
    do.ClearRoom, do.IgnoreMonster, do.Transfer, do.CompelHelp, do.AllowLooting,
)  # fmt: skip
_TIMINGS: dict[type[do.BaseEffect], tuple[str, ...]] = {
    **dict.fromkeys(_IN_COMBAT, ("combat",)),
    do.RemoveMonster: ("combat", "running"),
    do.DrawFromDiscards: ("face_up_draw",),
    do.Escape: ("before_run_roll", "failed_run"),
    do.OfferEscape: ("before_running",),
    do.VoidEscape: ("escape",),
    do.AdjustRoll: ("before_run_roll", "run_roll", "failed_run"),
    **dict.fromkeys((do.Reroll, do.SetRoll), ("roll", "run_roll", "failed_run")),
}
_WHILE_FACING = Use((), ("combat",))


def problem_with(card: Card, box: Box) -> str | None:
    """A sentence about the card's first fault, if it has one."""
    return next(_problems(card, box), None)


def _problems(card: Card, box: Box) -> Iterator[str]:
    if card.id != card_id(card.id):
        yield say("pack-bad-id", better=card_id(card.id))
    if not card.name.strip():
        yield say("pack-needs-key", kind=card.kind, key="name")
    for what, word, known in (
        ("kind", card.kind, [*KINDS, *box.traits]),
        ("deck", card.deck, list(box.decks)),
        ("slot", card.slot, list(box.slots)),
        ("trait", card.doubles and card.doubles.kind, list(box.traits)),
    ):
        if isinstance(word, str) and word not in known:
            yield unknown(what, word, known)
    for key in _NEEDED_KEYS.get(card.kind, ()):
        if getattr(card, key) is None:
            yield say("pack-needs-key", kind=card.kind, key=key)
    if not 0 <= card.copies <= MAX_COPIES:
        yield say("pack-bad-copies", limit=MAX_COPIES)
    for modifier in card.modifiers:
        circular = any(
            when and (when.losing or when.level_suffices) for when in (modifier.when, modifier.unless)
        )
        if circular and modifier.stat not in ("levels", "treasures"):
            yield say("pack-circular", stat=modifier.stat)
    for use in (*card.plays, *card.abilities):
        yield from _misplaced(use.effects, use)
    yield from _misplaced(tuple(each for each in card.curse if not isinstance(each, do.Attach)), Use(()))
    yield from _misplaced(card.bad_stuff, Use(()))
    for trigger in card.triggers:
        in_combat = trigger.on in ("combat_start", "facing")
        yield from _misplaced(trigger.effects, _WHILE_FACING if in_combat else Use(()))


def _misplaced(effects: do.Effects, use: Use) -> Iterator[str]:
    for effect in do.flattened(effects):
        word = str(effect.__struct_config__.tag)
        targets = (*_PLAYERS, "rival_item") if effect.who == "target" else _TARGETS.get(type(effect))
        if targets and use.target not in targets:
            yield say("pack-needs-target", effect=word, targets=", ".join(targets))
        timings = _TIMINGS.get(type(effect))
        if timings and not set(use.timing) <= set(timings):
            yield say("pack-needs-timing", effect=word, timings=", ".join(timings))
