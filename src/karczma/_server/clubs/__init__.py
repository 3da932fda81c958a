"""Clubs: a group's members, usual game, results and standings."""
