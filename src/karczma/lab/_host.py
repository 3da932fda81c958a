"""The process around a user's bot: pickled views come in, and lines of JSON go out."""

import importlib
import importlib.util
import json
import os
import pickle
import queue
import random
import signal
import sys
import threading
import traceback
from pathlib import Path
from types import ModuleType
from typing import Any, BinaryIO

import numpy as np

_LONGEST_REPLY = 500


def _module(place: str) -> ModuleType:
    if not place.endswith(".py"):
        return importlib.import_module(place)
    sys.path.insert(0, str(Path(place).resolve().parent))
    spec = importlib.util.spec_from_file_location("_users_bot", place)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _bot_class(name: str) -> Any:
    place, _, wanted = (name, "", "") if name.endswith(".py") else name.rpartition(":")
    module = _module(place)
    found = {
        key: value
        for key, value in vars(module).items()
        if isinstance(value, type)
        and hasattr(value, "choose")
        and (key == wanted if wanted else value.__module__ == module.__name__)
    }
    if len(found) > 1:
        raise LookupError(f"it has several bots ({', '.join(found)}): name one as {place}:Class")
    if not found:
        raise LookupError(f"it has no class {wanted} with a method `choose`".replace("  ", " "))
    return found.popitem()[1]


def _listen(source: BinaryIO, questions: queue.SimpleQueue[Any]) -> None:
    """Runs beside the bot, so that even a hanging one ends with its tournament."""
    try:
        while True:
            questions.put(pickle.load(source))
    finally:
        os._exit(0)


def _cause(error: BaseException) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    ours = frame.filename == __file__ or frame.filename.startswith("<")
    where = "" if ours else f" ({Path(frame.filename).name}, line {frame.lineno})"
    return f"raised {type(error).__name__}: {error}{where}"


def main(name: str, folder: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The bot may print and read as it likes: the pipes are moved out of its way.
    source, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    questions: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(source, questions), daemon=True).start()

    def reply(answered: bool, text: str) -> None:
        print(json.dumps([answered, text[:_LONGEST_REPLY]]), file=replies, flush=True)

    try:
        os.chdir(folder)
        sys.path.insert(0, folder)
        bot_class = _bot_class(name)
    except Exception as error:
        reply(False, _cause(error))
        os._exit(0)
    reply(True, "")
    bot: Any = None
    while True:
        seed, view = questions.get()
        try:
            if seed is not None:
                random.seed(seed)
                np.random.seed(seed % 2**32)
                bot = bot_class(seed=seed)
            reply(True, str(bot.choose(view)))
        except BaseException as error:
            reply(False, _cause(error))


if __name__ == "__main__":
    main(*sys.argv[1:])
