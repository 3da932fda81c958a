"""Every move of a box has an index. Each is made once, and found again by that or by its text."""

from bisect import bisect_right
from typing import Final, final

from mypy_extensions import i64

from karczma._engine.moves import Act, Verb


@final
class Catalogue:
    def __init__(self) -> None:
        self.size: i64 = 0
        self.none: Final = Act("", -1, "skip", 0, 0, 0)  # fills a list's places that have no move
        self._by_index: Final[dict[int, Act]] = {}
        self._by_text: Final[dict[str, Act]] = {}
        self._later: Final[list[MovesOfADie]] = []
        self._later_starts: Final[list[int]] = []
        self._later_by_words: Final[dict[str, MovesOfADie]] = {}

    def make(self, text: str, kind: Verb, item: i64 = 0, pips: i64 = 0, extra: i64 = 0) -> Act:
        if text not in self._by_text:
            self.keep(Act(text, self.size, kind, item, pips, extra))
            self.size += 1
        return self._by_text[text]

    def keep(self, move: Act) -> Act:
        self._by_index[move.index] = self._by_text[str(move)] = move
        return move

    def reserve(self, moves: "MovesOfADie") -> None:
        self._later.append(moves)
        self._later_starts.append(self.size)
        self._later_by_words[moves.words] = moves
        self.size += moves.size

    def at(self, index: int) -> Act:
        if index not in self._by_index:
            self._later[bisect_right(self._later_starts, index) - 1].by_space()
        return self._by_index[index]

    def find(self, text: str) -> Act | None:
        """Anybody may ask for any text, so this keeps nothing new."""
        if text in self._by_text:
            return self._by_text[text]
        words, _, target = text.rpartition(" ")
        moves = self._later_by_words.get(words)
        return None if moves is None else moves.to(target)

    def __getitem__(self, text: str) -> Act:
        move = self.find(text)
        if move is None:
            raise KeyError(text)
        return move

    def of_kind(self, kind: Verb) -> list[Act]:
        assert kind != "move", "those are made on demand"
        return [move for move in list(self._by_index.values()) if move.kind == kind]


@final
class Targets:
    """The spaces that a die of one face can lie on: their numbers, by name."""

    def __init__(self, face: i64, numbers: dict[str, int], spaces: i64) -> None:
        self.face: Final = face
        self.numbers: Final = numbers
        self.places: Final = {name: place for place, name in enumerate(numbers)}
        self.spaces: Final = spaces  # of the whole box


@final
class MovesOfADie:
    """From one space to each of the others. They have their indices at once, but are made on demand."""

    def __init__(self, catalogue: Catalogue, origin: str, targets: Targets) -> None:
        self.words: Final = f"move {targets.face} {origin}"
        self.size: Final[i64] = len(targets.numbers) - 1 if origin in targets.numbers else 0
        self._catalogue: Final = catalogue
        self._first: Final = catalogue.size
        self._origin: Final = origin
        self._targets: Final = targets
        self._made: list[Act] | None = None

    def by_space(self) -> list[Act]:
        if self._made is None:
            made = [self._catalogue.none] * self._targets.spaces
            for name, number in self._targets.numbers.items():
                if move := self.to(name):
                    made[number] = self._catalogue.keep(move)
            self._made = made
        return self._made

    def to(self, name: str) -> Act | None:
        targets, origin = self._targets, self._origin
        if name == origin or name not in targets.places or not self.size:
            return None
        place = targets.places[name]
        index = self._first + (place if place < targets.places[origin] else place - 1)
        numbers = targets.numbers
        return Act(
            f"{self.words} {name}", index, "move", numbers[origin], targets.face, numbers[name]
        )
