"""The versions of the rules. A game is played to its end under the version that it began with.

A correction that changes play adds a switch to `Rules`, whose default is the old behaviour, and a
version that turns it. The engine branches on the switch, never on the number.
"""

from typing import Final, NamedTuple

from karczma._errors import InvalidFile
from karczma._texts import Text


class Rules(NamedTuple):
    version: int
    one_of_each_kind: bool = True  # of tavern card, bought in a turn; recalled, and unconfirmed


FIRST: Final = Rules(version=1)
KNOWN: Final[dict[int, Rules]] = {FIRST.version: FIRST}


def current() -> Rules:
    """Those of a new game."""
    return KNOWN[max(KNOWN)]


def numbered(version: int) -> Rules:
    """Those of a stored game."""
    if version not in KNOWN:
        raise InvalidFile(Text("newer_rules", found=version, known=current().version))
    return KNOWN[version]
