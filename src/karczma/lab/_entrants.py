"""Loads the bots that a user gives. Code that is named runs in its own process, so it can be stopped."""

import contextlib
import json
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from weakref import WeakKeyDictionary

from karczma._checking import MAX_NAME
from karczma._errors import Problem
from karczma._game import View
from karczma._texts import Text, printable
from karczma.bots import Bot, create_bot
from karczma.bots._players import weight_files
from karczma.bots._players.expert import ExpertBot
from karczma.bots._players.network import Network
from karczma.lab import _bot_names, _factories
from karczma.lab._digests import digest_of
from karczma.lab._factories import Factory

Bots = Sequence[str | Factory]

MOVE_SECONDS = 10.0
PATIENT_SECONDS = 86_400.0  # where a person watches, and can press Ctrl-C
_LOAD_SECONDS = 120.0
_local = threading.local()


class BotFailure(Exception):
    """A user's bot raised, hung or died."""


@dataclass(frozen=True)
class Entrant:
    """A bot as the user named it. It can be pickled, and creates the bot in any process."""

    name: str
    place: int = 0
    seconds: float = MOVE_SECONDS
    folder: str = ""  # where a user's bot is looked for
    network: Network | None = None
    budget: int | None = None
    # What it was loaded from, with digests. An edited bot is another entrant, in another process.
    files: tuple[tuple[str, str], ...] = ()
    factory: Factory | None = field(default=None, hash=False)

    @classmethod
    def named(cls, name: str, place: int = 0, seconds: float = MOVE_SECONDS) -> "Entrant":
        """Create an entrant, checking now that the name is valid and that a user's bot loads."""
        name = name.strip()
        bot, parameters, is_own = _bot_names.parse(name)
        if is_own:
            entrant = cls(name, place, seconds, str(Path.cwd()))
            try:
                process = _BotProcess(entrant, {})
            except BotFailure as error:
                raise Problem(Text("bot_unusable", name=name, cause=str(error))) from None
            process.stop()
            return entrant._with_files(
                [file for file, is_input in process.used.items() if is_input]
            )
        if not parameters:
            return cls(bot)
        network = weight_files.load(parameters["weights"]) if "weights" in parameters else None
        expert = cls(name, network=network, budget=parameters.get("budget"))
        expert.seat(0)  # refuses a budget of nothing
        return expert._with_files([parameters["weights"]]) if network else expert

    def _with_files(self, files: list[str]) -> "Entrant":
        """Return the entrant with the digests of these files."""
        return replace(self, files=tuple((file, digest_of(file)) for file in sorted(files)))

    @property
    def label(self) -> str:
        return printable(self.name)[-MAX_NAME:]

    def seat(self, seed: int) -> Bot:
        """Create the bot for one game."""
        if self.factory is not None:
            return self.factory(seed=seed)
        if self.folder:
            return _BotProxy(self, seed)
        if self.network is not None or self.budget is not None:
            return ExpertBot(seed, self.network, self.budget)
        return create_bot(self.name, seed)

    def files_used(self) -> dict[str, bool]:
        """Return the files that it has used in this thread, each with whether it only read it."""
        return _processes()[self].used if self in _processes() else {}

    def stop(self) -> None:
        """End its process in this thread, if it has one."""
        if process := _processes().pop(self, None):
            process.stop()


def entrants(bots: Bots, seconds: float = MOVE_SECONDS) -> list[Entrant]:
    """Check bots that are given by name, class or factory. A text is a list of names with commas."""
    if not isinstance(bots, Iterable):
        raise TypeError(f"bots are given in a list, such as [{_factories.name_of(bots)}]")
    return [
        Entrant.named(bot, place, seconds)
        if isinstance(bot, str)
        else Entrant(_factories.name_of(bot), place, factory=_factories.check(bot))
        for place, bot in enumerate(_bot_names.split(bots) if isinstance(bots, str) else bots)
    ]


def _processes() -> "dict[Entrant, _BotProcess]":
    processes: dict[Entrant, _BotProcess] = vars(_local).setdefault("processes", {})
    return processes


class _BotProcess:
    """The child process that runs a user's bot. It exits when its standard input closes."""

    def __init__(self, entrant: Entrant, used: dict[str, bool]) -> None:
        self.used = used
        bot, parameters, _ = _bot_names.parse(entrant.name)
        arguments = [bot, json.dumps(parameters), entrant.folder]
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "karczma.lab._host", *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONHASHSEED": "0"},
        )
        self.keys: WeakKeyDictionary[_BotProxy, int] = WeakKeyDictionary()
        self.new_keys = count()
        self.replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()
        try:
            self._reply(_LOAD_SECONDS)
        except BotFailure:
            self.stop()
            raise

    def _listen(self) -> None:
        assert self.process.stdout is not None
        with self.process.stdout as lines:
            for line in lines:
                self.replies.put(line)
        self.replies.put(b"")

    def ask(self, proxy: "_BotProxy", view: View) -> str:
        """Ask for a move. The process keeps one bot for each proxy that is still alive."""
        assert self.process.stdin is not None
        key = self.keys.setdefault(proxy, next(self.new_keys))
        question = (key, proxy.seed, view, list(self.keys.values()))
        with contextlib.suppress(OSError):  # if it has died, the missing reply says so
            self.process.stdin.write(pickle.dumps(question))
            self.process.stdin.flush()
        return self._reply(proxy.entrant.seconds)

    def _reply(self, seconds: float) -> str:
        try:
            line = self.replies.get(timeout=seconds)
        except queue.Empty:
            self.stop()
            raise BotFailure(f"gave no answer in {seconds:g} s") from None
        if not line:
            self.stop()
            raise BotFailure("ended its process")
        succeeded, text, used = json.loads(line)
        self.used |= used
        if not succeeded:
            raise BotFailure(text)
        return str(text)

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()
        with contextlib.suppress(OSError):
            if self.process.stdin is not None:
                self.process.stdin.close()


class _BotProxy:
    """Stands in for a user's bot in one game. The process is reused, and a copy gets a new bot."""

    def __init__(self, entrant: Entrant, seed: int) -> None:
        self.entrant = entrant
        self.seed = seed

    def choose(self, view: View) -> str:
        processes = _processes()
        if self.entrant not in processes or processes[self.entrant].process.poll() is not None:
            processes[self.entrant] = _BotProcess(self.entrant, self.entrant.files_used())
        return processes[self.entrant].ask(self, view)
