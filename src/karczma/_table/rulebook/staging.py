"""Arranges a position for an example, and records what the engine makes of the moves played in it."""

from collections.abc import Iterable

from karczma._engine import deck, describing, planning, play, rounds, spaces, tally
from karczma._engine.box import Box
from karczma._engine.moves import Act, Verb
from karczma._engine.state import Event, Seat, State
from karczma._records import history
from karczma._table import encoding, positions
from karczma._table.protocol.aids import DieUse
from karczma._table.protocol.pieces import GameEvent
from karczma._table.protocol.positions import SeatPosition
from karczma._table.protocol.rulebook import Example

PLAYERS = 2
# With the shipped set, its dice make a round that shows most rules. A test says which.
SEED = "101"
_MOST_EVENTS = 60


class NoExample(Exception):
    """The set does not allow the example, or makes it too long to read."""


def is_in_play(box: Box, name: str) -> bool:
    """Return whether a game with this box has any card of that name."""
    card = box.cards[box.numbers[name]]
    if card.is_tavern_card:
        return tally.count(box.supply, card.slot) > 0
    if card.number == box.pile_guest:
        return box.pile_size > 0
    return card.is_noble or card.number in box.regulars + box.guest_deck


class Staging:
    """A first round in which the seats own nothing. An example gives the first seat what it needs."""

    def __init__(self, box: Box) -> None:
        self.state: State = rounds.set_up(box, PLAYERS, SEED)
        self.state.agenda.clear()
        self.state.round = 1
        self.state.seats[:] = [Seat(number) for number in range(PLAYERS)]
        self.seat = self.state.seat = self.state.seats[0]
        self._seats: list[SeatPosition] = []
        self._log: list[list[GameEvent]] = []

    def lay_out(self, cards: Iterable[str]) -> None:
        box = self.state.box
        for card in cards:
            if not is_in_play(box, card):
                raise NoExample
            deck.lay_out(self.seat, box.cards[box.numbers[card]])

    def plan(self, *dice: tuple[int, str]) -> None:
        """Begin the seat's turn, put those faces on those spaces, and go on to serving."""
        self.seat.dice = sum(tally.one(face) for face, _ in dice)
        planning.begin(self.state)
        for face, space in dice:
            self.play(f"place {face} {space}")
        self.play("ready")

    def legal(self, verb: Verb) -> list[Act]:
        return [move for move in play.legal_moves(self.state) if move.kind == verb]

    def play(self, wanted: Act | str) -> None:
        """Play and record a move. Each question that it raises gets its first answer."""
        legal = {str(move): move for move in play.legal_moves(self.state)}
        if str(wanted) not in legal:
            raise NoExample
        self._narrate(legal[str(wanted)])
        while self.state.agenda:
            self._narrate(play.legal_moves(self.state)[0])

    def fill_tavern(self) -> None:
        before = self._position()
        events: list[Event] = []
        self.state.events = events
        deck.fill_tavern(self.state, self.seat)
        self.state.events = None
        self.state.phase = "filling"
        self._record(before, events)

    def take_example(self) -> Example:
        """Return what was recorded, and begin a new recording."""
        example: Example = {
            "seats": [*self._seats, self._position()],
            "log": self._log,
            "dice": [self._use_of(die) for die in self.state.turn.placed],
            "plan": describing.plan(self.state),
        }
        self.begin_example()
        return example

    def begin_example(self) -> None:
        """Forget what was recorded so far."""
        self._seats, self._log = [], []

    def _narrate(self, move: Act) -> None:
        self._record(self._position(), history.narrate(self.state, move))

    def _record(self, before: SeatPosition, events: list[Event]) -> None:
        if len(events) + sum(map(len, self._log)) > _MOST_EVENTS:
            raise NoExample
        own = [event for event in events if event.seat == self.seat.number]
        self._seats.append(before)
        self._log.append([encoding.event(self.state.box, event, None) for event in own])

    def _position(self) -> SeatPosition:
        return positions.position(self.state)["seats"][self.seat.number]

    def _use_of(self, die: Act) -> DieUse:
        space = self.state.box.spaces[die.item]
        return {
            "face": die.pips,
            "space": space.name,
            "raises": space.raises[die.pips],
            "pays": {"kind": space.payout, "amount": spaces.pays(self.state, space)},
        }
