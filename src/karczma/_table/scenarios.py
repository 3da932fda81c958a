"""What makes a table more than an ordinary game. A scenario is stored with the seating."""

from datetime import date
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from karczma._checking import Strict
from karczma._components.schema import Key, Number, TwistName, Words
from karczma._errors import Problem
from karczma._table.challenges.fields import Paragraph, Rivals, Stars, Title
from karczma._texts import Text

LONGEST_CODE = 8000  # in a link that holds a game
BOT_SEED_DIGITS = 20  # hexadecimal ones, since JSON readers round large numbers

BotSeed = Annotated[str, Field(pattern=f"^[0-9a-f]{{1,{BOT_SEED_DIGITS}}}$")]
Budget = Annotated[int, Field(ge=1)]  # the positions that the expert examines in a turn


def _real_day(text: str) -> str:
    try:
        if date.fromisoformat(text).isoformat() == text:
            return text
    except ValueError:
        pass
    raise Problem(Text("bad_day"))


Day = Annotated[str, AfterValidator(_real_day)]


class Lesson(Strict):
    kind: Literal["lesson"]


class Medals(Strict):
    """The score that each medal needs."""

    bronze: int
    silver: int
    gold: int


class Daily(Strict):
    kind: Literal["daily"]
    day: Day  # the day on which it was begun, by the player's own calendar


class MedalDaily(Daily):
    medals: Medals
    twist: TwistName | None


class ParDaily(Daily):
    """A day's game that was begun in version 0.1.0, which had one par in place of the medals."""

    par: int


class ScoreToBeat(Strict):
    """A game from a "Beat my score" link."""

    kind: Literal["score_to_beat"]
    score: int  # the one to beat
    bot_seed: BotSeed
    budget: Budget
    # The link's code, which holds the seed and the sender's game.
    code: Annotated[str, Field(max_length=LONGEST_CODE)]


class Challenge(Strict):
    """A game with a goal. The table keeps all of it, so a later edit of its file changes no game."""

    kind: Literal["challenge"]
    id: Key | None  # None for a player's own file
    title: Title
    story: Paragraph | None
    lesson: Paragraph | None
    picture: Words
    stars: Stars  # the conditions of each
    seat: Number
    rivals: Rivals


Scenario = Lesson | MedalDaily | ParDaily | ScoreToBeat | Challenge
