"""The editor's routes. The browser keeps the sets; these only read, check and write them."""

from karczma._components import reading
from karczma._components.schema import ComponentSet
from karczma._hosting.routing import Request, Router
from karczma._table import sets
from karczma._table.protocol.sets import Draft, PastedRows, SetDescription, Verdict

router = Router("/_/sets")


@router.on("GET", "/shipped")
async def shipped(_: Request) -> SetDescription:
    return sets.describe(reading.shipped())


@router.on("POST", "/check")
async def check(request: Request) -> Verdict:
    return await request.aside(sets.verdict, request.body(Draft).set)


@router.on("POST", "/import")
async def import_file(request: Request) -> ComponentSet:
    return await request.aside(reading.parse, request.content)


@router.on("POST", "/rows")
async def pasted_rows(request: Request) -> PastedRows:
    return await request.aside(sets.pasted_rows, request.content)
