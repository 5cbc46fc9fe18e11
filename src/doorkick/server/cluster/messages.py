"""What processes tell each other about a call: a page's stay, or a wish to sit down, at the other's table."""

from msgspec import Struct

from doorkick.server.common import protocol
from doorkick.server.table import create


class _Message(Struct, tag=True):
    call: int
    """Numbered by the caller."""


# To a table's owner


class Open(_Message):
    table: str
    token_hash: str | None
    language: str
    brief: bool


class Admit(_Message):
    table: str
    wish: create.Arrival
    token_hash: str
    language: str


class Ask(_Message):
    request: protocol.Request


class HangUp(_Message):
    pass


# To the caller


class Reply(_Message):
    """An `Open`, `Admit` or `Ask` has been dealt with."""

    farewell: protocol.Farewell | None = None
    refusal: str | None = None


class Text(_Message):
    """For the page."""

    text: str


class Dismiss(_Message):
    pass


class Dropped(_Message):
    """The table is not here any more."""


ToOwner = Open | Admit | Ask | HangUp
ToCaller = Reply | Text | Dismiss | Dropped
Message = ToOwner | ToCaller
