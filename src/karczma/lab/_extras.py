"""Optional libraries."""

from collections.abc import Iterator
from contextlib import contextmanager

from karczma._errors import MissingExtra


@contextmanager
def extra(name: str) -> Iterator[None]:
    """Wraps the imports that need it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(name) from error
