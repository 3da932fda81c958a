"""Optional libraries."""

from collections.abc import Iterator
from contextlib import contextmanager

from karczma._errors import Problem
from karczma._texts import Text


class MissingExtra(Problem, ImportError):
    """Says how to install what is missing."""


@contextmanager
def extra(name: str) -> Iterator[None]:
    """Wraps the imports that need it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(Text("missing_extra", extra=name)) from error
