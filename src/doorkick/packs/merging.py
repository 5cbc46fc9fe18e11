"""Merging packs into a box, and noting all that is wrong on the way."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from typing import Any

from msgspec.structs import replace

from doorkick.errors import InputError
from doorkick.model.box import DOOR, TREASURE, Box
from doorkick.model.cards import Card
from doorkick.model.declarations import Tag
from doorkick.packs import checks, flaws, limits, translations
from doorkick.packs.format import DECLARED, IDS, Changes, PackFile
from doorkick.packs.kinds import completed
from doorkick.packs.library import Design, Keys, Library, words_in
from doorkick.packs.migration import change_to_format_2
from doorkick.packs.mixing import LENT, Entry, Mix
from doorkick.packs.problems import Problem
from doorkick.packs.sources import Source
from doorkick.text import toml
from doorkick.text.catalogue import say
from doorkick.text.fitting import MAX_FAULTS, Fault, fit
from doorkick.text.languages import ENGLISH
from doorkick.text.names import texts_of
from doorkick.text.reading import card_id, nearest, squashed, unknown


@dataclass
class Merged:
    """`box` lacks the cards that have faults."""

    box: Box
    mix: Mix
    problems: list[Problem] = field(default_factory=list)
    faulty: dict[str, Card] = field(default_factory=dict)
    """What is left of them without the keys that could not be read."""
    origins: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """As in a box."""
    warnings: int = 0

    def note(self, source: Source, path: toml.KeyPath, faults: Iterable[Fault], warn: bool = False) -> bool:
        """Whether there were any."""
        found = [source.problem(Fault(path + fault.path, fault.sentence), warn) for fault in faults]
        self.problems += found
        self.warnings += len(found) if warn else 0
        return bool(found)

    @property
    def swamped(self) -> bool:
        return len(self.problems) - self.warnings >= MAX_FAULTS


def merge(
    packs: Sequence[Sequence[Source]], bundled: Callable[[], Library], first_edition: bool = False
) -> Merged:
    """The first of the `bundled` packs is the base set."""
    box = Box({}, {}, {}, {}, {})
    merged = Merged(box, Mix(box, bundled, first_edition))
    deckless = all(DOOR not in map(card_id, each.contents.deck) for pack in packs for each in pack)
    ground = [_declarations(each) for each in merged.mix.library.packs[0]] if deckless else []
    later = cache(lambda: Library(packs))
    for number, pack in [(LENT, ground), *enumerate(packs)]:
        if sum(len(each.contents.card) + len(each.contents.reprint) for each in pack) > limits.MAX_CARDS:
            merged.problems.append(Problem(say("pack-too-many-cards", limit=limits.MAX_CARDS), pack[0].name))
            return merged
        _add(merged, pack, number, later)
        for each in pack if first_edition else ():
            _change(merged, each)
    if not {DOOR, TREASURE} <= merged.box.decks.keys():
        merged.problems.append(Problem(say("pack-no-decks")))
        return merged
    for each in (each for pack in packs for each in pack):
        for name, tag in each.contents.tag.items():
            named = [other for other, known in merged.box.tags.items() if not known.same_as]
            if tag.same_as is not None and tag.same_as not in named:
                merged.note(each, ("tag", name, "same_as"), [Fault((), unknown("tag", tag.same_as, named))])
    _make_cards(merged)
    if ground:
        _drop_idle_traits(merged)
    _note_languages(merged, packs)
    count = sum(card.copies for card in merged.box.cards.values())
    if count > limits.MAX_PIECES:
        sentence = say("pack-too-many-copies", count=count, limit=limits.MAX_PIECES)
        merged.problems.append(Problem(sentence, packs[-1][0].name))
    return merged


def _declarations(source: Source) -> Source:
    """The base set's decks, slots, tags and kinds of trait serve any packs that have no Door deck."""
    file = source.contents
    changes = Changes(deck=file.first_edition.deck, tag=file.first_edition.tag)
    declared = {key: getattr(file, key) for key in DECLARED}
    return source._replace(contents=PackFile(first_edition=changes, **declared))


def _drop_idle_traits(merged: Merged) -> None:
    """Nobody is a Human in a game that knows of no races."""
    words = {word for entry in merged.mix.entries.values() for word in words_in(entry.design.keys)}
    for name, kind in list(merged.box.traits.items()):
        if words.isdisjoint((name, kind.default)):
            del merged.box.traits[name]


def _add(merged: Merged, pack: Sequence[Source], number: int, later: Callable[[], Library]) -> None:
    replacing = {name for source in pack for name in source.contents.replace}
    own: set[str] = set()
    for source in pack:
        file, box = source.contents, merged.box
        merged.note(source, (), [*source.faults, *limits.excesses(PackFile(name=file.name))])
        merged.note(source, (), islice(translations.take(file, box), MAX_FAULTS))
        # A tag that is only named leaves it the rules that an earlier pack gave it.
        ruled = {
            name: box.tags[name]
            for typed, tag in file.tag.items()
            if (name := card_id(typed)) in box.tags and name not in replacing and tag == Tag(tag.name)
        }
        for key, plural in DECLARED.items():
            _declare(merged, source, (key,), getattr(file, key), getattr(box, plural))
        box.tags.update(ruled)
        for at, name in enumerate(file.remove):
            if entry := _earlier(merged, source, ("remove", at), name):
                entry.remove()
        _define(merged, source, number, replacing, own)
    own.update(card_id(name) for source in pack for name in source.contents.tag)
    for source in pack:
        _reprint(merged, source, number, later)
        for at, name in enumerate(source.contents.replace):
            if name not in own and not merged.problems:
                merged.note(source, ("replace", at), [Fault((), unknown("card", name, own))])


def _define(merged: Merged, source: Source, number: int, replacing: set[str], own: set[str]) -> None:
    for typed, keys in source.contents.card.items():
        name, path = card_id(typed), ("card", typed)
        if name in own:
            merged.note(source, path, [Fault((), say("fit-twice", key=name))])
        elif _is_id(merged, source, path, name):
            own.add(name)
            if not merged.mix.define(name, Design(source, path, keys), number, name in replacing):
                other = merged.mix.entries[name].design.source.title
                merged.note(source, path, [Fault((), say("pack-clash", word=name, pack=other))])


def _reprint(merged: Merged, source: Source, number: int, later: Callable[[], Library]) -> None:
    least, most = limits.range_of("copies")
    for typed, copies in source.contents.reprint.items():
        if merged.swamped:
            return
        if not least <= copies <= most:
            sentence = say("pack-range", key=typed[:100], least=least, most=most)
        elif not merged.mix.reprint(card_id(typed), copies, number, later):
            sentence = unknown("card", typed, [*later().cards, *merged.mix.library.cards])
        else:
            continue
        merged.note(source, ("reprint", typed), [Fault((), sentence)])


def _change(merged: Merged, source: Source) -> None:
    changes, box = source.contents.first_edition, merged.box
    _declare(merged, source, ("first_edition", "deck"), changes.deck, box.decks)
    _declare(merged, source, ("first_edition", "tag"), changes.tag, box.tags)
    for typed, keys in changes.card.items():
        path = ("first_edition", "card", typed)
        if entry := _earlier(merged, source, path, card_id(typed)):
            keys = change_to_format_2(keys, entry.design.keys) if source.migrated else keys
            entry.change(Design(source, path, keys))


def _declare(
    merged: Merged, source: Source, path: toml.KeyPath, new: dict[str, Any], known: dict[str, Any]
) -> None:
    if len(new) > limits.MAX_DECLARED:
        merged.note(source, path, [Fault((), say("pack-too-many-things", limit=limits.MAX_DECLARED))])
        return
    for typed, thing in new.items():
        merged.note(source, (*path, typed), limits.excesses(thing))
        if _is_id(merged, source, (*path, typed), card_id(typed)):
            known[card_id(typed)] = thing


def _is_id(merged: Merged, source: Source, path: toml.KeyPath, name: str) -> bool:
    good = bool(squashed(name)) and len(name) <= limits.MAX_ID
    return good or not merged.note(source, path, [Fault((), say("pack-bad-id", limit=limits.MAX_ID))])


def _earlier(merged: Merged, source: Source, path: toml.KeyPath, name: str) -> Entry | None:
    """It is no fault if the card is of a bundled pack that is not in this game."""
    mix = merged.mix
    if name not in mix.entries and name not in mix.library.cards and not merged.swamped:
        merged.note(source, path, [Fault((), unknown("card", name, [*mix.entries, *mix.library.cards]))])
    return mix.entries.get(name)


def _make_cards(merged: Merged) -> None:
    box, mix = merged.box, merged.mix
    names = checks.Names.of(box, {name: entry.design.keys for name, entry in mix.entries.items()})
    wider = cache(lambda: _with_library(names, mix.library))
    made = 0
    while borrowed := list(mix.entries.items())[made:]:
        made += len(borrowed)
        for name, entry in borrowed:
            if merged.swamped:
                return
            card, faults = _card(name, entry.design.keys, box, names)
            if faults or entry.pack == LENT:
                mix.borrow_for(entry)
                card, faults = _card(name, entry.design.keys, box, wider())
            faulty = merged.note(entry.design.source, entry.design.path, faults)
            if card is not None and not faulty:
                # A card that is left out keeps its design, as other cards may name it.
                runs = [(entry.pack, card.copies if entry.dealt else 0), *entry.reprints]
                merged.origins[name] = tuple(pack for pack, copies in runs for _ in range(copies))
                box.cards[name] = replace(card, copies=len(merged.origins[name]))
            elif card is not None and not any(limits.excesses(card)):
                merged.faulty[name] = card


def _with_library(names: checks.Names, library: Library) -> checks.Names:
    more = checks.Names.of(library.box, {name: design.keys for name, design in library.cards.items()})
    return checks.Names({what: known | more.known[what] for what, known in names.known.items()})


def _card(name: str, keys: Keys, box: Box, names: checks.Names) -> tuple[Card | None, list[Fault]]:
    card, faults = fit(keys | {"id": name}, Card, IDS)
    # One slip must not hide the card's other faults, nor be reported twice.
    bad = {squashed(str(fault.path[0])) for fault in faults}
    if bad:
        bad |= {squashed(nearest(key, Card.__struct_encode_fields__)) for key in bad} - set(
            map(squashed, keys)
        )
        card, _ = fit({key: keys[key] for key in keys if squashed(key) not in bad}, Card, IDS)
    if card is not None:
        card = completed(card, box)
        faults += [each for each in checks.faults(card, names) if squashed(str(each.path[0])) not in bad]
    return card, faults


def _note_languages(merged: Merged, packs: Sequence[Sequence[Source]]) -> None:
    for number, pack in enumerate(packs):
        code = next((each.contents.language.lower() for each in pack if each.contents.language), ENGLISH)
        if code != ENGLISH:
            own = (card for name, card in merged.box.cards.items() if merged.mix.entries[name].pack == number)
            merged.box.languages.update((text, code) for card in own for text in texts_of(card))


def look_for_strays(merged: Merged, pack: Sequence[Source]) -> None:
    for each in pack:
        merged.note(each, (), islice(translations.strays(each.contents, merged.box), MAX_FAULTS), warn=True)


def look_for_flaws(merged: Merged, pack: int) -> None:
    """Note what would not stop a game, but cannot be what the author of this pack meant."""
    box = merged.box
    for name, entry in merged.mix.entries.items():
        if entry.pack != pack or merged.swamped:
            continue
        design = entry.design
        if name in merged.faulty:
            merged.note(design.source, design.path, flaws.flaws_of_parts(merged.faulty[name], box))
        elif name in box.cards:
            merged.note(design.source, design.path, flaws.flaws(box.cards[name], box))
            merged.note(design.source, design.path, flaws.doubts(box.cards[name], box), warn=True)
    if not merged.problems and not any(card.kind == "monster" and card.copies for card in box.cards.values()):
        merged.problems.append(Problem(say("pack-no-monsters")))


def leave_out(merged: Merged, names: Iterable[str]) -> None:
    """Raises InputError. A card of a bundled pack that is not in the game is out already."""
    cards = merged.box.cards
    for typed in names:
        if (name := card_id(typed)) in cards:
            cards[name] = replace(cards[name], copies=0)
        elif name not in merged.mix.library.cards:
            raise InputError(unknown("card", typed, cards))
