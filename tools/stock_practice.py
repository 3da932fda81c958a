"""Find the positions for practising habits. Needed again when the rules, the set or the weights change.

python run.py stock-practice
"""

import gzip
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

from karczma import Game
from karczma._components.words import MODULES
from karczma._engine import play
from karczma._engine.moves import Act
from karczma._engine.state import State
from karczma.bots._coach.analysis import BUDGET, finding_on
from karczma.bots._coach.causes import LossCause, early_upgrades
from karczma.bots._coach.decisions import Decision, decisions
from karczma.bots._players import shipped_networks
from karczma.bots._players.effort import HURRIED_BUDGET
from karczma.bots._players.turns import moves_for
from karczma.bots._puzzles.practice import FILE, POSITIONS_PER_CAUSE
from karczma.bots._search.beam import Beam

TARGET = Path(__file__).parents[1] / "src/karczma/bots/_puzzles" / FILE
BOTS = ("level2", "level3", "level4")
MOST_GAMES, BEAM_WIDTH = 100, 10
ABOUT_DICE = ("juggle", "place", "ready", "move", "serve")
LAST_ROUND = 7  # the last round is for puzzles
LEAST_SHARE = 0.5  # of the mistake's margin


def main_cause(decision: Decision, budget: int) -> LossCause | None:
    """Return the cause that explains most of a mistake, if the decision is one."""
    mistake = finding_on(decision, budget)["mistake"]
    if mistake is None:
        return None
    least = LEAST_SHARE * mistake["margin"]
    return next((cause for cause, cost in mistake["causes"].items() if cost >= least), None)


def lapses(decision: Decision, wanted: set[LossCause]) -> Iterator[Decision]:
    """Yield the bot's decision, and others with the habits that bots seldom have."""
    yield decision
    if decision.moves[0].kind == "redraw":
        yield decision._replace(moves=[decision.known.box.moves.catalogue["keep"]])
    if not decision.is_turn:
        return
    known, judge = decision.known, shipped_networks.estimator().judge
    end, upgrades = known.box.moves.end, set(known.box.moves.catalogue.of_kind("upgrade"))
    best = Beam(judge, BEAM_WIDTH, HURRIED_BUDGET).whole_turn(known)[0].moves()
    if "late_upgrades" in wanted and upgrades.intersection(best):
        without = Beam(judge, BEAM_WIDTH, HURRIED_BUDGET, upgrades).whole_turn(known)[0]
        yield decision._replace(moves=[*without.moves(), end])
    if "order" in wanted and early_upgrades(best, known):
        yield decision._replace(moves=[*with_dice_served_first(known, best), end])


def with_dice_served_first(known: State, turn: list[Act]) -> list[Act]:
    """Return the turn with its purchases after its dice, leaving out what is then illegal."""
    state, played = known.branch(), []
    for move in sorted(turn, key=lambda move: move.kind not in ABOUT_DICE):
        if move in play.legal_moves(state):
            play.apply(state, move)
            played.append(move)
    while known.box.moves.end not in (legal := play.legal_moves(state)):
        play.apply(state, legal[0])
        played.append(legal[0])
    return played


def positions(seed: int, wanted: set[LossCause]) -> Iterator[tuple[LossCause, dict[str, Any]]]:
    """Yield at most one position of a game for each wanted cause. The site's coach must agree."""
    module, bot = MODULES[seed % len(MODULES)], BOTS[seed % len(BOTS)]
    game = Game(2, module, seed)
    while game.round <= LAST_ROUND:
        for move in moves_for(bot, seed, game.view(game.to_move)):
            game.play(move)
    for decision in decisions(game):
        for lapse in lapses(decision, wanted):
            cause = main_cause(lapse, HURRIED_BUDGET)
            if cause and cause in wanted and cause == main_cause(lapse, BUDGET):
                wanted.remove(cause)
                moves = [*map(str, game.history()[: lapse.at])]
                played = [*map(str, lapse.moves)]
                yield cause, {"module": module, "seed": seed, "moves": moves, "played": played}


def main() -> None:
    stock: dict[LossCause, list[dict[str, Any]]] = {cause: [] for cause in get_args(LossCause)}
    for seed in range(MOST_GAMES):
        wanted = {cause for cause, found in stock.items() if len(found) < POSITIONS_PER_CAUSE}
        if not wanted:
            TARGET.write_bytes(gzip.compress(json.dumps(stock).encode(), mtime=0))
            return
        for cause, position in positions(seed, wanted):
            print(f"Game {seed} has a position for {cause}.", flush=True)
            stock[cause].append(position)
    sys.exit(f"{MOST_GAMES} games had too few positions.")


if __name__ == "__main__":
    main()
