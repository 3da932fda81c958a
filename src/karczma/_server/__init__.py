"""What a network adds to a table: routes, storage, the tables in memory, presence and workers."""
