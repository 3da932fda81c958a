"""The rules. Compiled by mypyc in a wheel; the same source also runs as it is.

A position (`state`) is small integers and byte strings. What never changes during a game (`box`)
is made once for a component set and module, moves included. Each other file is one part of the rules.
"""
