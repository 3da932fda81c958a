"""The table drawn as text, for the terminal, notebooks and the learning environments."""
