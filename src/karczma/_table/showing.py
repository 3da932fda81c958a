"""Builds what a member or a spectator is sent. It uses only information that is open to them."""

from karczma._engine import foresight, scoring
from karczma._engine.state import Seat
from karczma._table import (
    arranging,
    autoplay,
    clock,
    decisions,
    encoding,
    marks,
    orders,
    positions,
    quitting,
    recovery,
    seats,
    undoing,
    waiting,
)
from karczma._table.challenges import stars
from karczma._table.early import deciding
from karczma._table.links import beat_my_score
from karczma._table.presence import NOBODY_CONNECTED, Presence
from karczma._table.protocol.lobby import Progress, Summary
from karczma._table.protocol.updates import (
    AskedInfo,
    ComingQuestion,
    CommonPart,
    OwnOrders,
    OwnPart,
    PlayerInfo,
    PublicState,
    SeatingPart,
    Update,
)
from karczma._table.seating import HOST, Asked, Seating
from karczma._table.table import Table
from karczma._texts import visible


def public_state(table: Table, member: int | None) -> PublicState:
    """Return the documented state. Its view is from the member's seat that is to move, or its first."""
    own, plays = table.seating.seats_of(member), table.plays(member)
    view, mover = table.view(), table.to_move
    return {
        "version": table.version,
        "finished": table.finished,
        "to_move": mover,
        "legal": [str(move) for move in table.game.legal_moves()] if plays else [],
        "scores": [seat["score"] for seat in view["seats"]],
        "view": {**view, "seat": mover if mover in own else next(iter(own), None)},
        "resigned": table.seating.resigned_seats,
        "abandon_votes": quitting.agreeing_seats(table.seating),
        "abandoned": table.seating.abandoned,
        "early": decisions.public_early(table, own[0]) if len(own) == 1 else None,
    }


def update(table: Table, member: int | None, presence: Presence, now: float = 0) -> Update:
    """Return what the page needs to draw the table for a member or a spectator. `now` is the uptime."""
    return {
        **common_part(table, now),
        **seating_part(table.seating, member, presence, table.finished),
        **own_part(table, member, presence),
        "early": decisions.early(table, member),
    }


def common_part(table: Table, now: float) -> CommonPart:
    known, resigned = table.known(), table.seating.resigned_seats
    tie = scoring.broken_tie(known, resigned) if table.winners else {}
    return {
        "version": table.version,
        "finished": table.finished,
        "to_move": table.to_move,
        "view": positions.position(known, table.view()),
        "revision": table.public_revision,
        "length": table.length,
        "new_events": table.encoded_new_events(),
        "new_events_from": table.new_events_from,
        "previous_revision": table.previous_revision,
        "statuses": waiting.statuses(table),
        "seconds_left": [
            clock.seconds_left(table.clock, table.seating.pace, seat, now)
            for seat in range(table.game.players)
        ],
        "goal": stars.status(table),
        "places": scoring.places(known, resigned) if table.finished else [],
        "tie": [{"seat": tied, "kept": kept} for tied, kept in tie.items()],
    }


def seating_part(
    seating: Seating, member: int | None, presence: Presence, finished: bool
) -> SeatingPart:
    ordering = seating.seats_of(member) if seating.online and not finished else []
    return {
        "players": players(seating, member, presence),
        "stamp": seating.stamp,
        "deal": seating.deal,
        "abandoned": seating.abandoned,
        "member": seating.takes_part(member),
        "unseated": seating.is_unseated(member),
        "host": member == HOST,
        "online": seating.online,
        "hints": seating.allows_hints,
        "pace": seating.pace,
        "known_deal": seating.known_deal,
        "hinted": member in seating.hinted,
        "scenario": seating.scenario_for(member, finished),
        "rematch": seating.rematch_for(member),
        "may_chat": seating.may_chat(member),
        "may_invite": member == HOST and bool(seats.seats_for_newcomers(seating)),
        "orders": [
            _own_orders(seating, seat) for seat in ordering if seat not in seating.resigned_seats
        ],
    }


def own_part(table: Table, member: int | None, presence: Presence) -> OwnPart:
    asked = table.plays(member) and not autoplay.is_due(table)
    undo = undoing.next_undo(table, member, undoing.undoable_by(table, member))
    return {
        "own_changes": _own_changes(table, member),
        "seat_options": seats.options(table, member, presence),
        "arranging": arranging.allowed(table, member),
        "may_vote": quitting.may_vote(table, member),
        "home_seat": _home_seat(table, table.seating.seats_of(member)),
        "record_open": table.record_is_open(member),
        "has_score_to_beat": table.finished and beat_my_score.why_not(table, member) is None,
        "chat": table.chat if table.seating.may_chat(member) else [],
        "claims": recovery.claims(table, member),
        "undo_seat": None if undo is None else undo.seat,
        "decision": decisions.live(table, member) if asked else None,
    }


def _own_changes(table: Table, member: int | None) -> int:
    return 0 if member is None else table.private_changes.get(member, 0)


def fingerprint(table: Table, member: int | None, for_page: bool) -> object:
    """Return a value that changes only when there is something new to send to the member.

    A socket that sent more often would give away when a rival changes their early moves.
    """
    revisions = table.public_revision, _own_changes(table, member)
    return (revisions, waiting.statuses(table)) if for_page else revisions


def _home_seat(table: Table, own: list[int]) -> int:
    """Return the member's seat that decides next. For a spectator, return the seat to move."""
    if table.finished:
        return own[0] if own else 0
    return next(iter(waiting.in_order_of_play(table, own)), table.state.seat.number)


def _own_orders(seating: Seating, seat: int) -> OwnOrders:
    given = seating.occupants[seat].orders
    return {"seat": seat, "orders": given, "face_order": orders.face_order(given)}


def progress(table: Table) -> Progress:
    game = table.game
    found: Progress = {
        "module": game.module,
        "round": game.round,
        "to_move": table.to_move,
        "deciders": waiting.deciders(table),
        "scores": game.scores(),
        "winners": table.winners,
    }
    if table.finished and (goal := stars.status(table)):
        found["stars"] = goal["earned"]
    return found


def summary(id_: str, moved: float, stored: Progress, seating: Seating, member: int) -> Summary:
    """Return a table's entry in the member's list of games."""
    finished = stored["to_move"] is None and not seating.has_open_seat
    return {
        **stored,
        "id": id_,
        "moved": moved,
        "players": players(seating, member, NOBODY_CONNECTED),
        "finished": finished,
        "abandoned": seating.abandoned,
        "unseated": seating.is_unseated(member),
        "online": seating.online,
        "known_deal": seating.known_deal,
        "hinted": member in seating.hinted,
        "scenario": seating.scenario_for(member, finished),
        "marks": marks.result_marks(seating, member),
        "record_open": seating.may_have_record(member, finished),
        "shared": seating.shared,
        "rematch": seating.rematch_for(member),
    }


def players(seating: Seating, member: int | None, presence: Presence) -> list[PlayerInfo]:
    return [
        {
            "name": visible(occupant.name),
            "person": occupant.has_a_person,
            "bot": occupant.bot,
            "bot_played": occupant.bot_played,
            "open": occupant.open,
            "mine": occupant.belongs_to(member),
            "connected": presence.connected(occupant.member),
            "host": occupant.member == HOST,
            "resigned": occupant.resigned,
            "votes_to_abandon": occupant.member in seating.abandon_votes
            if occupant.has_a_vote
            else None,
            "asked": None if occupant.asked is None else _asked(occupant.asked, member),
        }
        for occupant in seating.occupants
    ]


def _asked(asked: Asked, member: int | None) -> AskedInfo:
    name = visible(asked.name)
    return {"name": name, "declined": asked.declined, "me": asked.member == member}


def coming_questions(table: Table, member: int | None) -> list[ComingQuestion]:
    """Return the questions that the member's seats can answer ahead."""
    state = table.known()
    return [
        {
            "seat": seat,
            "round": question.round,
            "phase": question.phase,
            "moves": [encoding.move(state.box, move) for move in question.answers],
        }
        for seat in table.seating.seats_of(member)
        for question in foresight.questions(state, _after_early_turn(table, seat))
    ]


def _after_early_turn(table: Table, seat: int) -> Seat:
    """Return the seat as its early turn will leave it. That may rule an answer out, or bring an encore."""
    decision = deciding.decision_of(table, seat, stops_for_new_guests=False)
    if decision is not None and decision.start.in_turn():
        return decision.attempt.state.seat
    return table.known().seats[seat]
