"""The first format."""

from alembic import op
from sqlalchemy import BigInteger, Column, Double, ForeignKey, Integer, LargeBinary, String

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("id", String, primary_key=True),
        Column("code", String, nullable=False, unique=True),
        Column("revision", Integer, nullable=False),
        Column("updated", Double, nullable=False),
        Column("owner", BigInteger),
        Column("epoch", Integer, nullable=False, server_default="0"),
        Column("record", LargeBinary, nullable=False),
    )
    op.create_table(
        "boxes",
        Column("hash", String, primary_key=True),
        Column("box", LargeBinary, nullable=False),
    )
    op.create_table(
        "packs",
        Column("hash", String, primary_key=True),
        Column("kept", Double, nullable=False),
        Column("text", LargeBinary, nullable=False),
    )
    op.create_table(
        "games",
        Column("id", String, primary_key=True),
        Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), nullable=False, index=True),
        Column("box_hash", String, ForeignKey("boxes.hash"), nullable=False),
        Column("deal", LargeBinary, nullable=False),
        Column("state", LargeBinary, nullable=False),
    )
    op.create_table(
        "entries",
        Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("game_id", String),
        Column("entry", LargeBinary, nullable=False),
        Column("snapshot", LargeBinary),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "rooms",
        Column("id", String, primary_key=True),
        Column("revision", Integer, nullable=False),
        Column("updated", Double, nullable=False),
        Column("record", LargeBinary, nullable=False),
    )
    op.create_table(
        "letters",
        Column("number", BigInteger, primary_key=True),
        Column("sender", BigInteger, nullable=False),
        Column("recipient", BigInteger, nullable=False, index=True),
        Column("body", LargeBinary, nullable=False),
    )
    if op.get_bind().dialect.name == "postgresql":
        op.execute("ALTER TABLE letters SET UNLOGGED")  # No letter outlives a connection.
