"""The daily game, "Today's evening": one deal for each date, the same for everyone."""

from datetime import date

from karczma._access import seed_of
from karczma._components.words import MODULES
from karczma._game import Game
from karczma._table import autoplay
from karczma._table.protocol.challenges import DailyInfo
from karczma._table.scenarios import Daily
from karczma._table.seating import HOST, Occupant, Seating
from karczma._table.table import Table
from karczma.bots._players.turns import moves_for

RIVAL = "level4"
PAR_LEVEL = "level7"


def deal(day: str) -> Game:
    """Return the day's game. Monday has Module 1, and each later day the next module, up to the last."""
    when = date.fromisoformat(day)
    return Game(2, MODULES[min(when.weekday(), len(MODULES) - 1)], int(day.replace("-", "")))


def day_of(game: Game) -> str | None:
    """Return the day whose deal the game has, if there is one."""
    try:
        day = date.fromisoformat(str(seed_of(game))).isoformat()
    except ValueError:
        return None
    dealt = deal(day)
    is_same = (seed_of(game), game.players, game.module) == (
        seed_of(dealt),
        dealt.players,
        dealt.module,
    )
    return day if is_same else None


def info(day: str) -> DailyInfo:
    """Return the day's module, rival and par. Par is played at a table, against the rival's real seeds."""
    occupants = [Occupant(bot=PAR_LEVEL), Occupant(bot=RIVAL)]
    scenario = Daily(kind="daily", day=day, par=0)
    table = Table(deal(day), Seating(occupants=occupants, tokens=[], invite="", scenario=scenario))
    while not table.finished:
        due = autoplay.due(table)
        if isinstance(due, autoplay.BotTask):
            due = moves_for(due.level, autoplay.bot_seed(0, table), due.view)
        table.play(due)
    return {"module": table.game.module, "rival": RIVAL, "par": table.game.scores()[HOST]}
