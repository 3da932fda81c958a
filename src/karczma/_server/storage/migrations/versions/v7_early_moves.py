"""Early moves and clocks.

From this revision on, a seating may have a pace, and `proxies` the letters of an early move and of a clock.
The plans in older seatings become early moves when their rows are read.
"""

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"


def upgrade() -> None:
    op.add_column("games", sa.Column("private", sa.Text, nullable=False, server_default=""))
    op.add_column("games", sa.Column("clock", sa.Text, nullable=False, server_default=""))
    op.add_column("games", sa.Column("deadline", sa.Double, nullable=False, server_default="0"))
    op.create_index("games_by_deadline", "games", ["deadline"])
    uptime = op.create_table(
        "uptime",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seconds", sa.Double, nullable=False),
        sa.Column("seen", sa.Double, nullable=False),
    )
    op.bulk_insert(uptime, [{"id": 1, "seconds": 0, "seen": 0}])
