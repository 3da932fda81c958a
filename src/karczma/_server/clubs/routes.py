"""The page's routes for clubs."""

import json
import re
from functools import partial

from karczma import _files
from karczma._checking import validate
from karczma._components import house_rules, reading
from karczma._hosting.failures import HttpError
from karczma._hosting.registry import new_id
from karczma._hosting.routes.api import CREATED, NO_CONTENT, open_table
from karczma._hosting.routing import Request, Router
from karczma._server.clubs import membership, page, spreadsheet
from karczma._server.clubs.club import Club
from karczma._server.services import services_of
from karczma._table import claims, club_games, names, opening
from karczma._table.protocol import clubs as types
from karczma._table.protocol.commands import AnswerClaim
from karczma._table.protocol.keys import NewClaim
from karczma._table.protocol.learning import NewDaily
from karczma._table.protocol.lobby import ID_PATTERN, NewGame, NewSeat, Ticket
from karczma._table.refusals import Forbidden
from karczma._table.table import Table
from karczma._table.tokens import digest, token_from
from karczma._texts import Text

router = Router("/_/clubs")


def _club_id(request: Request) -> str:
    if not re.fullmatch(ID_PATTERN, request.parts["club"]):
        raise HttpError(404, Text("no_club"))
    return request.parts["club"]


async def _member(request: Request) -> int:
    """Return the caller's number in the club, or raise 404 if they are not a member."""
    member = await request.host.club_member(_club_id(request), request.key)
    if member is None:
        raise HttpError(404, Text("no_club"))
    return member


def may_found_a_club(request: Request) -> bool:
    return not request.through_tunnel or request.host.is_owner(request.key)


@router.on("POST", "", CREATED)
async def create(request: Request) -> types.ClubName:
    services, body = services_of(request), request.body(types.NewClub)
    if not may_found_a_club(request):
        raise Forbidden(Text("only_the_owner_founds"))
    id_, club = new_id(), Club(name=names.checked(body.name, len(body.name)))
    club.renew_link()
    club.add_member(names.checked(body.founder, services.options.longest_name))
    await services.clubs.create(id_, club, digest(request.key), request.requester.client)
    return types.ClubName(id=id_, name=club.name)


@router.on("GET", "")
async def own_clubs(request: Request) -> list[types.ClubName]:
    clubs = services_of(request).clubs
    own = await clubs.of_player(digest(request.key))
    return [types.ClubName(id=id_, name=(await clubs.load(id_)).name) for id_ in own]


@router.on("POST", "/daily", NO_CONTENT)
async def enter_daily(request: Request) -> None:
    services, body = services_of(request), request.body(types.DailyEntry)
    table = await services.registry.latest(body.seat.id)
    day, score, marks = club_games.daily_score(table, body.seat.token, body.is_repeat)
    for club, member in (await services.clubs.of_player(digest(request.key))).items():
        await services.club_results.enter_day(club, day, member, score, marks)


@router.on("GET", "/of-game/{id}")
async def club_of_game(request: Request) -> types.ClubOfGame:
    club = (await request.host.registry.latest(request.id)).seating.club
    is_member = club and await request.host.club_member(club, request.key) is not None
    return types.ClubOfGame(club=club if is_member else None)


@router.on("GET", "/{club}")
async def club_page(request: Request) -> types.ClubPage:
    me = await _member(request)
    day = validate(NewDaily, {"day": request.query.get("day"), "name": ""}).day
    services = services_of(request)
    return await page.page_of(services, _club_id(request), me, services.is_owner(request.key), day)


@router.on("DELETE", "/{club}", NO_CONTENT)
async def delete(request: Request) -> None:
    clubs, id_ = services_of(request).clubs, _club_id(request)
    if await _member(request) != (await clubs.load(id_)).founder:
        raise Forbidden(Text("founder_only"))
    await clubs.delete(id_)


@router.on("POST", "/{club}/join", NO_CONTENT)
async def join(request: Request) -> None:
    services, body = services_of(request), request.body(types.JoinClub)
    name = names.checked(body.name, services.options.longest_name)
    edit = partial(membership.join, player=digest(request.key), invite=body.invite, name=name)
    await services.clubs.change(_club_id(request), edit)


@router.on("POST", "/{club}/claim")
async def claim(request: Request) -> types.InvitedClub:
    clubs, id_ = services_of(request).clubs, _club_id(request)
    body, player = request.body(NewClaim), digest(request.key)
    if body.number is not None:
        edit = partial(membership.claim, player=player, invite=body.invite, member=body.number)
        await clubs.change(id_, edit)
    club = await clubs.load(id_)
    is_in = id_ in await clubs.of_player(player)
    if not is_in:
        membership.check_invitation(club, body.invite)
    status = claims.status(club.present(), player, is_in)
    return {"id": id_, "name": club.name, "founder": club.founder, **status}


@router.on("POST", "/{club}/commands", NO_CONTENT)
async def run_command(request: Request) -> None:
    clubs, id_, me = services_of(request).clubs, _club_id(request), await _member(request)
    command, set_name = request.body(types.ClubCommand).command, None
    if isinstance(command, AnswerClaim):
        is_owner = request.host.is_owner(request.key)
        await clubs.change(
            id_, partial(membership.answer_claim, member=me, is_owner=is_owner, answer=command)
        )
        return
    if isinstance(command, types.SetUsualGame):
        text = await clubs.components(id_) if command.components is None else command.components
        set_name = await request.in_thread(_check_usual_game, command.game, text)
    await clubs.change(
        id_, partial(membership.apply, member=me, command=command, set_name=set_name)
    )


def _check_usual_game(game: types.UsualGame, text: str | None) -> str | None:
    """Check the set with those house rules. Return its name, or None for the shipped set."""
    with _files.naming("components"):
        components = reading.parse(text) if text else reading.shipped()
        house_rules.apply(components, game.house_rules)
    return components.name if text else None


@router.on("POST", "/{club}/games", CREATED)
async def new_game(request: Request) -> Ticket:
    services, id_, me = services_of(request), _club_id(request), await _member(request)
    club = await services.clubs.load(id_)
    usual, name = club.usual, club.members[me].name
    game = NewGame(
        module=usual.module,
        seats=[NewSeat(name=name), *[NewSeat(open=True)] * (usual.players - 1)],
        components=await services.clubs.components(id_),
        house_rules=usual.house_rules,
        hints=usual.hints,
        pace=usual.pace,
    )

    def make(token: str) -> Table:
        return club_games.adopt(opening.new_table(game, token, len(name)), id_, me)

    ticket = await open_table(request, make)
    await services.keyrings.add(request.key, [(ticket["id"], ticket["token"])])
    return Ticket(id=ticket["id"], token=ticket["token"])


@router.on("POST", "/{club}/games/{id}/seat")
async def take_seat(request: Request) -> Ticket:
    """Give the member an open seat, or their own again on a device that does not hold it."""
    services, id_, me = services_of(request), _club_id(request), await _member(request)
    name = (await services.clubs.load(id_)).members[me].name
    held = [one for game, one in await services.keyrings.seats(request.key) if game == request.id]

    def sit(table: Table) -> str:
        if table.seating.club != id_ or table.finished:
            raise HttpError(404, Text("no_game"))
        token = club_games.own_token(table, me, held) or token_from(request.key, request.id)
        club_games.sit(table, me, name, token)
        return token

    _, token = await services.registry.change(request.id, sit)
    await services.keyrings.add(request.key, [(request.id, token)])
    return Ticket(id=request.id, token=token)


@router.on("GET", "/{club}/results")
async def results(request: Request) -> types.Results:
    await _member(request)
    return await services_of(request).club_results.page(_club_id(request), request.number("skip"))


@router.on("GET", "/{club}/spreadsheet")
async def export(request: Request) -> dict[str, str]:
    await _member(request)
    stored = await services_of(request).club_results.all(_club_id(request))
    return {"csv": await request.in_thread(lambda: spreadsheet.to_csv([*map(json.loads, stored)]))}
