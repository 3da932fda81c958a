"""The editor's routes. The browser keeps the sets; these only read, check and write them."""

import asyncio
from typing import Any

from fastapi import APIRouter, Request, Response

from karczma._checking import Fault, Faulty, Strict
from karczma._components import reading, rows, trust, writing
from karczma._errors import InvalidFile
from karczma._server.refusal import reply
from karczma._server.requests import body_of, content_of

router = APIRouter(prefix="/_/sets")


class _Draft(Strict):
    set: dict[str, Any]


def _worded(faults: list[Fault]) -> list[dict[str, Any]]:
    return [
        {"where": ".".join(map(str, f.where)), "text": f.problem.in_all_languages()} for f in faults
    ]


@router.get("/shipped")
async def shipped() -> Response:
    return reply(reading.shipped())


@router.post("/check")
async def check(request: Request) -> Response:
    def verdict(draft: dict[str, Any]) -> dict[str, Any]:
        try:
            box = reading.check(draft)
        except InvalidFile as error:
            faults = list(error.faults) if isinstance(error, Faulty) else [Fault((), error.text)]
            return {"faults": _worded(faults[:200]), "warnings": [], "toml": None}
        return {
            "faults": [],
            "warnings": _worded(trust.odd_counts(box)),
            "toml": writing.to_toml(box),
        }

    return reply(await asyncio.to_thread(verdict, (await body_of(request, _Draft)).set))


@router.post("/import")
async def import_file(request: Request) -> Response:
    return reply(await asyncio.to_thread(reading.parse, await content_of(request)))


@router.post("/rows")
async def pasted_rows(request: Request) -> Response:
    guests, problems = await asyncio.to_thread(rows.read, await content_of(request))
    return reply(
        {"guests": guests, "problems": [problem.in_all_languages() for problem in problems]}
    )
