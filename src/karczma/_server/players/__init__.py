"""Players' keys. One key opens all of a player's seats on this server, from any device."""
