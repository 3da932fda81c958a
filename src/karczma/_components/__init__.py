"""The printed numbers: their TOML file, its checks, and the frozen set that results."""
