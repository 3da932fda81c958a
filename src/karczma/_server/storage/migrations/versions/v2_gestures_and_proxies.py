"""What an undo reverses, which moves were made for a person, and who said each line of chat."""

import json

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("games", sa.Column("gestures", sa.Text, nullable=False, server_default="[]"))
    op.add_column("games", sa.Column("proxies", sa.Text, nullable=False, server_default=""))
    connection = op.get_bind()
    chatty = sa.text("SELECT id, seating, chat FROM games WHERE chat <> '[]'")
    for id_, seating, chat in connection.execute(chatty).all():
        try:
            named = _with_names(json.loads(chat), json.loads(seating)["chairs"])
        except (ValueError, LookupError, TypeError):
            continue  # a damaged row must not keep the other games from opening
        update = sa.text("UPDATE games SET chat = :chat WHERE id = :id")
        connection.execute(update, {"chat": json.dumps(named), "id": id_})


def _with_names(
    lines: list[dict[str, int | None]], chairs: list[dict[str, str]]
) -> list[dict[str, object]]:
    """Give each message the name of whoever has its seat now, since the sender was not stored."""
    return [
        {**line, "name": None if line["seat"] is None else chairs[line["seat"]].get("name")}
        for line in lines
    ]
