"""Find, for each challenge, a line that earns all its stars. Run it again when the bots change.

python run.py challenge-lines           write the lines that the tests replay
python run.py challenge-lines FILE...   only say whether a line is found for these files

The expert plays the player's seat against the real rivals, steered by the goal. A try that falls
short is played again from some round, steered differently.
"""

import json
import sys
from pathlib import Path
from random import Random

from steering import SteeredBot

from karczma import _access
from karczma._game import Game
from karczma._processes import cores
from karczma._table import autoplay
from karczma._table.challenges import catalogue, stars, starting
from karczma._table.challenges import format as challenge_format
from karczma._table.challenges.format import Dealt
from karczma.bots._players.turns import moves_for
from karczma.lab._workers import start_workers

TARGET = Path(__file__).parents[1] / "tests/table/challenge_lines.json"
MOST_TRIES = 150
PULLS = (0.3, 0.6, 1.0, 1.6, 2.5)  # how strongly the goal steers, compared with the score
SHARE_OF_FRESH_TRIES = 0.3


def play_on(dealt: Dealt, game: Game, seed: int, pull: float) -> Game:
    """Finish a game of the challenge as its table would, with the steered expert as the player."""
    table = starting.new_table(dealt._replace(game=game), "Player", "", len("Player"))
    player = SteeredBot(dealt.challenge, seed, pull)
    while not table.finished:
        due = autoplay.due(table)
        if isinstance(due, autoplay.BotTask) and table.to_move == dealt.challenge.seat:
            due = player.moves(table.game)
        elif isinstance(due, autoplay.BotTask):
            budget = autoplay.expert_budget(table)
            due = moves_for(due.level, autoplay.bot_seed(0, table), due.view, budget)
        table.play(due)
    return table.game


def distance(dealt: Dealt, game: Game) -> float:
    """Return how far a finished game is from all the stars. Each miss counts by its target's size."""
    return sum(
        abs(one["value"] - one["target"]) / max(abs(one["target"]), 1)
        for star in stars.judge(game, dealt.challenge)
        for one in star["conditions"]
        if not one["met"]
    )


def by_round(game: Game) -> list[list[str]]:
    replayed, rounds = _access.rewound(game, 0), dict[int, list[str]]()
    for move in game.history():
        rounds.setdefault(replayed.round, []).append(str(move))
        replayed.play(move)
    return list(rounds.values())


def find(dealt: Dealt) -> tuple[Game, int]:
    """Return the best game that was found, and the number of tries."""
    random = Random(0)
    best = play_on(dealt, dealt.game.copy(), 0, 1.0)
    for tries in range(1, MOST_TRIES):
        if not distance(dealt, best):
            return best, tries
        rounds = by_round(best)
        kept = 0 if random.random() < SHARE_OF_FRESH_TRIES else random.randrange(len(rounds))
        start = _access.rewound(best, sum(map(len, rounds[:kept])))
        game = play_on(dealt, start, tries, random.choice(PULLS))
        if distance(dealt, game) <= distance(dealt, best):
            best = game
    return best, MOST_TRIES


def main(paths: list[str]) -> int:
    own = {path: challenge_format.parse(Path(path).read_bytes()) for path in paths}
    challenges = own or {id_: catalogue.deal(id_) for id_ in catalogue.shipped()}
    lines: dict[str, list[str]] = {}
    with start_workers(cores()) as workers:
        found = workers.map(find, challenges.values())
        for (name, dealt), (game, tries) in zip(challenges.items(), found, strict=True):
            earned = sum(star["met"] for star in stars.judge(game, dealt.challenge))
            print(
                f"{name}: {earned} of {len(dealt.challenge.stars)} stars, tries: {tries}",
                flush=True,
            )
            if earned == len(dealt.challenge.stars):
                lines[name] = [", ".join(moves) for moves in by_round(game)]
    if not own:
        TARGET.write_text(json.dumps(lines, indent=1) + "\n", encoding="utf-8", newline="\n")
    return len(lines) < len(challenges)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
