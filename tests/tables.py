"""A table with no server: commands go in as the page sends them, and updates come out."""

from pydantic_core import from_json, to_json

from karczma._checking import validate
from karczma._hosting.updates import Updates, joined
from karczma._table import commands, settling, showing
from karczma._table.presence import Presence
from karczma._table.protocol.commands import AnyCommand
from karczma._table.seating import Occupant, Seating
from karczma._table.table import Table

NOBODY_CAME = Presence({}, away_seconds=300)
_COUNTING_DOWN = {"seat_options": None}


class Sitting:
    """Each seat has a member of its own, unless `occupants` says otherwise."""

    def __init__(self, game, *occupants, online=True):
        occupants = occupants or [
            Occupant(name=f"P{seat}", member=seat) for seat in range(game.players)
        ]
        tokens = [""] * len({occupant.member for occupant in occupants} - {None})
        seating = Seating(occupants=list(occupants), tokens=tokens, invite="", online=online)
        self.table = Table(game, seating)
        self.presence = NOBODY_CAME
        self.now = 0

    def change(self, edit):
        table = self.table.successor()
        edit(table)
        settling.settle(table, self.table, self.now)
        self.table = table
        return self

    def send(self, member, **command):
        parsed = validate(AnyCommand, command).root
        return self.change(lambda table: commands.apply(table, member, parsed, self.presence))

    def act(self, kind, member=None, **action):
        member = self.table.mover.member if member is None else member
        action = {"kind": kind, **action}
        return self.send(member, do="play", version=self.table.version, action=action)

    def play(self, *moves):
        """One command for each."""
        for move in moves:
            self.act("steps", moves=[move])
        return self

    def play_to(self, phase, round_=1):
        """By the most passive moves."""
        while (self.table.game.round, self.table.state.phase) != (round_, phase):
            legal = self.table.game.legal_moves()
            self.table.play(["keep" if "keep" in legal else legal[-1]])
        return self

    def update(self, member=0):
        """Return the update, and check that a host, which reuses parts of earlier ones, sends the same."""
        update = showing.update(self.table, member, self.presence, self.now)
        sent = joined(Updates(self.table, self.presence, self.now, to_json).parts(member, True))
        assert from_json(sent) | _COUNTING_DOWN == from_json(to_json(update)) | _COUNTING_DOWN
        return update

    def legal(self, member=0):
        return showing.public_state(self.table, member)["legal"]

    @property
    def aids(self):
        return self.update(self.table.mover.member)["decision"]["aids"]["turn"]

    @property
    def placed(self):
        return [f"{die['face']} {die['space']}" for die in self.table.view()["turn"]["placed"]]


def set_out(scene):
    """A table whose game begins at the scene."""
    return Sitting(scene.game.view(0).sample(0))
