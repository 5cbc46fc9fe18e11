"""Both ends of the calls between this process and the owners of other tables, for one stay among them."""

import asyncio
import itertools
from collections.abc import AsyncIterator, Collection, Iterator
from contextlib import asynccontextmanager, contextmanager

from doorkick.errors import InputError
from doorkick.server.cluster import messages
from doorkick.server.cluster.mailbox import Mailbox
from doorkick.server.common import error_log, protocol
from doorkick.server.live.connection import Channel, Lost, TurnedAway
from doorkick.server.live.outbox import Outlet
from doorkick.server.live.registry import Registry
from doorkick.server.table import create
from doorkick.store.cluster import Process
from doorkick.text.languages import known, language


class Elsewhere(Exception):
    """Another process owns the table. This stands in for its `Registry`."""

    def __init__(self, calls: "Calls", owner: Process) -> None:
        self._calls, self._owner = calls, owner

    @asynccontextmanager
    async def channel(self, table_id: str, token_hash: str | None, outlet: Outlet) -> AsyncIterator[Channel]:
        with self._calls.place(self._owner, outlet) as call:
            await call.put(messages.Open(call.number, table_id, token_hash, language.get(), outlet.brief))
            yield call

    async def admit(self, table_id: str, wish: create.Arrival, token_hash: str) -> None:
        with self._calls.place(self._owner, None) as call:
            await call.put(messages.Admit(call.number, table_id, wish, token_hash, language.get()))


class _Call:
    """The caller's end. It puts one question at a time."""

    def __init__(self, mailbox: Mailbox, owner: Process, number: int, outlet: Outlet | None) -> None:
        self.owner, self.number, self.lost = owner, number, asyncio.Event()
        self._mailbox, self._outlet = mailbox, outlet
        self._replies: asyncio.Queue[messages.Reply | None] = asyncio.Queue()

    async def ask(self, request: protocol.Request) -> None:
        await self.put(messages.Ask(self.number, request))

    async def put(self, question: messages.ToOwner) -> None:
        if self.lost.is_set():
            raise Lost
        self._mailbox.send(self.owner, question)
        reply = await self._replies.get()
        if reply is None:
            raise Lost
        if reply.farewell:
            raise TurnedAway(reply.farewell)
        if reply.refusal:
            raise InputError(reply.refusal)

    def hear(self, message: messages.ToCaller) -> None:
        match message:
            case _ if self.lost.is_set():
                pass  # The page may have a new channel by now.
            case messages.Reply():
                self._replies.put_nowait(message)
            case messages.Text(text=text) if self._outlet:
                self._outlet.put(text)
            case messages.Dismiss() if self._outlet:
                self._outlet.dismiss()
            case messages.Dropped():
                self.drop()

    def drop(self) -> None:
        self.lost.set()
        self._replies.put_nowait(None)


class _Callee:
    """The owner's end, and the outlet of the caller's page."""

    def __init__(
        self, mailbox: Mailbox, caller: Process, opening: messages.Open | messages.Admit, tables: Registry
    ) -> None:
        self.dismissed, self.brief = False, isinstance(opening, messages.Open) and opening.brief
        self.requests: asyncio.Queue[protocol.Request | None] = asyncio.Queue()
        """None ends the call, after the request in hand, which must not be cut off half stored."""
        self._mailbox, self._caller, self._call = mailbox, caller, opening.call
        self.task = asyncio.create_task(self._serve(opening, tables))

    def put(self, text: str) -> None:
        if not self.dismissed:
            self._send(messages.Text(self._call, text))

    def dismiss(self) -> None:
        self.dismissed = True
        self._send(messages.Dismiss(self._call))

    async def _serve(self, opening: messages.Open | messages.Admit, tables: Registry) -> None:
        language.set(known(opening.language))  # For this task alone.
        try:
            if isinstance(opening, messages.Admit):
                await tables.admit(opening.table, opening.wish, opening.token_hash)
                self._send(messages.Reply(self._call))
            else:
                async with tables.channel(opening.table, opening.token_hash, self) as channel:
                    await self._converse(channel)
        except TurnedAway as error:
            self._send(messages.Reply(self._call, farewell=error.farewell))
        except InputError as error:
            self._send(messages.Reply(self._call, refusal=str(error)))
        except (Lost, Elsewhere):
            pass
        except Exception as error:
            error_log.report(None, error)
        self._send(messages.Dropped(self._call))

    async def _converse(self, channel: Channel) -> None:
        loss = asyncio.create_task(channel.lost.wait())
        loss.add_done_callback(lambda _: self.requests.put_nowait(None))
        try:
            self._send(messages.Reply(self._call))
            while request := await self.requests.get():
                await channel.ask(request)
                self._send(messages.Reply(self._call))
        finally:
            loss.cancel()

    def _send(self, message: messages.ToCaller) -> None:
        self._mailbox.send(self._caller, message)


class Calls:
    def __init__(self, mailbox: Mailbox, tables: Registry) -> None:
        self.mailbox, self.over = mailbox, False
        self._tables = tables
        self._numbers = itertools.count()
        self._placed: dict[int, _Call] = {}
        self._callees: dict[tuple[Process, int], _Callee] = {}

    @contextmanager
    def place(self, owner: Process, outlet: Outlet | None) -> Iterator[_Call]:
        if self.over:
            raise Lost
        call = _Call(self.mailbox, owner, next(self._numbers), outlet)
        self._placed[call.number] = call
        try:
            yield call
        finally:
            del self._placed[call.number]
            if not call.lost.is_set():
                self.mailbox.send(owner, messages.HangUp(call.number))

    def receive(self, sender: Process, message: messages.Message) -> None:
        name = (sender, message.call)
        if isinstance(message, messages.Open | messages.Admit):
            self._callees[name] = _Callee(self.mailbox, sender, message, self._tables)
            self._callees[name].task.add_done_callback(lambda _: self._callees.pop(name))
        elif isinstance(message, messages.Ask | messages.HangUp):
            if callee := self._callees.get(name):
                callee.requests.put_nowait(message.request if isinstance(message, messages.Ask) else None)
        elif call := self._placed.get(message.call):
            call.hear(message)

    def peers(self) -> Collection[Process]:
        return {call.owner for call in self._placed.values()} | {caller for caller, _ in self._callees}

    def forget(self, gone: Collection[Process]) -> None:
        for call in self._placed.values():
            if call.owner in gone:
                call.drop()
        for (caller, _), callee in self._callees.items():
            if caller in gone:
                callee.requests.put_nowait(None)

    def end(self) -> None:
        self.over = True
        self.forget(self.peers())
        self._tables.retire_all()
