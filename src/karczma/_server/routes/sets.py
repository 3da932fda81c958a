"""The editor's routes. The browser keeps the sets; these only read, check and write them."""

import asyncio

from fastapi import APIRouter, Request, Response

from karczma._components import reading
from karczma._server.replies import reply
from karczma._server.routes.requests import body_of, content_of
from karczma._table import sets
from karczma._table.protocol.sets import Draft

router = APIRouter(prefix="/_/sets")


@router.get("/shipped")
async def shipped() -> Response:
    return reply(sets.describe(reading.shipped()))


@router.post("/check")
async def check(request: Request) -> Response:
    return reply(await asyncio.to_thread(sets.verdict, (await body_of(request, Draft)).set))


@router.post("/import")
async def import_file(request: Request) -> Response:
    return reply(await asyncio.to_thread(reading.parse, await content_of(request)))


@router.post("/rows")
async def pasted_rows(request: Request) -> Response:
    return reply(await asyncio.to_thread(sets.pasted_rows, await content_of(request)))
