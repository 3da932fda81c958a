"""Plays the games of a balance report, and reduces each to a few sums."""

import random
from collections import Counter
from dataclasses import dataclass, replace
from statistics import fmean
from typing import NamedTuple

from karczma._access import state_of
from karczma._components.schema import ComponentSet
from karczma._components.words import MODULES
from karczma._engine import notation, play, scoring, versions
from karczma._engine.box import Box
from karczma._engine.moves import Act
from karczma._errors import IllegalMove, Problem
from karczma._game import Game
from karczma._records import history
from karczma._texts import Text
from karczma.lab import _matches
from karczma.lab._entrants import BotFailure, Entrant
from karczma.lab._usage import usage


class _Played(NamedTuple):
    seat: int
    round: int
    move: Act


class Key(NamedTuple):
    """Identifies one figure of the report."""

    topic: str
    module: int
    item: str


class Sums(dict[Key, list[float]]):
    """Maps each figure to its total and its number of observations."""

    def add(self, key: Key, value: float) -> None:
        total, count = self.get(key, (0.0, 0.0))
        self[key] = [total + value, count + 1]


@dataclass(frozen=True)
class Survey:
    bot: Entrant
    players: int
    seed: int

    def deal(self, components: ComponentSet, task: tuple[int, int]) -> dict[Key, list[float]]:
        """Play one deal normally, and again with start cards and sides assigned at random."""
        module, number = task
        sums = Sums()
        _add_game(sums, *self._play(components, module, number, randomised=False))
        if components.has_sides(module):  # the modules with start cards have sides too
            game, moves = self._play(components, module, number, randomised=True)
            for seat, _, move in moves:
                if choice := _randomisable(move):
                    topic, item = choice
                    sums.add(Key(topic, module, item), _lead(game, seat))
                    sums.add(Key(f"{topic}_wins", module, item), _win_percent(game, seat))
        return dict(sums)

    def mean_score(self, task: tuple[ComponentSet, int, int]) -> float:
        game, _ = self._play(*task, randomised=False)
        return fmean(game.scores())

    def _play(
        self, components: ComponentSet, module: int, number: int, randomised: bool
    ) -> tuple[Game, list[_Played]]:
        """Play a game. Return it with the randomly assigned moves if `randomised`, or else all moves."""
        deal = len(MODULES) * number + module
        game = _matches.deal(self.seed, deal, self.players, module, components, versions.current())
        rng = random.Random(f"lots:{self.seed}:{module}:{number}")
        bots = [
            replace(self.bot, place=seat).seat(rng.getrandbits(32)) for seat in range(self.players)
        ]
        moves = []
        while (seat := game.to_move) is not None:
            state = state_of(game)
            legal, round_ = play.legal_moves(state), game.round
            is_random = randomised and all(map(_randomisable, legal))
            try:
                chosen = rng.choice(legal) if is_random else bots[seat].choose(game.view(seat))
                move = history.legal_move(state, str(chosen))
            except (BotFailure, IllegalMove) as error:
                raise Problem(Text("bot_failed", name=self.bot.name, cause=str(error))) from None
            game.play(move)
            if is_random or not randomised:
                moves.append(_Played(seat, round_, move))
        return game, moves


def _randomisable(move: Act) -> tuple[str, str] | None:
    """Return the topic and the item if the move picks a start card or a side."""
    if move.kind == "start":
        return "start", str(move)
    option = notation.chosen_by(move) if move.kind == "choose" else None
    return ("side", option.name) if option and option.kind == "side" else None


def _purchase(box: Box, move: Act) -> tuple[str, int] | None:
    """Return what the move buys with thalers or beer, and how many."""
    if move.kind == "nobles":
        return "nobles", move.item + 1
    if move.kind == "upgrade":
        return str(box.areas[move.item].upgrade[0]), 1
    return (str(move), 1) if move.kind in ("buy", "recruit") else None


def _treat(move: Act) -> tuple[str, int] | None:
    return (f"side {move.side}", 1) if move.side else None


def _lead(game: Game, seat: int) -> float:
    """Return the seat's score minus the mean of its rivals' scores."""
    scores = game.scores()
    return scores[seat] - (sum(scores) - scores[seat]) / (game.players - 1)


def _win_percent(game: Game, seat: int) -> float:
    return 100 * _matches.win_of(game, seat) / _matches.WHOLE_WIN


def _compare_winners(sums: Sums, game: Game, moves: list[_Played], on_offer: list[str]) -> None:
    """Add how much more of each thing the winners bought or used than the losers."""
    box, winners = state_of(game).box, game.winners()
    losers = [seat for seat in range(game.players) if seat not in winners]
    done: Counter[tuple[int, str]] = Counter()
    for seat, _, move in moves:
        if used := _purchase(box, move) or _treat(move):
            done[seat, used[0]] += used[1]
    sides = [
        f"side {name}" for name in box.components.sides if box.components.has_sides(game.module)
    ]
    for item in (*on_offer, *sides) if losers else ():
        theirs, others = (fmean(done[seat, item] for seat in seats) for seats in (winners, losers))
        sums.add(Key("winners", game.module, item), theirs - others)


def _add_game(sums: Sums, game: Game, moves: list[_Played]) -> None:
    """Add one game's purchases, wins and scores to the sums."""
    module, state = game.module, state_of(game)
    components = state.box.components
    on_offer = [
        f"buy {name}" for name, card in components.tavern_cards.items() if card.module <= module
    ]
    on_offer += [
        f"recruit {name}" for name, card in components.guests.items() if card.module <= module
    ]
    on_offer += [*(f"upgrade {name}" for name in components.areas), "nobles"]
    _compare_winners(sums, game, moves, on_offer)
    for item in on_offer:
        sums[Key("bought", module, item)] = [0, game.players]
    for _, round_, move in moves:
        if bought := _purchase(state.box, move):
            item, count = bought
            sums[Key("bought", module, item)][0] += count
            sums.add(Key("when", module, item), round_)
    used = usage(game)
    for item, was_used in used.chances:
        sums.add(Key("use", module, item), 100 * was_used)
    for source, nobles in used.nobles.items():
        sums[Key("nobles", module, source)] = [nobles, game.players]
    for seat, score in enumerate(game.scores()):
        sums.add(Key("seat", module, f"seat {seat + 1}"), _lead(game, seat))
        sums.add(Key("wins", module, f"seat {seat + 1}"), _win_percent(game, seat))
        sums.add(Key("scores", module, "mean"), score)
        sums.add(Key("squares", module, "mean"), score * score)
        sums.add(Key("histogram", module, str(score)), 1)
        for part, points in scoring.score_parts(state, state.seats[seat]).items():
            sums.add(Key("points", module, part.replace("_", " ")), points)
