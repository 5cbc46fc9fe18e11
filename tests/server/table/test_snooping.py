"""No run of one person's requests shows them another's hand."""

import random
from contextlib import suppress

import pytest

from doorkick import IllegalAction, InputError, referee, saves
from doorkick.server.common import protocol
from doorkick.server.table import commands, create, handover
from doorkick.server.table.dealer import Dealer
from doorkick.server.table.state import Table
from doorkick.server.timing import autoplay, disconnects
from doorkick.store.records import Moved, Noticed


class Snoop:
    """Ann hosts, and does all that she can from any number of browsers. The others ask for nothing.

    She may have been dealt a second seat: on her own device, or unknown to the table in another browser.
    The latter passes for a second person, so then Bo stays at the table, and the server keeps running.
    """

    def __init__(self, seed):
        self.dice, self.dealer, self.now = random.Random(seed), Dealer(seed), 0.0
        self.table, self.log, self.tokens = create.empty_table("CODE"), [], ["ann"]
        self.second = self.dice.choice([None, None, "shared", "hidden"])
        create.found(self.table, protocol.NewTable("Ann", bots=2), "", self.dealer, 0)
        self.table.amend_member(0, token_hash="ann")
        for name in ("Bo", "Cy")[: self.dice.randrange(self.second == "hidden", 3)]:
            create.admit(self.table, protocol.Join(name), name, 0)
        if self.second:
            self.join(self.table, protocol.Join("Puppet"))
        if self.second == "shared":
            create.admit(self.table, create.Together(self.tokens[1:]), "ann", 0)
        self.obey(self.table, 0, protocol.Start())
        for member in self.table.people:
            disconnects.arrive(self.table, member.id, 0)

    def join(self, table, wish):
        self.tokens.append(str(self.dice.random()))
        create.admit(table, wish, self.tokens[-1], self.now)

    def obey(self, table, player, command):
        request = protocol.Request(str(self.dice.random()), command)
        commands.obey(table, player, request, self.dealer, self.now)

    def seats(self):
        return {at for at, each in enumerate(self.table.record.members) if each.token_hash in self.tokens}

    def step(self):
        self.table = self.table.draft()
        draft, pick, luck = self.table.draft(), self.dice.choice, self.dice.random()
        other, anyone = pick(draft.record.members), pick(draft.everyone)
        tabs = [each.id for each in draft.everyone if each.token_hash in self.tokens]
        stays = self.second == "hidden" and anyone.token_hash == "Bo"
        with suppress(IllegalAction, InputError):
            if luck < 0.2:
                wait, fresh = luck < 0.14, luck < 0.03
                self.join(
                    draft, protocol.Join(player=other.id, wait=wait, fresh=fresh, earlier=pick(self.tokens))
                )
            elif luck < 0.23:
                self.join(draft, protocol.Join(f"Late {len(self.tokens)}", wait=True))
            elif luck < 0.24 and self.second != "hidden":  # A restart, after which nobody is there.
                draft = Table(draft.record, draft.match)
            elif luck < 0.3 and draft.presence.here(anyone.id) and not stays:
                disconnects.leave(draft, anyone.id, self.now)
            elif luck < 0.42:
                self.now += pick([0, 0, 50])
                autoplay.tick(draft, self.now)
            elif tabs and not draft.presence.here(tab := pick(tabs)):
                disconnects.arrive(draft, tab, self.now)
            elif tabs:
                self.obey(draft, tab, self.command(draft, tab, other.id))
            self.table = draft
            self.log += draft.news

    def command(self, table, tab, other):
        asks, seat = [ask.id for ask in table.record.asks], table.seat_of(tab)
        moves = [] if seat is None else table.match.game.legal_actions(seat)
        wishes = {
            8: protocol.OpenSeat(other),
            12: protocol.Respond(self.dice.choice(asks or [0]), True),
            4: protocol.AskSeat(other),
            3: protocol.Act(self.dice.choice(moves or ["pass"])),
            2: protocol.MakeHost(other),
            1: self.dice.choice([protocol.OpenSeat(other, False), protocol.Remove(other)]),
            1.5: self.dice.choice([protocol.AskTakeBack(), protocol.AnswerTakeBack(True)]),
        }
        return self.dice.choices(list(wishes.values()), list(wishes))[0]


def hand_at(table, seat):
    return set(referee.state_of(table.match.game.copy()).players[seat].hand)


@pytest.mark.parametrize("seeds", [range(80), pytest.param(range(80, 3000), marks=pytest.mark.long)])
def test_no_run_of_one_persons_requests_shows_them_anothers_hand(seeds):
    ways = set()
    for seed in seeds:
        snoop = Snoop(seed)
        known, first = snoop.seats(), snoop.table.record.entries - len(snoop.table.news)
        snoop.log += snoop.table.news
        for _ in range(80):
            before = snoop.table
            snoop.step()
            table = snoop.table
            for seat in snoop.seats() - known:
                old, hand = hand_at(before, seat), hand_at(table, seat)
                assert old.isdisjoint(hand), seed
                if not any(isinstance(entry, Moved) and entry.move for entry in table.news):
                    assert len(hand) == len(old), seed
                state = referee.state_of(table.match.game.copy())
                assert saves.whereabouts(state) == list(range(len(state.box.pieces)))
                member = table.record.members[seat]
                earlier = handover.witnessed(snoop.log, first, member)[: member.redealt - first]
                events = [each.events for each in earlier if isinstance(each, Moved)]
                assert all(each.seen_by(seat) == each.seen_by(None) for each in events), seed
                assert member.redealt >= before.record.entries, seed
                notices = {each.message for each in table.news if isinstance(each, Noticed)}
                ways |= {(notice, before.awake) for notice in notices}
                known.add(seat)
    notices = ("notice-seat-taken", "notice-seat-taken-by", "notice-new-device")
    assert ways >= {*((notice, True) for notice in notices), ("notice-new-device", False)}
