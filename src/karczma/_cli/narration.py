"""What just happened, as lines for the terminal."""

from collections.abc import Iterator
from itertools import groupby

from rich.text import Text

from karczma._engine.state import Event

_CAUSES = {
    "monastery": "the monastery",
    "reputation": "the reputation track",
    "book": "the guest book",
    "row": "a full row",
    "barback": "barbacks",
}
_SAID_BY_THE_MOVE = {("card", "buy"), ("card", "recruit"), ("upgrade", "buy")}


def lines(events: list[Event], names: list[str]) -> Iterator[Text]:
    """One line for each stretch of one seat's doings."""
    for (is_round, seat), stretch in groupby(events, lambda e: (e.kind == "round", e.seat)):
        if is_round:
            yield Text(f"-- Round {next(stretch).amount} --", "bold yellow")
        elif said := "".join(_phrases(list(stretch))).lstrip(";, "):
            yield Text.assemble((f"{names[seat]}: ", "bold"), said)


def _phrases(events: list[Event]) -> Iterator[str]:
    for kind, alike in groupby(events, lambda event: event.kind):
        if kind in ("draw", "roll", "arrives"):
            things = " ".join(event.what or f"[{event.amount}]" for event in alike)
            verb = {"draw": "draws", "roll": "rolls", "arrives": "new in the market:"}[kind]
            yield f"; {verb} {things}"
        else:
            yield from (_phrase(e) for e in alike if (kind, e.cause) not in _SAID_BY_THE_MOVE)


def _phrase(event: Event) -> str:
    what = event.what.replace("_", " ") if event.kind == "gain" else event.what
    what = "thaler" if (what, event.amount) == ("thalers", 1) else what
    cause = f" from {_CAUSES[event.cause]}" if event.cause in _CAUSES else ""
    return {
        "move": f"; {what}",
        "gain": f", +{event.amount} {what}{cause}",
        "lose": f", loses {event.amount} {what}",
        "card": f", gains {what}{cause}",
        "side": f", owns {what}",
        "upgrade": f", {what} upgraded",
        "sign": f", signature in column {event.amount}",
        "shuffle": "; shuffles",
        "forfeit": f", cannot take {what}{cause}",
    }[event.kind]
