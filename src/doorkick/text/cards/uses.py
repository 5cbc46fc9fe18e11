"""Words for the ways to play a card, and the abilities that it gives."""

from collections.abc import Iterator
from dataclasses import replace

from msgspec import structs

from doorkick.model import effects as do
from doorkick.model.box import Box
from doorkick.model.cards import Card, Cost, Timing, Use
from doorkick.model.conditions import Condition, Filter
from doorkick.text.cards.conditions import holds, qualified
from doorkick.text.cards.effects import described, is_command, is_conditional
from doorkick.text.cards.filters import is_bare, is_short, one
from doorkick.text.cards.places import goods, own_item
from doorkick.text.cards.scene import PLAYERS, Scene, Target, followed
from doorkick.text.catalogue import phrase
from doorkick.text.names import translated
from doorkick.text.words import listing

_BASES = {"monster": "monster", "curse": "curse", "own_item": "item", "rival_item": "item"}
_ON_YOU = Condition(you=True)


def plays(card: Card, box: Box) -> Iterator[str]:
    """The ways to play the card, each after the first as an alternative."""
    for previous, use in zip((None, *card.plays), card.plays, strict=False):
        if card.kind == "room" and not use.effects:
            continue
        same_occasion = previous is not None and (previous.timing, previous.when) == (use.timing, use.when)
        if previous and use.target and previous.target and _does_the_same(use, previous):
            text: str = phrase("use-same", target=_scene(use, card, box).target.mention())
            text = text if same_occasion else _on_occasion(use, "", text)
        else:
            text = _wording(use, card, box, optional=False, timed=not same_occasion)
        yield phrase("use-alternative", clause=text) if previous else text
        yield from _small_print(use)


def _does_the_same(use: Use, other: Use) -> bool:
    wordy = any(isinstance(effect, do.Move | do.Vote) for effect in use.effects)
    return wordy and use.effects == other.effects and not (use.when or use.cost or other.cost)


def ability(use: Use, card: Card, box: Box) -> Iterator[str]:
    text = _wording(use, card, box, optional=True, timed=True)
    named = use.name not in ("", card.name)
    yield phrase("use-named", name=translated(use.name, box), clause=text) if named else text
    yield from _small_print(use)


def _scene(use: Use, card: Card, box: Box) -> Scene:
    scene = Scene(card, box, use=use, moments=use.timing)
    return replace(scene, target=Target(use.target, _target(use, scene))) if use.target else scene


def _target(use: Use, scene: Scene) -> str:
    kind, cards = use.target or "", use.target_cards or Filter()
    if is_bare(cards) and (kind == "played" or (kind == "curse" and use.timing == ("curse",))):
        text: str = phrase("target-at-hand", kind=kind)
    elif kind == "own_item" and not is_short(cards, scene):
        text = own_item(cards, scene)
    else:
        from_hand = kind == "own_card" and "hand" in cards.zones
        drawn = kind == "played" and "card_drawn" in use.timing
        sort = "own_or_hand" if from_hand else "drawn" if drawn else kind
        text = phrase("target", thing=one(cards, scene, _BASES.get(kind, "card")), kind=sort)
    if use.target_when is None or _is_own_curse(use):
        return text
    if kind in PLAYERS:
        return qualified(text, use.target_when, scene)
    return phrase("target-when", target=text, test=holds(use.target_when, scene, phrase("target-its-owner")))


def _is_own_curse(use: Use) -> bool:
    return (use.target, use.timing, use.target_when) == ("curse", ("curse",), _ON_YOU)


def _wording(use: Use, card: Card, box: Box, optional: bool, timed: bool) -> str:
    """When it may happen, what is paid, and what it buys."""
    scene = _scene(use, card, box)
    when, proviso = _without_proviso(use.when, scene)
    test = holds(when, scene) if when and timed else ""
    paid = replace(scene, that="cards") if use.cost else scene
    # What would first be named deep in a clause is picked before it.
    first = use.effects[0] if use.effects else None
    deep = isinstance(first, do.If | do.Lasting) and first.who == "you"
    aim = scene.target.mention() if deep and scene.target.unsaid else ""
    text, command = described(use.effects, paid), is_command(use.effects)
    if aim or scene.target.unsaid:
        message = "use-aimed-apart" if aim and ". " in text and not use.cost else "use-aimed"
        text, command = phrase(message, target=aim or scene.target.mention(), clause=text), True
    elif (
        optional
        and not use.cost
        and isinstance(first, do.EndGame)
        and use.effects == (do.EndGame(by=first.by),)
    ):
        text, command = phrase("use-end-game", by=first.by), True
    if use.cost:
        text, command = _paid(use.cost, text, command, scene)
    if optional:
        text = phrase("use-may", clause=text, direct=int(command))
    elif test and not command and is_conditional(use.effects) and use.effects[0].when != use.when:
        text = phrase(
            "effect-and-if", clause=text, forks=int(isinstance(first, do.If) and bool(first.otherwise))
        )
    if not timed:
        return text
    text = _on_occasion(use, test, text)
    return followed(text, proviso) if proviso else text


def _without_proviso(when: Condition | None, scene: Scene) -> tuple[Condition | None, str]:
    """A test that matters only against one monster is said afterwards, and not as "either not … or"."""
    if when is None or len(when.any_) != 2:
        return when, ""
    (absent, test), rest = when.any_, structs.replace(when, any_=())
    monster = absent.not_.facing if absent.not_ else None
    if monster is None or absent != Condition(not_=Condition(facing=monster)) or not rest.tests:
        return when, ""
    if test.facing and test == Condition(facing=test.facing):  # Whoever plays it may be facing nothing.
        test = Condition(has=structs.replace(test.facing, zones=("monsters",)))
    return rest, phrase("use-proviso", monster=one(monster, scene, "monster"), test=holds(test, scene))


def _paid(cost: Cost, text: str, command: bool, scene: Scene) -> tuple[str, bool]:
    parts: list[str] = [phrase("use-cost-this")] if cost.this else []
    parts += [goods(cost.card, 1, scene)] if cost.card else []
    parts += [phrase("use-cost-hand", count=cost.hand_of_at_least)] if cost.hand_of_at_least else []
    discards = int(bool(parts))
    parts += [phrase("words-levels", count=cost.levels)] if cost.levels else []
    if not parts:
        return text, command
    if cost.optional:
        return phrase("use-optional-cost", cost=listing(parts), clause=text), command
    return phrase("use-cost", cost=listing(parts), clause=text, direct=int(command), discards=discards), True


def _on_occasion(use: Use, test: str, clause: str) -> str:
    """The clause with when it may happen, leaving out what its condition already says."""
    if use.when:
        clause = phrase("effect-when", test=test, clause=clause, person="you")
        fighting = use.when.role or use.when.side_has or use.when.facing
        if "any" in use.timing or (fighting and use.timing == ("combat",)):
            return clause
    timings = [_narrowed(timing, use) for timing in (("any",) if "any" in use.timing else use.timing)]
    timings = ["until_running"] if timings == ["combat", "before_running"] else timings
    rival = int(use.target in ("rival", "rival_item"))
    times = listing((phrase("use-timing", timing=timing, rival=rival) for timing in timings), "or")
    return phrase("use-timed", times=times, clause=clause, conditional=int(bool(use.when)))


def _narrowed(timing: Timing, use: Use) -> str:
    """The moment, where the rules allow an effect less than its timing suggests."""
    if _is_own_curse(use):
        return "own_curse"
    match timing, use.effects:
        case "any", (do.Attach(), *_) if use.target == "own_item":
            return "equipping"  # R-TIME-16
        case "combat", (do.CompelHelp(helper="target"), *_):
            return "asking"  # R-HELP-1
    return timing


def _small_print(use: Use) -> Iterator[str]:
    effects = do.flattened(use.effects)
    removals = [effect for effect in effects if isinstance(effect, do.RemoveMonster) and not effect.for_now]
    if removals and any(isinstance(effect, do.AddMonster) and not effect.heir for effect in effects):
        yield phrase("use-after-replacing")
    if "combat" in use.timing and use.target in PLAYERS and do.Redirect in map(type, effects):
        yield phrase("use-after-transfer")
    if any(removal.all and isinstance(removal.treasures, int) for removal in removals):
        yield phrase("use-after-clearing")
    if use.limit:
        yield phrase("use-limit", count=use.limit.count, per=use.limit.per)
    if use.carried:
        yield phrase("use-carried")
