"""Monsters entering and leaving a combat."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from doorkick.model import effects as do
from doorkick.model.events import Event
from doorkick.model.record import NOBODY, NOTHING, Piece, Seat
from doorkick.model.refusals import Refusal
from doorkick.model.state import Combat, Enhancer, Monster, State
from doorkick.model.steps import Cue
from doorkick.model.views import MonsterStatus
from doorkick.rules.core.basics import card_of, combat_of, first_edition, id_of, present, tell, too_late
from doorkick.rules.core.filters import faced, monster_as_seen, passes
from doorkick.rules.core.modifiers import rule_against
from doorkick.rules.flow.stakes import levels_of, treasures_of


def put(combat: Combat, at: int, monster: Monster) -> None:
    combat.monsters = (*combat.monsters[:at], monster, *combat.monsters[at + 1 :])


def inviting_tag(state: State, piece: Piece) -> str:
    tags = state.box.tags
    return next((tag for tag in card_of(state, piece).tags if tag in tags and tags[tag].invites), "")


def enter(state: State, piece: Piece, by: Seat) -> None:
    """`by` is who brings it, or NOBODY if it was invited and so invites no other."""
    combat = combat_of(state)
    inviter = by if card_of(state, piece).tags and inviting_tag(state, piece) else NOBODY
    combat.monsters += (Monster(piece, piece, brood=len(combat.monsters), inviter=inviter),)
    combat.pieces += (piece,)


def join(state: State, piece: Piece, by: Seat) -> None:
    enter(state, piece, by)
    tell(state, Event("monster-joined", card=id_of(state, piece)))


def inherit(combat: Combat, brood: int, enhancers: Sequence[Piece] | None = None) -> None:
    """The last monster to enter gets the enhancers of this brood: all but its copies, or those given."""
    tokens = [monster.token for monster in combat.monsters]
    theirs = [it.piece for it in combat.enhancers if it.brood == brood and it.piece not in tokens]
    heir = combat.monsters[-1].brood
    combat.enhancers += tuple([Enhancer(it, heir) for it in theirs if enhancers is None or it in enhancers])


def pile_on_refusal(state: State, piece: Piece, enhancer: Piece = NOTHING) -> Refusal | None:
    """What stops a monster from joining by its tags, or by those of an enhancer (R-UNDEAD-2, R-UNDEAD-4)."""
    card, combat = card_of(state, piece), state.combat
    if combat is None:
        return Refusal("R-TIME-7", "monster-needs-trouble", card.id)
    if combat.stage != "fighting":
        return too_late(combat)
    tagged = card if enhancer == NOTHING else card_of(state, enhancer)
    if enhancer != NOTHING and tagged.kind != "enhancer":
        return Refusal("R-UNDEAD-4", "not-along", card.id, word=tagged.id)
    tags = [tag for tag in tagged.tags if tag in state.box.tags and state.box.tags[tag].piles_on]
    if any(tag in monster_as_seen(state, combat, each).tags for each in faced(combat) for tag in tags):
        return None
    if tags:
        return Refusal(
            "R-UNDEAD-3" if present(combat) else "R-REACT-6", "none-of-its-kind", card.id, word=tags[0]
        )
    return Refusal("E-7" if first_edition(state) and card.tags else "R-TIME-7", "monster-needs-card", card.id)


def enhance(state: State, combat: Combat, at: int, piece: Piece) -> None:
    """A copy that has left the combat is enhanced too, as far as its Treasure goes (R-ENH-9)."""
    brood = combat.monsters[at].brood
    combat.enhancers += (Enhancer(piece, brood),)
    for other, monster in enumerate(combat.monsters):
        if monster.brood == brood and monster.own_treasure:
            treasures = treasures_of(state, combat, replace(monster, status="fighting"))
            put(combat, other, replace(monster, treasures=treasures))


def copy(state: State, effect: do.CopyMonster, cue: Cue) -> None:
    combat = combat_of(state)
    original, wanted = combat.monsters[cue.monster], effect.enhancers
    brood = original.brood if wanted is None else len(combat.monsters)
    if cue.source not in [monster.token for monster in combat.monsters]:
        combat.monsters += (Monster(original.piece, cue.source, brood, original.status),)
        if wanted is not None:
            kept = [it.piece for it in combat.enhancers if passes(state, wanted, it.piece, cue)]
            inherit(combat, original.brood, kept)
        enhance(state, combat, len(combat.monsters) - 1, cue.source)
        tell(state, Event("monster-joined", card=id_of(state, original.piece), word="copy"))


def _defeated(state: State, combat: Combat, at: int, status: MonsterStatus) -> Monster:
    """The monster with its rewards counted, so that who fights on makes no difference to them."""
    monster = replace(combat.monsters[at], status="fighting")
    levels = levels_of(state, combat, monster) if status == "killed" else 0
    treasures = treasures_of(state, combat, monster)
    return replace(monster, status=status, treasures=treasures, levels=levels, own_treasure=True)


def kill(state: State, combat: Combat, victims: list[int]) -> None:
    for at, monster in [(at, _defeated(state, combat, at, "killed")) for at in victims]:
        put(combat, at, monster)
        tell(state, Event("monster-killed", card=id_of(state, monster.piece)))


def remove(state: State, combat: Combat, at: int, treasures: int | Literal["its", "if_sole"]) -> None:
    monster = _defeated(state, combat, at, "removed")
    if isinstance(treasures, int):
        monster = replace(monster, treasures=treasures, own_treasure=False)
    put(combat, at, replace(monster, only_if_sole=treasures == "if_sole"))
    tell(state, Event("monster-removed", card=id_of(state, monster.piece)))


def clear_room(state: State, combat: Combat, treasures: int | Literal["its", "if_sole"]) -> None:
    leaving, in_all = present(combat), isinstance(treasures, int)
    for at, monster in enumerate(combat.monsters):
        if at in leaving:
            remove(state, combat, at, 0 if in_all and at != leaving[0] else treasures)
        elif in_all and monster.owed_to == NOBODY:
            put(combat, at, replace(monster, treasures=0, own_treasure=False))


def must_fight(state: State, combat: Combat, at: int) -> str:
    """The card that says so, or ""."""
    return rule_against(state, combat, combat.monsters[at], "must_fight")


def ignore_or_face(state: State, combat: Combat, at: int) -> None:
    monster = combat.monsters[at]
    ignored = monster.status == "fighting"
    put(combat, at, replace(monster, status="ignored" if ignored else "fighting"))
    tell(
        state,
        Event(
            "monster-ignored" if ignored else "monster-faced",
            combat.fighter,
            card=id_of(state, monster.piece),
        ),
    )
