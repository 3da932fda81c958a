"""The words that have rules of their own, and how a bonus is spelled with them."""

from typing import Final, Literal, NamedTuple, get_args

MODULES: Final = (1, 2, 3, 4, 5)
PLAYERS: Final = (2, 3, 4)
# The order of these two is released: action ids, observations and weights go by it.
TAVERN_CARDS: Final = ("bard", "barback", "dishwasher", "server", "table", "brewer")
AREAS: Final = (
    "safe",
    "storage",
    "barrel",
    "cashbox",
    "monk",
    "dishwasher",
    "server",
    "table",
    "brewer",
)
SIDES_WITH_RULES: Final = ("encore", "juggle")

CountedKind = Literal["thalers", "beer", "schnapps", "monastery", "reputation"]
NamingKind = Literal["card", "side", "upgrade_area"]
TokenKind = Literal["counter_guest", "die"]
EffectKind = Literal[CountedKind, NamingKind, TokenKind]
QuestionKind = Literal["upgrade", "remove", "eject", "dismiss", "signature"]
BareKind = Literal[TokenKind, QuestionKind]

COUNTED_BONUSES: Final[tuple[CountedKind, ...]] = get_args(CountedKind)
BARE_BONUSES: Final[tuple[BareKind, ...]] = get_args(BareKind)
_NAMING_WORDS: Final[dict[str, NamingKind]] = {
    "card": "card",
    "side": "side",
    "upgrade": "upgrade_area",
}
_MOST_DIGITS: Final = 9


class Option(NamedTuple):
    """A bonus that is no choice."""

    kind: Literal[EffectKind, QuestionKind]
    amount: int = 1
    name: str = ""  # of the card, side or area


def tidy(text: str) -> str:
    """A move or a bonus without stray spaces or capitals."""
    return " ".join(text.lower().split())


def options(bonus: str) -> list[str]:
    """The options of `A or B`; any other bonus is its own only option, and "" has none."""
    return bonus.split(" or ") if bonus else []


def split(option: str) -> tuple[str, str]:
    """`card table` as its kind and what follows."""
    kind, _, rest = option.partition(" ")
    return kind, rest


def parse(option: str) -> Option | None:
    """None if it is not spelled as a bonus. Whether a set has what it names is not checked here."""
    word, rest = split(option)
    if word in BARE_BONUSES and not rest:
        return Option(word)
    if word in _NAMING_WORDS and rest:
        return Option(_NAMING_WORDS[word], name=rest)
    if word in COUNTED_BONUSES and rest.isdecimal() and len(rest) <= _MOST_DIGITS:
        return Option(word, amount=int(rest))
    return None
