"""Both ends of the calls between this process and the owners of other tables, for one stay among them."""

import asyncio
import itertools
from collections.abc import AsyncIterator, Collection, Iterator
from contextlib import asynccontextmanager, contextmanager

from doorkick.errors import InputError
from doorkick.server import faults, letters, wire
from doorkick.server.live_tables import LiveTables
from doorkick.server.outbox import Outlet
from doorkick.server.post import Post
from doorkick.server.visit import Line, Lost, TurnedAway
from doorkick.store.cluster import Process
from doorkick.text.languages import known, language


class Elsewhere(Exception):
    """Another process owns the table. This stands in for its `LiveTables`."""

    def __init__(self, calls: "Calls", owner: Process) -> None:
        self._calls, self._owner = calls, owner

    @asynccontextmanager
    async def line(self, table_id: str, token_hash: str | None, outlet: Outlet) -> AsyncIterator[Line]:
        with self._calls.place(self._owner, outlet) as call:
            await call.put(letters.Open(call.number, table_id, token_hash, language.get()))
            yield call

    async def admit(self, table_id: str, wish: wire.Join, token_hash: str) -> None:
        with self._calls.place(self._owner, None) as call:
            await call.put(letters.Admit(call.number, table_id, wish, token_hash, language.get()))


class _Call:
    """The caller's end. It puts one question at a time."""

    def __init__(self, post: Post, owner: Process, number: int, outlet: Outlet | None) -> None:
        self.owner, self.number, self.lost = owner, number, asyncio.Event()
        self._post, self._outlet = post, outlet
        self._replies: asyncio.Queue[letters.Reply | None] = asyncio.Queue()

    async def ask(self, request: wire.Request) -> None:
        await self.put(letters.Ask(self.number, request))

    async def put(self, question: letters.ToOwner) -> None:
        if self.lost.is_set():
            raise Lost
        self._post.send(self.owner, question)
        reply = await self._replies.get()
        if reply is None:
            raise Lost
        if reply.farewell:
            raise TurnedAway(reply.farewell)
        if reply.refusal:
            raise InputError(reply.refusal)

    def hear(self, letter: letters.ToCaller) -> None:
        match letter:
            case _ if self.lost.is_set():
                pass  # The page may have a new line by now.
            case letters.Reply():
                self._replies.put_nowait(letter)
            case letters.Text(text=text) if self._outlet:
                self._outlet.put(text)
            case letters.Dismiss() if self._outlet:
                self._outlet.dismiss()
            case letters.Dropped():
                self.drop()

    def drop(self) -> None:
        self.lost.set()
        self._replies.put_nowait(None)


class _Guest:
    """The owner's end, and the outlet of the caller's page."""

    def __init__(
        self, post: Post, caller: Process, opening: letters.Open | letters.Admit, tables: LiveTables
    ) -> None:
        self.dismissed = False
        self.requests: asyncio.Queue[wire.Request | None] = asyncio.Queue()
        """None ends the call, after the request in hand, which must not be cut off half stored."""
        self._post, self._caller, self._call = post, caller, opening.call
        self.task = asyncio.create_task(self._serve(opening, tables))

    def put(self, text: str) -> None:
        if not self.dismissed:
            self._send(letters.Text(self._call, text))

    def dismiss(self) -> None:
        self.dismissed = True
        self._send(letters.Dismiss(self._call))

    async def _serve(self, opening: letters.Open | letters.Admit, tables: LiveTables) -> None:
        language.set(known(opening.language))  # For this task alone.
        try:
            if isinstance(opening, letters.Admit):
                await tables.admit(opening.table, opening.wish, opening.token_hash)
                self._send(letters.Reply(self._call))
            else:
                async with tables.line(opening.table, opening.token_hash, self) as line:
                    await self._converse(line)
        except TurnedAway as error:
            self._send(letters.Reply(self._call, farewell=error.farewell))
        except InputError as error:
            self._send(letters.Reply(self._call, refusal=str(error)))
        except (Lost, Elsewhere):
            pass
        except Exception as error:
            faults.report(None, error)
        self._send(letters.Dropped(self._call))

    async def _converse(self, line: Line) -> None:
        loss = asyncio.create_task(line.lost.wait())
        loss.add_done_callback(lambda _: self.requests.put_nowait(None))
        try:
            self._send(letters.Reply(self._call))
            while request := await self.requests.get():
                await line.ask(request)
                self._send(letters.Reply(self._call))
        finally:
            loss.cancel()

    def _send(self, letter: letters.ToCaller) -> None:
        self._post.send(self._caller, letter)


class Calls:
    def __init__(self, post: Post, tables: LiveTables) -> None:
        self.post, self.over = post, False
        self._tables = tables
        self._numbers = itertools.count()
        self._placed: dict[int, _Call] = {}
        self._guests: dict[tuple[Process, int], _Guest] = {}

    @contextmanager
    def place(self, owner: Process, outlet: Outlet | None) -> Iterator[_Call]:
        if self.over:
            raise Lost
        call = _Call(self.post, owner, next(self._numbers), outlet)
        self._placed[call.number] = call
        try:
            yield call
        finally:
            del self._placed[call.number]
            if not call.lost.is_set():
                self.post.send(owner, letters.HangUp(call.number))

    def receive(self, sender: Process, letter: letters.Letter) -> None:
        name = (sender, letter.call)
        if isinstance(letter, letters.Open | letters.Admit):
            self._guests[name] = _Guest(self.post, sender, letter, self._tables)
            self._guests[name].task.add_done_callback(lambda _: self._guests.pop(name))
        elif isinstance(letter, letters.Ask | letters.HangUp):
            if guest := self._guests.get(name):
                guest.requests.put_nowait(letter.request if isinstance(letter, letters.Ask) else None)
        elif call := self._placed.get(letter.call):
            call.hear(letter)

    def acquaintances(self) -> Collection[Process]:
        return {call.owner for call in self._placed.values()} | {caller for caller, _ in self._guests}

    def forget(self, gone: Collection[Process]) -> None:
        for call in self._placed.values():
            if call.owner in gone:
                call.drop()
        for (caller, _), guest in self._guests.items():
            if caller in gone:
                guest.requests.put_nowait(None)

    def end(self) -> None:
        self.over = True
        self.forget(self.acquaintances())
        self._tables.retire_all()
