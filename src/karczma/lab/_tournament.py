"""A tournament: each deal is played once for every rotation of the seats."""

import json
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field, replace
from hashlib import sha256
from itertools import permutations
from pathlib import Path
from time import monotonic
from typing import Any, Final, NamedTuple

from karczma import _files
from karczma._access import state_of
from karczma._checking import refuse_newer
from karczma._components.schema import ComponentSet
from karczma._engine import scoring, versions
from karczma._engine.versions import Rules
from karczma._errors import InvalidFile
from karczma._texts import Text
from karczma.lab import _matches
from karczma.lab._entrants import Entrant
from karczma.lab._matches import WHOLE_WIN, Fault
from karczma.lab._statistics import Mean, ratings
from karczma.lab._workers import Workers

CHECKPOINT_FORMAT: Final = 2
_CHECKPOINT_KB = 1024
_FAULTS_LISTED = 100
_CHECKPOINT_SECONDS = 2.0
_DEALS_A_TASK = 4


class _Result(NamedTuple):
    """One game. Lists, and the seats of faults, go by the order in which the bots were given."""

    number: int
    scores: list[int]
    wins: list[int]
    ranks: list[tuple[int, int]]
    faults: list[Fault]
    record: bytes | None


@dataclass(frozen=True)
class Tournament:
    entrants: list[Entrant]
    games: int
    module: int
    seed: int
    components: ComponentSet
    keep_records: bool = False
    rules: Rules = field(default_factory=versions.current)

    def settings(self) -> dict[str, Any]:
        return {"module": self.module, "seed": self.seed, "components": self.components.name}

    def play_deals(self, first: int) -> list[list[_Result]]:
        """A task for a worker: a few whole deals, from game number `first`."""
        seats = len(self.entrants)
        starts = range(first, min(first + _DEALS_A_TASK * seats, self.games), seats)
        return [[self._play(n) for n in range(s, min(s + seats, self.games))] for s in starts]

    def _play(self, number: int) -> _Result:
        players = len(self.entrants)
        deal, rotation = divmod(number, players)
        seats = [(bot + rotation) % players for bot in range(players)]
        seated = [self.entrants[seats.index(seat)] for seat in range(players)]
        game = _matches.deal(self.seed, deal, players, self.module, self.components, self.rules)
        seeds = [
            _matches.derived_seed(self.seed, f"bot:{number}:{s}") % 2**32 for s in range(players)
        ]
        faults = _matches.play_out(game, seated, seeds)
        scores, ranks = game.scores(), scoring.ranks(state_of(game))
        return _Result(
            number,
            [scores[seat] for seat in seats],
            [_matches.win_of(game, seat) for seat in seats],
            [ranks[seat] for seat in seats],
            [fault._replace(seat=seats.index(fault.seat)) for fault in faults],
            _matches.record(game, seated) if self.keep_records else None,
        )


@dataclass
class Standings:
    """Whole-number sums only: their size is fixed, and no order of adding can change them."""

    wins: list[Mean]
    scores: list[Mean]
    ahead: list[list[int]]
    fault_counts: list[int]
    faults: list[dict[str, Any]] = field(default_factory=list)

    @classmethod
    def empty(cls, bots: int) -> "Standings":
        each = range(bots)
        return cls(
            [Mean() for _ in each], [Mean() for _ in each], [[0] * bots for _ in each], [0] * bots
        )

    @property
    def games(self) -> int:
        return self.wins[0].count

    def add(self, deal: list[_Result]) -> None:
        for bot in range(len(self.wins)):
            self.wins[bot].add(sum(game.wins[bot] for game in deal), len(deal))
            self.scores[bot].add(sum(game.scores[bot] for game in deal), len(deal))
        for game in deal:
            for (a, mine), (b, theirs) in permutations(enumerate(game.ranks), 2):
                self.ahead[a][b] += (mine >= theirs) + (mine > theirs)


class Run:
    """Plays a tournament, writes its records, and can go on from a checkpoint."""

    def __init__(
        self, tournament: Tournament, records: Path, checkpoint: Path | None = None
    ) -> None:
        self.tournament = tournament
        self.records = records
        self.checkpoint = checkpoint
        self.standings = Standings.empty(len(tournament.entrants))
        if checkpoint is not None and checkpoint.exists():
            with _files.naming(checkpoint):
                self._resume(checkpoint)

    def play(self, workers: Workers, on_fault: Callable[[dict[str, Any]], None]) -> Iterator[int]:
        """Yields the number of games played, as it grows."""
        tournament, saved_at = self.tournament, monotonic()
        stride = _DEALS_A_TASK * len(tournament.entrants)
        self._save()
        for deals in workers.map(
            tournament.play_deals, range(self.standings.games, tournament.games, stride)
        ):
            for deal in deals:
                for game in deal:
                    self._keep(game, on_fault)
                self.standings.add(deal)
            # Saved only here, between tasks, so an interrupt never stores half of one.
            if (
                monotonic() - saved_at > _CHECKPOINT_SECONDS
                or self.standings.games == tournament.games
            ):
                self._save()
                saved_at = monotonic()
            yield self.standings.games

    def report(self) -> dict[str, Any]:
        standings = self.standings
        bots = [
            {
                "name": entrant.name,
                "win_share": standings.wins[bot].share(WHOLE_WIN).rounded(4),
                "mean_score": standings.scores[bot].estimate().rounded(2),
                "rating": rating,
                "faults": standings.fault_counts[bot],
            }
            for bot, (entrant, rating) in enumerate(
                zip(self.tournament.entrants, ratings(standings.ahead), strict=True)
            )
        ]
        return {
            "games": standings.games,
            **self.tournament.settings(),
            "bots": bots,
            "faults": standings.faults,
        }

    def _keep(self, game: _Result, on_fault: Callable[[dict[str, Any]], None]) -> None:
        stem = f"seed{self.tournament.seed}-game{game.number + 1:06}"
        if game.record is not None:
            self._write(stem, game.record)
        for bot, cause, record in game.faults:
            self.standings.fault_counts[bot] += 1
            if len(self.standings.faults) < _FAULTS_LISTED:
                name = self.tournament.entrants[bot].name
                file = self._write(f"{stem}-fault{bot + 1}", record)
                self.standings.faults.append(
                    {"game": game.number + 1, "bot": name, "cause": cause, "file": file}
                )
                on_fault(self.standings.faults[-1])

    def _write(self, stem: str, record: bytes) -> str:
        """Another run's record of the same name is kept."""
        self.records.mkdir(parents=True, exist_ok=True)
        path = self.records / f"{stem}.json"
        if path.exists() and path.read_bytes() != record:
            path = self.records / f"{stem}-{sha256(record).hexdigest()[:8]}.json"
        _files.write(path, record)
        return str(path)

    def _identity(self) -> dict[str, Any]:
        tournament = self.tournament
        return tournament.settings() | {
            "games": tournament.games,
            "bots": [entrant.name for entrant in tournament.entrants],
            "components": sha256(json.dumps(tournament.components.to_data()).encode()).hexdigest(),
        }

    def _save(self) -> None:
        if self.checkpoint is not None:
            data = {
                "format": CHECKPOINT_FORMAT,
                "rules": self.tournament.rules.version,
                "run": self._identity(),
                **asdict(self.standings),
            }
            _files.write(self.checkpoint, json.dumps(data).encode())

    def _resume(self, checkpoint: Path) -> None:
        """The rest is played under the rules that the run began with."""
        try:
            content = _files.read(checkpoint, _CHECKPOINT_KB)
            data = json.loads(_files.decode(content, _CHECKPOINT_KB))
            format_, identity = int(data["format"]), data["run"]
            rules = versions.FIRST.version if format_ == 1 else int(data["rules"])
            wins, scores = ([Mean(**sums) for sums in data[key]] for key in ("wins", "scores"))
            standings = Standings(wins, scores, data["ahead"], data["fault_counts"], data["faults"])
        except (ValueError, KeyError, TypeError):
            raise InvalidFile(Text("bad_checkpoint")) from None
        refuse_newer(data, "format", CHECKPOINT_FORMAT)
        if identity != self._identity():
            raise InvalidFile(Text("other_run"))
        self.tournament = replace(self.tournament, rules=versions.numbered(rules))
        self.standings = standings
