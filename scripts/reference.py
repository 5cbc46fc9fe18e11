"""Writes docs/vocabulary.md and docs/phrases.md from the code: python scripts/reference.py

A word's meaning is its docstring, or the comment beside it. An effect, a stat and a trigger have an example
too: from the first pack that uses the word, the shortest use.
"""

import ast
import inspect
import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args, get_origin

import msgspec
from msgspec import inspect as types

from doorkick import packs, sheets
from doorkick.model import cards, conditions, effects, modifiers
from doorkick.model.cards import Card, Trigger
from doorkick.model.effects import BaseEffect
from doorkick.model.modifiers import Modifier, Occasion
from doorkick.packs.format import parts
from doorkick.packs.loading import sources
from doorkick.packs.schema import notes_on, records_in
from doorkick.sheets.meaning.plays import as_data
from doorkick.text.cards import face
from doorkick.text.toml import inline

DOCS = Path(__file__).parent.parent / "docs"
EXAMPLES = DOCS / "examples.toml"
_BLOCKS = re.findall(r"```toml\n(.*?)```", (DOCS / "mechanics.md").read_text(encoding="utf-8"), re.DOTALL)
MECHANICS = packs.PackText("mechanics.md", "\n".join(["format = 2", *_BLOCKS]))
"""All the examples of that page make one pack."""
NOTICE = "<!-- Written by scripts/reference.py. Change the code, and run that. -->"

_MODULES = (cards, modifiers, conditions, effects)
_LISTS = {
    name: get_args(value)
    for module in _MODULES
    for name, value in vars(module).items()
    if get_origin(value) is Literal
}
"""The lists of words that have a name."""


class Word(NamedTuple):
    section: str
    name: str
    meaning: str
    takes: str = ""
    example: str | None = None
    """None if the word needs none."""


def _prose(text: str | None) -> str:
    return " ".join((text or "").split())


def _options(kind: types.Type) -> tuple[types.Type, ...]:
    return kind.types if isinstance(kind, types.UnionType) else (kind,)


def _choices(kind: types.Type) -> list[str]:
    return [str(word) for each in _options(kind) for word in getattr(each, "values", ())]


@cache
def _comments() -> dict[frozenset[str], dict[str, str]]:
    """For each list of words in the source, the comment beside each word."""
    found = {}
    for source in map(inspect.getsource, _MODULES):
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Tuple):
                lines = "\n".join(source.splitlines()[node.lineno - 1 : node.end_lineno])
                if notes := dict(re.findall(r'^\s*"(\w+)", +# (.*)', lines, re.MULTILINE)):
                    found[frozenset(ast.literal_eval(node))] = notes
    return found


@cache
def _examples() -> dict[tuple[str, object], str]:
    found: dict[tuple[str, object], str] = {}
    order: list[str | packs.PackText] = ["base", str(EXAMPLES), MECHANICS, *packs.bundled()]
    for pack in dict.fromkeys(order):
        typed = [keys | {"id": name} for file in sources(pack) for name, keys in file.contents.card.items()]
        uses = [
            (word, inline(as_data(part)), card.id)
            for card in msgspec.convert(typed, list[Card])
            for _, part, _ in parts(card)
            if (word := _word_of(part))
        ]
        for word, text, name in sorted(uses, key=lambda use: len(use[1])):
            found.setdefault(word, f"`{text}` ({name})")
    return found


def _word_of(part: object) -> tuple[str, object] | None:
    match part:
        case BaseEffect():
            return "Effects", part.__struct_config__.tag
        case Modifier():
            return "Stat", part.stat
        case Occasion():
            return "Event", part.on
    return None


def _link(name: str) -> str:
    return f"[{name}](#{name.lower()})"


def _takes(kind: types.Type) -> str:
    if isinstance(kind, types.VarTupleType):
        return f"list of {_takes(kind.item_type)}"
    records = [each.cls for each in _options(kind) if isinstance(each, types.StructType)]
    if records and issubclass(records[0], BaseEffect):
        return _link("effects")
    plain = {types.IntType: "number", types.BoolType: "true or false", types.StrType: "text"}
    said = [plain[type(each)] for each in _options(kind) if type(each) in plain]
    choices = _choices(kind)
    for name, listed in _LISTS.items():
        if set(listed) <= set(choices):
            said.append(_link(name))
            choices = [each for each in choices if each not in listed]
    said += [*(_link(record.__name__) for record in records), *(f"`{each}`" for each in choices)]
    return ", ".join(said).replace(f"number, {_link('Number')}, {_link('Count')}", "[amount](#count)")


def _key(section: str, record: type, field: types.Field, prefix: str = "") -> Word:
    own = _comments().get(frozenset(_choices(field.type)), {})
    named = any(set(own) == set(listed) for listed in _LISTS.values())
    notes = [] if named else [f"`{word}`: {note}." for word, note in own.items()]
    takes = _takes(field.type) + ("; required" if field.required else "")
    if not field.required and field.default and as_data(field.default):
        takes += f" (`{inline(as_data(field.default))}`)"
    meaning = " ".join([notes_on(record).get(field.name, ""), *notes])
    return Word(section, prefix + field.encode_name, meaning, takes)


@cache
def _records() -> dict[type[Any], types.StructType]:
    found: dict[type, types.StructType] = {}
    for root in (Card, BaseEffect):
        records_in(types.type_info(root), found)
    return found


@cache
def words() -> list[Word]:
    """The keys of each record, then the effects, then the lists of words."""
    found, deeds = [], []
    for record, kind in _records().items():
        if tag := record is not BaseEffect and record.__struct_config__.tag:
            own = [field for field in kind.fields if field.name not in BaseEffect.__struct_fields__]
            deeds.append(
                Word("Effects", tag, _prose(record.__doc__), example=_examples().get(("Effects", tag), ""))
            )
            deeds += [_key("Effects", record, field, f"{tag}.") for field in own]
        else:
            skipped = Occasion.__struct_fields__ if record is Trigger else ("id",) * (record is Card)
            section = "Effects" if record is BaseEffect else record.__name__
            found += [_key(section, record, field) for field in kind.fields if field.name not in skipped]
    for name, listed in _LISTS.items():
        for word in listed:
            note = _comments().get(frozenset(listed), {}).get(word, "")
            example = _examples().get((name, word), "") if name in ("Stat", "Event") else None
            deeds.append(Word(name, word, note and f"{note[0].upper()}{note[1:]}.", example=example))
    return found + deeds


_INTRODUCTIONS = {
    "Effects": "`do` names the effect. Any may have `who` and `when`. Its own keys follow it.",
    "Trigger": "Something that a card does by itself. It has the keys of an [Occasion](#occasion) too.",
    "Count": "An amount is a number, a [Number](#number), or this table. " + _prose(conditions.Count.__doc__),
    "Who": 'Living players, seen from "you".',
}


def _vocabulary() -> Iterator[str]:
    sections = dict.fromkeys(word.section for word in words())
    yield f"""# The vocabulary of cards

{NOTICE}

Every word that a card of a [pack](cards.md#packs) may use; [cards.md](cards.md#how-the-words-compose) shows
how they go together. Defaults are in brackets. After an example comes the id of its card, which is in a
bundled pack, in [mechanics.md](mechanics.md) or in [examples.toml](examples.toml).

{", ".join(map(_link, sections))}"""
    about = {record.__name__: _prose(record.__doc__) for record in _records()} | _INTRODUCTIONS
    for section in sections:
        own = [word for word in words() if word.section == section]
        keyed = any(word.takes for word in own)
        rows = ["| Word | Takes | Meaning |\n|---|---|---|" if keyed else "| Word | Meaning |\n|---|---|"]
        for word in own:
            name = f"**`{word.name}`**" if keyed and not word.takes else f"`{word.name}`"
            cells = [name, *[word.takes] * keyed, f"{word.meaning} {word.example or ''}".strip()]
            rows.append(f"| {' | '.join(cells)} |")
        yield from filter(None, [f"## {section}", about.get(section), "\n".join(rows)])


def _phrases() -> Iterator[str]:
    yield f"""# Phrases

{NOTICE}

Examples of what the `effect` and `bad stuff` cells of a [spreadsheet](cards.md#phrases) understand.
Write as you would on a card: change the wording, the numbers and the names, and combine the parts."""
    for title, group in groupby(sheets.examples(), lambda example: example.topic):
        shown = {example.text: example for example in reversed(list(group))}.values()
        rows = [each.row(at, each.kinds[0]) for at, each in enumerate(reversed(shown))]
        built = sheets.to_pack(sheets.Sheet(tuple(rows)))
        faces = [face(card, built.box) for card in built.cards if card]
        lines = [
            f"| `{row.get('effect') or row['bad stuff']}` | {each.rules or each.bad_stuff or each.text} |"
            for row, each in zip(rows, faces, strict=True)
        ]
        yield f"## {title}"
        yield "\n".join([f"| Write | A card of the kind `{rows[0]['kind']}` says |", "|---|---|", *lines])


def pages() -> dict[Path, str]:
    made = {"vocabulary.md": _vocabulary(), "phrases.md": _phrases()}
    return {DOCS / name: "\n\n".join(blocks) + "\n" for name, blocks in made.items()}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8", newline="\n")
