"""The program that runs a user's bot in a child process. It reads pickled views and writes JSON."""

import importlib
import importlib.util
import inspect
import json
import os
import pickle
import queue
import random
import signal
import sys
import threading
from pathlib import Path
from types import ModuleType
from typing import Any, BinaryIO

import numpy as np

from karczma.lab._causes import cause_of
from karczma.lab._file_watch import FileWatch

_LONGEST_REPLY = 500


class _Unusable(Exception):
    """The bot cannot be loaded, for a reason that we found and not an exception in its code."""


def _module(place: str) -> ModuleType:
    """Import the user's module, given its name or its file's path."""
    if not place.endswith(".py"):
        return importlib.import_module(place)
    if not Path(place).is_file():
        raise _Unusable(f"there is no file {Path(place).resolve()}")
    sys.path.insert(0, str(Path(place).resolve().parent))
    spec = importlib.util.spec_from_file_location("_users_bot", place)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _bot_class(name: str) -> Any:
    """Return the class that `name` refers to, or the module's only class with a `choose` method."""
    place, _, wanted = (name, "", "") if name.endswith(".py") else name.rpartition(":")
    module = _module(place)
    bots = {
        key: value
        for key, value in vars(module).items()
        if isinstance(value, type) and hasattr(value, "choose")
    }
    own = [key for key, value in bots.items() if value.__module__ == module.__name__]
    if wanted in bots:
        return bots[wanted]
    if wanted or not own:
        missing = f"class {wanted}" if wanted else "class"
        others = f", only {', '.join(own)}" if own else ""
        raise _Unusable(f"it has no {missing} with a method `choose`{others}")
    if len(own) > 1:
        raise _Unusable(f"it has several bots ({', '.join(own)}): name one as {place}:Class")
    return bots[own[0]]


def _check_parameters(bot_class: Any, parameters: dict[str, Any]) -> None:
    if not parameters:
        return
    if "seed" in parameters:
        raise _Unusable("its seed comes from the command, and is no parameter")
    signature = inspect.signature(bot_class)
    try:
        signature.bind(seed=0, **parameters)
    except TypeError as error:
        known = ", ".join(name for name in signature.parameters if name != "seed") or "none"
        raise _Unusable(f"{error}; its parameters: {known}") from None


def _listen(source: BinaryIO, requests: queue.SimpleQueue[Any]) -> None:
    """Read requests in a thread, so that the process exits with its parent even if the bot hangs."""
    try:
        while True:
            requests.put(pickle.load(source))
    finally:
        os._exit(0)


def _cause(error: BaseException) -> str:
    return str(error) if isinstance(error, _Unusable) else cause_of(error)


def main(name: str, parameters_json: str, folder: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Move the pipes to other descriptors, so that the bot's own prints and reads cannot disturb them.
    source, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    requests: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(source, requests), daemon=True).start()

    watch = FileWatch(folder, package=name.partition(":")[0].partition(".")[0])

    def reply(succeeded: bool, text: str) -> None:
        line = json.dumps([succeeded, text[:_LONGEST_REPLY], watch.news()])
        print(line, file=replies, flush=True)

    try:
        os.chdir(folder)
        sys.path.insert(0, folder)
        bot_class, parameters = _bot_class(name), json.loads(parameters_json)
        _check_parameters(bot_class, parameters)
        for value in parameters.values():  # it may name a file that a library opens unseen
            watch.note(value)
    except Exception as error:
        reply(False, _cause(error))
        os._exit(0)
    reply(True, "")
    bots: dict[int, Any] = {}
    while True:
        key, seed, view, in_use = requests.get()
        bots = {kept: bots[kept] for kept in in_use if kept in bots}
        try:
            if key not in bots:
                random.seed(seed)
                np.random.seed(seed % 2**32)
                bots[key] = bot_class(seed=seed, **parameters)
            reply(True, str(bots[key].choose(view)))
        except BaseException as error:
            reply(False, _cause(error))


if __name__ == "__main__":
    main(*sys.argv[1:])
