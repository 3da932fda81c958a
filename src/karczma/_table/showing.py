"""Builds what a member or a spectator is sent. It uses only information that is open to them."""

from karczma._engine import foresight, play, scoring
from karczma._engine.state import State
from karczma._table import (
    arranging,
    autoplay,
    encoding,
    names,
    orders,
    positions,
    quitting,
    seats,
    undoing,
)
from karczma._table.aids import waste
from karczma._table.aids.decision import aids_for
from karczma._table.presence import Presence
from karczma._table.protocol.lobby import Progress, Summary
from karczma._table.protocol.updates import (
    Ahead,
    AskedInfo,
    ComingQuestion,
    Decision,
    OpenQuestion,
    OwnOrders,
    PlanAhead,
    PlayerInfo,
    PublicState,
    Update,
)
from karczma._table.seating import HOST, Asked, Orders, Seating
from karczma._table.table import PlayedMove, Table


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
    }


def update(table: Table, member: int | None, presence: Presence) -> Update:
    """Return what the page needs to draw the table for that member, or for a spectator."""
    seating, known = table.seating, table.known()
    own = seating.seats_of(member)
    takes_part = seating.takes_part(member)
    asked = table.plays(member) and not autoplay.is_due(table)
    forced = play.forced_move(known) if asked else None
    ordering = own if seating.online and not seating.abandoned else []
    steps = undoing.undoable_by(table, member)
    undo = undoing.next_undo(table, member, steps)
    tie = scoring.broken_tie(known, seating.resigned_seats) if table.winners else {}
    return {
        "version": table.version,
        "finished": table.finished,
        "to_move": table.to_move,
        "view": positions.position(known, table.view()),
        "revision": table.revision,
        "length": table.length,
        "new_events": table.encoded_new_events(),
        "new_events_from": table.new_events_from,
        "previous_revision": table.previous_revision,
        "players": _players(seating, member, presence),
        "seat_options": seats.options(table, member, presence),
        "stamp": seating.stamp,
        "arranging": arranging.allowed(table, member),
        "deal": seating.deal,
        "may_vote": quitting.may_vote(table, member),
        "abandoned": seating.abandoned,
        "home_seat": _home_seat(table, own),
        "member": takes_part,
        "unseated": seating.is_unseated(member),
        "host": member == HOST,
        "online": seating.online,
        "hints": seating.allows_hints,
        "pace": seating.pace,
        "known_deal": seating.known_deal,
        "hinted": member in seating.hinted,
        "scenario": seating.scenario,
        "record_open": table.record_is_open(member),
        "rematch": seating.rematch_for(member),
        "chat": table.chat if seating.may_chat(member) else [],
        "may_chat": seating.may_chat(member),
        "tie": [{"seat": tied, "kept": kept} for tied, kept in tie.items()],
        "undo_seat": None if undo is None else undo.seat,
        "decision": _own_decision(table, steps) if asked else None,
        "forced": str(forced) if forced and autoplay.page_plays(forced) else None,
        "orders": [_own_orders(seating, seat) for seat in ordering],
        "ahead": _ahead(table, ordering) if ordering else None,
    }


def _home_seat(table: Table, own: list[int]) -> int:
    """Return the member's seat that decides next. For a spectator, return the seat to move."""
    if table.finished:
        return own[0] if own else 0
    seat = orders.next_of(table.state, own)
    return table.state.seat.number if seat is None else seat


def _own_orders(seating: Seating, seat: int) -> OwnOrders:
    given = seating.occupants[seat].orders
    return {"seat": seat, "orders": given, "face_order": orders.face_order(given)}


def progress(table: Table) -> Progress:
    game = table.game
    return {
        "module": game.module,
        "round": game.round,
        "to_move": table.to_move,
        "scores": game.scores(),
        "winners": table.winners,
    }


def summary(id_: str, moved: float, stored: Progress, seating: Seating, member: int) -> Summary:
    """Return a table's entry in the member's list of games."""
    finished = stored["to_move"] is None and not seating.has_open_seat
    return {
        **stored,
        "id": id_,
        "moved": moved,
        "players": _players(seating, member, Presence({}, 0)),
        "finished": finished,
        "abandoned": seating.abandoned,
        "unseated": seating.is_unseated(member),
        "online": seating.online,
        "known_deal": seating.known_deal,
        "hinted": member in seating.hinted,
        "scenario": seating.scenario,
        "own_rules": seating.own_rules,
        "record_open": seating.may_have_record(member, finished),
        "shared": seating.shared,
        "rematch": seating.rematch_for(member),
    }


def _players(seating: Seating, member: int | None, presence: Presence) -> list[PlayerInfo]:
    return [
        {
            "name": names.visible(occupant.name),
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
    name = names.visible(asked.name)
    return {"name": name, "declined": asked.declined, "me": asked.member == member}


def decision(known: State) -> Decision:
    question: OpenQuestion | None = None
    if known.agenda:
        bonus = known.agenda[-1]
        question = {"bonus": encoding.bonus(bonus.text), "cause": encoding.cause(bonus.cause)}
    return {
        "legal": [encoding.move(known.box, move) for move in play.legal_moves(known)],
        "question": question,
        "aids": aids_for(known),
    }


def _own_decision(table: Table, own: list[PlayedMove]) -> Decision:
    """Return the current decision, including the aids that depend on the turn's earlier moves."""
    known = table.known()
    shown = decision(known)
    if aids := shown["aids"]["turn"]:
        steps = undoing.this_turn(own)
        served = [step for step in steps if step.phase == "serving"]
        aids["planned"] = undoing.planned(own)
        if known.phase == "serving" and len(served) < len(steps):
            aids["to_planning"] = len(served) + 1
        if aids["waste"]["buried"]:
            aids["better_order"] = waste.better_order(table, served)
    return shown


def _ahead(table: Table, own: list[int]) -> Ahead | None:
    """Return the plan that the member's next seat has made, or can make, before its turn."""
    state = table.known()
    if (seat := orders.next_of(state, own)) is None:
        return None
    left = table.seating.occupants[seat].orders
    has_plan = left.plan_round == state.round
    begins = state.phase == "planning" and state.seat.number == seat and not state.turn.placed
    return {
        "seat": seat,
        "can_plan": foresight.turn_is_to_come(state, state.seats[seat]),
        "plan": _plan(state, seat, left) if has_plan else None,
        "offer": orders.lay_out(state.branch(), left) if has_plan and begins else [],
    }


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
        for question in foresight.questions(state, state.seats[seat])
    ]


def _plan(known: State, seat: int, left: Orders) -> PlanAhead | None:
    if (turn := orders.coming_turn(known, seat)) is None:
        return None
    planned = orders.lay_out(turn, left)
    shown = decision(turn)
    if aids := shown["aids"]["turn"]:
        aids["planned"] = planned
    return {"view": positions.position(turn), "decision": shown}
