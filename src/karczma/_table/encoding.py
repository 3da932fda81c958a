"""Converts the engine's bonuses, moves and events to the protocol's types."""

from functools import lru_cache
from typing import assert_never, cast

from karczma._components import words
from karczma._engine import notation, parts, shopping
from karczma._engine.box import Box
from karczma._engine.moves import Act
from karczma._engine.state import Event
from karczma._table import positions
from karczma._table.protocol.pieces import (
    Bonus,
    BonusOption,
    Cause,
    CauseKind,
    Change,
    CountedOption,
    GameEvent,
    Move,
    MovedBy,
)

# These letters are stored in the database. The log does not tell early moves from live ones.
_MOVED_BY: dict[str, MovedBy] = {"b": "bot", "o": "order", "c": "clock", "t": "timeout"}
MOVED_BY_LETTERS = {str(name): letter for letter, name in _MOVED_BY.items()} | {"early": "e"}
_BOXES_KEPT = 16


def option(parsed: words.Option) -> BonusOption:
    kind = parsed.kind
    match kind:
        case "thalers" | "beer" | "schnapps" | "monastery" | "reputation" | "points":
            return {"kind": kind, "amount": parsed.amount}
        case "card" | "side" | "upgrade_area":
            return {"kind": kind, "name": parsed.name}
        case "counter_guest" | "die" | "upgrade" | "remove" | "eject" | "dismiss" | "signature":
            return {"kind": kind}
        case _:
            assert_never(kind)


def bonus(text: str) -> Bonus:
    """Parse a bonus into its options, leaving out any part that is not a valid bonus."""
    parsed = map(words.parse, words.options(words.tidy(text)))
    return {"text": text, "options": [option(each) for each in parsed if each is not None]}


def cause(text: parts.Cause) -> Cause:
    kind, name = words.split(text)
    return {"kind": cast(CauseKind, kind), "name": name}


def moves(box: Box, texts: list[str]) -> list[Move]:
    return [move(box, box.moves.catalogue[text]) for text in texts]


def move(box: Box, act: Act) -> Move:
    """Encode a move. The result is cached, so it must not be changed."""
    known = _moves_of(box)
    return known.get(act.index) or known.setdefault(act.index, _move(box, act))


@lru_cache(maxsize=_BOXES_KEPT)
def _moves_of(box: Box) -> dict[int, Move]:
    """Return the cache of a box's encoded moves, by their index."""
    return {}


def _move(box: Box, act: Act) -> Move:
    verb, text, item, face = act.kind, str(act), act.item, act.pips
    match verb:
        case "place" | "serve":
            space = box.spaces[item]
            raises = space.raises[face]
            return {"verb": verb, "text": text, "face": face, "space": space.name, "raises": raises}
        case "move":
            space = box.spaces[act.extra]
            return {
                "verb": verb,
                "text": text,
                "face": face,
                "origin": box.spaces[item].name,
                "space": space.name,
                "raises": space.raises[face],
            }
        case "buy" | "recruit" | "remove" | "dismiss" | "encore":
            return {"verb": verb, "text": text, "card": box.cards[item].name}
        case "upgrade":
            return {
                "verb": verb,
                "text": text,
                "area": box.areas[item].name,
                "returned": act.extra,
                "price": shopping.upgrade_price(box.areas[item], act.extra),
            }
        case "start" | "nobles" | "sign":
            return {"verb": verb, "text": text, "number": item + 1}
        case "draft":
            return {"verb": verb, "text": text, "number": face}
        case "keep" | "redraw" | "ready" | "sing" | "pray" | "end" | "skip":
            return {"verb": verb, "text": text}
        case "juggle":
            return {"verb": verb, "text": text, "face": face, "to": act.extra}
        case "treat":
            return {"verb": verb, "text": text, "side": box.sides[item].name}
        case "choose":
            return {"verb": verb, "text": text, "option": option(notation.chosen_by(act))}
        case _:
            assert_never(verb)


def log(box: Box, entries: list[list[Event]], moved_by: str) -> list[list[GameEvent]]:
    """Encode each move's events. `moved_by` has a letter or a space for each move, and may end early."""
    letters = moved_by.ljust(len(entries))
    return [
        [event(box, each, _MOVED_BY.get(letter)) for each in entry]
        for entry, letter in zip(entries, letters, strict=False)
    ]


def event(box: Box, happened: Event, moved_by: MovedBy | None) -> GameEvent:
    kind, seat, what, amount, why = happened
    changes: list[Change]
    match kind:
        case "move":
            return {"kind": kind, "seat": seat, "move": moves(box, [what])[0], "moved_by": moved_by}
        case "round" | "roll" | "shuffle" | "draft_begins" | "turn_begins" | "turn_ends":
            return {"kind": kind, "seat": seat, "number": amount}
        case "draw" | "arrives":
            changes = positions.changes_of_draw(box, what) if kind == "draw" else []
            return {"kind": kind, "seat": seat, "card": what, "changes": changes}
        case "gain":
            return _gain(happened, words.Option(cast(words.EffectKind, what), amount))
        case "card" | "side":
            return _gain(happened, words.Option(kind, name=what))
        case "upgrade":
            return _gain(happened, words.Option("upgrade_area", name=what))
        case "lose":
            lost: CountedOption = {"kind": cast(words.CountedKind, what), "amount": amount}
            changes = [{"field": lost["kind"], "amount": -amount}]
            return {
                "kind": kind,
                "seat": seat,
                "option": lost,
                "cause": cause(why),
                "changes": changes,
            }
        case "sign":
            changes = [{"field": "guest_book", "index": amount - 1, "amount": 1}]
            return {
                "kind": kind,
                "seat": seat,
                "column": amount,
                "cause": cause(why),
                "changes": changes,
            }
        case "forfeit":
            return {"kind": kind, "seat": seat, "bonus": bonus(what), "cause": cause(why)}
        case _:
            assert_never(kind)


def _gain(happened: Event, gained: words.Option) -> GameEvent:
    encoded = option(gained)
    return {
        "kind": "gain",
        "seat": happened.seat,
        "option": encoded,
        "cause": cause(happened.cause),
        "changes": positions.changes_of_gain(encoded),
    }
