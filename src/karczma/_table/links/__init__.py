"""Links that hold a whole game, so that they need no stored table: replays, and "Beat my score"."""
