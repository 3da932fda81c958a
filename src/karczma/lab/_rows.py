"""Games as tidy rows: lists of flat dictionaries, which pandas and polars take as they are."""

from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import Any

from karczma._access import players_of, state_of
from karczma._engine import scoring
from karczma._errors import Problem
from karczma._game import Game
from karczma._records.format import Player
from karczma._texts import Text
from karczma.lab import _record_names

Record = Game | str | PathLike[str]  # a game, a saved game, or a folder of those
Records = Record | Iterable[Record]
Row = dict[str, Any]

_MOVE_FIELDS = (
    "verb", "face", "space", "origin", "to", "card", "area", "side", "count", "number", "option",
)  # fmt: skip
_OF_NO_SEAT: Row = {"player": None, "won": False}


def seat_rows(records: Records) -> Iterator[Row]:
    for name, game in _games(records):
        state = state_of(game)
        places, is_over = scoring.places(state), game.to_move is None
        for seat, who in enumerate(_seats(game)):
            yield {
                "game": name,
                "seat": seat,
                **who,
                "players": game.players,
                "module": game.module,
                "finished": is_over,
                "place": places[seat],
                "score": scoring.score(state, state.seats[seat]),
                **scoring.score_parts(state, state.seats[seat]),
            }


def move_rows(records: Records) -> Iterator[Row]:
    for name, game in _games(records):
        seats = _seats(game)
        events = [event for event in game.events() if event.kind == "move"]
        for event, move in zip(events, game.history(), strict=True):
            assert event.seat is not None
            yield {
                "game": name,
                "move": event.move,
                "round": event.round,
                "seat": event.seat,
                **seats[event.seat],
                "text": str(move),
                **{field: getattr(move, field) for field in _MOVE_FIELDS},
            }


def event_rows(records: Records) -> Iterator[Row]:
    for name, game in _games(records):
        seats = _seats(game)
        for event in game.events():
            who = _OF_NO_SEAT if event.seat is None else seats[event.seat]
            yield {"game": name, **event._asdict(), **who}


def _seats(game: Game) -> list[Row]:
    """Return the columns that say who plays each seat, and whether it won."""
    players, winners = players_of(game) or [Player()] * game.players, game.winners()
    return [
        {"player": player.name or player.bot, "won": seat in winners}
        for seat, player in enumerate(players)
    ]


def _games(records: Records) -> Iterator[tuple[str, Game]]:
    """Yield each game with its name: its file's path, or else its place among the records."""
    several = (
        records if isinstance(records, Iterable) and not isinstance(records, str) else [records]
    )
    for place, record in enumerate(several):
        if isinstance(record, Game):
            yield str(place), record
        elif isinstance(record, str | PathLike):
            yield from ((str(file), Game.load(file)) for file in _files_at(Path(record)))
        else:
            kind = type(record).__name__
            raise TypeError(f"a record is a Game or the path of a file or folder, not a {kind}")


def _files_at(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = [file for file in path.iterdir() if _is_a_record(file)]
    if not files:
        raise Problem(Text("no_records", folder=str(path)))
    return sorted(files)


def _is_a_record(file: Path) -> bool:
    """Leave out hidden files, and the part of a game that a tournament saves when a bot fails."""
    is_left_out = file.name.startswith(".") or _record_names.is_of_a_fault(file.name)
    return file.suffix.lower() == ".json" and not is_left_out
