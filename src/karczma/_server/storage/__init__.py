"""The database: its tables and migrations, every query, and a table as a row."""
