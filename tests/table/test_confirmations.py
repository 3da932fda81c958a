"""A confirmed command is refused if the seats have changed since the player was asked."""

import pytest
from tables import Sitting

from karczma import Game
from karczma._table.refusals import Conflict

CONFIRMED = [
    {"do": "seat", "seat": 0, "to": "bot"},
    {"do": "seat", "seat": 0, "to": "open"},
    {"do": "resign", "seat": 0},
    {"do": "abandon", "agree": True},
    {"do": "leave"},
]
MEANWHILE = [
    {"do": "seat", "seat": 1, "to": "bot"},
    {"do": "resign", "seat": 1},
    {"do": "abandon", "agree": True},
    {"do": "leave"},
]


@pytest.mark.parametrize("meanwhile", MEANWHILE)
@pytest.mark.parametrize("command", CONFIRMED)
def test_a_stale_confirmation_does_nothing(command, meanwhile):
    sitting = Sitting(Game(2, 1, 0)).play("keep")
    seen = sitting.update()["stamp"]
    sitting.send(1, **meanwhile)
    with pytest.raises(Conflict, match="have changed"):
        sitting.send(0, **command, seen=seen)


@pytest.mark.parametrize("command", CONFIRMED[:-1])
def test_a_confirmation_outlasts_moves_and_chat_and_can_be_repeated(command):
    sitting = Sitting(Game(2, 1, 0)).play("keep")
    seen = sitting.update()["stamp"]
    before = sitting.play("keep").send(1, do="say", text="hi").table.seating
    after = sitting.send(0, **command, seen=seen).table.seating
    assert before != after == sitting.send(0, **command, seen=seen).table.seating
