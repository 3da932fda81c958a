"""Storage and workers for a host that runs in a browser. Data crosses to JavaScript as text."""

import json
import pickle
from base64 import b64decode, b64encode
from collections.abc import Awaitable, Callable
from typing import Any, Protocol, TypeVar

from karczma._errors import Problem
from karczma._hosting.failures import HttpError
from karczma._hosting.interfaces import Report, Requester, Row
from karczma._texts import Text

_Result = TypeVar("_Result")


class Browser(Protocol):
    """See `browser` in web/src/local/tables.worker.ts."""

    def query(self, name: str, arguments: str) -> Awaitable[str]:
        """Call the database. The answer is JSON with a `result`, or with the text key of a `failure`."""
        ...

    def think(self, pool: str, job: str, report: Report | None) -> Awaitable[str]:
        """Run a packed job in a worker. The answer is empty if the worker died."""
        ...

    def cached(self, key: str) -> Awaitable[str]:
        """Return the answer that is cached under that key, or an empty one."""
        ...

    def cache(self, key: str, answer: str) -> Awaitable[None]: ...

    def complain(self, text_data: str) -> None: ...

    def updated(self, watch: int, update: str) -> None:
        """Send an update to a watcher. An empty one ends the watch."""


class BrowserStorage:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    async def _query(self, name: str, *arguments: object) -> Any:
        answer = json.loads(await self._browser.query(name, json.dumps(arguments)))
        if "failure" in answer:
            raise HttpError(503, Text(answer["failure"]))
        return answer.get("result")

    async def create(self, deal: dict[str, Any], game: dict[str, Any]) -> None:
        await self._query("create", deal, game)

    async def revision(self, game: str) -> int | None:
        revision: int | None = await self._query("revision", game)
        return revision

    async def load(self, game: str) -> Row | None:
        row: Row | None = await self._query("load", game)
        return row

    async def summaries(self, ids: list[str]) -> list[Row]:
        return list(await self._query("summaries", ids))

    async def save(self, game: str, before: int, columns: dict[str, Any]) -> bool:
        return bool(await self._query("save", game, before, columns))

    async def save_with_deal(
        self, game: str, before: int, columns: dict[str, Any], deal: dict[str, Any]
    ) -> bool:
        return await self.save(game, before, deal | columns)

    async def delete(self, game: str, revision: int) -> bool:
        return bool(await self._query("remove", game, revision))

    async def analysis(self, game: str, edition: str) -> str | None:
        return await self._browser.cached(f"{game} {edition}") or None

    async def save_analysis(self, game: str, edition: str, content: str) -> None:
        await self._browser.cache(f"{game} {edition}", content)


def _packed(content: object) -> str:
    return b64encode(pickle.dumps(content)).decode()


def _unpacked(text: str) -> Any:
    """Unpickle text that a worker of this same site and version has packed."""
    return pickle.loads(b64decode(text))


class BrowserWorkers:
    def __init__(self, browser: Browser, pool: str) -> None:
        self._browser = browser
        self._pool = pool
        self.running = 0

    async def run(
        self,
        requester: Requester,
        work: Callable[..., _Result],
        *arguments: Any,
        report: Report | None = None,
    ) -> _Result:
        job = _packed((work, arguments, report is not None))
        self.running += 1
        try:
            done = await self._browser.think(self._pool, job, report)
        finally:
            self.running -= 1
        if not done:
            raise HttpError(503, Text("thinker_died"))
        result: _Result | Problem = _unpacked(done)
        if isinstance(result, Problem):
            raise result
        return result


def carry_out(job: str, report: Report) -> str:
    """Run a job that `BrowserWorkers.run` has sent, and return its packed result or refusal."""
    work, arguments, reports = _unpacked(job)
    try:
        return _packed(work(*arguments, report) if reports else work(*arguments))
    except Problem as problem:
        return _packed(problem)
