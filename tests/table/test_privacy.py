"""Whatever is done with the seats, in any order, nothing private reaches the wrong person."""

from contextlib import suppress

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from tables import Sitting

from karczma import Game
from karczma._checking import validate
from karczma._errors import Problem
from karczma._hosting import rows
from karczma._table import opening, rematches, seats, showing
from karczma._table.presence import Presence
from karczma._table.protocol.lobby import Join, NewGame
from karczma._table.refusals import Forbidden
from karczma._table.seating import HOST, STAND_IN
from karczma._table.tokens import invite_of

TOKENS = ["host", "bob", "cy"]
ALL_AWAY = Presence({}, away_seconds=0)
tokens = st.sampled_from(TOKENS)
new_seats = st.sampled_from([{"name": "Ada"}, {"bot": "easy"}, {"open": True}])


class Seats(RuleBasedStateMachine):
    @initialize(seats=st.lists(new_seats, min_size=2, max_size=3))
    def create(self, seats):
        self.sitting = Sitting(Game(2, 1, 0))
        self.sitting.presence = ALL_AWAY
        self.begin(opening.new_table(validate(NewGame, {"module": 1, "seats": seats}), "host", 40))
        self.has_been_open = False
        self.removed = set()

    def begin(self, table):
        self.sitting.table = table
        self.saw_the_deal = set()

    @property
    def table(self):
        return self.sitting.table

    def members(self):
        """Everybody who can ask something: each token that the table knows, and a spectator."""
        seating = self.table.seating
        return [*(seating.member(token) for token in TOKENS if seating.knows(token)), None]

    def send(self, token, **command):
        with suppress(Problem):
            self.sitting.send(self.table.seating.require_member(token), **command)
            seats.renew_invitation(self.table, token)

    @rule(token=st.sampled_from(TOKENS[1:]))
    def join(self, token):
        invite = invite_of("host", self.table.seating.revoked)
        with suppress(Problem):
            seats.join(self.table, Join(invite=invite, name=token), token, 40)

    @rule(token=tokens)
    def leave(self, token):
        self.send(token, do="leave")

    @rule(
        token=tokens,
        seat=st.integers(0, 2),
        to=st.sampled_from(["bot", "person", "open"]),
        level=st.sampled_from(["random", STAND_IN]),
    )
    def change_a_seat(self, token, seat, to, level):
        self.send(token, do="say", text="Any first command notes that it came from the page")
        before = self.table.seating
        offered = self.offers(token, seat, to)
        self.send(token, do="seat", seat=seat, to=to, level=level)
        if level == STAND_IN and offered is not None:
            assert offered == (self.table.seating != before)
        for was, now in zip(before.occupants, self.table.seating.occupants, strict=True):
            if was != now and now.has_a_person and not was.belongs_to(before.member(token)):
                assert now.bot == STAND_IN
            if now.open and was.member not in (None, HOST):
                self.removed.add(was.member)

    def offers(self, token, seat, to):
        """Say whether the page is offered that change. None where only a bot's level could change."""
        seating = self.table.seating
        if not seating.knows(token) or seat >= len(seating.occupants):
            return False
        if to == "bot" and seating.occupants[seat].bot:
            return None
        options = self.sitting.update(seating.member(token))["seat_options"][seat]
        return {
            "bot": options["bot_in"] == 0,
            "person": options["can_take_back"],
            "open": options["can_open"],
        }[to]

    @rule(token=tokens)
    def say(self, token):
        self.send(token, do="say", text="secret")

    @precondition(lambda self: self.table.to_move is not None)
    @rule()
    def move(self):
        self.table.play([self.table.game.legal_moves()[-1]])

    @precondition(lambda self: self.table.to_move is not None)
    @rule()
    def play_a_rematch(self):
        old = self.sitting.play_to("over", 8).table
        old.seating = old.seating.changed(rematch="the next")
        for member in self.members():
            if self.rematch_shown_to(member):
                is_welcome_spectator = member is None and not self.removed
                assert old.seating.takes_part(member) or is_welcome_spectator
        self.begin(rematches.create(old, HOST))
        seats.renew_invitation(self.table, "host")
        assert all(old.seating.takes_part(member) for member in self.members()[:-1])

    @rule(token=tokens)
    def accept_a_rematch(self, token):
        self.send(token, do="rematch", accept=True)

    @rule(token=tokens, seat=st.integers(0, 2))
    def resign(self, token, seat):
        self.send(token, do="resign", seat=seat)

    @rule(token=tokens, seat=st.integers(0, 3), do=st.sampled_from(["add_seat", "remove_seat"]))
    def change_the_number_of_seats(self, token, seat, do):
        before = self.table
        self.send(token, do=do, seat=seat)
        if self.table.seating.deal != before.seating.deal:
            assert self.table.seating.voters == before.seating.voters
            self.saw_the_deal = set()

    def rematch_shown_to(self, member):
        table = self.table
        listed = showing.summary("", 0, showing.progress(table), table.seating, member)
        return self.sitting.update(member)["rematch"] or listed["rematch"]

    @invariant()
    def a_deal_that_was_seen_is_never_passed_off_as_secret(self):
        seating = self.table.seating
        self.has_been_open |= seating.has_open_seat
        for member in self.members():
            with suppress(Forbidden):
                self.table.record_for(member)
                assert (member, self.has_been_open) == (HOST, False)
                self.saw_the_deal.add(member)
        assert seating.known_deal == bool(self.saw_the_deal and self.has_been_open)

    @invariant()
    def only_the_seated_read_the_chat(self):
        for member in self.members():
            is_seated = bool(self.table.seating.seats_of(member))
            assert self.sitting.update(member)["chat"] == (self.table.chat if is_seated else [])

    @invariant()
    def the_stored_table_is_the_same(self):
        deal, game = rows.new_columns(self.table, "")
        assert rows.table_of(deal | game, None).seating == self.table.seating


Seats.TestCase.settings = settings(max_examples=60, stateful_step_count=25)
TestSeats = Seats.TestCase
