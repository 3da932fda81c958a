"""The bots of a tournament. A user's runs in a process of its own, which can be stopped."""

import contextlib
import json
import os
import pickle
import queue
import subprocess
import sys
import threading
from dataclasses import dataclass
from pathlib import Path

from karczma._checking import MAX_NAME
from karczma._errors import Problem
from karczma._game import View
from karczma._texts import Text, printable
from karczma.bots import Bot, _weights, create_bot
from karczma.bots._expert import ExpertBot
from karczma.bots._levels import check_level, is_expert
from karczma.bots._network import Network

_LOAD_SECONDS = 120.0
_local = threading.local()


class BotFailure(Exception):
    """A user's bot raised, hung or died."""


@dataclass(frozen=True)
class Entrant:
    """Named as a level, `expert@WEIGHTS`, `expert@BUDGET`, `module:Class` or `file.py[:Class]`."""

    name: str
    place: int = 0
    seconds: float = 10.0
    folder: str = ""  # where a user's bot is looked for
    network: Network | None = None
    budget: int | None = None

    @classmethod
    def named(cls, name: str, place: int = 0, seconds: float = 10.0) -> "Entrant":
        """A wrong name is refused now, before any game."""
        name = name.strip()
        level, _, setting = name.partition("@")
        if is_expert(level.lower()) and setting.isascii() and setting.isdigit():
            return cls(name, budget=int(setting))
        if is_expert(level.lower()) and setting:
            return cls(name, network=_weights.load(setting))
        if ":" not in name and not name.endswith(".py"):
            return cls(check_level(name.lower()))
        entrant = cls(name, place, seconds, str(Path.cwd()))
        try:
            _Host(entrant).stop()
        except BotFailure as error:
            raise Problem(Text("bot_unusable", name=name, cause=str(error))) from None
        return entrant

    @property
    def label(self) -> str:
        return printable(self.name)[-MAX_NAME:]

    def seat(self, seed: int) -> Bot:
        if self.folder:
            return _Visitor(self, seed)
        if self.network is not None or self.budget is not None:
            return ExpertBot(seed, self.network, self.budget)
        return create_bot(self.name, seed)


class _Host:
    """The process that holds a user's bot. It ends by itself when its input closes."""

    def __init__(self, entrant: Entrant) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "karczma.lab._host", entrant.name, entrant.folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONHASHSEED": "0"},
        )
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

    def ask(self, seed: int | None, view: View, seconds: float) -> str:
        assert self.process.stdin is not None
        with contextlib.suppress(OSError):  # if it has died, the missing reply says so
            self.process.stdin.write(pickle.dumps((seed, view)))
            self.process.stdin.flush()
        return self._reply(seconds)

    def _reply(self, seconds: float) -> str:
        try:
            line = self.replies.get(timeout=seconds)
        except queue.Empty:
            self.stop()
            raise BotFailure(f"gave no answer in {seconds:g} s") from None
        if not line:
            self.stop()
            raise BotFailure("ended its process")
        answered, text = json.loads(line)
        if not answered:
            raise BotFailure(text)
        return str(text)

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()
        with contextlib.suppress(OSError):
            if self.process.stdin is not None:
                self.process.stdin.close()


class _Visitor:
    """A user's bot for one game. Its process is kept for the worker's next game."""

    def __init__(self, entrant: Entrant, seed: int) -> None:
        self.entrant = entrant
        self.seed: int | None = seed

    def choose(self, view: View) -> str:
        hosts: dict[Entrant, _Host] = vars(_local).setdefault("hosts", {})
        if self.entrant not in hosts or hosts[self.entrant].process.poll() is not None:
            hosts[self.entrant] = _Host(self.entrant)
        seed, self.seed = self.seed, None  # only the first question makes a new bot
        return hosts[self.entrant].ask(seed, view, self.entrant.seconds)
