"""Any version's expert in a process of its own. It uses released names only.

It reads lines of JSON: a new game's `module`, `deal`, `seed` and `components`, or the `moves` played
since it last answered. It answers `moves` with its own move and the CPU seconds that it took.
"""

import json
import sys
from time import process_time

import karczma
from karczma.bots import create_bot


def main() -> None:
    print(json.dumps(karczma.__file__), flush=True)
    for line in sys.stdin:
        request = json.loads(line)
        if "deal" in request:
            game = karczma.Game(2, request["module"], request["deal"], request["components"])
            bot = create_bot("expert", request["seed"])
            continue
        for move in request["moves"]:
            game.play(move)
        view, start = game.view(game.to_move), process_time()
        choice = bot.choose(view)
        print(json.dumps([str(choice), process_time() - start]), flush=True)


if __name__ == "__main__":
    main()
