"""Converts a game to the code in a link, and back. It is a stored format: see docs/files.md."""

import json
import re
import zlib
from base64 import b32decode, b32encode
from functools import cache
from importlib.resources import files
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from karczma import _access
from karczma._checking import Strict, validate
from karczma._errors import InvalidFile, Problem
from karczma._game import Game, record_of, replay
from karczma._records import format as saved
from karczma._records.format import Player
from karczma._table.protocol.commands import SeatNumber
from karczma._table.protocol.links import ScoreMark
from karczma._table.scenarios import LONGEST_CODE, BotSeed, Budget
from karczma._table.tokens import digest
from karczma._texts import Text
from karczma.bots._players.levels import check_level

FORMAT = 1
MOST_MOVES = 5000
_MOST_UNPACKED_KB = 256
_KB = 1024
_CHECK_LENGTH = 8
_BASE32_BLOCK = 8
# Base32 has no `_` or `-`, which chat apps take for emphasis or for the end of a link.
_CODE = re.compile(r"([0-9]{1,4})x([a-z2-7]+)")

_Seats = Annotated[list[SeatNumber], Field(max_length=4)]


class ScoreDetails(Strict):
    """How the bots played in a game whose score is to be beaten, and what help its player had."""

    bot_seed: BotSeed
    budget: Budget
    marks: Annotated[list[ScoreMark], Field(max_length=4)] = []


class LinkedGame(NamedTuple):
    """Everything that a link holds. `score_details` is None in a link for a replay."""

    game: Game
    seats: list[Player]
    resigned: list[int]
    abandoned: bool
    score_details: ScoreDetails | None = None


class _Payload(Strict):
    game: dict[str, Any]
    choices: Annotated[list[Annotated[int, Field(ge=0)]], Field(fail_fast=True)]
    check: str
    resigned: _Seats = []
    abandoned: bool = False
    terms: ScoreDetails | None = None  # the stored key of `score_details`


@cache
def _base_set() -> bytes:
    """Return the set that links leave out, and compress other sets against. It must never change."""
    text = files(__package__).joinpath("base_set.json").read_bytes()
    return _compact(json.loads(text))


def _compact(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False).encode()


def _options(game: Game) -> list[str]:
    """Return the legal moves in an order that does not depend on the engine's."""
    return sorted(str(move) for move in game.legal_moves())


def _check_of(game: Game) -> str:
    return digest(f"{_access.lines_of(game)}{game.scores()}")[:_CHECK_LENGTH]


def _choices_of(game: Game) -> list[int]:
    again, choices = _access.rewound(game, 0), []
    for move in map(str, game.history()):
        choices.append(_options(again).index(move))
        again.play(move)
    return choices


def encode(linked: LinkedGame) -> str:
    """Return the code for a link, or raise if the game does not fit into one."""
    if _access.length_of(linked.game) > MOST_MOVES:
        raise Problem(Text("link_does_not_fit"))
    record = record_of(linked.game)._replace(seats=linked.seats, hints=False)
    game = json.loads(saved.dump(record))
    del game["moves"]
    if game["components"] == json.loads(_base_set()):
        del game["components"]
    payload = _Payload(
        game=game,
        choices=_choices_of(linked.game),
        check=_check_of(linked.game),
        resigned=linked.resigned,
        abandoned=linked.abandoned,
        terms=linked.score_details,
    )
    content = _compact(payload.model_dump(exclude_defaults=True))
    packer = zlib.compressobj(zlib.Z_BEST_COMPRESSION, zdict=_base_set())
    letters = b32encode(packer.compress(content) + packer.flush()).decode()
    code = f"{FORMAT}x{letters.rstrip('=').lower()}"
    if len(code) > LONGEST_CODE or len(content) > _MOST_UNPACKED_KB * _KB:
        raise Problem(Text("link_does_not_fit"))
    return code


def decode(code: str) -> LinkedGame:
    """Replay the game in a link's code. Raise `InvalidFile` if it is damaged, too large or too new."""
    payload = validate(_Payload, saved.json_of(_unpack(code), _MOST_UNPACKED_KB))
    if len(payload.choices) > MOST_MOVES:
        raise InvalidFile(Text("link_too_large"))
    whole = {"components": json.loads(_base_set()), **payload.game, "moves": []}
    record = saved.parse(json.dumps(whole))
    if not record.seats:
        raise InvalidFile(Text("link_damaged"))
    for player in record.seats:
        if player.bot is not None:
            check_level(player.bot)
    game = replay(record)
    for choice in payload.choices:
        options = _options(game)
        if choice >= len(options):
            raise InvalidFile(Text("link_plays_differently"))
        game.play(options[choice])
    if _check_of(game) != payload.check:
        raise InvalidFile(Text("link_plays_differently"))
    return LinkedGame(game, record.seats, payload.resigned, payload.abandoned, payload.terms)


def _unpack(code: str) -> bytes:
    if len(code) > LONGEST_CODE:
        raise InvalidFile(Text("link_too_large"))
    if not (parts := _CODE.fullmatch(code.lower())):
        raise InvalidFile(Text("link_damaged"))
    version, letters = parts.groups()
    if int(version) > FORMAT:
        raise InvalidFile(Text("link_newer"))
    unpacker, limit = zlib.decompressobj(zdict=_base_set()), _MOST_UNPACKED_KB * _KB
    try:
        packed = b32decode(letters + "=" * (-len(letters) % _BASE32_BLOCK), casefold=True)
        content = unpacker.decompress(packed, limit + 1)
    except (ValueError, zlib.error):
        raise InvalidFile(Text("link_damaged")) from None
    if len(content) > limit:
        raise InvalidFile(Text("link_too_large"))
    if not unpacker.eof:
        raise InvalidFile(Text("link_damaged"))
    return content
