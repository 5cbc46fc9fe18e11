"""The other packs that a sheet may reprint, remove from and name."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from doorkick.model.box import Box
from doorkick.model.cards import Card
from doorkick.packs.format import DECLARED
from doorkick.packs.library import Library, words_in
from doorkick.packs.loading import PackName, bundled, library, load, sources
from doorkick.sheets.meaning.plays import as_data
from doorkick.sheets.nodes import Keys
from doorkick.text.names import spelt_out
from doorkick.text.reading import card_id, squashed


class Original(NamedTuple):
    card: Card
    pack: str
    under: bool
    """The sheet builds on its pack."""
    bundled: bool


class Others:
    def __init__(self, under: Sequence[PackName]) -> None:
        self.bundled = library()
        self._cards = load(under).cards if under else {}
        self._own = Library(sources(pack) for pack in reversed(under) if pack not in bundled())

    def original(self, name: str) -> Original | None:
        """The card that another pack has under this id."""
        lender = self._own if name in self._own.cards else self.bundled
        if name not in lender.cards or not (card := self._cards.get(name) or lender.card(name)):
            return None
        under = name in self._cards and card.copies > 0
        return Original(card, lender.cards[name].source.title, under, lender is self.bundled)

    @cached_property
    def ids(self) -> dict[str, str]:
        """The id of each card by its id and its name, both squashed. The packs under it come first."""
        cards = [*filter(None, map(self.bundled.card, self.bundled.cards)), *self._cards.values()]
        return {squashed(word): card.id for card in cards for word in (card.name, card.id)}

    def with_bundled_traits(self, box: Box) -> Box:
        """So that a row may be of any of their kinds."""
        return replace(box, traits=self.bundled.box.traits | box.traits)

    def lend_to(self, pack: Keys) -> None:
        """Copy into the pack what it names of a user's other packs, so that it also plays without them."""
        lends = self._own.packs
        words = list(words_in(list(pack.get("card", {}).values()))) if lends else []
        for word in words:  # It grows on the way.
            if word in self._own.cards and word in self._cards and word not in pack["card"]:
                pack["card"][word] = with_copies(self._cards[word], 0)
                words += words_in(pack["card"][word])
            for key, name, thing in self._own.declarations(word):
                known = getattr(self.bundled.box, DECLARED[key]).keys() | map(card_id, pack.get(key, ()))
                if name not in known:
                    pack.setdefault(key, {})[name] = as_data(thing)
        borne = {tag for card in self._cards.values() if card.id in self._own.cards for tag in card.tags}
        for tag in sorted(borne.intersection(words) - self.bundled.box.tags.keys()):
            pack.setdefault("tag", {}).setdefault(tag, {"name": spelt_out(tag)})


def with_copies(card: Card, copies: int) -> Keys:
    return {key: value for key, value in as_data(replace(card, copies=copies)).items() if key != "id"}
