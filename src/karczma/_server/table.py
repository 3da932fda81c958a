"""A game with its people. A request changes a copy, which counts only once it is stored."""

import copy
import json
from collections.abc import Iterable
from functools import lru_cache
from os.path import commonprefix
from time import time
from typing import Any, NamedTuple

from karczma._components import reading
from karczma._components.schema import ComponentSet
from karczma._engine import RULES_VERSION, openly, play
from karczma._engine.state import DRAFTING, Event, State
from karczma._game import Game, narrate, record_of
from karczma._records import history
from karczma._records.format import Record
from karczma._server import orders
from karczma._server.refusal import Refusal
from karczma._server.seating import Seating
from karczma._server.store import Row
from karczma._texts import Text

_CHAT_KEPT = 50


class Step(NamedTuple):
    """A move that showed nothing new."""

    seat: int
    move: str
    forced: bool  # the page played it unasked
    phase: int


@lru_cache(maxsize=32)
def _components(stored: str) -> ComponentSet:
    return reading.check(json.loads(stored))


class Table:
    def __init__(self, id_: str, game: Game, seating: Seating) -> None:
        self.id = id_
        self.game = game
        self.seating = seating
        self.revision = self.version = 0
        self.moved = time()
        self.chat: list[dict[str, Any]] = []
        self.moves = ""  # one a line
        self.trail: list[Step] = []  # since the last new card or die
        # What the latest change set off: the events of each move from number `news_from`.
        self.news: list[list[Event]] = []
        self.news_from = 0
        self._seen: dict[str, Any] | None = None

    @classmethod
    def from_row(cls, row: Row, before: "Table | None" = None) -> "Table":
        """Goes on from `before` where it can, which also gives the news since then."""
        if row["rules"] > RULES_VERSION:
            raise Refusal(503, Text("newer_rules", found=row["rules"], known=RULES_VERSION))
        seating = Seating.model_validate_json(row["seating"])
        if before is not None and row["moves"].startswith(before.moves):
            table = before.next()
        else:
            game = Game(
                len(seating.chairs), row["module"], int(row["seed"]), _components(row["components"])
            )
            table = cls(row["id"], game, seating)
        table.play(row["moves"][len(table.moves) :].splitlines())
        if not table.news_from:  # it was played from the start: only what differs is news
            shared = table.length
            if before is not None:
                shared = len(commonprefix([before.game._log, table.game._log]))  # noqa: RUF071
            table.news, table.news_from = table.news[shared:], shared
        table.seating, table.chat = seating, json.loads(row["chat"])
        table.revision, table.version, table.moved = row["revision"], row["version"], row["moved"]
        return table

    def columns(self, before: "Table | None" = None) -> dict[str, Any]:
        """To be stored; what is as in `before` is left out."""
        game = self.game
        summary = {
            "module": game.module,
            "round": game.round,
            "to_move": self.to_move,
            "scores": game.scores(),
            "winners": game.winners(),
        }
        columns = {
            "revision": self.revision,
            "version": self.version,
            "moved": self.moved,
            "finished": game.to_move is None,
            "server_to_move": self.server_to_move,
            "summary": json.dumps(summary),
            "moves": self.moves,
        }
        if before is None or before.seating is not self.seating:
            columns["seating"] = self.seating.model_dump_json(exclude_defaults=True)
        if before is None or before.chat is not self.chat:
            columns["chat"] = json.dumps(self.chat)
        return columns

    def next(self) -> "Table":
        table = copy.copy(self)
        table.game, table.trail = self.game.copy(), self.trail.copy()
        table.news, table.news_from, table._seen = [], self.length, None
        table.revision += 1
        return table

    @property
    def length(self) -> int:
        return len(self.game._log)

    @property
    def to_move(self) -> int | None:
        return None if self.seating.waiting else self.game.to_move

    @property
    def server_to_move(self) -> bool:
        if (seat := self.to_move) is None:
            return False
        chair = self.seating.chairs[seat]
        return chair.bot is not None or orders.cover(chair.orders, self.game)

    def known(self) -> State:
        return openly.known(self.game._state)

    def seen(self) -> dict[str, Any]:
        """The same for every seat, so it is made once."""
        if self._seen is None:
            self._seen = openly.describe(self.game._state)
        return self._seen

    def plays(self, member: int | None) -> bool:
        """Is the decision that member's own?"""
        if (seat := self.to_move) is None or member is None:
            return False
        return self.seating.chairs[seat].member == member and not self.seating.chairs[seat].bot

    def expect(self, version: int) -> None:
        if version != self.version:
            raise Refusal(409, Text("stale", version=self.version))

    def advance_version(self) -> None:
        self.version += 1
        self.moved = time()

    def play(self, moves: Iterable[str]) -> None:
        for move in moves:
            game, phase = self.game, self.game._state.phase
            forced = len(game.legal_moves()) == 1
            events = narrate(game, move)
            seat, text = events[0].seat, events[0].what
            self.news.append(events)
            self.moves += f"{text}\n"
            self.trail.append(Step(seat, text, forced and text not in ("ready", "end"), phase))
            if not game.can_undo():
                self.trail.clear()

    def play_as(self, member: int, moves: list[str]) -> None:
        if self.seating.waiting:
            raise Refusal(409, Text("seats_open"))
        for move in moves:
            if self.game.to_move is not None and not self.plays(member):
                raise Refusal(403, Text("not_your_move"))
            self.play([move])
            # A later refusal would undo this move, and still tell of what it showed.
            if not self.game.can_undo():
                break

    def own_trail(self, member: int | None) -> list[Step]:
        """The moves that this member may take back. A finished game has shown its deal."""

        def is_own(step: Step) -> bool:
            chair = self.seating.chairs[step.seat]
            ordered = step.phase == DRAFTING and chair.orders.draft != "ask"  # it would be replayed
            return member is not None and chair.member == member and not (chair.bot or ordered)

        start = len(self.trail)
        while start and is_own(self.trail[start - 1]) and self.game.to_move is not None:
            start -= 1
        return self.trail[start:]

    def take_back(self, member: int, moves: int) -> None:
        if moves > len(self.own_trail(member)):
            raise Refusal(409, Text("not_your_undo"))
        for _ in range(moves):
            self.game.undo()
            self.moves = self.moves.removesuffix(f"{self.trail.pop().move}\n")
        self.news_from = self.length

    def say(self, seat: int | None, text: str) -> None:
        if self.chat and (self.chat[-1]["seat"], self.chat[-1]["text"]) == (seat, text):
            raise Refusal(409, Text("said_already"))
        number = self.chat[-1]["number"] + 1 if self.chat else 1
        self.chat = [*self.chat, {"number": number, "seat": seat, "text": text}][-_CHAT_KEPT:]

    def record_for(self, member: int | None) -> Record:
        if self.game.to_move is not None and (self.seating.online or member is None):
            raise Refusal(403, Text("secret_deal"))
        return record_of(self.game)._replace(seats=self.seating.players())

    def position(self, moves: int) -> State:
        """As it was known after so many moves."""
        if not 0 <= moves <= self.length:
            raise Refusal(422, Text("no_position", moves=self.length))
        return openly.known(self.game._origin.replay(self.game._log[:moves]))

    def story(self) -> dict[str, Any]:
        """The events of the set-up and of every move, and the scores after each round."""
        opening: list[Event] = []
        state = self.game._origin.begin(opening)
        log, scores = [opening], []
        for move in history.moves_of(state.box, self.game._log):
            before = state.round
            log.append(history.narrate(state, move))
            if before and (state.round > before or not play.legal_moves(state)):
                scores.append([seat["score"] for seat in openly.describe(state)["seats"]])
        return {"revision": self.revision, "log": log, "scores": scores}
