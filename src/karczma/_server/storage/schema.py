"""The tables, as the newest migration leaves them."""

import sqlalchemy as sa

metadata = sa.MetaData()
# What no move changes is kept apart, so that a move rewrites little.
deals = sa.Table(
    "deals",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("rules", sa.Integer, nullable=False),
    sa.Column("module", sa.Integer, nullable=False),
    sa.Column("seed", sa.Text, nullable=False),
    sa.Column("components", sa.Text, nullable=False),
    sa.Column("client", sa.String(64), nullable=False),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("position", sa.Text),  # where it began, if not at the set-up
    # It came with moves or a position, or was abandoned, so it counts against its creator's limit
    # of games even when it is finished.
    sa.Column("resumed", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Index("deals_by_client", "client", "created"),
)
games = sa.Table(
    "games",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("revision", sa.Integer, nullable=False),  # grows with any change, chat too
    sa.Column("version", sa.Integer, nullable=False),  # grows with the play
    sa.Column("moved", sa.Double, nullable=False),
    sa.Column("finished", sa.Boolean, nullable=False),
    sa.Column("server_to_move", sa.Boolean, nullable=False),
    sa.Column("summary", sa.Text, nullable=False),
    sa.Column("seating", sa.Text, nullable=False),
    sa.Column("chat", sa.Text, nullable=False),
    sa.Column("moves", sa.Text, nullable=False),
    sa.Column("gestures", sa.Text, nullable=False, server_default="[]"),  # undo steps
    sa.Column("proxies", sa.Text, nullable=False, server_default=""),  # `Table.moved_by`
    sa.Column("private", sa.Text, nullable=False, server_default=""),  # early moves
    sa.Column("clock", sa.Text, nullable=False, server_default=""),
    sa.Column("deadline", sa.Double, nullable=False, server_default="0"),  # in uptime; 0 for none
    sa.Column("club", sa.String(32), nullable=False, server_default=""),  # until it is counted
    sa.Index("games_by_club", "club"),
    sa.Index("games_for_the_server", "server_to_move"),
    sa.Index("games_by_deadline", "deadline"),
)
# One row: the seconds that a server has been up while a clock was running, as of the time `seen`.
uptime = sa.Table(
    "uptime",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("seconds", sa.Double, nullable=False),
    sa.Column("seen", sa.Double, nullable=False),
)
presence = sa.Table(
    "presence",
    metadata,
    sa.Column("game", sa.String(32), primary_key=True),
    sa.Column("member", sa.Integer, primary_key=True),
    sa.Column("process", sa.String(32), primary_key=True),
    sa.Column("connected", sa.Boolean, nullable=False),
    sa.Column("seen", sa.Double, nullable=False),
    sa.Column("looking", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Index("presence_by_process", "process"),
)
analyses = sa.Table(
    "analyses",
    metadata,
    sa.Column("game", sa.String(32), primary_key=True),
    sa.Column("edition", sa.Text, nullable=False),
    sa.Column("content", sa.Text, nullable=False),
)
subscriptions = sa.Table(
    "subscriptions",
    metadata,
    sa.Column("game", sa.String(32), primary_key=True),
    sa.Column("device", sa.String(64), primary_key=True),  # the hash of its push address
    sa.Column("member", sa.Integer, nullable=False),
    sa.Column("subscription", sa.Text, nullable=False),
    sa.Column("renewed", sa.Double, nullable=False),
    sa.Index("subscriptions_by_device", "device"),
)
keyrings = sa.Table(
    "keyrings",
    metadata,
    sa.Column("player", sa.String(64), primary_key=True),  # the hash of the player's key
    sa.Column("game", sa.String(32), primary_key=True),
    sa.Column("token", sa.String(64), primary_key=True),  # its hash
    sa.Column("sealed", sa.LargeBinary, nullable=False),  # the token, encrypted with the key
    sa.Column("added", sa.Double, nullable=False),
    sa.Index("keyrings_by_game", "game"),
)
clubs = sa.Table(
    "clubs",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("components", sa.Text),  # as TOML; NULL for the shipped set
    sa.Column("client", sa.String(64), nullable=False),
)
club_keys = sa.Table(
    "club_keys",
    metadata,
    sa.Column("club", sa.String(32), primary_key=True),
    sa.Column("player", sa.String(64), primary_key=True),
    sa.Column("member", sa.Integer, nullable=False),
    sa.Column("added", sa.Double, nullable=False),
    sa.Index("club_keys_by_player", "player"),
)
club_results = sa.Table(
    "club_results",
    metadata,
    sa.Column("game", sa.String(32), primary_key=True),
    sa.Column("club", sa.String(32), nullable=False),
    sa.Column("ended", sa.Double, nullable=False),
    sa.Column("result", sa.Text, nullable=False),
    sa.Index("club_results_by_club", "club", "ended"),
)
club_days = sa.Table(
    "club_days",
    metadata,
    sa.Column("club", sa.String(32), primary_key=True),
    sa.Column("day", sa.String(10), primary_key=True),
    sa.Column("member", sa.Integer, primary_key=True),
    sa.Column("score", sa.Integer, nullable=False),
    sa.Column("marks", sa.Text, nullable=False),
)
server_values = sa.Table(
    "server_values",
    metadata,
    sa.Column("name", sa.String(32), primary_key=True),
    sa.Column("value", sa.Text, nullable=False),
)
