"""Challenges: a fixed deal, a goal, and up to three stars. docs/challenges.md describes their files."""
