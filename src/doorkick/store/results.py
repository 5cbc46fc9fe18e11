"""Who won a table's games."""

from contextlib import suppress

import msgspec
from sqlalchemy import select

from doorkick.store.schema import games
from doorkick.store.store import Store, key


class _Player(msgspec.Struct):
    name: str


class _State(msgspec.Struct):
    players: list[_Player]
    winners: tuple[int, ...] = ()


class _Save(msgspec.Struct):
    """The little of a save that it takes, which all formats have. Reading it whole would need its box."""

    state: _State


def winners_at(store: Store, table_id: str) -> dict[str, list[str]]:
    """By game. One that is damaged is left out."""
    with store.transaction() as connection:
        rows = connection.execute(
            select(games.c.id, games.c.state).where(games.c.table_id == key(table_id))
        ).all()
    found = {}
    for game, data in rows:
        with suppress(msgspec.DecodeError, IndexError):
            state = msgspec.json.decode(data, type=_Save).state
            found[game] = [state.players[seat].name for seat in state.winners]
    return found
