"""Why a table turns a well-formed request down. Any other `Problem` is bad input."""

from karczma._errors import Problem


class UnknownToken(Problem):
    """The token is missing, or is not one of this table's."""


class Forbidden(Problem):
    """It is not this member's to do."""


class Conflict(Problem):
    """It does not fit the table as it is now."""
