"""Reads a challenge's file, checks it, and deals its game."""

from typing import Annotated, Final, NamedTuple

from pydantic import Field

from karczma import _access, _files
from karczma._checking import Fault, Faulty, Strict, refuse_newer, validate
from karczma._components import house_rules, reading
from karczma._components.schema import ComponentSet, HouseRules, Module, Number, Positive, Words
from karczma._components.twists import TWISTS
from karczma._engine import versions
from karczma._errors import IllegalMove
from karczma._game import Game, record_of, replay
from karczma._records.format import Seed
from karczma._table.challenges import conditions
from karczma._table.challenges.conditions import Condition
from karczma._table.challenges.fields import Paragraph, Rivals, Stars, Title
from karczma._table.scenarios import Challenge
from karczma._texts import Text

FORMAT: Final = 1
MAX_KB: Final = 2 * reading.MAX_KB  # it may hold a component set
_MOST_MOVES: Final = 5000


class ChallengeFile(Strict):
    format: Positive
    rules: Positive = 1
    title: Title
    story: Paragraph | None = None
    lesson: Paragraph | None = None
    picture: Words = "server"
    stars: Stars
    module: Module
    seed: Seed
    rivals: Rivals
    seat: Number = 0
    house_rules: HouseRules = []
    components: str | None = None
    moves: Annotated[list[Words], Field(max_length=_MOST_MOVES, fail_fast=True)] = []
    round: Positive | None = None

    def scenario(self, id_: str | None) -> Challenge:
        """Return what a table keeps of the file. Only a shipped challenge has an id."""
        kept = self.model_dump(include=set(Challenge.model_fields))
        return Challenge(kind="challenge", id=id_, **kept)


class Dealt(NamedTuple):
    """A challenge that is ready to be played."""

    challenge: Challenge
    game: Game


def read(content: bytes | str) -> ChallengeFile:
    """Parse a file. Its set, and all that depends on the set, is checked only by `deal`."""
    data = reading.toml_of(content, MAX_KB)
    refuse_newer(data, "format", FORMAT)
    file = validate(ChallengeFile, data, strict=False)
    refuse_newer({"format": file.format}, "format", FORMAT)  # it may have been quoted
    refuse_newer({"rules": file.rules}, "rules", versions.current().version)
    if faults := _seat_faults(file) + _twist_faults(file) + _goal_faults(file):
        raise Faulty(faults)
    return file


def _seat_faults(file: ChallengeFile) -> list[Fault]:
    last = len(file.rivals)
    problem = Text("bad_seat", found=file.seat, last=last)
    return [Fault(("seat",), problem)] if file.seat > last else []


def _twist_faults(file: ChallengeFile) -> list[Fault]:
    return [
        Fault(("house_rules", place), Text("needs_module", found=rule, module=first))
        for place, rule in enumerate(file.house_rules)
        if rule in TWISTS and (first := TWISTS[rule].first_module) > file.module
    ]


def _goal_faults(file: ChallengeFile) -> list[Fault]:
    """Find the conditions that contradict an earlier one."""
    faults: list[Fault] = []
    earlier: list[str] = []
    for number, star in enumerate(file.stars):
        for text in star:
            condition, where = conditions.parse(text), ("stars", number)
            faults += [
                Fault(where, Text("contradiction", found=text, other=other))
                for other in earlier
                if _contradict(condition, conditions.parse(other))
            ]
            earlier.append(text)
    return faults


def _module_faults(file: ChallengeFile, components: ComponentSet) -> list[Fault]:
    """Find the conditions that count something which the module lacks."""
    return [
        Fault(("stars", number), Text("needs_module", found=text, module=first))
        for number, star in enumerate(file.stars)
        for text in star
        if (first := conditions.parse(text).first_module(components)) > file.module
    ]


def _contradict(one: Condition, other: Condition) -> bool:
    counts_the_same = (one.measure, one.name) == (other.measure, other.name)
    are_opposed = counts_the_same and one.is_limit != other.is_limit
    return are_opposed and one.shortfall(other.target) > 0


def deal(file: ChallengeFile, id_: str | None = None) -> Dealt:
    """Deal the file's game. If it has moves, the challenge begins at the position after them."""
    with _files.naming("components"):
        given = reading.shipped() if file.components is None else reading.parse(file.components)
    components = house_rules.apply(given, file.house_rules)
    if faults := _module_faults(file, components):
        raise Faulty(faults)
    players, seed = len(file.rivals) + 1, int(file.seed)
    game = _access.deal(players, file.module, seed, components, versions.numbered(file.rules))
    _play_opening(game, file)
    if _access.length_of(game):
        # A table stores a game as its record, so the first position has to survive that.
        game = replay(record_of(game.view(None).sample(seed)))
    return Dealt(file.scenario(id_), game)


def _play_opening(game: Game, file: ChallengeFile) -> None:
    for number, move in enumerate(file.moves):
        if game.round == file.round:
            break
        try:
            game.play(move)
        except IllegalMove as error:
            raise Faulty([Fault(("moves", number), error.text)]) from None
    if file.round not in (None, game.round):
        problem = Text("round_not_reached", found=game.round)
        raise Faulty([Fault(("round",), problem)])
    if game.to_move is None:
        raise Faulty([Fault(("moves",), Text("nothing_left_to_play"))])


def parse(content: bytes | str) -> Dealt:
    """Read and check a whole file, and return its challenge and game."""
    return deal(read(content))
