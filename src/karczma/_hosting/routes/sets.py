"""The routes of the editor and the rulebook. The browser keeps the sets, and these store nothing."""

from karczma._components import reading, sheet
from karczma._components.schema import ComponentSet
from karczma._hosting.routing import Request, Router
from karczma._table import sets
from karczma._table.protocol.rulebook import Rulebook, RulebookRequest
from karczma._table.protocol.sets import Draft, SetCheck, SetDescription, SheetReading
from karczma._table.rulebook import rulebook

router = Router("/_/sets")


@router.on("GET", "/shipped")
async def shipped(_: Request) -> SetDescription:
    return sets.describe(reading.shipped())


@router.on("POST", "/check")
async def check(request: Request) -> SetCheck:
    return await request.in_thread(sets.check, request.body(Draft).set)


@router.on("POST", "/rulebook")
async def write_rulebook(request: Request) -> Rulebook:
    return await request.in_thread(_rulebook, request.body(RulebookRequest))


def _rulebook(asked: RulebookRequest) -> Rulebook:
    components = reading.shipped() if asked.set is None else reading.restore(asked.set)
    return rulebook(components, asked.module)


@router.on("POST", "/import")
async def import_file(request: Request) -> ComponentSet:
    return await request.in_thread(reading.parse, request.content)


@router.on("POST", "/rows")
async def split_rows(request: Request) -> sheet.Sheet:
    # The page always sends UTF-8, and one short row is too little to detect an encoding from.
    return await request.in_thread(sheet.from_text, request.content.decode(errors="replace"))


@router.on("POST", "/sheet")
async def read_sheet(request: Request) -> SheetReading:
    return await request.in_thread(sets.read_sheet, request.body(sheet.Sheet))
