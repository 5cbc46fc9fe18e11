"""Records gain fields, with defaults that suit the old ones. Boxes and states migrate as they are read."""

from alembic import op
from sqlalchemy import BigInteger, Column, Double, ForeignKey, LargeBinary, String

revision = "2"
down_revision = "1"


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
