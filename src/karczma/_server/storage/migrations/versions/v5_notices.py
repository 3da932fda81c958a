"""Notices by web push, kept analyses, and which games were begun from a saved one."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.add_column(
        "deals", sa.Column("resumed", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column(
        "presence", sa.Column("looking", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_table(
        "analyses",
        sa.Column("game", sa.String(32), primary_key=True),
        sa.Column("edition", sa.Text, nullable=False),
        sa.Column("content", sa.Text, nullable=False),
    )
    op.create_table(
        "subscriptions",
        sa.Column("game", sa.String(32), primary_key=True),
        sa.Column("device", sa.String(64), primary_key=True),
        sa.Column("member", sa.Integer, nullable=False),
        sa.Column("subscription", sa.Text, nullable=False),
        sa.Column("renewed", sa.Double, nullable=False),
    )
    op.create_index("subscriptions_by_device", "subscriptions", ["device"])
    op.create_table(
        "server_values",
        sa.Column("name", sa.String(32), primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
