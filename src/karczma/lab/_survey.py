"""The games behind a balance report, each boiled down to a few sums."""

import random
from dataclasses import dataclass, replace
from typing import NamedTuple

from karczma._access import state_of
from karczma._components.schema import ComponentSet
from karczma._components.words import MODULES
from karczma._engine import scoring, versions
from karczma._errors import IllegalMove, Problem
from karczma._game import Game
from karczma._texts import Text
from karczma.lab import _matches
from karczma.lab._entrants import BotFailure, Entrant

_PURCHASES = ("buy", "recruit", "upgrade", "nobles")
_ASSIGNED = ("start ", "choose side ")


class Key(NamedTuple):
    topic: str
    module: int
    item: str


class Sums(dict[Key, list[float]]):
    """For each figure, a total and how many things it is over."""

    def add(self, key: Key, value: float) -> None:
        total, count = self.get(key, (0.0, 0.0))
        self[key] = [total + value, count + 1]


@dataclass(frozen=True)
class Survey:
    bot: Entrant
    players: int
    seed: int

    def deal(self, components: ComponentSet, task: tuple[int, int]) -> dict[Key, list[float]]:
        """One deal as the bot likes to play it, and once more with its choices drawn by lot."""
        module, number = task
        sums = Sums()
        game, moves = self._play(components, module, number, by_lot=False)
        _describe(sums, game, moves)
        game, moves = (
            self._play(components, module, number, by_lot=True) if module > 1 else (game, [])
        )
        for seat, _, move in moves:
            if move.startswith(_ASSIGNED):
                topic, item = (
                    ("start", move) if move.startswith("start") else ("side", move.split()[-1])
                )
                sums.add(Key(topic, module, item), _lead(game, seat))
        return dict(sums)

    def _play(
        self, components: ComponentSet, module: int, number: int, by_lot: bool
    ) -> tuple[Game, list[tuple[int, int, str]]]:
        deal = len(MODULES) * number + module
        game = _matches.deal(self.seed, deal, self.players, module, components, versions.current())
        lots = random.Random(f"lots:{self.seed}:{module}:{number}")
        bots = [
            replace(self.bot, place=seat).seat(lots.getrandbits(32)) for seat in range(self.players)
        ]
        moves = []
        while (seat := game.to_move) is not None:
            legal, round_ = game.legal_moves(), game.round
            drawn = by_lot and all(str(move).startswith(_ASSIGNED) for move in legal)
            try:
                move = lots.choice(legal) if drawn else bots[seat].choose(game.view(seat))
                game.play(move)
            except (BotFailure, IllegalMove) as error:
                raise Problem(Text("bot_failed", name=self.bot.name, cause=str(error))) from None
            if drawn or not by_lot:
                moves.append((seat, round_, " ".join(str(move).lower().split())))
        return game, moves


def _lead(game: Game, seat: int) -> float:
    """Points above the mean of the rivals."""
    scores = game.scores()
    return scores[seat] - (sum(scores) - scores[seat]) / (game.players - 1)


def _describe(sums: Sums, game: Game, moves: list[tuple[int, int, str]]) -> None:
    module, state = game.module, state_of(game)
    components = state.box.components
    on_offer = [
        f"buy {name}" for name, card in components.tavern_cards.items() if card.module <= module
    ]
    on_offer += [
        f"recruit {name}" for name, card in components.guests.items() if card.module <= module
    ]
    for item in (*on_offer, *(f"upgrade {name}" for name in components.areas), "nobles"):
        sums[Key("bought", module, item)] = [0, game.players]
    for _, round_, move in moves:
        verb, *rest = move.split()
        if verb in _PURCHASES:
            item = verb if verb == "nobles" else f"{verb} {rest[0]}"
            sums[Key("bought", module, item)][0] += int(rest[0]) if verb == "nobles" else 1
            sums.add(Key("when", module, item), round_)
    for seat, score in enumerate(game.scores()):
        sums.add(Key("seat", module, f"seat {seat + 1}"), _lead(game, seat))
        sums.add(
            Key("wins", module, f"seat {seat + 1}"),
            100 * _matches.win_of(game, seat) / _matches.WHOLE_WIN,
        )
        sums.add(Key("scores", module, "mean"), score)
        sums.add(Key("squares", module, "mean"), score * score)
        sums.add(Key("histogram", module, str(score)), 1)
        for part, points in scoring.score_parts(state, state.seats[seat]).items():
            sums.add(Key("points", module, part.replace("_", " ")), points)
