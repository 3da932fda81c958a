"""Runs a tournament. Each deal goes to the next group of bots, which plays it in every seat rotation."""

import json
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field, replace
from hashlib import sha256
from itertools import chain, permutations
from math import ceil
from pathlib import Path
from time import monotonic
from typing import Any, Final, NamedTuple

from karczma import _files
from karczma._access import state_of
from karczma._checking import refuse_newer
from karczma._components.schema import ComponentSet
from karczma._components.words import PLAYERS
from karczma._engine import scoring, versions
from karczma._engine.versions import Rules
from karczma._errors import InvalidFile, Problem
from karczma._game import Game
from karczma._records.format import json_of
from karczma._texts import Text, shell_word
from karczma.lab import _matches, _record_names
from karczma.lab._digests import Digests
from karczma.lab._entrants import Entrant
from karczma.lab._line_ups import line_ups
from karczma.lab._matches import WHOLE_WIN, Fault
from karczma.lab._statistics import Mean, ratings
from karczma.lab._workers import SchedulerLost, Workers

CHECKPOINT_FORMAT: Final = 3
MOST_BOTS: Final = 24
FAULTS_FOLDER: Final = Path("karczma-faults")
_CHECKPOINT_KB = 16 * 1024
_FAULTS_LISTED = 100
_CHECKPOINT_SECONDS = 2.0
_DEALS_PER_TASK = 4


class _Result(NamedTuple):
    """The result of one game. Its lists follow `bots`, and a fault's `seat` is its bot's number."""

    number: int
    bots: tuple[int, ...]
    scores: list[int]
    wins: list[int]
    ranks: list[tuple[int, int]]
    faults: list[Fault]
    record: bytes | None
    files_used: list[dict[str, bool]]


@dataclass(frozen=True)
class Tournament:
    entrants: list[Entrant]
    games: int
    module: int
    seed: int
    components: ComponentSet
    keep_records: bool = False
    rules: Rules = field(default_factory=versions.current)
    players: int | None = None

    def __post_init__(self) -> None:
        if not self.seats <= len(self.entrants) <= MOST_BOTS:
            raise Problem(Text("bots_for_seats", seats=self.seats, most=MOST_BOTS))
        self._deal(0)  # refuses a module or a number of seats that the game lacks
        met = line_ups(len(self.entrants), self.seats)[: ceil(self.games / self.seats)]
        if len(set(chain(*met))) < len(self.entrants):
            raise Problem(Text("too_few_games", cycle=self.cycle))

    @property
    def seats(self) -> int:
        """The players in each game. By default all bots play together if they fit, or else in pairs."""
        if self.players is not None:
            return self.players
        return len(self.entrants) if len(self.entrants) in PLAYERS else min(PLAYERS)

    @property
    def cycle(self) -> int:
        """The number of games after which every group has played in every rotation."""
        return self.seats * len(line_ups(len(self.entrants), self.seats))

    @property
    def is_round_robin(self) -> bool:
        return len(self.entrants) > self.seats

    def settings(self) -> dict[str, Any]:
        settings = {"module": self.module, "seed": self.seed, "components": self.components.name}
        return settings | {"players": self.seats} if self.is_round_robin else settings

    def play_deals(self, first: int) -> list[list[_Result]]:
        """Play a few whole deals, starting with game number `first`. This is one worker's task."""
        seats = self.seats
        starts = range(first, min(first + _DEALS_PER_TASK * seats, self.games), seats)
        return [[self._play(n) for n in range(s, min(s + seats, self.games))] for s in starts]

    def _deal(self, deal: int) -> Game:
        return _matches.deal(self.seed, deal, self.seats, self.module, self.components, self.rules)

    def _play(self, number: int) -> _Result:
        players = self.seats
        deal, rotation = divmod(number, players)
        groups = line_ups(len(self.entrants), players)
        bots = groups[deal % len(groups)]
        seats = [(place + rotation) % players for place in range(players)]
        bot_at = dict(zip(seats, bots, strict=True))
        seated = [self.entrants[bot_at[seat]] for seat in range(players)]
        game = self._deal(deal)
        seeds = [_matches.bot_seed(self.seed, f"{number}:{seat}") for seat in range(players)]
        faults = _matches.play_out(game, seated, seeds)
        scores, ranks = game.scores(), scoring.ranks(state_of(game))
        return _Result(
            number,
            bots,
            [scores[seat] for seat in seats],
            [_matches.win_of(game, seat) for seat in seats],
            [ranks[seat] for seat in seats],
            [fault._replace(seat=bot_at[fault.seat]) for fault in faults],
            _matches.record(game, seated) if self.keep_records else None,
            [self.entrants[bot].files_used() for bot in bots],
        )


@dataclass
class Standings:
    """The totals so far. They are integers, so the order of adding games cannot change them."""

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

    def add(self, deal: list[_Result]) -> None:
        bots = deal[0].bots
        for place, bot in enumerate(bots):
            self.wins[bot].add(sum(game.wins[place] for game in deal), len(deal))
            self.scores[bot].add(sum(game.scores[place] for game in deal), len(deal))
        for game in deal:
            for (a, mine), (b, theirs) in permutations(zip(bots, game.ranks, strict=True), 2):
                self.ahead[a][b] += (mine >= theirs) + (mine > theirs)


class Run:
    """Plays a tournament, writes its records, and can go on from a checkpoint."""

    def __init__(
        self, tournament: Tournament, records: Path = FAULTS_FOLDER, checkpoint: Path | None = None
    ) -> None:
        self.tournament = tournament
        self.records = records
        self.checkpoint = checkpoint
        self.standings = Standings.empty(len(tournament.entrants))
        self.digests = Digests(dict(chain(*(entrant.files for entrant in tournament.entrants))))
        if checkpoint is not None and checkpoint.exists():
            with _files.naming(checkpoint):
                self._resume(checkpoint)

    @property
    def games(self) -> int:
        return sum(wins.count for wins in self.standings.wins) // self.tournament.seats

    def play(self, workers: Workers, on_fault: Callable[[dict[str, Any]], None]) -> Iterator[int]:
        """Play the remaining games, yielding the number played so far after each task."""
        tournament, saved_at = self.tournament, monotonic()
        firsts = range(self.games, tournament.games, _DEALS_PER_TASK * tournament.seats)
        self._save()
        try:
            for deals in workers.map(tournament.play_deals, firsts):
                for deal in deals:
                    for game in deal:
                        self._record_game(game, on_fault)
                    self.standings.add(deal)
                # Saved only between tasks, so an interrupt never stores half of one.
                if monotonic() - saved_at > _CHECKPOINT_SECONDS or self.games == tournament.games:
                    self._save()
                    saved_at = monotonic()
                yield self.games
        except SchedulerLost as lost:
            self.checkpoint = self.checkpoint or self._own_checkpoint()
            self._save()
            file = shell_word(str(self.checkpoint))
            kept = Text("progress_kept", problem=lost.text, games=self.games, file=file)
            raise Problem(kept) from None

    def _own_checkpoint(self) -> Path:
        """Return a unique checkpoint path for a run that was not given one."""
        run = [self._identity(), self.digests.by_file, self.games]
        digest = sha256(json.dumps(run).encode()).hexdigest()
        return Path(f"karczma-checkpoint-{digest[:8]}.json")

    def report(self) -> dict[str, Any]:
        standings = self.standings
        bots = [
            {
                "name": entrant.name,
                **({"games": standings.wins[bot].count} if self.tournament.is_round_robin else {}),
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
            "games": self.games,
            **self.tournament.settings(),
            "bots": bots,
            "faults": standings.faults,
        }

    def _record_game(self, game: _Result, on_fault: Callable[[dict[str, Any]], None]) -> None:
        """Write a game's record if asked to, and record its bots' faults."""
        seed = self.tournament.seed
        for used in game.files_used:
            self.digests.add(used)
        if game.record is not None:
            self._write(_record_names.of_game(seed, game.number), game.record)
        for bot, cause, record in game.faults:
            self.standings.fault_counts[bot] += 1
            if len(self.standings.faults) < _FAULTS_LISTED:
                name = self.tournament.entrants[bot].name
                file = self._write(_record_names.of_fault(seed, game.number, bot), record)
                self.standings.faults.append(
                    {"game": game.number + 1, "bot": name, "cause": cause, "file": file}
                )
                on_fault(self.standings.faults[-1])

    def _write(self, stem: str, record: bytes) -> str:
        """Write a record and return its path. A different file of the same name is never overwritten."""
        self.records.mkdir(parents=True, exist_ok=True)
        path = self.records / f"{stem}.json"
        if path.exists() and path.read_bytes() != record:
            path = self.records / f"{stem}-{sha256(record).hexdigest()[:8]}.json"
        _files.write(path, record)
        return str(path)

    def _identity(self) -> dict[str, Any]:
        """Return the settings that must match for a checkpoint to be resumed."""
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
                "files": self.digests.by_file,
                **asdict(self.standings),
            }
            _files.write(self.checkpoint, json.dumps(data).encode())

    def _resume(self, checkpoint: Path) -> None:
        """Load a checkpoint. The remaining games use the rules that the run began with."""
        try:
            content = _files.read(checkpoint, _CHECKPOINT_KB)
            data = json_of(content, _CHECKPOINT_KB)
            format_, identity = int(data["format"]), data["run"]
            rules = versions.FIRST.version if format_ == 1 else int(data["rules"])
            digests = Digests(data["files"]) if "files" in data else None  # since format 3
            wins, scores = ([Mean(**sums) for sums in data[key]] for key in ("wins", "scores"))
            standings = Standings(wins, scores, data["ahead"], data["fault_counts"], data["faults"])
        except (ValueError, KeyError, TypeError):
            raise InvalidFile(Text("bad_checkpoint")) from None
        refuse_newer(data, "format", CHECKPOINT_FORMAT)
        if identity != self._identity():
            raise InvalidFile(Text("other_run"))
        # Until a game is played, there is no result to mistake for an edited bot's.
        if digests is not None and any(wins.count for wins in standings.wins):
            digests.refuse_changes(self.digests)
            self.digests = digests
        self.tournament = replace(self.tournament, rules=versions.numbered(rules))
        self.standings = standings
