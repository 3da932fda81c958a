"""The names that have rules of their own, and the notation of bonuses."""

from typing import Final, Literal, NamedTuple, get_args

MODULES: Final = (1, 2, 3, 4, 5)
PLAYERS: Final = (2, 3, 4)
# Never reorder these two: action ids, observations and weights depend on the order.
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

CountedKind = Literal["thalers", "beer", "schnapps", "monastery", "reputation", "points"]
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
    """A single bonus, which is not a choice."""

    kind: Literal[EffectKind, QuestionKind]
    amount: int = 1
    name: str = ""  # of the card, side or area


def tidy(text: str) -> str:
    """Return a move or a bonus in lower case, with single spaces."""
    return " ".join(text.lower().split())


def options(bonus: str) -> list[str]:
    """Return the options of `A or B`. Any other bonus is its own only option, and "" has none."""
    return bonus.split(" or ") if bonus else []


def split(option: str) -> tuple[str, str]:
    """Split a text such as `card table` into its first word and the rest."""
    kind, _, rest = option.partition(" ")
    return kind, rest


def parse(option: str) -> Option | None:
    """Parse one option, or return None. Whether the set has the named thing is not checked."""
    word, rest = split(option)
    if word in BARE_BONUSES and not rest:
        return Option(word)
    if word in _NAMING_WORDS and rest:
        return Option(_NAMING_WORDS[word], name=rest)
    if word in COUNTED_BONUSES and rest.isdecimal() and len(rest) <= _MOST_DIGITS:
        return Option(word, amount=int(rest))
    return None
