"""The words that have rules of their own, and how a bonus is spelled with them."""

from typing import Final

MODULES: Final = (1, 2, 3, 4, 5)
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

COUNTED_BONUSES: Final = ("thalers", "beer", "schnapps", "monastery", "reputation")
BARE_BONUSES: Final = ("counter_guest", "die", "upgrade", "remove", "eject", "dismiss", "signature")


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
