"""Records gain fields, with defaults that suit the old ones. Boxes and states migrate as they are read.

Format 1 forgot the wins of whoever left a table. They are counted again from its finished games.
"""

import json
from collections import Counter
from contextlib import suppress
from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Column, Connection, Double, ForeignKey, LargeBinary, String, text

revision = "2"
down_revision = "1"

Plain = dict[str, Any]

_BOTS = (
    "Brunhild Grimbold Tansy Snorri Morwen Fizzwick Odila Thud Wren Balder "
    "Mahaut Grimaud Perrine Gontran Morgane Firmin Berthe Patatras Linotte Clovis "
    "Brynhild Grimulf Tova Snorre Hervor Knut Ylva Duns Saga "
    "Одарка Мамай Мотря Лесько Солоха Свирид Ярина Гупало Зоряна Панько "
    "Хулан Гомбо Цэцгээ Шагдар Алимаа Дамдин Сарнай Лувсан Үүрцайх Балдан"
)
"""The names that format 1 gave to bots. Its games do not say who was one."""

_DAMAGE = (ValueError, LookupError, TypeError, AttributeError)


def upgrade() -> None:
    op.drop_table("letters")  # None outlives a connection.
    op.create_table(
        "messages",
        Column("number", BigInteger, primary_key=True),
        Column("sender", BigInteger, nullable=False),
        Column("recipient", BigInteger, nullable=False, index=True),
        Column("body", LargeBinary, nullable=False),
    )
    op.create_table(
        "tickets",
        Column("browser", String, primary_key=True),
        Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True, index=True),
        Column("token_hash", String, primary_key=True),
        Column("token", LargeBinary, nullable=False),
        Column("kept", Double, nullable=False),
    )
    if op.get_bind().dialect.name == "postgresql":
        op.execute("ALTER TABLE messages SET UNLOGGED")
    _add_regulars(op.get_bind())


def _add_regulars(database: Connection) -> None:
    """A damaged table is left as it is, and a damaged game is not counted."""
    for table_id in database.scalars(text("SELECT id FROM tables")).all():
        which = {"id": table_id}
        with suppress(*_DAMAGE):
            record = json.loads(
                bytes(database.scalar(text("SELECT record FROM tables WHERE id = :id"), which))
            )
            winners = []
            for state in database.scalars(text("SELECT state FROM games WHERE table_id = :id"), which).all():
                with suppress(*_DAMAGE):
                    game = json.loads(bytes(state))["state"]
                    winners += [game["players"][seat] for seat in game.get("winners", ())]
            _count_again(record, winners)
            data = json.dumps(record, ensure_ascii=False, separators=(",", ":")).encode()
            database.execute(text("UPDATE tables SET record = :data WHERE id = :id"), which | {"data": data})


def _count_again(record: Plain, winners: list[Plain]) -> None:
    bots, known = _BOTS.split(), {each["name"].casefold(): each for each in winners}
    won = Counter(each["name"].casefold() for each in winners)
    counted = {member["id"]: won.pop(member["name"].casefold(), 0) for member in record["members"]}
    regulars = []
    for member in record["members"]:
        wins = counted[member["id"]]
        for name, count in won.most_common():  # They have more than their name has won: they had another.
            if wins + count <= member.get("wins", 0):
                wins += won.pop(name)
        member["wins"] = max(wins, member.get("wins", 0))
        if member.get("token_hash") is None and member["name"] not in bots:  # It has taken a person's seat.
            regulars.append((member, member.pop("wins")))
            member["tenure"], record["ousting"] = "left", True
    regulars += [(known[name], count) for name, count in won.items()]
    for player, wins in regulars:
        if wins:
            regular = {"id": record["joined"], "name": player["name"], "sex": player["sex"], "wins": wins}
            regular["token_hash"] = None if player["name"] in bots else ""
            record.setdefault("regulars", []).append(regular)
            record["joined"] += 1
