"""Where slow work is done, so that the event loop never waits for it, and whose turn it is."""
