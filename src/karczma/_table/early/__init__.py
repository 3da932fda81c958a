"""Early moves: a private list that a seat makes while others are still deciding.

`moves.py` has the stored list, `deciding.py` makes and changes it, `checking.py` finds how much of it
still holds, and `playing.py` plays it when the seat's turn comes.
"""
