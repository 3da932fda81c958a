"""run.py starts the command in an environment of its own, where no `karczma` is on the path."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress

from karczma._texts import shell_word

_LAUNCHER = "KARCZMA_LAUNCHER"
_PYTHONS = ("python", "python3", "py")


def command_line(*words: object) -> str:
    """As this user would type it."""
    program = ["karczma"]
    if launcher := os.environ.get(_LAUNCHER):
        with suppress(ValueError):  # on another drive
            launcher = min(launcher, os.path.relpath(launcher), key=len)
        program = [next(filter(shutil.which, _PYTHONS), _PYTHONS[0]), launcher]
    return " ".join(shell_word(str(word)) for word in (*program, *words))


def install(extra: str) -> bool:
    """False unless run.py has started this, and has now installed the extra."""
    launcher = os.environ.get(_LAUNCHER)
    return launcher is not None and not subprocess.call([sys.executable, launcher, "extra", extra])
