"""The table, drawn in the terminal from a view and the component set."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from unicodedata import normalize

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.table import Table as Grid
from rich.text import Text

from karczma._access import components_of, players_of, state_of
from karczma._components import house_rules
from karczma._components.schema import ComponentSet
from karczma._engine import scoring
from karczma._engine.parts import DICE_AREAS
from karczma._engine.view_data import SeatData, ViewData
from karczma._game import Game
from karczma._records.format import Player
from karczma._table.names import visible

Row = tuple[str, str]
Rows = Iterator[Row]

_LABEL_WIDTH = 12
_FACES = {area: " or ".join(map(str, rule.faces)) for area, rule in DICE_AREAS.items()}

AREA_GIVES = {
    "safe": "thalers kept",
    "storage": "beer kept",
    "barrel": "beer for its die",
    "cashbox": "thalers for its die",
    "monk": f"steps for each {_FACES['monk']}",
    "dishwasher": "raises",
    "server": "extra dice",
    "table": "tables",
    "brewer": f"beer for each {_FACES['brewer']}",
}


def seat_names(game: Game) -> list[str]:
    players = players_of(game) or [Player()] * game.players
    names = [visible(p.name) or f"{p.bot or 'Player'} {seat + 1}" for seat, p in enumerate(players)]
    normalized = [normalize("NFKC", "".join(filter(str.isprintable, n))).casefold() for n in names]
    # Names that look alike get their seat number in front, where shortening keeps it.
    return [
        f"{seat + 1}. {name}" if normalized.count(normalized[seat]) > 1 else name
        for seat, name in enumerate(names)
    ]


def title(game: Game) -> str:
    components = components_of(game)
    in_force = house_rules.in_force(components, game.module)
    rules = "".join(f", {rule.replace('_', ' ')}" for rule in in_force)
    return f'Karczma: Module {game.module}, {game.players} players, set "{components.name}"{rules}.'


class Boards:
    """Draws a seat's whole board at first and when its turn begins, and otherwise only changes."""

    def __init__(self, components: ComponentSet, names: list[str]) -> None:
        self._components, self._names = components, names
        self._shown: dict[int, set[Row]] = {}
        self._turns: set[tuple[int, int]] = set()
        self._heading = ""

    def forget(self) -> None:
        self._shown.clear()

    def next(self, view: ViewData, seat: int) -> RenderableType:
        turn = (view["round"], seat)
        if view["turn"] and turn not in self._turns:
            self._turns.add(turn)
            self._shown.pop(seat, None)
        sections = self._sections(view, seat)
        before, self._shown[seat] = self._shown.get(seat), set(chain(*sections))
        grid = Grid.grid(padding=(0, 1))
        grid.add_column(style="cyan", no_wrap=True)
        for section in sections:
            for label, content in section:
                if before is None or (label, content) not in before:
                    grid.add_row(label, Text(content))
            if before is None:
                grid.add_row()
        heading = self._heading_for(view, seat)
        is_new, self._heading = before is None or heading != self._heading, heading
        return Group(Rule(Text(heading)), grid) if is_new else grid

    def _sections(self, view: ViewData, seat: int) -> list[list[Row]]:
        own = view["seats"][seat]
        sections = (
            _rivals(view, self._names),
            _market(view, self._components),
            _tracks(view, own, self._components),
            _tavern(view, own, self._components),
        )
        return [[(label, content) for label, content in rows if content] for rows in sections]

    def _heading_for(self, view: ViewData, seat: int) -> str:
        when = f"Round {view['round']} of {view['rounds']}" if view["round"] else "Set-up"
        return f"{when} | {self._names[seat]} | {view['seats'][seat]['score']} points"


def result(game: Game, names: list[str]) -> RenderableType:
    view = game.view(None).to_dict()
    parts = scoring.parts_in_play(state_of(game).box)
    scores = Grid("", *(part.replace("_", " ") for part in parts), "total")
    for name, seat in zip(names, view["seats"], strict=True):
        scores.add_row(
            Text(name), *(str(seat["score_parts"][p]) for p in parts), str(seat["score"])
        )
    if not view["winners"]:
        return scores
    winners = " and ".join(names[seat] for seat in view["winners"])
    how = ", on thalers and beer kept" if scoring.broken_tie(state_of(game)) else ""
    return Group(scores, Text(f"Winner: {winners}{how}.", "bold green"))


def piles(seat: SeatData) -> dict[str, list[str]]:
    return {
        "laid out": seat["laid_out"],
        "deck top": seat["deck_top"],
        "deck unseen": seat["deck_unseen"],
        "discard": seat["discard"],
        "upgraded": seat["upgraded"],
        "sides": seat["sides"],
    }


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


def _rivals(view: ViewData, names: list[str]) -> Rows:
    for number, seat in enumerate(view["seats"]):
        if number != view["to_move"]:
            hand = f"; dice {dice(seat['dice'])}" if seat["dice"] else ""
            coaster = f"; coaster {dice(seat['coaster'])}" if seat["coaster"] else ""
            yield (
                _label(names[number]),
                f"{seat['score']} points; {_stock(seat, view['module'])}{hand}{coaster}",
            )


def _market(view: ViewData, components: ComponentSet) -> Rows:
    market = view["market"]
    pile = market["pile"]
    offers = [*market["display"], *([pile] if pile and pile["left"] else [])]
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
            for name, left in market["supply"].items()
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


def _tracks(view: ViewData, seat: SeatData, components: ComponentSet) -> Rows:
    module = view["module"]
    if view["round"] < view["rounds"]:
        yield "Next round", ", ".join(components.round_bonuses(module)[view["round"]])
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


def _tavern(view: ViewData, seat: SeatData, components: ComponentSet) -> Rows:
    turn = view["turn"]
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
