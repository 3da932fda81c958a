"""Make web/src/protocol.gen.ts from the types of `karczma._table.protocol`.

python run.py protocol            write it
python run.py protocol --check    fail if it is stale
"""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any, get_args

from page_tools import find_tools
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode

from karczma._checking import MAX_NAME
from karczma._components.house_rules import GAME_LENGTHS
from karczma._components.schema import HouseRule
from karczma._components.sheet import Sheet
from karczma._components.trust import DOUBTED_SOURCES, NOT_PRINTED
from karczma._components.twists import TWISTS
from karczma._components.words import MODULES, PLAYERS
from karczma._table import daily
from karczma._table.challenges.fields import MOST_STARS
from karczma._table.protocol import (
    challenges,
    clubs,
    coach,
    commands,
    keys,
    learning,
    links,
    lobby,
    push,
    rulebook,
    sets,
    updates,
)
from karczma._table.scenarios import LONGEST_CODE
from karczma._texts import DEFAULT_LANGUAGE, LANGUAGES
from karczma.bots._coach.causes import LossCause
from karczma.bots._players.levels import BOTS, LEVELS, is_expert
from karczma.bots._puzzles.practice import POSITIONS_PER_CAUSE
from karczma.bots._puzzles.solving import GRADES

WEB = Path(__file__).parents[1] / "web"
TARGET = WEB / "src/protocol.gen.ts"
HEADER = "// Made from karczma._table.protocol by `python run.py protocol`. Do not edit.\n"

# The types that these refer to are generated too.
SENT = [
    *(commands.AnyCommand, coach.HintRequest, push.Subscribing, push.Device),
    *(keys.KeyringRequest, keys.NewKey, keys.OwnerCode, keys.NewClaim, keys.NewSeatLink),
    *(learning.NewLesson, learning.NewDaily, learning.Trial),
    *(challenges.NewChallenge, challenges.NewOwnChallenge),
    *(clubs.NewClub, clubs.DailyEntry, clubs.JoinClub, clubs.ClubCommand),
    *(links.LinkCode, links.LinkAt, links.NewTryToBeat),
    rulebook.RulebookRequest,
    *(
        lobby.NewGame,
        lobby.Join,
        lobby.Hello,
        lobby.Again,
        lobby.ImportedGame,
        lobby.HeldTokens,
        lobby.Link,
        lobby.Invitation,
    ),
]
RECEIVED = [
    *(updates.Update, updates.Layout, updates.FullLog, updates.ComingQuestion, updates.Failure),
    *(coach.Hints, coach.Suggestion, coach.Analysis, coach.AnalysisProgress, coach.Effort),
    *(learning.TrialSetup, learning.TrialState, learning.Comparison),
    *(challenges.ChallengeInfo, challenges.OwnChallenge),
    *(lobby.Ticket, lobby.Joined, lobby.Summary, lobby.QrCode, lobby.ServerAddress),
    *(keys.Keyring, keys.OwnersKey, keys.ClaimStatus),
    *(clubs.ClubName, clubs.ClubOfGame, clubs.InvitedClub, clubs.ClubPage),
    *(links.ScoreToBeatInfo, links.LinkedDay, links.SideBySide),
    *(push.PushKey, push.PushMessage),
    *(sets.SetCheck, sets.SheetReading, Sheet, rulebook.Rulebook),
]
CONSTANTS = {
    "FOUNDER_CLAIM_DAYS": clubs.FOUNDER_CLAIM_DAYS,
    "LANGUAGES": list(LANGUAGES),
    "DEFAULT_LANGUAGE": DEFAULT_LANGUAGE,
    "LEVELS": LEVELS,
    "BOTS": BOTS,
    "EXPERTS": [bot for bot in BOTS if is_expert(bot)],
    "MAX_NAME": MAX_NAME,
    "HOUSE_RULES": get_args(HouseRule),
    "TWISTS": {name: twist.first_module for name, twist in TWISTS.items()},
    "GAME_LENGTHS": GAME_LENGTHS,
    "MODULES": MODULES,
    "FEWEST_SEATS": min(PLAYERS),
    "MOST_SEATS": max(PLAYERS),
    "NOT_PRINTED": NOT_PRINTED,
    "DOUBTED_SOURCES": DOUBTED_SOURCES,
    "GRADES": list(GRADES),
    "ID_PATTERN": lobby.ID_PATTERN,
    "MOST_PUZZLES": learning.MOST_PUZZLES,
    "CAUSES": list(get_args(LossCause)),
    "POSITIONS_PER_CAUSE": POSITIONS_PER_CAUSE,
    "DAILY_RIVAL": daily.RIVAL,
    "DAILY_CYCLE": daily.cycle(),
    "MOST_STARS": MOST_STARS,
    "LONGEST_CHAT": commands.LONGEST_CHAT,
    "KEY_PATTERN": keys.KEY_PATTERN,
    "LONGEST_CODE": LONGEST_CODE,
    "MOST_LISTED": lobby.MOST_LISTED,
}


class UntitledFields(GenerateJsonSchema):
    """Leaves out field titles, each of which would become a TypeScript type of its own."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def schema() -> dict[str, Any]:
    modes: dict[JsonSchemaMode, list[Any]] = {"validation": SENT, "serialization": RECEIVED}
    roots = [(type_, mode, TypeAdapter(type_)) for mode in modes for type_ in modes[mode]]
    _, found = TypeAdapter.json_schemas(roots, schema_generator=UntitledFields)
    return {"title": "Protocol", "type": "object", "$defs": found["$defs"]}


def pipe_through(text: str, script: str, *arguments: str) -> str:
    return find_tools().run(WEB, script, *arguments, input=text, stdout=subprocess.PIPE)


def typescript() -> str:
    options = ["--unreachableDefinitions", "--ignoreMinAndMaxItems", "--no-additionalProperties"]
    types = pipe_through(json.dumps(schema()), "types", *options, "--bannerComment=")
    # Remove the generator's boilerplate comments.
    types = re.sub(r"( *\*\n)? *\* (This interface was referenced.*\n|@m..Items).*\n", "", types)
    types = re.sub(r" */\*\*\n *\*/\n|export interface Protocol {}\n", "", types)
    constants = [
        f"export const {name} = {json.dumps(value)} as const;" for name, value in CONSTANTS.items()
    ]
    source = "\n".join([HEADER, *constants, "", types])
    return pipe_through(source, "format", f"--stdin-file-path=src/{TARGET.name}")


def main(check: bool) -> int:
    generated = typescript()
    if not check:
        TARGET.write_text(generated, encoding="utf-8", newline="\n")
    elif generated != TARGET.read_text(encoding="utf-8"):
        print(f"{TARGET.name} is stale. Type: python run.py protocol", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(check="--check" in sys.argv))
