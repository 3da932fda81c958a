"""The question put to a player in the terminal, and its numbered answers."""

from collections.abc import Sequence

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.text import Text

from karczma._cli import screen
from karczma._components.schema import ComponentSet
from karczma._engine.moves import Move

_PROMPTS = {
    "setup": "Pick a start card.",
    "filling": "Keep this tavern, or spend a counter guest to draw it again?",
    "draft": "Take a die from your coaster.",
    "planning": "Place your dice, then say ready.",
    "serving": "Serve your dice and spend what they pay, then end.",
    "closing": "Pay for an encore, to put a card back on top of your deck?",
}
_OWN_RULES = {
    "encore": "put a laid-out card on top of the deck",
    "juggle": "turn a die to any face",
}

HELP = """\
Type a move's number, or its text, such as `draft 5` or `place 2 regular2`.

  hint          the coach's best few choices, and why
  undo          take back your last move (never past a new card or die)
  look [SEAT]   the table again, or all the cards of seat 1, 2, ...
  save [FILE]   say where the game is saved, or save it to FILE from now on
  help, quit

Each evening your tavern fills with cards, and you draft dice. A die on a patron that shows its
number pays that many thalers. The cashbox (thalers) and the barrel (beer) take one die of any face,
the brewer any 1s and 6s (beer), the monk any 5s (monastery steps). A dishwasher raises a die by 1,
a server brings a die, a table seats one more patron, a barback brings a beer, a bard reputation.
Thalers buy those cards and upgrades; beer buys guests and nobles. Every upgrade brings a noble,
and nobles are where most points are. What you gain goes on top of your deck.
From Module 3, the lower of your plan's thalers and beer is gained as reputation."""


def menu(seen: screen.Seen, box: ComponentSet, legal: Sequence[Move]) -> RenderableType:
    question = seen["question"]
    prompt = f"Your bonus: {question['bonus']}." if question else _PROMPTS[seen["phase"]]
    entries = [
        Text.assemble((f"{number:>2} ", "bold green"), str(move), (_note(str(move), box), "dim"))
        for number, move in enumerate(legal, 1)
    ]
    return Group(Text(prompt, "bold"), Columns(entries, padding=(0, 3), column_first=True))


def _note(move: str, box: ComponentSet) -> str:
    match move.split():
        case ["start", number]:
            note = ", ".join(box.start_cards.cards[int(number) - 1])
        case ["choose", "side", name] | ["treat", name]:
            effect = _OWN_RULES.get(name) or ", ".join(box.sides[name].bonuses)
            note = f"{box.sides[name].cost} schnapps: {effect}"
        case ["choose", "upgrade", name] | ["upgrade", name]:
            plain, upgraded = box.areas[name].gives
            note = f"{plain} -> {upgraded} {screen.AREA_GIVES[name]}"
        case ["upgrade", _, returned]:
            note = f"returns {returned} of its cards"
        case _:
            return ""
    return f" ({note})"
