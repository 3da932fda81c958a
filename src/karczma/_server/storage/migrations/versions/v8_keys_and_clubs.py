"""Players' keys and clubs. A seating may now hold a club and a claim, and the chat a notice."""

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
    op.add_column("games", sa.Column("club", sa.String(32), nullable=False, server_default=""))
    op.create_index("games_by_club", "games", ["club"])
    op.create_table(
        "clubs",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("components", sa.Text),
        sa.Column("client", sa.String(64), nullable=False),
    )
    op.create_table(
        "club_keys",
        sa.Column("club", sa.String(32), primary_key=True),
        sa.Column("player", sa.String(64), primary_key=True),
        sa.Column("member", sa.Integer, nullable=False),
        sa.Column("added", sa.Double, nullable=False),
        sa.Index("club_keys_by_player", "player"),
    )
    op.create_table(
        "club_results",
        sa.Column("game", sa.String(32), primary_key=True),
        sa.Column("club", sa.String(32), nullable=False),
        sa.Column("ended", sa.Double, nullable=False),
        sa.Column("result", sa.Text, nullable=False),
        sa.Index("club_results_by_club", "club", "ended"),
    )
    op.create_table(
        "club_days",
        sa.Column("club", sa.String(32), primary_key=True),
        sa.Column("day", sa.String(10), primary_key=True),
        sa.Column("member", sa.Integer, primary_key=True),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("marks", sa.Text, nullable=False),
    )
