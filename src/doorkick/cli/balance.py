"""`doorkick pack balance`: what a pack does to the game."""

import argparse
from collections.abc import Iterator
from math import ceil, isfinite

from msgspec.structs import replace

from doorkick import packs as card_packs
from doorkick.cli import runs, terminal
from doorkick.cli.arguments import add_table_options, table_options
from doorkick.errors import InputError
from doorkick.sim import games, wording
from doorkick.sim.balance import FLAGS, Balance, Change, Comparison, Finding, Outsize, Played, Verdict, weigh
from doorkick.sim.scoring import BONUS_PER_LEVEL
from doorkick.text.catalogue import say
from doorkick.text.reading import card_id
from doorkick.text.words import listing, signed

GAMES = 600
SHARE_WITHOUT = 0.5
"""Cards are judged in the games with the pack, so those get most of the time."""
MORE_GAMES = 4
"""So many times the games make the intervals half as wide."""
FEWEST_GAMES = 10
_OTHER_VERDICTS: tuple[Verdict, ...] = ("in-line", "unsure", "unplayed", "peerless")


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "balance",
        help="see what a pack does to the game, and which cards are out of line",
        description="Bots play --games games with the pack, and half as many without it.",
    )
    parser.add_argument("tested", metavar="PACK", help="the pack to test: a name or a path")
    runs.add_run_options(parser, GAMES)
    add_table_options(parser)
    parser.add_argument("--cards", action="store_true", help="also list the figures of every card")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    runs.check_run_options(args)
    names, (packs, rules) = runs.bot_names(args), table_options(args)
    if args.tested in packs:
        raise InputError(say("balance-already-in", pack=args.tested))
    with_pack = games.plan(names, args.games, args.seed, [*packs, args.tested], rules)
    # `--rule without=` may name the pack's own cards, which the other games have never heard of.
    known = card_packs.load(packs, replace(rules, without=())).cards
    rules = replace(rules, without=tuple(card for card in rules.without if card_id(card) in known))
    without = games.plan(names, ceil(args.games * SHARE_WITHOUT), args.seed, packs, rules)
    with runs.Run(args, with_pack.games + without.games) as playing:
        after = Played(with_pack, playing.play(with_pack))
        before = Played(without, playing.play(without))
    counts = {"with": after.tally.finished, "without": before.tally.finished}
    summary = terminal.wrapped(say("balance-summary", pack=args.tested, **counts))
    terminal.show([summary, *paragraphs(weigh(before, after), args.games, args.cards)])
    return playing.status()


def paragraphs(balance: Balance, games: int, all_cards: bool) -> Iterator[str]:
    if min(balance.turns.before.freedom, balance.turns.after.freedom) + 1 < FEWEST_GAMES:
        yield terminal.wrapped(say("balance-too-few"))
    else:
        yield _change("balance-turns", balance.turns, fine=False)
        yield _change("balance-deaths", balance.deaths, fine=True)
    if not balance.findings:
        yield say("balance-no-cards")
        return
    flagged = [each for verdict in FLAGS for each in balance.findings if each.verdict == verdict]
    for card, verdict, evidence in flagged:
        assert evidence is not None
        yield terminal.block(card.name, say("balance-flag", verdict=verdict), [_evidence(evidence)])
    if not flagged:
        yield terminal.wrapped(say("balance-no-flags"))
    for verdict in _OTHER_VERDICTS:
        if names := [each.card.name for each in balance.findings if each.verdict == verdict]:
            more = str(max(MORE_GAMES * games, GAMES))
            yield terminal.wrapped(
                say(f"balance-{verdict}", count=len(names), cards=listing(names), games=more)
            )
    if all_cards:
        head = (
            "report-card",
            "balance-verdict-title",
            "balance-measure-title",
            "report-average",
            "report-interval",
            "balance-peers",
        )
        yield terminal.table([say(title) for title in head], map(_row, balance.findings))
    yield terminal.wrapped(say("balance-note", bonus=BONUS_PER_LEVEL))


def _change(message: str, change: Change, *, fine: bool) -> str:
    gap = change.difference
    direction = "unclear" if abs(gap.value) <= gap.margin() else "up" if gap.value > 0 else "down"
    before, after = (wording.decimal(each.value, fine=fine) for each in change)
    low, high = (wording.signed(gap.value + side * gap.margin(), fine=fine) for side in (-1, 1))
    return terminal.wrapped(say(message, direction=direction, before=before, after=after, low=low, high=high))


def _figures(evidence: Comparison) -> dict[str, str]:
    measure, own, peers = evidence
    values = [peer.value for peer in peers]
    figures = {"own": own.value, "low": own.value - own.margin(), "high": own.value + own.margin()}
    figures |= {"least": min(values), "most": max(values)}
    return {
        name: wording.percent(min(max(value, 0), 1)) if measure == "killed" else wording.signed(value)
        for name, value in figures.items()
    }


def _evidence(evidence: Comparison | Outsize) -> str:
    if isinstance(evidence, Outsize):
        return say("balance-outsize", bonus=signed(evidence.bonus), largest=evidence.largest)
    figures = _figures(evidence)
    own = say("balance-evidence", measure=evidence.measure, **figures)
    return f"{own} {say('balance-evidence-peers', count=len(evidence.peers), **figures)}"


def _row(finding: Finding) -> list[str]:
    card, verdict, evidence = finding
    cells = [say("figure-none")] * 4
    if isinstance(evidence, Comparison) and isfinite(evidence.own.margin()):
        figures = _figures(evidence)
        peers = say("figure-range", low=figures["least"], high=figures["most"])
        cells = [
            say("balance-measure", measure=evidence.measure),
            figures["own"],
            say("figure-range", **figures),
            peers,
        ]
    return [card.name, say("balance-verdict", verdict=verdict), *cells]
