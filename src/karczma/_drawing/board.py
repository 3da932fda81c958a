"""The parts of the table as rows of text, built from a view's data and the component set."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from unicodedata import normalize

from rich.console import Group, RenderableType
from rich.table import Table as Grid
from rich.text import Text

from karczma._components import house_rules
from karczma._components.schema import ComponentSet
from karczma._engine import describing, scoring
from karczma._engine.state import State
from karczma._engine.view_data import SeatData, ViewData
from karczma._records.format import Player
from karczma._texts import visible

Row = tuple[str, str]
Rows = Iterator[Row]

_LABEL_WIDTH = 12


def seat_names(state: State, players: Sequence[Player] = ()) -> list[str]:
    """Return a distinct name for each seat. `players` says who plays them, if that is known."""
    players = players or [Player()] * len(state.seats)
    names = [visible(p.name) or f"{p.bot or 'Player'} {seat + 1}" for seat, p in enumerate(players)]
    normalized = [normalize("NFKC", "".join(filter(str.isprintable, n))).casefold() for n in names]
    # Names that look alike get their seat number in front, where shortening keeps it.
    return [
        f"{seat + 1}. {name}" if normalized.count(normalized[seat]) > 1 else name
        for seat, name in enumerate(names)
    ]


def title(state: State) -> str:
    components, module, players = state.box.components, state.box.module, len(state.seats)
    in_force = house_rules.in_force(components, module)
    rules = "".join(f", {rule.replace('_', ' ')}" for rule in in_force)
    return f'Karczma: Module {module}, {players} players, set "{components.name}"{rules}.'


def when(view: ViewData) -> str:
    return f"Round {view['round']} of {view['rounds']}" if view["round"] else "Set-up"


def grid(rows: Iterable[Row]) -> Grid:
    """Lay out rows with their labels in a column. A user's text is never read as markup."""
    laid_out = Grid.grid(padding=(0, 1))
    laid_out.add_column(style="cyan", no_wrap=True, min_width=_LABEL_WIDTH)
    for label, content in rows:
        laid_out.add_row(Text(label), Text(content))
    return laid_out


def result(state: State, names: list[str]) -> RenderableType:
    view = describing.describe(state, None)
    parts = scoring.parts_in_play(state.box)
    scores = Grid("", *(part.replace("_", " ") for part in parts), "total")
    for name, seat in zip(names, view["seats"], strict=True):
        scores.add_row(
            Text(name), *(str(seat["score_parts"][p]) for p in parts), str(seat["score"])
        )
    if not view["winners"]:
        return scores
    winners = " and ".join(names[seat] for seat in view["winners"])
    how = ", on thalers and beer kept" if scoring.broken_tie(state) else ""
    return Group(scores, Text(f"Winner: {winners}{how}.", "bold green"))


def counted(cards: Iterable[str]) -> str:
    return ", ".join(card if n == 1 else f"{card} x{n}" for card, n in Counter(cards).items())


def dice(faces: Iterable[int]) -> str:
    return "".join(f"[{face}]" for face in faces)


def guest(components: ComponentSet, name: str) -> str:
    card = components.guests[name]
    bonus = f", {card.bonus}" if card.bonus else ""
    return f"{card.cost} beer, die {card.die}, {card.vp} vp{bonus}"


def _stock(seat: SeatData, module: int) -> str:
    schnapps = f", schnapps {seat['schnapps']}" if scoring.counts(module, "schnapps") else ""
    guests = f", counter guests {seat['counter_guests']}" if seat["counter_guests"] else ""
    return f"thalers {seat['thalers']}, beer {seat['beer']}{schnapps}{guests}"


def _label(name: str) -> str:
    """Shorten a long name, keeping its end, where a bot's name has its seat number."""
    return name if len(name) <= _LABEL_WIDTH else f"{name[: _LABEL_WIDTH - 3]}…{name[-2:]}"


def rivals(view: ViewData, names: list[str]) -> Rows:
    for number, seat in enumerate(view["seats"]):
        if number != view["to_move"]:
            hand = f"; dice {dice(seat['dice'])}" if seat["dice"] else ""
            coaster = f"; coaster {dice(seat['coaster'])}" if seat["coaster"] else ""
            yield (
                _label(names[number]),
                f"{seat['score']} points; {_stock(seat, view['module'])}{hand}{coaster}",
            )


def market(view: ViewData, components: ComponentSet) -> Rows:
    pile = view["market"]["pile"]
    offers = [*view["market"]["display"], *([pile] if pile and pile["left"] else [])]
    yield (
        "Guests",
        "\n".join(
            f"{o['guest']}: {guest(components, o['guest'])}{', signs' if o['tile'] else ''}"
            for o in offers
        ),
    )
    yield (
        "Nobles",
        ", ".join(f"{i + 1} for {p} beer" for i, p in enumerate(components.limits.noble_prices)),
    )
    yield (
        "Thalers buy",
        ", ".join(
            f"{name} {components.tavern_cards[name].cost}"
            for name, left in view["market"]["supply"].items()
            if left
        ),
    )


def _track_summary(spaces: Sequence[int | list[str]], steps: int) -> str:
    here = steps % len(spaces)
    coming = [*spaces[here:], *spaces[:here]]
    bonuses = [
        f"in {distance}: {' and '.join(space)}"
        for distance, space in enumerate(coming, 1)
        if space and isinstance(space, list)
    ]
    return f"space {here} of {len(spaces)}; " + ", ".join(bonuses[:3])


def next_round(view: ViewData, components: ComponentSet) -> Rows:
    if view["round"] < view["rounds"]:
        yield "Next round", ", ".join(components.round_bonuses(view["module"])[view["round"]])


def tracks(view: ViewData, seat: SeatData, components: ComponentSet) -> Rows:
    module = view["module"]
    yield "Monastery", _track_summary(components.monastery_track(module), seat["monastery"])
    if track := components.reputation_track(module):
        yield "Reputation", _track_summary(track, seat["reputation"])
    book = [
        f"{i + 1}. {'/'.join(map(str, column.costs))} beer: {signed} of {len(column.cells)}"
        + "".join(f", next {cell}" for cell in column.cells[signed : signed + 1] if cell)
        for i, (column, signed) in enumerate(
            zip(components.guest_book.columns, seat["guest_book"], strict=False)
        )
    ]
    yield "Guest book", "\n".join(book)


def _area(components: ComponentSet, name: str, seat: SeatData) -> str:
    area = components.areas[name]
    plain, upgraded = area.gives
    return (
        f"{name}* {upgraded}" if name in seat["upgraded"] else f"{name} {plain} (up: {area.cost})"
    )


def tavern(view: ViewData, number: int, components: ComponentSet) -> Rows:
    seat = view["seats"][number]
    turn = view["turn"] if number == view["to_move"] else None
    patrons = {name: card.die for name, card in (components.patrons | components.guests).items()}
    yield "Areas", ", ".join(_area(components, name, seat) for name in components.areas)
    yield (
        "Entertainers",
        ", ".join(f"{side} ({components.sides[side].cost} schnapps)" for side in seat["sides"]),
    )
    counts = f"{len(seat['deck_unseen'])} unseen, {len(seat['discard'])} discarded"
    yield "Deck", f"{', '.join(seat['deck_top'])}; {counts}" if seat["deck_top"] else counts
    if view["phase"] == "filling":
        yield "Unseen", counted(seat["deck_unseen"])
    yield "Tables", counted(f"{c} [{patrons[c]}]" for c in seat["laid_out"] if c in patrons)
    yield "Staff", counted(card for card in seat["laid_out"] if card not in patrons)
    yield "Stock", _stock(seat, view["module"])
    yield "Coaster", dice(seat["coaster"])
    yield (
        "Dice",
        dice(seat["dice"]) + (f" raises: {turn['raises']}" if turn and turn["raises"] else ""),
    )
    if turn:
        yield "Placed", ", ".join(f"[{die['face']}] {die['space']}" for die in turn["placed"])
    if turn and view["phase"] == "planning":
        yield (
            "Plan pays",
            ", ".join(f"{what} {amount}" for what, amount in turn["plan"].items() if amount),
        )
