"""Players' keys. From this revision on, a seating may hold a claim to a seat, and the chat a notice."""

import sqlalchemy as sa
from alembic import op

revision = "8"
down_revision = "7"


def upgrade() -> None:
    op.create_table(
        "keyrings",
        sa.Column("player", sa.String(64), primary_key=True),
        sa.Column("game", sa.String(32), primary_key=True),
        sa.Column("token", sa.String(64), primary_key=True),
        sa.Column("sealed", sa.LargeBinary, nullable=False),
        sa.Column("added", sa.Double, nullable=False),
    )
    op.create_index("keyrings_by_game", "keyrings", ["game"])
