"""The calls that OpenSpiel has too, in a game of backgammon. The argument is that game's seed."""

import pickle
import random
import sys
from typing import Any

import pyspiel
from _calls_timing import POSITIONS, Call, serve

LONGEST_GAME = 200  # moves and rolls; a few random games are far longer, and slower to copy


def positions(rng: random.Random) -> list[Any]:
    """Return a game of random moves at evenly spaced decisions."""
    state, decisions = pyspiel.load_game("backgammon").new_initial_state(), []
    while not state.is_terminal() and len(state.history()) < LONGEST_GAME:
        if not state.is_chance_node():
            decisions.append(state.clone())
        state.apply_action(rng.choice(state.legal_actions()))
    step = len(decisions) // (POSITIONS + 1)
    return decisions[step::step][:POSITIONS]


def calls_at(state: Any) -> dict[str, Call]:
    moving = state.clone()
    player, action = state.current_player(), state.legal_actions()[0]

    def play_and_undo() -> None:
        moving.apply_action(action)
        moving.undo_action(player, action)

    return {
        "copy": state.clone,
        "pickle and unpickle": lambda: pickle.loads(pickle.dumps(state)),
        "play, undo": play_and_undo,
    }


if __name__ == "__main__":
    calls = [calls_at(state) for state in positions(random.Random(int(sys.argv[1])))]
    serve({name: [each[name] for each in calls] for name in calls[0]})
