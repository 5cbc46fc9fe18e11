"""Random requests, drops and delays, against the table's logic alone."""

import random
from contextlib import suppress

import pytest

from doorkick import IllegalAction, InputError, Rules
from doorkick.model.overrules import AdjustTotal, SetLevel
from doorkick.server.common import protocol
from doorkick.server.frames.build import Viewer
from doorkick.server.frames.shared import Shared
from doorkick.server.table import commands, create
from doorkick.server.table.dealer import Dealer
from doorkick.server.timing import autoplay, disconnects
from doorkick.server.timing.deadlines import countdown
from doorkick.store.settings import Settings
from doorkick.text.moves import stakes

RULES = Rules(winning_level=6)


class Evening:
    def __init__(self, seed):
        self.random, self.dealer, self.now = random.Random(seed), Dealer(seed), 1.0
        self.table = create.empty_table("CODE")
        create.found(
            self.table, protocol.NewTable("Ann", settings=Settings(RULES), bots=1), "ann", self.dealer, 0
        )
        for name in ("Bo", "Cy"):
            create.admit(self.table, protocol.Join(name), name, 0)
        self.viewers = {player: Viewer(player, brief=False) for player in (None, 0, 2, 3)}
        self.plays = {}

    def tell(self):
        """Frames that build on the ones before must say what a page that has just opened is told."""
        shared = Shared(self.table, self.table.news, "", self.now)
        for player, viewer in self.viewers.items():
            if (update := viewer.update(shared)) and (update.play or update.fresh):
                self.plays[player] = update.play
            if player is None or self.table.seat_of(player) is not None:
                assert self.plays[player] == Viewer(player, brief=False).update(shared).play
        self.table = self.table.draft()

    def command(self, member):
        pick, table = self.random.choice, self.table
        other, on = pick(table.record.members).id, pick([True, True, False])
        seat = table.seat_of(member.id)
        moves = table.match.game.legal_actions(seat) if table.match and seat is not None else []
        if moves and self.random.random() < 0.7:
            return protocol.Act(pick([moves[0], pick(moves)]))
        settings = Settings(
            RULES, pace=pick(["standard", "untimed"]), turn_clock=pick([None, 10]), stand_ins=on
        )
        return pick([
            protocol.Hold(on), protocol.SetOrder(pick(["ask", "skip-fight", "skip-cards", "concerns-me"])),
            protocol.AskTakeBack(), protocol.AnswerTakeBack(on), protocol.OpenSeat(other, on),
            protocol.MakeHost(other), protocol.Pause(not on),
            protocol.Configure(settings), protocol.Start(), protocol.AddBot(),
            protocol.AskSeat(other), protocol.Respond(pick([0, *(ask.id for ask in table.record.asks)]), on),
            pick([protocol.Remove(other), protocol.ToLobby(), *[protocol.Chat("Hm.")] * 8]),
            protocol.Correct(pick([SetLevel(0, 3), AdjustTotal("monsters", pick([-3, 3]))])),
        ])  # fmt: skip

    def step(self, number):
        member, luck = self.random.choice(self.table.everyone), self.random.random()
        draft = self.table.draft()
        with suppress(IllegalAction, InputError):
            if not draft.presence.here(member.id):
                if member.open and luck < 0.3:
                    create.admit(draft, protocol.Join(player=member.id), str(number), self.now)
                elif luck > 0.95 or not member.token_hash:
                    wish = protocol.Join(
                        f"Late {number}", player=self.random.choice([member.id, None]), wait=True
                    )
                    create.admit(draft, wish, str(number), self.now)
                elif luck < 0.2:
                    disconnects.arrive(draft, member.id, self.now)
            elif luck < 0.03:
                disconnects.leave(draft, member.id, self.now)
            else:
                request = protocol.Request(str(number), self.command(member))
                commands.obey(draft, member.id, request, self.dealer, self.now)
            self.table = draft
        self.tell()
        self.wait(self.random.choice([0, 0, 0, 0.5, 3, 25]))

    def wait(self, seconds):
        end, ticks_at_once = self.now + seconds, 0
        while (alarm := autoplay.next_alarm(self.table)) is not None and alarm <= end:
            ticks_at_once = ticks_at_once + 1 if alarm <= self.now else 0
            assert ticks_at_once < 100, "an alarm rings again and again"
            self.now = max(self.now, alarm)
            autoplay.tick(self.table, self.now)
            self.tell()
        self.now = end


@pytest.mark.parametrize(
    "seed", [*range(6), *(pytest.param(seed, marks=pytest.mark.long) for seed in range(6, 60))]
)
def test_whatever_people_do_the_table_holds_and_a_turn_clock_gets_it_moving(seed):
    evening = Evening(seed)
    for number in range(500):
        evening.step(number)
        table = evening.table
        assert table.member(table.record.host) in table.company
        everyone = [*table.record.members, *table.record.regulars]
        assert len({member.id for member in everyone}) == len(everyone)
        assert sum(member.wins for member in everyone) >= len(table.record.finished)
        if table.match:
            assert table.match.view == table.match.game.view(None)
            news = Shared(table, (), "", evening.now)
            for seat in range(len(table.match.view.seats)):
                view = table.match.game.view(seat)
                assert news.countdown(seat) == countdown(table, seat, evening.now)
                assert (news.stakes(view) or "") == stakes(view)

    table = evening.table
    if table.stage == "playing" and not table.solo:
        disconnects.arrive(table, table.people[0].id, evening.now)
        table.amend(paused=False, settings=Settings(RULES, turn_clock=10, stand_ins=False))
        turn = table.match.view.turn_number
        evening.wait(600)
        assert evening.table.stage == "over" or evening.table.match.view.turn_number > turn
