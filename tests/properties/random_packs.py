"""Packs of cards made at random from the whole vocabulary.

Each starts as a bundled card and changes by a key or two at a time, to a value that is made up or is another
card's. It keeps each change that `pack check` would accept.
"""

import copy
import random
from functools import cache

import msgspec
from msgspec import inspect

from doorkick import packs
from doorkick.model.cards import Card
from doorkick.packs import PackText, checks, flaws
from doorkick.packs.kinds import completed
from doorkick.sheets.meaning.plays import as_data
from doorkick.text import toml

CARDS = 16
CHANGES = 40

_CARD = inspect.type_info(Card)
_WORDS = {
    "deck": ["door", "treasure"],
    "kind": ["race", "class", "monster", "curse", "one-shot", "enhancer"],
    "of": ["head", "class", "elf", "big", "all", "door", "harm", "fight", "sell", "slot", "traits", "bonus"],
    "word": ["this", "that", "other"],
    "needs": ["class"],
    "does": ["die", "move"],
    "question": ["Well?"],
    **dict.fromkeys(["slot", "lost_with"], ("head", "armor", "feet")),
    **dict.fromkeys(["name_starts", "name_has"], ("c", "s")),
    **dict.fromkeys(["tag", "tags"], ("undead", "fire")),
    **dict.fromkeys(
        ["is", "against", "side_has", "only", "not", "acts_as"], ("elf", "thief", "male", "class")
    ),
}
_GROWING = ("effects", "then", "else", "curse", "bad_stuff", "modifiers", "triggers", "plays", "from")
_ODDS = {"move": 8, "lasting": 3, "end_game": 0.1}


def random_pack(seed):
    """With many copies of each card, so that they meet, and bring one another back."""
    dice = random.Random(seed)
    cards = {f"card-{number}": _card(dice, number) for number in range(CARDS)}
    base = packs.load().cards
    spare = [name for name, card in base.items() if card.kind not in ("race", "class") and name != "crabs"]
    remove = dice.sample(spare, len(spare) * dice.choice([0, 5, 6]) // 10)
    while True:
        pack = PackText("random.toml", toml.written({"format": 2, "remove": remove, "card": cards}))
        faulty = {each.card for each in packs.check(pack) if not each.warning}
        if not faulty:
            return pack
        assert not faulty.isdisjoint(cards), packs.check(pack)
        cards = {name: card for name, card in cards.items() if name not in faulty}


@cache
def _bundled():
    """The box of all packs, its names, its cards that do something, and their values by record and key."""
    box = packs.load(packs.bundled())
    cards = {name: as_data(card) for name, card in box.cards.items()}
    values = {}
    for table, kind in (found for card in cards.values() for found in _tables(card, _CARD)):
        for key, value in table.items():
            values.setdefault((key if key in _GROWING else kind.cls, key), []).append(value)
    lively = [card for card in cards.values() if len(list(_tables(card, _CARD))) > 3]
    return box, checks.Names.of(box, cards), lively, values


def _is_sound(keys):
    box, names, _, _ = _bundled()
    card = completed(msgspec.convert(keys, Card), box)
    return not (checks.faults(card, names) or any(flaws.flaws(card, box)))


def _card(dice, number):
    _, _, lively, values = _bundled()
    card = dice.choice(lively) | {"name": f"Card {number}", "copies": dice.choice([2, 8, 20])}
    card = {key: value for key, value in card.items() if key not in ("id", "epic")}
    card["abilities"] = [
        use | {"id": f"card-{number}-{at}"} for at, use in enumerate(card.get("abilities", []))
    ]
    for _ in range(CHANGES):
        changed = copy.deepcopy(card)
        table, kind = dice.choice(list(_tables(changed, _CARD)))
        fields = [field for field in kind.fields if _is_free(field, kind)]
        weights = [6 if field.encode_name in _GROWING else 1 for field in fields]
        for field in dice.choices(fields, weights, k=dice.choice([1, 1, 2])):
            key = field.encode_name
            others = dice.random() < 0.5 and values.get((key if key in _GROWING else kind.cls, key))
            value = copy.deepcopy(dice.choice(others)) if others else _value(dice, field.type, key)
            kept = table.get(key, [])[: dice.randrange(3)] if isinstance(value, list) else None
            table[key] = kept + value if kept else value
        card = changed if _is_sound(changed) else card
    return card


def _is_free(field, kind):
    if kind.cls is Card and field.name in ("kind", "copies", "deck", "abilities"):
        return False
    texts = any(isinstance(each, inspect.StrType) for each in _options(field.type))
    return not texts or field.encode_name in _WORDS


def _options(kind):
    options = kind.types if isinstance(kind, inspect.UnionType) else [kind]
    return [each for each in options if not isinstance(each, inspect.NoneType)]


def _tables(value, kind):
    """Each table in the data, with its type."""
    if isinstance(value, list):
        yield from (found for each in value for found in _tables(each, kind.item_type))
    elif isinstance(value, dict):
        [kind] = [it for it in _options(kind) if getattr(it, "tag", "") == value.get("do")]
        yield value, kind
        for field in kind.fields:
            yield from _tables(value.get(field.encode_name), field.type)


def _value(dice, kind, key, depth=0):
    options = _options(kind)
    [kind] = dice.choices(options, [_ODDS.get(getattr(each, "tag", None), 1) for each in options])
    match kind:
        case inspect.StructType():
            free = [field.name for field in kind.fields if _is_free(field, kind)]
            extra = dice.sample(free, min(len(free), dice.choice([0, 1, 1, 2]))) if depth < 2 else []
            extra += ["add"] * (dice.random() < 0.5) + ["modifiers"] * (kind.tag == "lasting")
            fields = [field for field in kind.fields if field.required or field.name in extra]
            record = {it.encode_name: _value(dice, it.type, it.encode_name, depth + 1) for it in fields}
            return record | ({kind.tag_field: kind.tag} if kind.tag else {})
        case inspect.VarTupleType():
            return [_value(dice, kind.item_type, key, depth)]
        case inspect.LiteralType():
            return dice.choice(kind.values)
        case inspect.BoolType():
            return dice.random() < 0.8
        case inspect.IntType():
            return dice.choice([0, 300, 1000] if "gold" in key or key == "worth" else [-2, 0, 1, 1, 2, 3, 20])
        case _:
            return dice.choice(_WORDS[key])
