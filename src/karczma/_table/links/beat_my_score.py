"""Beat my score: a link gives a friend the same deal and bots, and both games are compared afterwards."""

from karczma import _access
from karczma._engine import play
from karczma._errors import InvalidFile, Problem
from karczma._game import Game, record_of
from karczma._records.format import Record
from karczma._table import autoplay, encoding, names, opening, review
from karczma._table.links import format as link_format
from karczma._table.links import replays
from karczma._table.links.format import LinkedGame, ScoreDetails
from karczma._table.marks import marks_of
from karczma._table.protocol.links import (
    ComparedGame,
    ComparedRound,
    NewTryToBeat,
    ScoreMark,
    ScoreToBeatInfo,
    SideBySide,
)
from karczma._table.protocol.pieces import Move
from karczma._table.refusals import Conflict, Forbidden
from karczma._table.scenarios import ScoreToBeat
from karczma._table.seating import HOST, Occupant
from karczma._table.table import Table
from karczma._texts import Text, visible
from karczma.bots._players.effort import TABLE_BUDGET
from karczma.bots._players.levels import is_expert

_PURCHASES = ("buy", "recruit", "nobles", "upgrade")


def why_not(table: Table, member: int | None) -> Problem | None:
    """Return why the member cannot send a link to this game, or None if they can."""
    seating, people = table.seating, table.seating.seats_of_people
    if not table.finished:
        return Conflict(Text("not_finished"))
    if len(people) != 1 or people != seating.seats_of(member):
        return Forbidden(Text("beat_not_alone"))
    if seating.abandoned or seating.resigned_seats:
        return Conflict(Text("beat_given_up"))
    return None


def code_of(table: Table, member: int | None, table_number: int) -> str:
    """Return the code that invites a friend to beat the member's score in this finished game."""
    if refusal := why_not(table, member):
        raise refusal
    details = ScoreDetails(
        bot_seed=f"{autoplay.first_bot_seed(table_number, table):x}",
        budget=autoplay.expert_budget(table),
        marks=marks_of(table.seating),
    )
    return link_format.encode(replays.whole_game(table)._replace(score_details=details))


def _read(code: str) -> tuple[LinkedGame, ScoreDetails, int]:
    """Return the sender's game, the details of its score, and the sender's seat."""
    linked = link_format.decode(code)
    if linked.score_details is None:
        raise Problem(Text("link_other_kind"))
    people = [seat for seat, player in enumerate(linked.seats) if player.name or not player.bot]
    if len(people) != 1 or linked.game.to_move is not None:
        raise InvalidFile(Text("link_damaged"))
    return linked, linked.score_details, people[0]


def info(code: str) -> ScoreToBeatInfo:
    """Return what a friend may know before playing. Of the sender's game, that is only the score."""
    linked, details, seat = _read(code)
    bots = [player.bot for other, player in enumerate(linked.seats) if other != seat and player.bot]
    return {
        "name": visible(linked.seats[seat].name),
        "score": linked.game.scores()[seat],
        "marks": details.marks,
        "module": linked.game.module,
        "bots": bots,
        "own_rules": opening.has_own_rules(linked.game),
        "weaker_expert": details.budget > TABLE_BUDGET and any(map(is_expert, bots)),
    }


def new_table(request: NewTryToBeat, host_token: str, longest_name: int) -> Table:
    """Create a table with the sender's deal and bots, and with the friend in the sender's seat."""
    linked, details, seat = _read(request.code)
    occupants = [Occupant(bot=player.bot) for player in linked.seats]
    occupants[seat] = Occupant(name=names.checked(request.name, longest_name), member=HOST)
    scenario = ScoreToBeat(
        kind="score_to_beat",
        score=linked.game.scores()[seat],
        bot_seed=details.bot_seed,
        budget=details.budget,
        code=request.code,
    )
    game = _access.rewound(linked.game, 0)
    seating = opening.new_seating(occupants, host_token, game)
    # The link holds the seed, and anybody can open it twice.
    return Table(game, seating.changed(scenario=scenario, known_deal=True))


def side_by_side(table: Table) -> SideBySide:
    """Compare a game from a link that has been played to its end with the sender's game."""
    scenario = table.seating.scenario
    if not isinstance(scenario, ScoreToBeat):
        raise Conflict(Text("no_score_to_beat"))
    if table.game.to_move is not None:
        raise Conflict(Text("not_finished"))
    linked, details, seat = _read(scenario.code)
    if _deal_of(linked.game) != _deal_of(table.game):  # an export can pair any code with any game
        raise Conflict(Text("no_score_to_beat"))
    own_name = table.seating.occupants[seat].name
    # Every game from a link has a known deal, so that mark would say nothing.
    own_marks = marks_of(table.seating.changed(known_deal=False))
    return {
        "own": _compared(table.game, seat, own_name, own_marks),
        "sender": _compared(linked.game, seat, linked.seats[seat].name, details.marks),
        "replay": link_format.encode(linked._replace(score_details=None)),
    }


def _deal_of(game: Game) -> Record:
    return record_of(game)._replace(moves=[], seats=[], hints=False)


def _compared(game: Game, seat: int, name: str | None, marks: list[ScoreMark]) -> ComparedGame:
    scores, bought = review.events_of(game)[1], _purchases(game, seat)
    first_round = game.round - len(scores) + 1  # a game may begin from a position
    rounds: list[ComparedRound] = [
        {"round": number, "score": after[seat], "bought": bought.get(number, [])}
        for number, after in enumerate(scores, first_round)
    ]
    return {
        "name": visible(name),
        "score": game.scores()[seat],
        "marks": marks,
        "rounds": rounds,
    }


def _purchases(game: Game, seat: int) -> dict[int, list[Move]]:
    """Return the seat's purchases in each round."""
    state = _access.first_state(game)
    bought: dict[int, list[Move]] = {}
    for move in _access.moves_of(game):
        if state.seat.number == seat and move.kind in _PURCHASES:
            bought.setdefault(state.round, []).append(encoding.move(state.box, move))
        play.apply(state, move)
    return bought
