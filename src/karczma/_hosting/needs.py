"""What a host needs of the place where it runs."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol, TypeVar

Row = Mapping[Any, Any]
_Result = TypeVar("_Result")


class Storage(Protocol):
    """Rows as `rows.py` makes them. A failure is an `HttpError` with status 503."""

    async def create(self, deal: dict[str, Any], game: dict[str, Any]) -> None: ...

    async def revision(self, game: str) -> int | None: ...

    async def load(self, game: str) -> Row | None: ...

    async def summaries(self, ids: list[str]) -> list[Row]: ...

    async def save(self, game: str, before: int, columns: dict[str, Any]) -> bool:
        """False if somebody else changed the game first."""
        ...

    async def delete(self, game: str, revision: int) -> bool:
        """False if somebody else changed the game first."""
        ...


class Workers(Protocol):
    async def run(self, work: Callable[..., _Result], *arguments: Any) -> _Result:
        """Elsewhere, so the work and its result are pickled."""
        ...
