"""One game between bots, dealt from a run's seed."""

from collections.abc import Sequence
from hashlib import shake_128
from typing import NamedTuple

from karczma import _access
from karczma._components.schema import ComponentSet
from karczma._engine.versions import Rules
from karczma._errors import IllegalMove
from karczma._game import Game, record_of
from karczma._records import format as saved
from karczma.bots import Bot, create_bot
from karczma.lab._entrants import BotFailure, Entrant

WHOLE_WIN = 12  # divides among up to four winners


class Fault(NamedTuple):
    seat: int
    cause: str
    record: bytes  # the game just before it


def derived_seed(seed: int, label: str) -> int:
    """128 bits, since a small seed can be worked out from two rounds' dice."""
    return int.from_bytes(shake_128(f"lab:{seed}:{label}".encode()).digest(16))


def bot_seed(seed: int, label: str) -> int:
    return derived_seed(seed, f"bot:{label}") % 2**32


def deal(
    seed: int, number: int, players: int, module: int, components: ComponentSet, rules: Rules
) -> Game:
    return _access.deal(players, module, derived_seed(seed, f"deal:{number}"), components, rules)


def play_out(game: Game, entrants: Sequence[Entrant], seeds: Sequence[int]) -> list[Fault]:
    """A bot that fails is named, and `random` finishes its seat, so that the game still counts."""
    bots: list[Bot] = [entrant.seat(seed) for entrant, seed in zip(entrants, seeds, strict=True)]
    faults = []
    while (seat := game.to_move) is not None:
        try:
            game.play(bots[seat].choose(game.view(seat)))
        except (BotFailure, IllegalMove) as error:
            faults.append(Fault(seat, str(error), record(game, entrants)))
            bots[seat] = create_bot("random", seeds[seat])
    return faults


def record(game: Game, entrants: Sequence[Entrant]) -> bytes:
    return saved.dump(record_of(game)._replace(seats=[saved.Player(bot=e.label) for e in entrants]))


def win_of(game: Game, seat: int) -> int:
    winners = game.winners()
    return WHOLE_WIN // len(winners) if seat in winners else 0
