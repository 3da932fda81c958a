"""A club's results as CSV, with a row for each seat of each game."""

import csv
import io
from datetime import UTC, datetime

from karczma._table.protocol.clubs import ClubResult

_HEADER = (
    "game",
    "ended",
    "module",
    "house_rules",
    "set",
    "seat",
    "player",
    "is_member",
    "bot",
    "score",
    "place",
    "resigned",
    "marks",
)
_FORMULA_STARTS = ("=", "+", "-", "@")


def _as_text(name: str | None) -> str:
    """Keep a spreadsheet from running a name as a formula."""
    return f"'{name}" if name and name.lstrip().startswith(_FORMULA_STARTS) else name or ""


def to_csv(results: list[ClubResult]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_HEADER)
    for result in results:
        ended = datetime.fromtimestamp(result["ended"], UTC).isoformat(timespec="seconds")
        rules = (result["module"], " ".join(result["house_rules"]), _as_text(result["set_name"]))
        game, marks = (result["game"], ended, *rules), " ".join(result["marks"])
        for number, seat in enumerate(result["seats"], 1):
            player = (_as_text(seat["name"]), int(seat["member"] is not None), seat["bot"] or "")
            writer.writerow(
                (*game, number, *player, seat["score"], seat["place"], int(seat["resigned"]), marks)
            )
    return text.getvalue()
