"""The table, drawn in the terminal from a view and the component set."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from karczma._components.schema import ComponentSet
from karczma._engine.box import round_bonuses
from karczma._game import Game

Seen = dict[str, Any]
Rows = Iterator[tuple[str, str]]

AREA_GIVES = {
    "safe": "thalers kept",
    "storage": "beer kept",
    "barrel": "beer for its die",
    "cashbox": "thalers for its die",
    "monk": "steps for each 5",
    "dishwasher": "raises",
    "server": "extra dice",
    "table": "tables",
    "brewer": "beer for each 1 or 6",
}


def seat_names(game: Game) -> list[str]:
    seats = game._origin.seats or [{}] * game.players
    return [s.get("name") or f"{s.get('bot', 'Player')} {i + 1}" for i, s in enumerate(seats)]


def title(game: Game) -> str:
    box = game._origin.box.components
    rules = "".join(f", {rule.replace('_', ' ')}" for rule in box.house_rules)
    return f'Karczma: Module {game.module}, {game.players} players, set "{box.name}"{rules}.'


def table(seen: Seen, box: ComponentSet, names: list[str]) -> RenderableType:
    seat = seen["to_move"]
    rows = Table.grid(padding=(0, 1))
    rows.add_column(style="cyan", no_wrap=True)
    for section in (
        _rivals(seen, names),
        _market(seen, box),
        _tracks(seen, box),
        _tavern(seen, box),
    ):
        for label, content in section:
            if content:
                rows.add_row(label, Text(content))
        rows.add_row()
    heading = f"Round {seen['round']} of {seen['rounds']}" if seen["round"] else "Set-up"
    return Group(
        Rule(Text(f"{heading} | {names[seat]} | {seen['seats'][seat]['score']} points")), rows
    )


def result(seen: Seen, names: list[str]) -> RenderableType:
    parts = [*seen["seats"][0]["score_parts"]][: {1: 3, 2: 4}.get(seen["module"], 5)]
    scores = Table("", *(part.replace("_", " ") for part in parts), "total")
    for name, seat in zip(names, seen["seats"], strict=True):
        scores.add_row(
            Text(name), *(str(seat["score_parts"][p]) for p in parts), str(seat["score"])
        )
    if not seen["winners"]:
        return scores
    best = seen["seats"][seen["winners"][0]]["score"]
    tied = sum(seat["score"] == best for seat in seen["seats"]) > len(seen["winners"])
    winners = " and ".join(names[seat] for seat in seen["winners"])
    how = ", on thalers and beer kept" if tied else ""
    return Group(scores, Text(f"Winner: {winners}{how}.", "bold green"))


def counted(cards: Iterable[str]) -> str:
    return ", ".join(card if n == 1 else f"{card} x{n}" for card, n in Counter(cards).items())


def dice(faces: Iterable[int]) -> str:
    return "".join(f"[{face}]" for face in faces)


def guest(box: ComponentSet, name: str) -> str:
    card = box.guests[name]
    bonus = f", {card.bonus}" if card.bonus else ""
    return f"{card.cost} beer, die {card.die}, {card.vp} vp{bonus}"


def _stock(seat: Seen, module: int) -> str:
    schnapps = f", schnapps {seat['schnapps']}" if module > 1 else ""
    guests = f", counter guests {seat['counter_guests']}" if seat["counter_guests"] else ""
    return f"thalers {seat['thalers']}, beer {seat['beer']}{schnapps}{guests}"


def _rivals(seen: Seen, names: list[str]) -> Rows:
    for number, seat in enumerate(seen["seats"]):
        if number != seen["to_move"]:
            hand = f"; dice {dice(seat['dice'])}" if seat["dice"] else ""
            coaster = f"; coaster {dice(seat['coaster'])}" if seat["coaster"] else ""
            yield (
                names[number][:12],
                f"{seat['score']} points; {_stock(seat, seen['module'])}{hand}{coaster}",
            )


def _market(seen: Seen, box: ComponentSet) -> Rows:
    market = seen["market"]
    offers = market["display"] + (
        [market["pile"]] if market["pile"] and market["pile"]["left"] else []
    )
    yield (
        "Guests",
        "\n".join(
            f"{o['guest']}: {guest(box, o['guest'])}{', signs' if o['tile'] else ''}"
            for o in offers
        ),
    )
    yield (
        "Nobles",
        ", ".join(f"{i + 1} for {p} beer" for i, p in enumerate(box.limits.noble_prices)),
    )
    yield (
        "Thalers buy",
        ", ".join(
            f"{name} {box.tavern_cards[name].cost}"
            for name, left in market["supply"].items()
            if left
        ),
    )


def _ahead(spaces: list[int | str], steps: int) -> str:
    here = steps % len(spaces)
    coming = spaces[here:] + spaces[:here]
    bonuses = [f"in {i + 1}: {b}" for i, b in enumerate(coming) if b and isinstance(b, str)]
    return f"space {here} of {len(spaces)}; " + ", ".join(bonuses[:3])


def _tracks(seen: Seen, box: ComponentSet) -> Rows:
    seat, module = seen["seats"][seen["to_move"]], seen["module"]
    board = box.board(module)
    if seen["round"] < seen["rounds"]:
        yield "Next round", ", ".join(round_bonuses(box, module, seen["round"] + 1))
    spaces: list[int | str] = [
        board.monastery.get(str(i + 1), "") for i in range(board.monastery_length)
    ]
    yield "Monastery", _ahead(spaces, seat["monastery"])
    if track := box.reputation_track(module):
        yield "Reputation", _ahead(track, seat["reputation"])
    book = [
        f"{i + 1}. {'/'.join(map(str, column.costs))} beer: {signed} of {len(column.cells)}"
        + "".join(f", next {cell}" for cell in column.cells[signed : signed + 1] if cell)
        for i, (column, signed) in enumerate(
            zip(box.guest_book.columns, seat["guest_book"], strict=False)
        )
    ]
    yield "Guest book", "\n".join(book)


def _tavern(seen: Seen, box: ComponentSet) -> Rows:
    seat, turn = seen["seats"][seen["to_move"]], seen["turn"]
    patrons = {n: p.die for n, p in box.patrons.items()} | {n: g.die for n, g in box.guests.items()}
    yield (
        "Areas",
        ", ".join(
            f"{name}{'*' if name in seat['upgraded'] else ''} {area.gives[name in seat['upgraded']]}"
            + ("" if name in seat["upgraded"] else f" (up: {area.cost})")
            for name, area in box.areas.items()
        ),
    )
    yield (
        "Entertainers",
        ", ".join(f"{side} ({box.sides[side].cost} schnapps)" for side in seat["sides"]),
    )
    yield (
        "Deck",
        "; ".join(
            filter(
                None,
                [
                    ", ".join(seat["deck_top"]),
                    f"{len(seat['deck_unseen'])} unseen, {len(seat['discard'])} discarded",
                ],
            )
        ),
    )
    if seen["phase"] == "filling":
        yield "Unseen", counted(seat["deck_unseen"])
    yield "Tables", counted(f"{c} [{patrons[c]}]" for c in seat["laid_out"] if c in patrons)
    yield "Staff", counted(card for card in seat["laid_out"] if card not in patrons)
    yield "Stock", _stock(seat, seen["module"])
    yield "Coaster", dice(seat["coaster"])
    yield (
        "Dice",
        dice(seat["dice"]) + (f" raises: {turn['raises']}" if turn and turn["raises"] else ""),
    )
    if turn:
        yield "Placed", ", ".join(f"[{die['face']}] {die['space']}" for die in turn["placed"])
    if seen["phase"] == "planning":
        yield (
            "Plan pays",
            ", ".join(f"{what} {amount}" for what, amount in turn["plan"].items() if amount),
        )
