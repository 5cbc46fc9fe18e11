"""What processes tell each other about a call: a page's stay, or a wish to sit down, at the other's table."""

from msgspec import Struct

from doorkick.server import wire


class _Letter(Struct, tag=True):
    call: int
    """Numbered by the caller."""


# To a table's owner


class Open(_Letter):
    table: str
    token_hash: str | None
    language: str


class Admit(_Letter):
    table: str
    wish: wire.Join
    token_hash: str
    language: str


class Ask(_Letter):
    request: wire.Request


class HangUp(_Letter):
    pass


# To the caller


class Reply(_Letter):
    """An `Open`, `Admit` or `Ask` has been dealt with."""

    farewell: wire.Farewell | None = None
    refusal: str | None = None


class Text(_Letter):
    """For the page."""

    text: str


class Dismiss(_Letter):
    pass


class Dropped(_Letter):
    """The table is not here any more."""


ToOwner = Open | Admit | Ask | HangUp
ToCaller = Reply | Text | Dismiss | Dropped
Letter = ToOwner | ToCaller
