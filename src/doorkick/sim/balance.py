"""What a pack does to the game, and which of its cards are out of line.

The shuffle decides who gets which card, so every draw is a small experiment. Its result is the swing in
that player's lead within a turn or a round, which needs far fewer games than asking who won in the end.

Base cards of one level or price differ among themselves, so a card is flagged only if it is beyond every one
of its peers. A copy of a base card has its original among them, and so is flagged only by chance.
"""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from doorkick.model.box import DOOR, Box
from doorkick.model.cards import Card
from doorkick.sim import intervals
from doorkick.sim.games import Job
from doorkick.sim.intervals import Estimate
from doorkick.sim.scoring import swing_per_level
from doorkick.sim.tally import Span, Tally

PEERS = 5
"""At least so many, if there are; and all that are as near as the last."""
FAR_SWING = 0.5
"""How many levels beyond every peer a card must be to be flagged. Ruling out twice that puts it in line."""
FAR_KILLS = 0.2
"""The same, as a share of fights."""
FAR_BONUS = 2
"""How many times the largest bonus of its kind a card for one combat may have."""
FEWEST_GAMES = 8
"""In which a card and each of its peers must have come up. With fewer, their spread is a guess."""

Measure = Span | Literal["killed"]
Verdict = Literal["stronger", "weaker", "harsher", "kinder", "in-line", "unsure", "unplayed", "peerless"]
FLAGS: tuple[Verdict, ...] = ("stronger", "harsher", "kinder", "weaker")


class Played(NamedTuple):
    job: Job
    tally: Tally

    def measured(self, card: str, measure: Measure) -> Estimate:
        if measure == "killed":
            return intervals.rate(self.tally.kills[card])
        return intervals.mean(self.tally.swings[card, measure], swing_per_level(len(self.job.bots)))


class Change(NamedTuple):
    before: Estimate
    after: Estimate

    @property
    def difference(self) -> Estimate:
        return self.after.minus(self.before)


class Comparison(NamedTuple):
    measure: Measure
    own: Estimate
    peers: list[Estimate]

    def beyond(self, comparisons: int) -> int:
        """1 if the card is far above every peer, -1 if far below, else 0. Only cards add up to more chances
        of a false alarm, not peers: it takes all of those to raise one."""
        for side in (1, -1) if self._enough() else ():
            if all(side * gap.value > max(gap.margin(comparisons), self._far()) for gap in self._gaps()):
                return side
        return 0

    def in_line(self) -> bool:
        gaps, limit = self._gaps(), 2 * self._far()
        return self._enough() and all(
            any(side * gap.value + gap.margin(len(gaps)) < limit for gap in gaps) for side in (1, -1)
        )

    def _gaps(self) -> list[Estimate]:
        return [self.own.minus(peer) for peer in self.peers]

    def _far(self) -> float:
        return FAR_KILLS if self.measure == "killed" else FAR_SWING

    def _enough(self) -> bool:
        return all(each.freedom + 1 >= FEWEST_GAMES for each in (self.own, *self.peers))


class Outsize(NamedTuple):
    """A bonus for one combat. Bots save such a card for the last fight, so no swing shows its size."""

    bonus: int
    largest: int


class Finding(NamedTuple):
    card: Card
    verdict: Verdict
    evidence: Comparison | Outsize | None


class Balance(NamedTuple):
    turns: Change
    deaths: Change
    findings: list[Finding]


def weigh(without: Played, with_pack: Played) -> Balance:
    before, after = without.tally, with_pack.tally
    cards = [
        card for card in with_pack.job.box.cards.values() if card.copies and not _same(card, without.job.box)
    ]
    compared = {card.id: _comparisons(card, without, with_pack) for card in cards}
    count = sum(map(len, compared.values()))
    return Balance(
        Change(intervals.per_game(before.turns), intervals.per_game(after.turns)),
        Change(intervals.per_game(before.deaths), intervals.per_game(after.deaths)),
        [
            _outsize(card, without.job.box)
            or _finding(card, compared[card.id], count, after.played[card.id] > 0)
            for card in cards
        ],
    )


def peers_of(card: Card, base: Box) -> list[Card]:
    """The base cards of its kind and deck that are nearest in level or price; else its whole deck."""
    deck = [each for each in base.cards.values() if each.copies and each.deck == card.deck]
    peers = [each for each in deck if each.kind == card.kind]
    if not peers:  # A Steed has a level, but monsters of that level are no measure of it.
        return deck
    for figure in ("level", "gold"):
        own = getattr(card, figure)
        others = [each for each in peers if getattr(each, figure) is not None]
        if own is not None and others:
            distances = [abs(getattr(each, figure) - own) for each in others]
            furthest = sorted(distances)[:PEERS][-1]
            return [each for each, distance in zip(others, distances, strict=True) if distance <= furthest]
    return peers


def _same(card: Card, box: Box) -> bool:
    """Whether the box has this very design, in however many copies."""
    other = box.cards.get(card.id)
    return other is not None and other.copies > 0 and replace(other, copies=card.copies) == card


def _comparisons(card: Card, without: Played, with_pack: Played) -> list[Comparison]:
    peers = peers_of(card, without.job.box)
    if not peers:
        return []
    measures: list[Measure] = ["drawn", "kept"]
    if card.deck == DOOR:
        fought = all(each.level is not None for each in (card, *peers))
        measures[:0] = ["killed", "kicked"] if fought else ["kicked"]
    # Peers are measured in the same games as the card, unless the pack has replaced or removed them.
    games = {each.id: with_pack if _same(each, with_pack.job.box) else without for each in peers}
    return [
        Comparison(
            each, with_pack.measured(card.id, each), [games[peer].measured(peer, each) for peer in games]
        )
        for each in measures
    ]


def _outsize(card: Card, base: Box) -> Finding | None:
    if card.kind not in ("one-shot", "enhancer") or not card.bonus:
        return None
    alike = [each for each in base.cards.values() if each.copies and each.kind == card.kind]
    largest = max([abs(each.bonus or 0) for each in alike], default=0)
    far = 0 < FAR_BONUS * largest < abs(card.bonus)
    return Finding(card, "stronger", Outsize(card.bonus, largest)) if far else None


def _finding(card: Card, compared: list[Comparison], count: int, played: bool) -> Finding:
    if not compared:
        return Finding(card, "peerless", None)
    for each in compared:
        if side := each.beyond(count):
            return Finding(card, _flag(card, each.measure, side > 0), each)
    if not played and any(each.own.freedom + 1 >= FEWEST_GAMES for each in compared):
        return Finding(card, "unplayed", compared[0])
    doubtful = [each for each in compared if not each.in_line()]
    return Finding(card, "unsure" if doubtful else "in-line", (doubtful or compared)[0])


def _flag(card: Card, measure: Measure, above: bool) -> Verdict:
    if measure == "killed":
        return "weaker" if above else "stronger"
    if measure == "kicked" and (card.kind == "monster" or card.curse or card.lasts):
        return "kinder" if above else "harsher"
    return "stronger" if above else "weaker"
