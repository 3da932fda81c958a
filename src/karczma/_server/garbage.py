"""Collecting garbage by the clock, in pauses too short to notice.

Python collects when objects have grown in number. Here each move replaces as many as it makes, so
that comes seldom, and then goes through every table at once: a quarter of a second at 600 tables.
"""

import asyncio
import gc
import sys
from collections.abc import Callable
from itertools import count

_YOUNG_SECONDS = 0.1
_YOUNG_A_LOOK = 20  # collections, for each look at the memory
_GROWTH = 1.5  # since the last full collection, at which another is worth its pause
_YOUNG = 1  # and the generation before it


async def collect_for_ever(tables: Callable[[], int]) -> None:
    """`tables` counts those in memory. Growth that more of them explain is no garbage."""
    gc.freeze()  # the libraries stay
    gc.disable()
    try:
        blocks_then, tables_then = sys.getallocatedblocks(), tables()
        for number in count(1):
            await asyncio.sleep(_YOUNG_SECONDS)
            gc.collect(_YOUNG)
            if number % _YOUNG_A_LOOK == 0 and sys.getallocatedblocks() > blocks_then * _GROWTH:
                if tables() <= tables_then * _GROWTH:
                    gc.collect()
                blocks_then, tables_then = sys.getallocatedblocks(), tables()
    finally:
        gc.enable()
