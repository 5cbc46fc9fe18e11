"""How long a four-player table waits on clocks and bots at the default pace: python benchmarks/waiting.py

The server's own table logic runs on simulated time. People play as the casual bot does and think for no time,
so every second counted is one that the table imposes.
"""

import statistics

from doorkick import bots
from doorkick.packs import bundled
from doorkick.server.common import protocol
from doorkick.server.table import create, dealer, moves, pace, votes
from doorkick.server.table.dealer import Dealer
from doorkick.server.timing import autoplay, disconnects
from doorkick.store.records import Moved
from doorkick.store.settings import Settings

GAMES = 20
SEATS = 4

TABLES = {
    "four people, who let every window run out": (4, "ask"),
    "four people, with 'wake me only if it concerns me'": (4, "concerns-me"),
    "one person and three bots": (1, "ask"),
    "one person and three bots, with Cthulhu": (1, "ask", ("cthulhu",)),
    "one person and three bots, with all boxes": (1, "ask", tuple(bundled())),
    "two people and two bots": (2, "ask"),
    "two people and two bots, with Cthulhu": (2, "ask", ("cthulhu",)),
}


def play(seed, people, order, packs=("base",)):
    """Seconds of waiting and moves by hand in each turn, on average."""
    table, deals, now, by_hand = create.empty_table("CODE"), Dealer(seed), 0.0, 0
    create.found(
        table, protocol.NewTable("0", settings=Settings(packs=packs), bots=SEATS - people), "0", deals, now
    )
    for number in range(1, people):
        create.admit(table, protocol.Join(str(number)), str(number), now)
    dealer.start(table, deals, now)
    for member in table.people:
        table.amend_member(member.id, order=order)
        disconnects.arrive(table, member.id, now)
    minds = {table.seat_of(member.id): bots.make("casual", seed=seed) for member in table.people}
    while table.stage == "playing":
        observe(table, minds)
        alarm = autoplay.next_alarm(table)
        if move := move_by_hand(table, minds, clock_runs=alarm is not None):
            moves.move(table, *move, now)
            by_hand += 1
        else:
            now = max(now, alarm)
            autoplay.tick(table, now)
    turns = table.match.view.turn_number
    return now / turns, by_hand / turns, turns


def observe(table, minds):
    """Whoever forgot a refusal would offer the same trade for ever."""
    for entry in table.news:
        if isinstance(entry, Moved):
            for seat, mind in minds.items():
                mind.observe(entry.events.seen_by(seat))
    table.news.clear()


def move_by_hand(table, minds, clock_runs):
    """People pass by hand only to say "OK" to their own roll or Curse, or where no clock would do it."""
    match = table.match
    if votes.witness(table) is not None:
        return match.view.prompt.seat, votes.NO
    for seat in match.game.waiting_for:
        if seat in minds:
            action = minds[seat].choose(match.game.view(seat), match.game.legal_actions(seat))
            if action.verb != "pass" or not clock_runs or seat == pace.subject(match.view):
                return seat, action
    return None


if __name__ == "__main__":
    for name, layout in TABLES.items():
        games = [play(seed, *layout) for seed in range(GAMES)]
        seconds, by_hand, turns = (statistics.mean(column) for column in zip(*games, strict=True))
        print(f"{name}: {seconds:.1f} s of waiting and {by_hand:.1f} moves by hand a turn; {turns:.0f} turns")
