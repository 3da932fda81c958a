"""Notices with the tab closed, by web push. Only `sender` needs the `push` extra."""
