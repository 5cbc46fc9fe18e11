"""`doorkick simulate`: play games between bots."""

import argparse
import json
import os
import sys

from doorkick import packs
from doorkick.cli.arguments import add_table_options, table_options
from doorkick.errors import InputError
from doorkick.sim.games import Job, simulate
from doorkick.text.catalogue import say
from doorkick.text.words import card_names

UNFINISHED = 1


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("simulate", help="play games between bots, and count the wins")
    parser.add_argument("--games", type=int, default=100, metavar="N", help="how many (default: 100)")
    parser.add_argument(
        "--bots",
        default="casual,casual,casual,casual",
        metavar="A,B,C",
        help="a bot for each seat: casual or random; seats rotate (default: four casual)",
    )
    add_table_options(parser)
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="the same seed gives the same games")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, metavar="J", help="processes to use")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    for flag in ("games", "jobs"):
        if getattr(args, flag) < 1:
            raise InputError(say("simulate-positive", flag=f"--{flag}"))
    names = tuple(name.strip() for name in args.bots.split(",") if name.strip())
    job = Job(names, args.games, args.seed, *table_options(args))
    tally = simulate(job, args.jobs)
    box = packs.load(job.packs, job.rules)
    wins = {name: tally.wins[name] for name in names}
    played = {card.id: tally.played[card.id] for card in box.cards.values() if card.copies}
    for number, cause in tally.unfinished.items():
        print(say("simulate-unfinished", number=str(number), cause=cause), file=sys.stderr)
    if args.json:
        print(
            json.dumps(
                {"games": tally.games, "finished": tally.finished, "wins": wins, "played": played}, indent=2
            )
        )
    else:
        turns = round(tally.turns / max(tally.finished, 1))
        print(say("simulate-summary", finished=tally.finished, games=tally.games, turns=turns))
        for name, won in wins.items():
            print(say("simulate-wins", bot=name, wins=won, share=round(100 * won / tally.games, 1)))
        unplayed = [card for card, games in played.items() if not games]
        if unplayed:
            print(say("simulate-unplayed", cards=card_names(unplayed, box)))
    return UNFINISHED if tally.unfinished else 0
