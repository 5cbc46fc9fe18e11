"""The moments from which the rule tests start. Ann is always the active player."""

from pathlib import Path

from doorkick import Rules, packs, referee
from doorkick.situations.playing import Move
from tests.table import Table, seat, situation

MADE_UP = [Path(__file__).with_name("made-up.toml")]
NAMES = ["Ann", "Bo", "Cy"]


def fight(monster, doors=(), **layout):
    """Ann has just kicked open the door on this monster."""
    return situation(doors=[monster, *doors], **layout).step("Ann: kick")


def two_monsters(first, second, **layout):
    """Ann has kicked open the door on one monster, and Cy has sent in another."""
    table = fight(first, Cy=seat(hand=["wandering-monster", second]), **layout)
    return table.step(f"Cy: play wandering-monster with {second}")


def joined_by(table, helper="Bo", terms=""):
    """The fighter asks, and the helper agrees."""
    fighter = table.names[table.view().combat.fighter]
    return table.step(f"{fighter}: now ask {helper} {terms}", f"{helper}: now accept")


def all_pass(table):
    """Everyone lets the open window go, and nothing more happens."""
    assert table.window
    return table.step(*[f"{name}: now pass" for name in table.waiting_for])


def giving_up(table):
    """The fighter runs and nobody reacts. No die has been rolled yet."""
    return all_pass(table.step(f"{table.names[table.view().combat.fighter]}: now run"))


def flight(monster, **layout):
    """Ann has lost to this monster, and is about to roll."""
    return giving_up(fight(monster, **layout))


def after_looting(doors=(), **layout):
    """Ann has found Mate behind the door and Illusion in the room. Only Charity is left."""
    return situation(doors=["mate", "illusion", *doors], **layout).play("Ann: kick", "Ann: loot")


def box_of(*cards):
    """House rules that leave out every card but these."""
    return {"without": tuple(card for card in packs.load().cards if card not in cards)}


def new_game(seed=1, names=NAMES, rules=None, **options):
    """A table just after the deal."""
    game, events = referee.begin(names, seed=seed, rules=Rules(**(rules or {})), **options)
    table = Table(game)
    table.history.append(Move(0, "", events, automatic=True))
    return table


def dealt(*cards, **options):
    """A new game with only these cards, so few that Ann is dealt them all."""
    return new_game(rules=box_of(*cards), **options)


def levels(table):
    return [each.level for each in table.view().seats]


def pile(table, deck):
    return next(each for each in table.view().piles if each.deck == deck)


def fates(table):
    """How each attempt to Run Away ended, in order: (runner, "escaped" or "caught", monster)."""
    ends = [event for event in table.events() if event.kind in ("escaped", "caught")]
    return [(table.names[event.seat], event.kind, event.card) for event in ends]


def rolls(table):
    """Who rolled, and the total with modifiers."""
    return [(table.names[event.seat], event.total) for event in table.events("rolled")]


def cards_seen(table, name):
    """Every card whose face this player has been shown by an event."""
    return {card for event in table.events(seen_by=name) for card in (event.card, *event.cards) if card}
