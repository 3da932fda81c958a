"""The coach at a table: who may ask for advice, and the answers in the protocol's types.

`hints` and `analysis` are slow, so their arguments can be sent to another process.
"""

from collections.abc import Callable

from karczma._access import position_of, state_of
from karczma._game import Game, View
from karczma._table import encoding, partial_analysis, undoing
from karczma._table.protocol.coach import Analysis, Hint, Mistake, OwnPuzzle
from karczma._table.refusals import Conflict, Forbidden
from karczma._table.scenarios import Lesson
from karczma._table.table import Table
from karczma._texts import Text
from karczma.bots._coach.analysis import analysis_of
from karczma.bots._coach.decisions import decisions
from karczma.bots._coach.hints import hints_within, is_as_good, wording
from karczma.bots._players.effort import TABLE_BUDGET
from karczma.bots._puzzles import solving

# A stored analysis of another edition is recomputed. Raise the number when the coach changes, or
# the fields of an analysis, or the keys or placeholders of the texts in it.
ANALYSIS_EDITION = f"6:{TABLE_BUDGET}"


def _check_hints_allowed(table: Table, member: int | None) -> None:
    """Raise unless that member may have advice. Once the game is over, anybody may."""
    if not table.finished and not table.seating.allows_hints:
        raise Forbidden(Text("no_hints"))
    if not table.finished and not table.seating.seats_of(member):
        raise Forbidden(Text("no_seat"))


def view_for_hints(table: Table, member: int | None, at: int | None) -> View:
    """Return the position after `at` moves, or else the member's own decision."""
    _check_hints_allowed(table, member)
    if at is None and not table.plays(member):
        raise Forbidden(Text("not_your_move"))
    return view_after(table, at)


def view_after(table: Table, at: int | None) -> View:
    """Return the decision after `at` moves, or else the current one, as the seat to move sees it."""
    known = table.known() if at is None else table.known_after(at)
    if known.phase == "over":
        raise Conflict(Text("no_decision", at=table.length))
    return View(known, known.seat.number)


def needs_a_mark(table: Table, member: int | None) -> bool:
    """Say whether a hint must be recorded, which keeps the game out of the records. Lessons are exempt."""
    is_lesson = isinstance(table.seating.scenario, Lesson)
    return not table.finished and not is_lesson and member not in table.seating.hinted


def mark_hinted(table: Table, member: int | None) -> None:
    if member is not None and needs_a_mark(table, member):
        table.seating = table.seating.changed(hinted=[*table.seating.hinted, member])
        table.changed_only_for = member


def view_for_suggestion(table: Table, member: int | None) -> View:
    """Return the start of the turn that the member is planning."""
    _check_hints_allowed(table, member)
    if not table.plays(member) or table.state.phase != "planning":
        raise Conflict(Text("not_planning"))
    planned = undoing.planned(undoing.undoable_by(table, member))
    return View(table.known_after(table.length - len(planned)), table.to_move)


def seats_to_analyse(table: Table) -> list[int] | None:
    """Return the seats of people, or None for all the seats if only bots played."""
    if not table.finished:
        raise Conflict(Text("not_finished"))
    return table.seating.seats_of_people or None


def hints(view: View) -> list[Hint]:
    box, found = position_of(view).box, hints_within(view, TABLE_BUDGET)
    return [
        {
            "moves": encoding.moves(box, [*map(str, hint.moves)]),
            "added": encoding.moves(box, [*map(str, hint.added)]),
            "omitted": encoding.moves(box, [*map(str, hint.omitted)]),
            "score": hint.score,
            "lead": hint.lead,
            "as_good": is_as_good(hint, found[0]),
            "reason": wording(hint).to_data(),
        }
        for hint in found
    ]


def analysis(
    game: Game, seats: list[int] | None, earlier: str, report: Callable[[float], None]
) -> Analysis:
    """Analyse the game, using what still holds of the `earlier` partial analysis."""
    findings, solutions = partial_analysis.known_from(earlier, game, seats)
    found, box = analysis_of(game, seats, TABLE_BUDGET, report, findings), state_of(game).box
    mistakes: list[Mistake] = [
        {
            "at": mistake["at"],
            "round": mistake["round"],
            "seat": mistake["seat"],
            "played": encoding.moves(box, mistake["played"]),
            "better": encoding.moves(box, mistake["better"]),
            "only_played": encoding.moves(box, mistake["only_played"]),
            "only_better": encoding.moves(box, mistake["only_better"]),
            "margin": mistake["margin"],
            "cause": next(iter(mistake["causes"]), None),
            "reason": mistake["reason"],
        }
        for mistake in found["mistakes"]
    ]
    return {
        "seats": found["seats"],
        "lost": found["lost"],
        "puzzles": _own_puzzles(game, found["seats"], solutions),
        "chances": found["chances"],
        "mistakes": mistakes,
        "habits": found["habits"],
        "costs": found["costs"],
        "lessons": found["lessons"],
        "story": found["story"],
    }


def _own_puzzles(
    game: Game, seats: list[int], solutions: dict[int, solving.Solution]
) -> list[OwnPuzzle]:
    return [
        {"seat": known.seat.number, "at": at}
        for at, known, moves in decisions(game)
        if known.seat.number in seats
        and solving.is_last_turn(known)
        and solving.teaches(known, moves[:-1], solutions.get(at) or solving.searched(known))
    ]
