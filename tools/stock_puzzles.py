"""Make the puzzles that ship with the game. Needed again when the rules or the shipped set change.

python run.py stock-puzzles
"""

import gzip
import json
from pathlib import Path

from karczma._access import seed_of
from karczma._processes import cores
from karczma.bots._puzzles.solving import GRADES, generate
from karczma.bots._puzzles.stock import FILE
from karczma.lab._workers import start_workers

TARGET = Path(__file__).parents[1] / "src/karczma/bots/_puzzles" / FILE
PUZZLES_PER_GRADE = 40


def puzzle(which: tuple[int, int]) -> dict[str, object]:
    game, solution = generate(*which)
    moves = [str(move) for move in game.history()]
    return {"seed": seed_of(game), "moves": moves, "solution": solution._asdict()}


def main() -> None:
    numbers = range(1, PUZZLES_PER_GRADE + 1)
    with start_workers(cores()) as workers:
        stock = {g: list(workers.map(puzzle, [(g, n) for n in numbers])) for g in GRADES}
    TARGET.write_bytes(gzip.compress(json.dumps(stock).encode(), mtime=0))


if __name__ == "__main__":
    main()
