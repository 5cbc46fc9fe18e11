"""Settings, and the games that are dealt from them."""

import re
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec import structs

from doorkick import packs, referee, situations
from doorkick.errors import InputError
from doorkick.game import Game
from doorkick.model.box import Box
from doorkick.model.events import Events
from doorkick.model.options import TABLE_SIZES, Rules
from doorkick.packs import PackText
from doorkick.server.common import tokens
from doorkick.server.common.errors import NotFound, Refusal
from doorkick.server.table import hosting, moves, regulars, seating
from doorkick.server.table.clocks import Clocks
from doorkick.server.table.state import Match, Table
from doorkick.situations import Situation
from doorkick.store.records import Deal, TableRecord
from doorkick.store.settings import Settings
from doorkick.text.catalogue import say
from doorkick.text.reading import unknown

_HASH = re.compile("[0-9a-f]{64}")


@dataclass(frozen=True, slots=True)
class Dealer:
    """Only whoever runs the server can fix a deal: a host who chose the seed would know every hand."""

    seed: int | None = None
    """For each table's first game; a rematch takes the next number."""
    situation: Situation | None = None
    shelf: Callable[[str], str | None] = lambda _: None
    """The text of an uploaded pack, by its hash. It blocks, and so does every method here."""

    def upload(self, name: str) -> PackText:
        text = self.shelf(name) if _HASH.fullmatch(name) else None
        if text is None:
            raise NotFound("workshop-pack-unknown")
        return PackText(say("workshop-pack"), text)

    def box(self, names: Sequence[str], rules: Rules) -> Box:
        return packs.load(self._packs(names), rules)

    def check(self, settings: Settings) -> None:
        """A trial deal has the engine find fault now, and not when everyone is waiting to start."""
        names = [str(seat) for seat in range(TABLE_SIZES[0])]
        referee.begin(names, seed=0, packs=self._packs(settings.packs), rules=settings.rules)

    def check_situation(self) -> None:
        """A trial layout, so that a misspelt card is found before the server starts."""
        if self.situation is not None:
            people = [(seat.name, seat.sex) for seat in self.situation.seats]
            _lay_out(self.situation, people, seed=0)

    def deal(self, record: TableRecord) -> tuple[Deal, Game, Events]:
        seed = secrets.randbits(256) if self.seed is None else self.seed + len(record.finished)
        names = [member.name for member in record.members]
        chosen, rules = record.settings.packs, record.settings.rules
        if self.situation is None:
            sexes = [member.sex for member in record.members]
            game, events = referee.begin(
                names, seed=seed, packs=self._packs(chosen), rules=rules, sexes=sexes
            )
        else:
            own = uploads(chosen)
            situation = structs.replace(self.situation, packs=(*self.situation.packs, *self._packs(own)))
            people = [(member.name, member.sex) for member in record.members]
            game, events = _lay_out(situation, people, seed), Events(())
            chosen, rules = (*self.situation.boxes, *own), situation.rules
        deal = Deal(tokens.new_id(), tuple(names), chosen, rules, str(seed), tokens.digest(str(seed)))
        return deal, game, events

    def _packs(self, names: Sequence[str]) -> list[str | PackText]:
        """Bundled packs, then the uploaded one."""
        own = uploads(names)
        if len(own) > 1:
            raise Refusal("workshop-one-pack")
        bundled = [name for name in names if name not in own]
        for name in bundled:
            # The engine would also take a path, which a stranger must not name.
            if name not in packs.bundled():
                raise InputError(unknown("pack", name, packs.bundled()))
        return [*bundled, *map(self.upload, own)]


def uploads(names: Sequence[str]) -> list[str]:
    return list(filter(_HASH.fullmatch, names))


def _lay_out(situation: Situation, people: Sequence[tuple[str, str]], seed: int) -> Game:
    """`people` has each one's name and sex."""
    if len(situation.seats) != len(people):
        raise Refusal("table-situation-size", count=len(situation.seats))
    pairs = zip(situation.seats, people, strict=True)
    seats = tuple(structs.replace(seat, name=name, sex=sex) for seat, (name, sex) in pairs)
    return situations.lay_out(structs.replace(situation, seats=seats), seed=seed)


def configure(table: Table, settings: Settings, now: float, dealer: Dealer) -> None:
    old = table.record.settings
    if (settings.rules, settings.packs) != (old.rules, old.packs):
        if table.stage == "playing":
            raise Refusal("table-rules-fixed", rule="R-SETUP-13")
        dealer.check(settings)
    table.amend(settings=settings)
    if table.stage == "playing" and settings != old:
        table.clocks.restart(now)
        table.announce("notice-pace", name=table.member(table.record.host).name)


def start(table: Table, dealer: Dealer, now: float) -> None:
    """Deal in those who are there."""
    if table.stage == "playing":
        raise Refusal("table-started")
    dealt = regulars.next_game(table)
    clear(table)
    regulars.line_up(table, dealt)
    deal, game, events = dealer.deal(table.record)
    table.amend(game=deal.id)
    moves.advance(table, Match.of(deal, game), events, now)
    table.clocks.restart(now)
    for regular in table.record.regulars:
        hosting.pass_on(table, regular)


def clear(table: Table) -> None:
    """Put the cards away, whether or not the game is over."""
    table.match, table.undo, table.clocks = None, None, Clocks()
    table.amend(game=None, paused=False, claimant=None, lesson=None, log_start=table.record.entries, asks=())
    seating.clear(table)
