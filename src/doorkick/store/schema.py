"""The database's tables, as the newest migration leaves them."""

from sqlalchemy import Column, Double, ForeignKey, Integer, LargeBinary, MetaData, String, Table

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", String, primary_key=True),
    Column("code", String, nullable=False, unique=True),
    Column("revision", Integer, nullable=False),
    Column("updated", Double, nullable=False),
    Column("record", LargeBinary, nullable=False),
)

boxes = Table(
    "boxes",
    metadata,
    Column("hash", String, primary_key=True),
    Column("box", LargeBinary, nullable=False),
)

packs = Table(
    "packs",
    metadata,
    Column("hash", String, primary_key=True),
    Column("kept", Double, nullable=False),
    Column("text", LargeBinary, nullable=False),
)

games = Table(
    "games",
    metadata,
    Column("id", String, primary_key=True),
    Column("table_id", ForeignKey("tables.id"), nullable=False),
    Column("box_hash", ForeignKey("boxes.hash"), nullable=False),
    Column("deal", LargeBinary, nullable=False),
    Column("state", LargeBinary, nullable=False),
)

entries = Table(
    "entries",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("game_id", ForeignKey("games.id"), index=True),
    Column("entry", LargeBinary, nullable=False),
)
