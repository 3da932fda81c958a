"""A seating now says what keeps a game out of the records. Of that, an older row can tell its rules."""

import json
from hashlib import sha256

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"

# Of the set that was shipped until now, as JSON with sorted keys: without its defaults, and with them.
_SHIPPED = {
    "3c06d49e3464d436333948711d0e799ec5f93409d67a271659aac384687f066a",
    "1ed16abcf0fae8c2f6e81826f5afbdcb47bb65ae67a7eb59ccb5352c828a0d47",
}


def upgrade() -> None:
    connection = op.get_bind()
    rows = sa.text("SELECT id, seating, components FROM games JOIN deals USING (id)")
    for id_, seating, components in connection.execute(rows).all():
        try:
            canonical = json.dumps(json.loads(components), sort_keys=True)
            marked = json.loads(seating) | {"own_rules": True}
        except (ValueError, TypeError):
            continue  # a damaged row must not keep the other games from opening
        if sha256(canonical.encode()).hexdigest() not in _SHIPPED:
            update = sa.text("UPDATE games SET seating = :seating WHERE id = :id")
            connection.execute(update, {"seating": json.dumps(marked), "id": id_})
