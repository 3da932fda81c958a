"""The interfaces that a server or a browser must implement to host tables."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Protocol, TypeVar

Row = Mapping[Any, Any]
Report = Callable[[float], None]  # is told how much of a job is done, from 0 to 1
_Result = TypeVar("_Result")


class Storage(Protocol):
    """Stores the rows that `rows.py` makes. A failure raises `HttpError` with status 503."""

    async def create(self, deal: dict[str, Any], game: dict[str, Any]) -> None: ...

    async def revision(self, game: str) -> int | None: ...

    async def load(self, game: str) -> Row | None: ...

    async def summaries(self, ids: list[str]) -> list[Row]: ...

    async def save(self, game: str, before: int, columns: dict[str, Any]) -> bool:
        """Update the game if it still has revision `before`, and say whether it had."""
        ...

    async def save_with_deal(
        self, game: str, before: int, columns: dict[str, Any], deal: dict[str, Any]
    ) -> bool:
        """Do as `save` does, and update the game's deal in the same transaction."""
        ...

    async def delete(self, game: str, revision: int) -> bool:
        """Delete the game if it still has that revision, and say whether it had."""
        ...

    async def analysis(self, game: str, edition: str) -> str | None: ...

    async def save_analysis(self, game: str, edition: str, content: str) -> None: ...


class Requester(NamedTuple):
    """The client and the game that a job is counted against, so that pools are shared fairly."""

    client: str  # a hash
    game: str  # empty for a job that is about none


class Workers(Protocol):
    async def run(
        self,
        requester: Requester,
        work: Callable[..., _Result],
        *arguments: Any,
        report: Report | None = None,
    ) -> _Result:
        """Run the work in another process. If `report` is given, it is passed as the last argument."""
        ...


class Threads(Protocol):
    async def __call__(
        self, requester: Requester, work: Callable[..., _Result], *arguments: Any
    ) -> _Result:
        """Run work that is too short for a worker process, but would hold up other tables."""
        ...
