"""A table's clock, which runs only while the table waits for a person.

Its times are seconds of the server's uptime, so it stands still while the server is down.
"""

from karczma._checking import Strict
from karczma._table.pace import OverDays, Pace

LEAST_SECONDS = 30  # for each decision, once a seat's time bank is empty
_MINUTE, _DAY = 60, 86400
_SHORTEST_OUTAGE_SECONDS = 5  # the uptime is not kept more exactly


class Wait(Strict):
    """The table's wait for one decision."""

    seat: int
    decision: str
    since: float
    deadline: float
    is_over: bool = False  # time has run out, so a bot makes this decision


class Clock(Strict):
    """This is stored as JSON, so a new field needs a default."""

    used: dict[int, float] = {}  # by seat, before the current wait
    missed: dict[int, int] = {}  # by seat: for how many decisions in a row its time has run out
    wait: Wait | None = None
    # The wait before, with `since` set to its end. An undo comes back to it, with the time that was left.
    paused: Wait | None = None
    # For how long the server had been down in all, when the table last moved. None in older rows.
    downtime: float | None = None


def outage(clock: Clock, downtime: float) -> float:
    """Return for how long the server has been down since the table moved, given its whole downtime."""
    seconds = 0 if clock.downtime is None else downtime - clock.downtime
    return seconds if seconds > _SHORTEST_OUTAGE_SECONDS else 0


def has_clock(pace: Pace) -> bool:
    return (pace.days if isinstance(pace, OverDays) else pace.minutes) is not None


def advanced(clock: Clock, pace: Pace, awaited: tuple[int, str] | None, now: float) -> Clock:
    """Return the clock as of `now`, given the seat and the decision that the table waits for."""
    wait = clock.wait
    if awaited == (wait and (wait.seat, wait.decision)):
        if wait is None or wait.is_over or now < wait.deadline:
            return clock
        return clock.model_copy(update={"wait": wait.model_copy(update={"is_over": True})})
    used, missed, paused = clock.used.copy(), clock.missed.copy(), clock.paused
    if wait is not None:
        used[wait.seat] = used.get(wait.seat, 0) + max(now - wait.since, 0)
        missed[wait.seat] = missed.get(wait.seat, 0) + 1 if wait.is_over else 0
        paused = wait.model_copy(update={"since": now})
    following = None if awaited is None else _begin_wait(clock.paused, pace, used, *awaited, now)
    return Clock(used=used, missed=missed, wait=following, paused=paused, downtime=clock.downtime)


def _begin_wait(
    paused: Wait | None, pace: Pace, used: dict[int, float], seat: int, decision: str, now: float
) -> Wait:
    seconds = _allowance(pace, used.get(seat, 0))
    if paused is not None and (paused.seat, paused.decision) == (seat, decision):
        seconds = paused.deadline - paused.since
    return Wait(seat=seat, decision=decision, since=now, deadline=now + seconds)


def _allowance(pace: Pace, used: float) -> float:
    if isinstance(pace, OverDays):
        return (pace.days or 0) * _DAY
    return max((pace.minutes or 0) * _MINUTE - used, LEAST_SECONDS)


def seconds_left(clock: Clock, pace: Pace, seat: int, now: float) -> float | None:
    """Return a seat's time. Over days, only the seat that is waited for has any to show."""
    if clock.wait is not None and clock.wait.seat == seat:
        return max(clock.wait.deadline - now, 0)
    if isinstance(pace, OverDays) or not has_clock(pace):
        return None
    return _allowance(pace, clock.used.get(seat, 0))
