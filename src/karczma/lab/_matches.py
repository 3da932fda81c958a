"""Plays one game between bots, with seeds that are derived from the seed of the run."""

from collections.abc import Sequence
from hashlib import shake_128
from typing import NamedTuple

from karczma import _access
from karczma._components.schema import ComponentSet
from karczma._engine.versions import Rules
from karczma._errors import IllegalMove
from karczma._game import Game, View, record_of
from karczma._records import format as saved
from karczma.bots import Bot, create_bot
from karczma.lab._causes import cause_of
from karczma.lab._entrants import BotFailure, Entrant
from karczma.lab._factories import Factory

WHOLE_WIN = 12  # divisible by any number of winners up to four


class Fault(NamedTuple):
    seat: int
    cause: str
    record: bytes  # the game just before it


def derived_seed(seed: int, label: str) -> int:
    """Derive a 128-bit seed. A small one could be worked out from two rounds of dice."""
    return int.from_bytes(shake_128(f"lab:{seed}:{label}".encode()).digest(16))


def bot_seed(seed: int, label: str) -> int:
    return derived_seed(seed, f"bot:{label}") % 2**32


def deal(
    seed: int, number: int, players: int, module: int, components: ComponentSet, rules: Rules
) -> Game:
    return _access.deal(players, module, derived_seed(seed, f"deal:{number}"), components, rules)


def play_out(game: Game, entrants: Sequence[Entrant], seeds: Sequence[int]) -> list[Fault]:
    """Play the game to its end. If a bot fails, record the fault and let `random` take its seat."""
    bots = [_seated(entrant, seed) for entrant, seed in zip(entrants, seeds, strict=True)]
    faults = []
    while (seat := game.to_move) is not None:
        try:
            game.play(bots[seat].choose(game.view(seat)))
        except (BotFailure, IllegalMove) as error:
            faults.append(Fault(seat, str(error), record(game, entrants)))
            bots[seat] = create_bot("random", seeds[seat])
    return faults


def _seated(entrant: Entrant, seed: int) -> Bot:
    return entrant.seat(seed) if entrant.factory is None else _Guarded(entrant.factory, seed)


class _Guarded:
    """Turns the exceptions of a bot in this process into faults, as a bot's own process does."""

    def __init__(self, factory: Factory, seed: int) -> None:
        self._factory, self._seed = factory, seed
        self._bot: Bot | None = None

    def choose(self, view: View) -> str:
        try:
            if self._bot is None:
                self._bot = self._factory(seed=self._seed)
            return str(self._bot.choose(view))
        except (Exception, SystemExit) as error:
            raise BotFailure(cause_of(error)) from error


def record(game: Game, entrants: Sequence[Entrant]) -> bytes:
    """Return the game as a saved file that names the bots."""
    return saved.dump(record_of(game)._replace(seats=[saved.Player(bot=e.label) for e in entrants]))


def win_of(game: Game, seat: int) -> int:
    """Return the seat's share of the win, in parts of `WHOLE_WIN`."""
    winners = game.winners()
    return WHOLE_WIN // len(winners) if seat in winners else 0
