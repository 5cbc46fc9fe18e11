"""Words for a card's standing bonuses and rules."""

from doorkick.model import effects as do
from doorkick.model.box import Box
from doorkick.model.cards import Card, Modifier
from doorkick.text.cards.conditions import group, holds, holds_in_combat
from doorkick.text.catalogue import say
from doorkick.text.words import name_in, signed

_FOR_GROUPS = {
    "monster": ("strength", "run", "combatant_strength", "no_pursuit", "no_escape", "must_fight"),
    "character": ("strength",),
}
"""The stats that read well with a noun: "+4 against Elves" rather than "+4 if an Elf is in the fight"."""

_OF_THE_RUNNER = ("run", "no_pursuit", "no_escape", "combatant_strength")


def standing(modifier: Modifier, card: Card, box: Box) -> str:
    """The modifier as a clause."""
    bearer = "monster" if _is_on_a_monster(card) else "character"
    args = {
        "bearer": bearer,
        "add": signed(modifier.add),
        "count": abs(modifier.add),
        "change": "down" if modifier.add < 0 else "up",
        "extra": int(bool(card.bonus)),
        "slot": name_in(box.slots, modifier.slot or ""),
        "holds": int(_does(card, do.Hold)),
    }
    word = modifier.stat.replace("_", "-")
    either = bearer == "monster" and modifier.stat not in _OF_THE_RUNNER
    when, unless = modifier.when, modifier.unless
    people = group(when, box) if when and modifier.stat in _FOR_GROUPS[bearer] else None
    text = say(f"stat-{word}-for", people=people, **args) if people else say(f"stat-{word}", **args)
    if when and not people:
        test = holds_in_combat(when, box) if either else holds(when, "you", box)
        text = say("stat-if", clause=text, test=test)
    if unless and people and (spared := group(unless, box)):
        return say("stat-except", clause=text, people=spared)
    if unless:
        test = holds_in_combat(unless, box) if either else holds(unless, "you", box)
        return say("stat-unless", clause=text, test=test)
    return text


def _is_on_a_monster(card: Card) -> bool:
    return card.kind == "monster" or _does(card, do.Enhance) or _does(card, do.CopyMonster)


def _does(card: Card, kind: type[do.BaseEffect]) -> bool:
    uses = (*card.plays, *card.abilities)
    return any(isinstance(effect, kind) for use in uses for effect in do.flattened(use.effects))
