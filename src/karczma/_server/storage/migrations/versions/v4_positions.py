"""A game may begin from a position."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.add_column("deals", sa.Column("position", sa.Text))
