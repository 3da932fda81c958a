"""Saved games: their format, and the move log from which a position is rebuilt."""
