"""How the bots look ahead. Compiled with the engine; it only ever sees the position of a view."""
