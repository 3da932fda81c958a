"""Everything that crosses between a table and the page, as types and nothing else.

`python run.py protocol` makes web/src/protocol.gen.ts from them, and the linters fail if it is stale.
"""
