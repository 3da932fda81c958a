"""Says what went wrong in a user's bot."""

import traceback
from pathlib import Path


def cause_of(error: BaseException) -> str:
    """Describe a caught exception, with the line of the user's code that raised it."""
    frames = traceback.extract_tb(error.__traceback__)
    last = frames[-1]
    ours = last.filename == frames[0].filename or last.filename.startswith("<")
    where = "" if ours else f" ({Path(last.filename).name}, line {last.lineno})"
    return f"raised {type(error).__name__}: {error}{where}"
