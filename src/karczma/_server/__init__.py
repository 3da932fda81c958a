"""What a network adds to a table: HTTP and sockets, storage, workers, keys, clubs and push."""
