"""The challenges that ship with Karczma. A file's name is its place in the list, and then its id."""

from functools import cache
from importlib.resources import files

from karczma._errors import Problem
from karczma._table.challenges import format as challenge_format
from karczma._table.challenges.format import ChallengeFile, Dealt
from karczma._texts import Text, nearest


@cache
def shipped() -> dict[str, ChallengeFile]:
    """Return the files by their ids, in order."""
    found = sorted(files(__package__).joinpath("shipped").iterdir(), key=lambda file: file.name)
    return {
        file.name.removesuffix(".toml").partition("-")[2]: challenge_format.read(file.read_bytes())
        for file in found
        if file.name.endswith(".toml")
    }


def deal(id_: str) -> Dealt:
    if id_ not in shipped():
        raise Problem(Text("unknown_challenge", name=id_, hint=nearest(id_, shipped())))
    return challenge_format.deal(shipped()[id_], id_)
