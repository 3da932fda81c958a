"""Keeping tables and answering for them, the same on a server and in a browser's worker."""
