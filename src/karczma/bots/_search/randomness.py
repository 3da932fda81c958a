"""A bot's own chance."""

from typing import Final, final, get_args

from mypy_extensions import i64

from karczma._engine import chance
from karczma._engine.state import Phase, State

_FIRST_BATCH: Final = 32  # numbers
_PHASES: Final = get_args(Phase)


@final
class RandomStream:
    """Numbers from a stream that no game uses, so a game's seed tells a bot nothing."""

    def __init__(self, seed: str, label: str) -> None:
        self.seed: Final = f"bot:{seed}"
        self.label: Final = label
        self.numbers = b""
        self.made: i64 = 0
        self.used: i64 = 0

    def below(self, limit: i64) -> i64:
        if self.used == self.made:
            self.made = 2 * self.made + _FIRST_BATCH
            self.numbers = chance.stream(self.seed, self.label, self.made)
        self.used += 1
        return chance.number(self.numbers, self.used - 1) % limit

    def face(self) -> i64:
        return self.below(6) + 1


def stream_at(state: State, seed: str) -> RandomStream:
    """Its label only has to tell one decision from another."""
    seat, phase = state.seat, _PHASES.index(state.phase)
    label = f"{state.round}:{seat.number}:{phase}:{seat.counter_guests}:{seat.dice}"
    return RandomStream(seed, label)
