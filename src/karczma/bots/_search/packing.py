"""The network's inputs are bytes. Compiled code hands them over quickest packed into integers."""

from typing import Final, final

from mypy_extensions import i64

from karczma._engine import tally

TYPICAL: Final = 32  # each input is scaled so that this is a typical size
INPUTS_A_WORD: Final = 7


@final
class Packer:
    def __init__(self) -> None:
        self.words: Final[list[int]] = []
        self.word: i64 = 0
        self.slot: i64 = 0

    def put(self, amount: i64) -> None:
        self.word |= max(min(amount, tally.MOST), 0) * tally.one(self.slot)
        self.slot += 1
        if self.slot == INPUTS_A_WORD:
            self.words.append(self.word)
            self.word = self.slot = 0

    def flag(self, on: bool) -> None:
        self.put(TYPICAL if on else 0)

    def finish_word(self) -> None:
        while self.slot:
            self.put(0)
