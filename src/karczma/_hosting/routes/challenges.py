"""The page's routes for challenges."""

from karczma import _files
from karczma._hosting.routes.api import open_table
from karczma._hosting.routing import Request, Router
from karczma._table.challenges import catalogue, starting
from karczma._table.challenges import format as challenge_format
from karczma._table.protocol.challenges import (
    ChallengeInfo,
    NewChallenge,
    NewOwnChallenge,
    OwnChallenge,
)
from karczma._table.protocol.lobby import Ticket

router = Router("/_")


@router.on("GET", "/challenges")
async def list_challenges(request: Request) -> list[ChallengeInfo]:
    shipped = await request.in_thread(catalogue.shipped)
    return [starting.shipped_info(file, id_) for id_, file in shipped.items()]


@router.on("POST", "/challenges")
async def open_challenge(request: Request) -> Ticket:
    body, longest = request.body(NewChallenge), request.host.options.longest_name
    return await open_table(
        request,
        lambda token: starting.new_table(catalogue.deal(body.id), body.name, token, longest),
    )


def _checked(content: bytes) -> OwnChallenge:
    text = _files.text_of(content, challenge_format.MAX_KB)
    return {"info": starting.own_info(challenge_format.read(text)), "text": text}


@router.on("POST", "/challenges/check")
async def check_own_challenge(request: Request) -> OwnChallenge:
    return await request.in_thread(_checked, request.content)


@router.on("POST", "/challenges/own")
async def open_own_challenge(request: Request) -> Ticket:
    body, longest = request.body(NewOwnChallenge), request.host.options.longest_name
    dealt = await request.in_thread(challenge_format.parse, body.text)
    return await open_table(
        request, lambda token: starting.new_table(dealt, body.name, token, longest)
    )


@router.on("POST", "/games/{id}/challenge")
async def try_again(request: Request) -> Ticket:
    table, member = await request.table_and_member()
    return await open_table(request, lambda token: starting.again(table, member, token))
