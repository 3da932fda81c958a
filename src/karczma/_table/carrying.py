"""What carrying a die means in moves. The engine has none that takes a die back."""

from karczma._engine.notation import die_text
from karczma._errors import Problem
from karczma._table.protocol.commands import CarryDie, Steps
from karczma._texts import Text


def in_planning(carry: CarryDie, planned: list[str]) -> Steps:
    """A placed die is lifted by taking the plan back to it, and laying the rest out again."""
    onto = [] if carry.space is None else [die_text("place", carry.face, [carry.space])]
    if carry.origin is None:
        return Steps(kind="steps", moves=onto)
    placement = die_text("place", carry.face, [carry.origin])
    if placement not in planned:
        raise Problem(Text("not_placed", face=carry.face, space=carry.origin))
    later = planned[::-1].index(placement)
    return Steps(kind="steps", back=later + 1, moves=planned[len(planned) - later :] + onto)


def in_serving(carry: CarryDie) -> str:
    if carry.space is None:
        raise Problem(Text("planning_over"))
    if carry.origin is None:
        return die_text("place", carry.face, [carry.space])
    if carry.origin == carry.space:
        return die_text("serve", carry.face, [carry.space])
    return die_text("move", carry.face, [carry.origin, carry.space])
