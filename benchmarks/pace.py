"""How long four friends wait for each other, with early moves and seat by seat. See docs/benchmarks.md.

python run.py bench pace
"""

from statistics import fmean

from friends import play_over_days, play_tonight

SEEDS = range(40)


def tonight() -> None:
    early, in_turn = ([play_tonight(seed, way) for seed in SEEDS] for way in (True, False))
    for name, games in (("seat by seat", in_turn), ("early", early)):
        ratios = [game.length / max(game.thinking) for game in games]
        print(
            f"{name}: a game takes {fmean(game.length for game in games):.0f} taps, "
            f"{fmean(ratios):.2f} times the busiest seat's (at most {max(ratios):.2f}); "
            f"early moves stop {fmean(game.stops for game in games):.1f} times"
        )
    # Taps that are made again count as thinking above, but not here.
    strict = [one.length / max(other.thinking) for one, other in zip(early, in_turn, strict=True)]
    print(f"early, over the busiest seat's taps seat by seat: {fmean(strict):.2f}")


def over_days() -> None:
    for name in ("seat by seat", "wait", "as_it_stands", "leave_out"):
        games = [play_over_days(seed, name != "seat by seat", name) for seed in SEEDS]
        rounds = [count for game in games for count in game.in_a_row]
        calls = [count for game in games for count in game.calls]
        print(
            f"{name}: {fmean(rounds):.2f} calls in a row a round, and one in "
            f"{fmean(count <= 1 for count in rounds):.0%} of rounds; "
            f"a seat is called {fmean(calls):.1f} times (at most {max(calls)})"
        )


if __name__ == "__main__":
    tonight()
    over_days()
