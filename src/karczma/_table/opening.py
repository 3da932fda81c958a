"""New tables: from a request, from a saved game, or after another table."""

from collections.abc import Container

from karczma import _files
from karczma._access import allows_hints, components_of, players_of
from karczma._components import house_rules, reading
from karczma._components.schema import ComponentSet
from karczma._errors import Problem
from karczma._game import Game, replay
from karczma._records.format import Player, Record
from karczma._table import daily, lessons, names
from karczma._table.protocol.challenges import DailyTerms, NewDaily, NewLesson
from karczma._table.protocol.lobby import NewGame, NewSeat
from karczma._table.refusals import Conflict, Forbidden
from karczma._table.seating import HOST, STAND_IN, Chair, Daily, Lesson, Seating, digest, invite_of
from karczma._table.table import Table
from karczma._texts import Text
from karczma.bots._levels import BOTS, check_level


def secret_deal(players: int, module: int, components: ComponentSet) -> Game:
    return Game(players, module, None, components)


def new_table(request: NewGame, host_token: str, longest_name: int) -> Table:
    chairs = [_new_chair(seat, longest_name) for seat in request.seats]
    with _files.naming("components"):
        text = request.components
        components = reading.shipped() if text is None else reading.parse(text)
        components = house_rules.apply(components, request.house_rules)
    game = secret_deal(len(chairs), request.module, components)
    return Table(game, _seating(chairs, host_token, game).changed(hints=request.hints))


def lesson(request: NewLesson, host_token: str, longest_name: int) -> Table:
    game = lessons.deal(request.module)
    chairs = [_new_chair(NewSeat(name=request.name), longest_name), Chair(bot=lessons.RIVAL)]
    return Table(game, _seating(chairs, host_token, game).changed(occasion=Lesson(kind="lesson")))


def of_the_day(request: NewDaily, terms: DailyTerms, host_token: str, longest_name: int) -> Table:
    game, occasion = daily.deal(request.day), Daily(kind="daily", day=request.day, par=terms["par"])
    chairs = [_new_chair(NewSeat(name=request.name), longest_name), Chair(bot=terms["rival"])]
    return Table(game, _seating(chairs, host_token, game).changed(occasion=occasion))


def _new_chair(seat: NewSeat, longest_name: int) -> Chair:
    if (seat.name is not None) + (seat.bot is not None) + seat.open != 1:
        raise Problem(Text("seat_kind"))
    if seat.name is not None:
        return Chair(name=names.checked(seat.name, longest_name), member=HOST)
    return Chair(bot=None if seat.bot is None else check_level(seat.bot))


def _seating(chairs: list[Chair], host_token: str, game: Game) -> Seating:
    return Seating(
        chairs=chairs,
        tokens=[digest(host_token)],
        invite=digest(invite_of(host_token)),
        online=any(chair.open for chair in chairs),
        own_rules=components_of(game) != reading.shipped(),
    )


def from_game(game: Game, host_token: str, bots: Container[str | None] = BOTS) -> Table:
    """The host plays every seat that is not one of these bots', and may know the deal."""
    players = players_of(game) or [Player()] * game.players
    chairs = [_saved_chair(player, bots) for player in players]
    seating = _seating(chairs, host_token, game).changed(hints=allows_hints(game), known_deal=True)
    return Table.resuming(game, seating)


def _saved_chair(player: Player, bots: Container[str | None]) -> Chair:
    if player.name is None and player.bot in bots:
        return Chair(bot=player.bot)
    return Chair(name=player.name or player.bot, member=HOST)


def from_record(record: Record, host_token: str, longest_name: int) -> Table:
    for player in record.seats:
        names.check_length(player.name or "", longest_name)
    return from_game(replay(record), host_token)


def same_deal(old: Table, member: int | None, length: int) -> Record:
    """From after so many moves. The other people are not there, so bots take their seats."""
    record, own = old.record_for(member), old.seating.seats_of(member)
    old.expect_length(length)
    players = [
        player if not own or seat in own or player.bot else Player(bot=STAND_IN)
        for seat, player in enumerate(record.seats)
    ]
    return record._replace(moves=record.moves[:length], seats=players)


def mark_deal_known(table: Table) -> None:
    table.seating = table.seating.changed(known_deal=True)


def rematch(old: Table, member: int) -> Table:
    """The same people with the same tokens, each in their own seat again, one seat further round."""
    if not old.seating.takes_part(member):
        raise Forbidden(Text("no_seat"))
    if not old.finished:
        raise Conflict(Text("not_finished"))
    *others, last = old.seating.chairs
    chairs = [
        Chair(bot=chair.bot)
        if chair.member is None
        else Chair(name=chair.name, member=chair.member)
        for chair in (last, *others)
    ]
    game = secret_deal(len(chairs), old.game.module, components_of(old.game))
    seating = old.seating.changed(known_deal=False, hinted=[], occasion=None, rematch=None)
    return Table(game, seating.changed(chairs=chairs))
