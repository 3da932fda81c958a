"""What a host needs of the place where it runs."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Protocol, TypeVar

Row = Mapping[Any, Any]
Report = Callable[[float], None]  # is told how much of a job is done, from 0 to 1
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

    async def analysis(self, game: str, edition: str) -> str | None: ...

    async def keep_analysis(self, game: str, edition: str, content: str) -> None: ...


class Asker(NamedTuple):
    """Whose share a job comes out of."""

    client: str  # a hash
    game: str  # empty for a job that is about none


class Workers(Protocol):
    async def run(
        self,
        asker: Asker,
        work: Callable[..., _Result],
        *arguments: Any,
        report: Report | None = None,
    ) -> _Result:
        """Elsewhere, so the work and its result are pickled. A `report` is its last argument."""
        ...


class Aside(Protocol):
    async def __call__(
        self, asker: Asker, work: Callable[..., _Result], *arguments: Any
    ) -> _Result:
        """For work that is too short for a worker, but would make other tables wait."""
        ...
