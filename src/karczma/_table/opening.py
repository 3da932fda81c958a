"""Creates tables: from a request, a saved game or an export."""

from collections.abc import Container

from karczma import _files
from karczma._access import allows_hints, components_of, players_of
from karczma._components import house_rules, reading
from karczma._components.schema import ComponentSet
from karczma._errors import Problem
from karczma._game import Game, replay
from karczma._records import format as saved
from karczma._records.format import Player, Record
from karczma._table import daily, lessons, names
from karczma._table.protocol.learning import NewDaily, NewLesson
from karczma._table.protocol.lobby import ImportedGame, NewGame, NewSeat
from karczma._table.scenarios import Challenge, Lesson, MedalDaily, Scenario
from karczma._table.seating import HOST, NO_TOKEN, STAND_IN, Occupant, Seating
from karczma._table.table import Table
from karczma._table.tokens import digest, invite_of
from karczma._texts import Text
from karczma.bots._players.levels import BOTS, check_level

# The member, without a token, who holds other people's seats in an imported game.
_ABSENT_FRIEND = HOST + 1


def secret_deal(players: int, module: int, components: ComponentSet) -> Game:
    return Game(players, module, None, components)


def new_table(request: NewGame, host_token: str, longest_name: int) -> Table:
    occupants = [_new_occupant(seat, longest_name) for seat in request.seats]
    with _files.naming("components"):
        text = request.components
        unedited = reading.shipped() if text is None else reading.parse(text)
        components = house_rules.apply(unedited, request.house_rules)
    game = secret_deal(len(occupants), request.module, components)
    seating = new_seating(occupants, host_token, game)
    if request.house_rules:
        seating = seating.changed(before_house_rules=house_rules.originals(unedited, components))
    return Table(game, seating.changed(hints=request.hints, pace=request.pace))


def lesson(request: NewLesson, host_token: str, longest_name: int) -> Table:
    game, name = lessons.deal(request.module), names.checked(request.name, longest_name)
    return _against_a_bot(game, name, lessons.RIVAL, Lesson(kind="lesson"), host_token)


def daily_table(request: NewDaily, host_token: str, longest_name: int) -> Table:
    day, name = request.day, names.checked(request.name, longest_name)
    scenario = MedalDaily(
        kind="daily", day=day, medals=daily.medals_of(day), twist=daily.twist_of(day)
    )
    return _against_a_bot(daily.deal(day), name, daily.RIVAL, scenario, host_token)


def _against_a_bot(game: Game, name: str, bot: str, scenario: Scenario, host_token: str) -> Table:
    occupants = [Occupant(name=name, member=HOST), Occupant(bot=bot)]
    return Table(game, new_seating(occupants, host_token, game).changed(scenario=scenario))


def _new_occupant(seat: NewSeat, longest_name: int) -> Occupant:
    if (seat.name is not None) + (seat.bot is not None) + seat.open != 1:
        raise Problem(Text("seat_kind"))
    if seat.name is not None:
        return Occupant(name=names.checked(seat.name, longest_name), member=HOST)
    return Occupant(bot=None if seat.bot is None else check_level(seat.bot))


def new_seating(occupants: list[Occupant], host_token: str, game: Game) -> Seating:
    return Seating(
        occupants=occupants,
        tokens=[digest(host_token)],
        invite=digest(invite_of(host_token)),
        online=any(occupant.open for occupant in occupants),
        own_rules=has_own_rules(game),
    )


def has_own_rules(game: Game) -> bool:
    return components_of(game) != reading.shipped()


def from_game(game: Game, host_token: str, bots: Container[str | None] = BOTS) -> Table:
    """Create a table for an existing game. The host plays every seat but those of the given bots."""
    players = players_of(game) or [Player()] * game.players
    occupants = [_saved_occupant(player, bots) for player in players]
    seating = new_seating(occupants, host_token, game).changed(
        hints=allows_hints(game), known_deal=True
    )
    return Table.resuming(game, seating)


def _saved_occupant(player: Player, bots: Container[str | None]) -> Occupant:
    if player.bot not in bots:
        return Occupant(name=player.name or player.bot, member=HOST)
    if player.name is None:
        return Occupant(bot=player.bot)
    return Occupant(name=player.name, member=HOST, bot=player.bot)


def from_record(record: Record, host_token: str, longest_name: int) -> Table:
    for player in record.seats:
        names.check_length(player.name or "", longest_name)
    return from_game(replay(record), host_token)


def from_export(request: ImportedGame, host_token: str, longest_name: int) -> Table:
    """Open a game of an export with its date, its scenario and its marks."""
    record, details = saved.parse(request.record), request.details
    table = from_record(record, host_token, longest_name)
    table.seating = table.seating.changed(abandoned=details.abandoned and not table.finished)
    began_midway = record.position is not None
    if isinstance(details.occasion, Challenge):
        _expect_seats_of(details.occasion, table.game)
        began_midway = False  # its first position is part of the challenge
    # A running game may have been played further since the export was made.
    known_deal = details.known_deal or not table.finished or began_midway
    seating = table.seating
    for seat, occupant in enumerate(table.seating.occupants):
        seating = seating.with_occupant(seat, bot_played=seat in details.bot_played)
        if seat in details.resigned and occupant.has_a_person:
            seating = seating.with_occupant(seat, bot=STAND_IN, resigned=True)
        if table.finished and seat in details.friends:
            seating = seating.with_occupant(seat, member=_ABSENT_FRIEND)
            seating = seating.changed(tokens=[seating.tokens[HOST], NO_TOKEN])
    table.seating = seating.changed(
        known_deal=known_deal,
        hinted=[HOST] if details.hinted else [],
        scenario=details.occasion,
    )
    table.moved = min(details.moved, table.moved)
    return table


def _expect_seats_of(challenge: Challenge, game: Game) -> None:
    if len(challenge.rivals) + 1 != game.players or challenge.seat >= game.players:
        raise Problem(Text("challenge_of_another_game"))


def same_deal(old: Table, member: int | None, length: int) -> Record:
    """Return the record up to so many moves. Bots take the seats of the people who are not there."""
    record = old.record_for(member)
    old.expect_length(length)
    is_spectator = not old.seating.seats_of(member)

    def player_for(occupant: Occupant) -> Player:
        if not occupant.has_a_person:
            return occupant.player()
        if is_spectator or occupant.belongs_to(member):
            return Player(name=occupant.name)
        return Player(bot=STAND_IN)

    players = [player_for(occupant) for occupant in old.seating.occupants]
    return record._replace(moves=record.moves[:length], seats=players)


def mark_deal_known(table: Table) -> None:
    table.seating = table.seating.changed(known_deal=True)
