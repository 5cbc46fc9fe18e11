"""Flaws of a card that a game would survive: it can never be played, does nothing, or never ends."""

from collections.abc import Iterator

from doorkick.model import effects as do
from doorkick.model.box import DOOR, SEXES, Box
from doorkick.model.cards import MONSTER_STATS, Card, Trigger, Use
from doorkick.model.conditions import Condition, Filter
from doorkick.model.options import ANY_TABLE_SIZES, WINNING_LEVELS
from doorkick.packs.format import parts
from doorkick.packs.icons import icon_set, icons
from doorkick.text.catalogue import say
from doorkick.text.fitting import Fault
from doorkick.text.reading import nearest, unknown
from doorkick.text.toml import KeyPath

MONSTER_KINDS = ("monster", "enhancer")
_CHARACTER_STATS = (
    "roll", "hand_limit", "big_items", "any_big_items", "wins_ties", "helper_levels", "double_sales",
    "door_curse_immunity", "only_slot", "frees_item", "limit", "counts_as", "disguise", "item_bonus",
)  # fmt: skip
_TABLE_STATS = ("goal", "monster_strength")
_HOST_STATS = ("cancels_item", "reverses_item", "binds_item", "shrinks_item")
_MONSTER_TRIGGERS = ("combat_start", "facing", "fled", "escaped")
_CHARACTER_TRIGGERS = ("gave", "got_away", "turn_start", "won", "foiled")
_ONLY_FOR = {"bad_stuff": "monster", "level": "monster", "curse": "curse", "lasts": "curse"}
_STAYING = (do.Stay, do.Attach, do.Enhance, do.CopyMonster)
# What can be done over and over to some end. Other effects use up their own occasion.
_REPEATABLE = (
    do.Roll, do.Vote, do.GainLevels, do.LoseLevels, do.ChangeSex, do.SwapTrait, do.Draw, do.Fetch,
    do.SwapHands, do.Bonus, do.Boost, do.AdjustRoll, do.Reroll, do.SetRoll, do.Open, do.Summon,
)  # fmt: skip
_ONCE = (do.Die, do.Escape, do.RemoveMonster, do.KillMonster, do.ClearRoom, do.Transfer, do.CompelHelp)
_CROWDS = ("others", "others_rightward", "highest", "lowest", "everyone")
_MOST_WORK = 1000


def flaws(card: Card, box: Box) -> Iterator[Fault]:
    yield from _useless(card, box)
    yield from _idle_parts(card, box)
    yield from flaws_of_parts(card, box)


def flaws_of_parts(card: Card, box: Box) -> Iterator[Fault]:
    """Those that are flaws whatever the rest of the card says."""
    for path, part, _ in parts(card):
        yield from (Fault(path, say(message)) for message in _endless(part, path, card, box))
        yield from _impossible(part, path, card)
        yield from (Fault(path, say(message)) for message in _in_vain(part, path, card, box))
    if card.icon and card.icon not in icon_set():
        yield Fault(("icon",), unknown("icon", card.icon, icons()))


def doubts(card: Card, box: Box) -> Iterator[Fault]:
    """What may be a slip, or may be meant."""
    for tag in card.tags:
        if tag not in box.tags and (guess := nearest(tag, box.tags)):
            yield Fault(("tags",), say("pack-new-tag", word=tag, guess=guess))


def _does(card: Card, kinds: tuple[type, ...]) -> bool:
    return any(isinstance(effect, kinds) for use in card.plays for effect in do.flattened(use.effects))


def _useless(card: Card, box: Box) -> Iterator[Fault]:
    acts_when_drawn = any(trigger.on == "drawn" for trigger in card.triggers)
    plays_by_kind = card.kind in ("monster", "curse", *box.traits) or card.doubles or card.gold is not None
    if not (plays_by_kind or card.plays or acts_when_drawn or box.lies_on_table(card)):
        yield Fault(("plays",), say("pack-never-played"))
    deeds = (card.curse, card.modifiers, card.bonus, card.triggers, card.abilities)
    blank_curse = card.kind == "curse" and not any(deeds)
    if blank_curse or (_does(card, (do.Boost,)) and not card.bonus):
        yield Fault(("curse" if blank_curse else "bonus",), say("pack-does-nothing", kind=card.kind))
    if card.only and set(card.only) <= set(card.not_):
        yield Fault(("not",), say("pack-nobody", word=card.only[0]))
    if set(SEXES) <= set(card.not_):
        yield Fault(("not",), say("pack-no-sex"))


def _idle_parts(card: Card, box: Box) -> Iterator[Fault]:
    idle = [key for key, kind in _ONLY_FOR.items() if getattr(card, key) and card.kind != kind]
    if (
        card.level is not None
        and card.deck == DOOR
        and card.kind not in ("curse", "portal", "room", "enhancer")
    ):
        idle = [key for key in idle if key not in ("level", "bad_stuff")]
    idle += [
        key
        for key, usual in (("sticks", False), ("rank", 1))
        if getattr(card, key) != usual and card.kind not in box.traits
    ]
    idle += ["plays"] if card.plays and card.kind == "curse" else []
    idle += ["bonus"] if card.bonus and card.kind == "monster" else []
    for key in idle:
        yield Fault((key,), say("pack-idle-key", key=key, kind=card.kind))
    monstrous = card.kind in MONSTER_KINDS or _does(card, (do.Enhance, do.CopyMonster))
    on_table = box.lies_on_table(card)
    attaches = any(isinstance(part, do.Attach) for _, part, _ in parts(card))
    stats = [
        *(() if on_table else _TABLE_STATS + (_CHARACTER_STATS if monstrous else MONSTER_STATS)),
        *(() if attaches else _HOST_STATS),
    ]
    triggers = [
        *(_CHARACTER_TRIGGERS if monstrous else _MONSTER_TRIGGERS),
        *(() if on_table else ("opened", "closed")),
        *(() if card.wanders else ("gained",)),
        *(() if card.kind in box.traits else ("one_left", "none_left")),
    ]
    for at, modifier in enumerate(card.modifiers):
        if modifier.stat in stats:
            yield Fault(("modifiers", at), say("pack-idle-word", word=modifier.stat, kind=card.kind))
    for at, trigger in enumerate(card.triggers):
        if trigger.on in triggers:
            yield Fault(("triggers", at), say("pack-idle-word", word=trigger.on, kind=card.kind))
    if not _stays(card, box):
        needs_to = {
            "modifiers": card.modifiers,
            "abilities": [use for use in card.abilities if not use.carried],
            "bonus": card.kind == "curse" and card.bonus,
        }
        yield from (Fault((key,), say("pack-never-in-play", key=key)) for key in needs_to if needs_to[key])


def _stays(card: Card, box: Box) -> bool:
    if card.kind == "curse":
        return bool(card.lasts) or any(isinstance(each, do.Attach) for each in do.flattened(card.curse))
    worn = (card.gold is not None and not card.plays) or card.wanders or box.lies_on_table(card)
    return worn or card.kind in ("monster", *box.traits) or bool(card.doubles) or _does(card, _STAYING)


def _impossible(part: object, path: KeyPath, card: Card) -> Iterator[Fault]:
    if isinstance(part, Condition):
        ranges = {
            "level": (part.level_at_least, part.level_at_most, WINNING_LEVELS[-1] - 1),
            "roll": (part.roll_at_least, part.roll_at_most, 6),
        }
        for what, (least, most, top) in ranges.items():
            if (least or 1) > min(top, top if most is None else most):
                yield Fault(path, say("pack-never-holds", what=what))
    if isinstance(part, Use):
        if not part.effects and card.kind != "room":
            yield Fault(path, say("pack-empty-list", key="effects"))
        fighting = part.target in ("monster", "side", "players", "rival_combatant")
        engaged = part.when is not None and part.when.role is not None
        barring = {"peace", "idle"} if engaged else {"peace"}
        if (fighting or engaged) and set(part.timing) <= barring:
            yield Fault(path, say("pack-never-timely"))
    reads_die = path and (
        path[-1] in ("roll_at_least", "roll_at_most") or (path[-1], part) == ("count", "roll")
    )
    if reads_die and not any(
        isinstance(each, do.Roll) and path[: len(at) + 1] == (*at, "then") for at, each, _ in parts(card)
    ):
        yield Fault(path, say("pack-no-roll"))


def _in_vain(part: object, path: KeyPath, card: Card, box: Box) -> Iterator[str]:
    """Words that need something which is not there."""
    match part:
        case do.Tame() if not any(tag.tamed for tag in box.tags.values()):
            yield "pack-no-tamed-tag"
        case do.Summon() if not box.cards.get(part.card, card).wanders:
            yield "pack-not-wandering"
        case do.Attach() if part.cards != Filter() and path[0] != "curse":
            yield "pack-attach-cards"
        case Trigger() if part.on != "won" and do.ForgoTreasure in map(type, do.flattened(part.effects)):
            yield "pack-forgo-when-won"
        case Use() if do.ForgoTreasure in map(type, do.flattened(part.effects)):
            yield "pack-forgo-when-won"
        case Condition() if part.has is not None and "hand" in part.has.zones:
            yield "pack-has-in-hand"


def _endless(part: object, path: KeyPath, card: Card, box: Box) -> Iterator[str]:
    if isinstance(part, Use) and path[0] == "abilities" and _free_for_ever(part):
        yield "pack-endless-ability"
    if isinstance(part, Trigger) and _feeds_itself(part, card, box):
        yield "pack-endless-trigger"
    if len(path) == 1 and _work(part) > _MOST_WORK:
        yield "pack-endless-crowd"


def _free_for_ever(use: Use) -> bool:
    effects, cost = do.flattened(use.effects), use.cost
    if use.limit or (cost and cost.this) or any(isinstance(each, _ONCE) for each in use.effects):
        return False
    if cost and (cost.hand_of_at_least or (cost.card and not cost.optional)):
        drawn = sum(each.keep or each.count for each in effects if isinstance(each, do.Draw))
        return drawn + sum(isinstance(each, do.Fetch) for each in effects) >= max(cost.hand_of_at_least, 1)
    if cost and cost.levels:
        return sum(each.count for each in effects if isinstance(each, do.GainLevels)) >= cost.levels
    return any(isinstance(each, _REPEATABLE) for each in effects)


def _feeds_itself(trigger: Trigger, card: Card, box: Box) -> bool:
    effects = do.flattened(trigger.effects)
    if trigger.on == "gave":
        return any(isinstance(each, do.Surrender) and each.chosen_by == "you" for each in effects)
    if trigger.on != "drawn" or card.copies < 2:
        return False
    # A chain of draws dies out only while each copy draws less than one other copy on average.
    draws = sum(each.count for each in effects if isinstance(each, do.Draw) and each.deck == card.deck)
    deck = sum(each.copies for each in box.cards.values() if each.deck == card.deck)
    return draws * card.copies >= deck


def _work(part: object) -> int:
    """How many effects a part of a card may set off at the fullest table."""
    if isinstance(part, tuple):
        return sum(map(_work, part))
    inner = sum(
        _work(getattr(part, key, ()))
        for key in ("effects", "then", "otherwise", "short", "options")
        if hasattr(part, key)
    )
    if isinstance(part, do.BaseEffect):
        return (ANY_TABLE_SIZES[-1] if part.who in _CROWDS else 1) * (1 + inner)
    return inner
