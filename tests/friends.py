"""Four scripted friends at an online table, who choose as `normal` does and send what a page would."""

from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from tables import Sitting

from karczma import Game
from karczma._table import showing, waiting
from karczma._table.refusals import Conflict
from karczma.bots import create_bot
from karczma.bots._players.turns import moves_of

SEATS = range(4)


class Friends:
    def __init__(self, seed, plays_early):
        self.sitting = Sitting(Game(len(SEATS), 5, seed))
        self.bots = [create_bot("normal", seat) for seat in SEATS]
        self.plays_early = plays_early
        self.stops = 0

    @property
    def table(self):
        return self.sitting.table

    def next_tap(self, seat):
        """The command for the decision on that seat's page, or None if there is none."""
        update = self.sitting.update(seat)
        own = update["early"] if self.plays_early and update["early"] else update
        if own["decision"] is None:
            return None
        view = waiting.own_table(self.table, seat)[0].game.view(seat)
        moves = [str(self.bots[seat].choose(view))]
        if stopped := own["decision"]["stopped"]:
            self.stops += 1
            if moves_of(self.bots[seat], view) == stopped["rest"]:
                moves = stopped["rest"]
        action = {"kind": "steps", "moves": moves}
        return {"do": "play", "version": own["version"], "action": action}


class Evening(NamedTuple):
    length: int
    thinking: list[int]
    stops: int


def play_tonight(seed, plays_early=True):
    """Every tap takes one unit of time. One whose position changes meanwhile is lost."""
    friends, length, thinking = Friends(seed, plays_early), 0, Counter()
    while not friends.table.finished:
        length += 1
        for seat, tap in [(seat, friends.next_tap(seat)) for seat in SEATS]:
            if tap is not None:
                thinking[seat] += 1
                with suppress(Conflict):
                    friends.sitting.send(seat, **tap)
    return Evening(length, [thinking[seat] for seat in SEATS], friends.stops)


class Days(NamedTuple):
    in_a_row: list[
        int
    ]  # for each round, how often somebody was called only after others had answered
    calls: list[int]  # for each seat


def play_over_days(seed, plays_early=True, if_changed="leave_out"):
    """Whoever is called makes the decisions on their page, leaves orders, and goes away."""
    friends, in_a_row, calls = Friends(seed, plays_early), Counter(), Counter()
    while not friends.table.finished:
        table = friends.table
        called = waiting.deciders(table) if plays_early else [table.to_move]
        in_a_row[table.game.round] += 1
        calls.update(called)
        # The last in the order of play answers first, so that every turn is made on the oldest market.
        for seat in reversed(waiting.in_order_of_play(table, called)):
            _visit(friends, seat, if_changed)
    rounds = range(1, friends.table.game.round + 1)
    return Days([in_a_row[number] for number in rounds], [calls[seat] for seat in SEATS])


def _visit(friends, seat, if_changed):
    sitting = friends.sitting
    _leave_orders(sitting, seat)
    while (tap := friends.next_tap(seat)) is not None:
        sitting.send(seat, **tap)
        _leave_orders(sitting, seat)
    early = sitting.update(seat)["early"]
    if friends.plays_early and early and early["closing"]:
        guests = friends.table.game.components["guests"]
        dearest = max(early["second_choices"], key=lambda name: guests[name]["cost"], default=None)
        sitting.send(seat, do="if_changed", seat=seat, if_changed=if_changed, second_choice=dearest)


def _leave_orders(sitting, seat):
    orders = sitting.table.seating.occupants[seat].orders
    answered = {(answer.round, answer.phase, answer.move) for answer in orders.answers}
    if orders.draft == "ask":
        sitting.send(seat, do="draft", seat=seat, draft="faces", faces=[])
    for question in showing.coming_questions(sitting.table, seat):
        among = [move["text"] for move in question["moves"]]
        if (question["round"], question["phase"], among[0]) not in answered:
            when = {"round": question["round"], "phase": question["phase"]}
            sitting.send(seat, do="answer", seat=seat, **when, among=among, move=among[0])
