"""Tournaments and training."""

__all__: list[str] = []
