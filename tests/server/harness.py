"""A real server on a real database, with time in the test's hands, and pages that talk to it."""

import asyncio
import itertools
import json
import threading
import time
from contextlib import ExitStack

import httpx
import msgspec
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from doorkick.server.app import application
from doorkick.server.common import addresses, protocol
from doorkick.server.common.limits import parse as parse_limits
from doorkick.server.serve import web_server
from doorkick.server.table.dealer import Dealer
from doorkick.situations import Situation
from doorkick.store import database
from doorkick.store.store import Store

PATIENCE = 30
"""Real seconds before a test gives up on the server."""

_request_ids = itertools.count()


def until(condition, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)


def seat(name, level=1, **cards):
    return {"name": name, "level": level, **cards}


class ManualTime:
    """Nothing happens by itself until the test lets time pass."""

    class Alarm:
        def __init__(self, at, job, pending):
            self.at, self.job, self.pending = at, job, pending

        def cancel(self):
            if self in self.pending:
                self.pending.remove(self)

    def __init__(self):
        self.moment = 1000.0
        self.pending = []

    def now(self):
        return self.moment

    def alarm(self, at, job):
        self.pending.append(self.Alarm(at, job, self.pending))
        return self.pending[-1]

    async def advance(self, seconds):
        end = self.moment + seconds
        for _ in range(5000):
            due = min(self.pending, key=lambda alarm: alarm.at, default=None)
            if due is None or due.at > end:
                self.moment = end
                return
            due.cancel()
            self.moment = max(self.moment, due.at)
            await due.job()
        raise AssertionError("the table never comes to rest")


class Patrons:
    """The people at one address."""

    def __init__(self, url):
        self.url, self.pages = url, []
        self.http = httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False, verify=False)

    def close_pages(self):
        while self.pages:
            self.pages.pop().connection.close()

    def close(self):
        self.close_pages()
        self.http.close()

    def catch_up(self):
        for page in self.pages:
            page.catch_up()

    def post(self, path, body):
        response = self.http.post(f"/api{path}", json=body)
        assert response.is_success, response.text
        return response.json()

    def get(self, path):
        response = self.http.get(f"/api{path}")
        assert response.is_success, response.text
        return response.json()

    def host(self, name="Ann", **wish):
        return self.open(self.post("/tables", {"name": name, **wish}))

    def join(self, host, name="", **wish):
        return self.open(self.post(f"/tables/{host.table.id}/players", {"name": name, **wish}))

    def watch(self, host):
        return self.open({"table": host.table.id, "token": None})

    def open(self, ticket):
        page = Page(self, ticket)
        self.pages.append(page)
        self.catch_up()
        return page

    def game(self, *names, bots=0, **settings):
        """The pages of a game that has just been dealt. The first is the host's."""
        host = self.host(names[0], settings=settings)
        pages = [host, *(self.join(host, name) for name in names[1:])]
        for _ in range(bots):
            host.do("add-bot")
        host.do("start")
        return pages


class Club(Patrons):
    def __init__(self, path, seed=7, situation=None, client=None, limits="off", workers=0, **options):
        """Rates are off unless asked for, since allowances do not grow back while time stands still."""
        self.path, self.workers = path, workers
        self.options = {"limits": parse_limits(limits), **options}
        self.dealer = Dealer(seed, situation and msgspec.convert(situation, Situation))
        self.client = client or path.parent
        self.start()

    def start(self):
        listener = addresses.listen("127.0.0.1", 0)
        super().__init__(addresses.url(*listener.getsockname()))
        self.store = Store(database.connect(str(self.path)))
        self.time = ManualTime()
        self.app = application(self.store, self.url, self.dealer, self.time, self.client, **self.options)
        self.bot_pool = self.app.state.tables.services.bot_pool
        self.bot_pool.size = self.workers  # With none, sharks and hints are casual, and so repeat.
        self.server = web_server(self.app)

        async def serve():
            self.loop = asyncio.get_running_loop()
            await self.server.serve([listener])

        self.thread = threading.Thread(target=asyncio.run, args=(serve(),), daemon=True)
        self.thread.start()
        until(lambda: self.server.started)

    def stop(self):
        self.close()
        self.server.should_exit = True
        self.thread.join(PATIENCE)
        self.store.close()

    def restart(self):
        self.stop()
        self.start()

    def wait(self, seconds):
        """Let time pass, and have every page catch up."""
        asyncio.run_coroutine_threadsafe(self.time.advance(seconds), self.loop).result(PATIENCE * 4)
        self.catch_up()


class Page:
    """What a browser would know, kept up to date from the frames alone."""

    def __init__(self, club, ticket):
        self.club, self.ticket = club, ticket
        self.table = self.play = self.farewell = None
        self.lines, self.updates, self.texts = [], [], []
        self.connection = ExitStack()
        address = f"ws{club.url.removeprefix('http')}/api/tables/{ticket['table']}/socket"
        self.socket = self.connection.enter_context(
            connect(address + ticket.get("query", ""), proxy=None, max_queue=None, max_size=None)
        )
        self.socket.send(json.dumps({"token": ticket["token"], **ticket.get("hello", {})}))
        self.receive()

    @property
    def view(self):
        return self.play.view

    @property
    def window(self):
        return self.view.window.kind if self.view.window else None

    @property
    def levels(self):
        return [each.level for each in self.view.seats]

    @property
    def notices(self):
        return [line.text for line in self.lines if line.kind == "notice"]

    @property
    def events(self):
        return [line.event.kind for line in self.lines if line.event]

    @property
    def seconds_left(self):
        countdown = self.play.countdown
        return round(countdown.ends - (countdown.stopped_at or self.club.time.now()), 3)

    def receive(self):
        text = self.socket.recv(PATIENCE)
        message = msgspec.json.decode(text, type=protocol.ServerMessage)
        self.texts.append(text)
        if isinstance(message, protocol.Farewell):
            self.farewell = message
        elif isinstance(message, protocol.Update):
            if message.fresh:
                self.play, self.lines = None, []
            if play := message.play:
                for seat in play.same_seats or ():
                    play.view.seats.insert(seat, self.view.seats[seat])
                moves = self.play.moves if play.same_moves else play.moves
                self.play = msgspec.structs.replace(play, moves=moves, same_seats=None, same_moves=False)
            self.table = message.table or self.table
            self.lines += message.lines
            self.updates.append(message)
        return message

    def send(self, command, id=None, **fields):
        """The answer to a request."""
        request = {"id": id or f"r{next(_request_ids)}", "command": {"type": command, **fields}}
        self.socket.send(json.dumps(request))
        while isinstance(answer := self.receive(), protocol.Update):
            pass
        return answer

    def catch_up(self):
        """A ping is answered only after all that was sent before it."""
        if self.farewell is None:
            try:
                self.send("ping")
            except ConnectionClosed:
                while not isinstance(self.receive(), protocol.Farewell):
                    pass

    def do(self, command, **fields):
        answer = self.send(command, **fields)
        assert isinstance(answer, protocol.Done | protocol.Advice), answer
        self.club.catch_up()
        return answer

    def refused(self, command, **fields):
        answer = self.send(command, **fields)
        assert isinstance(answer, protocol.Refused), answer
        return answer

    def act(self, *moves):
        for move in moves:
            self.do("act", move=move, seen=self.view.stamp)

    def drop(self):
        """Close the page, and return once the server has noticed."""
        tables = self.club.app.state.tables
        users = tables.registry.users[self.table.id]
        self.connection.close()
        self.club.pages.remove(self)
        until(lambda: tables.registry.users[self.table.id] < users)
        self.club.catch_up()

    def reopen(self):
        return self.club.open(self.ticket)
