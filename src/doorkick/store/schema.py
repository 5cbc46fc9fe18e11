"""The database's tables, as the newest migration leaves them."""

from sqlalchemy import BigInteger, Column, Double, ForeignKey, Integer, LargeBinary, MetaData, String, Table

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", String, primary_key=True),
    Column("code", String, nullable=False, unique=True),
    Column("revision", Integer, nullable=False),
    Column("updated", Double, nullable=False),
    Column("owner", BigInteger),
    Column("epoch", Integer, nullable=False, server_default="0"),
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
    Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("box_hash", String, ForeignKey("boxes.hash"), nullable=False),
    Column("deal", LargeBinary, nullable=False),
    Column("state", LargeBinary, nullable=False),
)

entries = Table(
    "entries",
    metadata,
    Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("game_id", String),
    Column("entry", LargeBinary, nullable=False),
    Column("snapshot", LargeBinary),
    sqlite_with_rowid=False,
)

tickets = Table(
    "tickets",
    metadata,
    Column("browser", String, primary_key=True),
    Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("token_hash", String, primary_key=True),
    Column("token", LargeBinary, nullable=False),
    Column("kept", Double, nullable=False),
)

rooms = Table(
    "rooms",
    metadata,
    Column("id", String, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("updated", Double, nullable=False),
    Column("record", LargeBinary, nullable=False),
)

messages = Table(
    "messages",
    metadata,
    Column("number", BigInteger, primary_key=True),
    Column("sender", BigInteger, nullable=False),
    Column("recipient", BigInteger, nullable=False, index=True),
    Column("body", LargeBinary, nullable=False),
)
