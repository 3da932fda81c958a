"""Turns the bonus texts of a component set into the numbered `Bonus` objects of a box."""

from typing import Final, assert_never, final

from karczma._components import words
from karczma._engine.notation import Moves
from karczma._engine.parts import Bonus, BonusKind, Cause, Side, Track


@final
class BonusBuilder:
    def __init__(self, numbers: dict[str, int], sides: list[Side], moves: Moves) -> None:
        self.built: Final[list[Bonus]] = []
        self.numbers: Final = numbers
        self.sides: Final = [side.name for side in sides]
        self.moves: Final = moves

    def add(self, kind: BonusKind, value: int, text: str, cause: Cause) -> Bonus:
        """Create a bonus and give it the next index."""
        self.built.append(Bonus(len(self.built), kind, value, text, cause))
        return self.built[-1]

    def each(self, texts: list[str], cause: Cause) -> list[Bonus]:
        """Build a bonus for each text that is not empty."""
        return [self.bonus(text, cause) for text in texts if text]

    def track(self, spaces: list[int | list[str]], cause: Cause) -> Track:
        """Build a track from its printed spaces: a list holds bonuses, and a number is points."""
        return Track(
            [[] if isinstance(s, int) else self.each(s, cause) for s in spaces],
            [s if isinstance(s, int) else None for s in spaces],
        )

    def bonus(self, text: str, cause: Cause) -> Bonus:
        """Build one bonus. A text such as `beer 1 or thalers 2` becomes a choice."""
        options = words.options(text)
        if len(options) > 1:
            choice = self.add("choice", 0, text, cause)
            choice.options.extend(self.each(options, cause))
            choice.answers.extend([self.moves.choose(option) for option in options])
            return choice
        option = words.parse(text)
        assert option is not None  # the set has been checked
        return self.add(option.kind, self._value(option), text, cause)

    def _value(self, option: words.Option) -> int:
        """Return the bonus's amount, or the number of the card, side or area that it names."""
        kind = option.kind
        match kind:
            case "thalers" | "beer" | "schnapps" | "monastery" | "reputation" | "points":
                return option.amount
            case "card":
                return self.numbers[option.name]
            case "side":
                return self.sides.index(option.name)
            case "upgrade_area":
                return words.AREAS.index(option.name)
            case "counter_guest" | "die" | "upgrade" | "remove" | "eject" | "dismiss" | "signature":
                return 1
            case _:
                assert_never(kind)
