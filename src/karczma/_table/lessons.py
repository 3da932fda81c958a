"""The first game of each module: a fixed deal against the weakest level, with a move recommended."""

from karczma._engine import play
from karczma._engine.moves import Act
from karczma._engine.state import State
from karczma._game import Game
from karczma._table.aids import serve_all
from karczma.bots._easy import by_rule_of_thumb
from karczma.bots._levels import LEVELS

RIVAL = LEVELS[0]
FIRST_PURCHASE = "dishwasher"
# By module. Whoever follows the recommendations wins these, and meets what the tips speak of.
_SEEDS = {1: 39, 2: 32, 3: 36, 4: 37, 5: 25}


def deal(module: int) -> Game:
    return Game(2, module, _SEEDS[module])


def recommendation(known: State) -> Act:
    """By rules of thumb, since each of those has a reason that fits in a sentence."""
    legal = play.legal_moves(known)
    return (
        _first_purchase(known, legal)
        or _upgrade_before_serving(known, legal)
        or by_rule_of_thumb(known, legal, "lesson")
    )


def _first_purchase(known: State, legal: list[Act]) -> Act | None:
    if known.round > 1 or known.turn.placed:
        return None
    buys = (move for move in legal if move.verb == "buy")
    return next((move for move in buys if known.box.cards[move.item].name == FIRST_PURCHASE), None)


def _upgrade_before_serving(known: State, legal: list[Act]) -> Act | None:
    if (pause := serve_all.pause(known)) is None:
        return None
    area = next(area for area in known.box.areas if area.name == pause["area"])
    upgrade = area.upgrade[pause["returned"]]
    return upgrade if upgrade in legal else None
