import csv
import json
import random
import re
import subprocess
import sys
from contextlib import ExitStack
from itertools import combinations
from pathlib import Path

import pytest
from servers import family, until

from karczma import Game
from karczma.lab import simulate
from karczma.lab._statistics import Mean, ratings

RUN = (
    "simulate",
    "--bots",
    "normal,easy,random",
    "--games",
    14,
    "--module",
    3,
    "--seed",
    9,
    "--json",
)
BOTS = """
import os, time
class First:
    def __init__(self, seed): print("chatter")
    def choose(self, view): return view.legal_moves()[0]
class Raises(First):
    def choose(self, view): return 1 / 0
class Hangs(First):
    def choose(self, view): time.sleep(600)
class Cheats(First):
    def choose(self, view): return "nobles 3"
class Tuned:
    def __init__(self, seed, place=0): self.place = place
    def choose(self, view): return view.legal_moves()[self.place]
class Quits(First):
    def choose(self, view): os._exit(1)
"""


def test_one_seed_gives_one_result_for_any_jobs_and_hash_seed(karczma):
    outputs = {karczma(*RUN, "--jobs", jobs, PYTHONHASHSEED=str(jobs)).stdout for jobs in (1, 2, 3)}
    (report,) = map(json.loads, outputs)
    assert sum(bot["win_share"]["value"] for bot in report["bots"]) == pytest.approx(1, abs=0.001)
    assert [bot["rating"] for bot in report["bots"]] == sorted(
        (b["rating"] for b in report["bots"]), reverse=True
    )


def test_each_deal_is_played_from_every_seat_and_can_be_kept(karczma, tmp_path):
    karczma("simulate", "--bots=easy,random", "--games=4", "--records=kept", "--jobs=1")
    records = [json.loads(file.read_bytes()) for file in sorted((tmp_path / "kept").iterdir())]
    assert [record["seats"][0]["bot"] for record in records] == ["easy", "random"] * 2
    assert records[0]["seed"] == records[1]["seed"] != records[2]["seed"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Raises", "ZeroDivisionError"),
        ("Hangs", "no answer"),
        ("Cheats", "not allowed"),
        ("Quits", "ended its process"),
    ],
)
def test_a_failing_bot_is_named_its_game_saved_and_the_rest_goes_on(karczma, tmp_path, name, cause):
    (tmp_path / "mine.py").write_text(BOTS)
    timeout = 0.3 if name == "Hangs" else 60
    ran = karczma(
        "simulate",
        f"--bots=easy,mine:{name}",
        "--games=2",
        "--json",
        "--jobs=1",
        "--timeout",
        timeout,
    )
    report = json.loads(ran.stdout)
    assert (report["games"], [bot["faults"] for bot in report["bots"]]) == (2, [0, 2])
    assert f"mine:{name}" in ran.stderr
    assert cause in report["faults"][0]["cause"]
    assert Game.load(tmp_path / report["faults"][0]["file"]).to_move == 1


def test_a_bot_in_a_file_and_its_name_stays_text_in_a_spreadsheet(karczma, tmp_path):
    (tmp_path / "=1+1.py").write_text(BOTS[: BOTS.index("class Raises")])
    ran = karczma("simulate", "--bots", "=1+1.py,=1+1.py:First", "--games=2", "--csv", "--jobs=2")
    assert [(row["bot"], row["faults"]) for row in csv.DictReader(ran.stdout.splitlines())] == [
        ("'=1+1.py", "0"),
        ("'=1+1.py:First", "0"),
    ]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("mine.py", "several bots"),
        ("mine:None", "no class"),
        ("mine.py:tuned", "no class tuned with a method `choose`, only "),
        ("mine", 'did you mean "mine.py"'),
        ("mien.py", "loaded: there is no file"),
        ("gone:Bot", "No module"),
        ("mine:Tuned@plase=1", "its parameters: place"),
        ("expert@0", "at least 1"),
    ],
)
def test_a_bot_that_cannot_be_loaded_exits_with_2(karczma, tmp_path, name, cause):
    (tmp_path / "mine.py").write_text(BOTS)
    ran = karczma("simulate", f"--bots=easy,{name}")
    assert (ran.returncode, cause in ran.stderr) == (2, True), ran.stderr


def test_python_gets_what_the_command_prints_and_parameters_reach_the_bot(
    karczma, tmp_path, monkeypatch
):
    (tmp_path / "mine.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    bots = ["mine.py:Tuned@place=0", "mine.py:Tuned@place=-1", "easy"]
    report = simulate(bots, games=6, module=1, seed=3, players=2)
    options = ("--games=6", "--module=1", "--seed=3", "--players=2", "--json", "--jobs=1")
    assert report == json.loads(karczma("simulate", "--bots", ",".join(bots), *options).stdout)
    first, last, _ = (bot["mean_score"]["value"] for bot in report["bots"])
    assert (report["faults"], first > last) == ([], True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"bots": ["easy"]}, "a bot for each of the 2 seats"),
        ({"players": 3}, "a bot for each of the 3 seats"),
        ({"players": 1}, "2 to 4|2-4"),
        ({"games": 0}, "games: must be at least 1"),
        ({"module": 6}, "6"),
    ],
)
def test_python_is_told_what_is_wrong(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        simulate(**{"bots": ["easy", "random"]} | arguments)


@pytest.mark.parametrize(("players", "games"), [(2, 20), (3, 30)])
def test_in_a_round_robin_each_line_up_plays_from_every_seat(karczma, tmp_path, players, games):
    bots = ["random", "easy", "level1", "level2", "normal"]
    options = (f"--players={players}", f"--games={games}", "--module=1", "--records=kept", "--json")
    report = json.loads(karczma("simulate", "--bots", ",".join(bots), *options, "--jobs=1").stdout)
    records = [json.loads(file.read_bytes()) for file in (tmp_path / "kept").iterdir()]
    tables = [[seat["bot"] for seat in record["seats"]] for record in records]
    assert {(frozenset(table), table[0]) for table in tables} == {
        (frozenset(group), first) for group in combinations(bots, players) for first in group
    }
    assert {bot["games"] for bot in report["bots"]} == {games * players // len(bots)}
    ranked = sorted(report["bots"], key=lambda bot: bot["rating"])
    assert (report["games"], ranked[0]["name"], ranked[-1]["name"]) == (games, "random", "normal")


def test_a_round_robin_that_would_leave_a_bot_out_is_refused():
    bots = ["level1", "random", "easy"]
    with pytest.raises(ValueError, match="a whole round robin has 6"):
        simulate(bots, games=2, module=1, players=2)
    assert all(bot["games"] for bot in simulate(bots, games=3, module=1, players=2)["bots"])


@pytest.mark.parametrize("argument", ["games", "module", "seed", "players", "jobs"])
def test_an_argument_that_is_no_whole_number_is_named(argument):
    with pytest.raises(TypeError, match=f"{argument} must be a whole number, not '2'"):
        simulate(["easy", "random"], **{argument: "2"})


def test_a_narrow_terminal_cuts_no_parameter_off(karczma):
    bots = "--bots=expert@budget=000000000000000001,easy"
    shown = karczma("simulate", bots, "--games=2", "--module=1", "--jobs=1", COLUMNS="60").stdout
    first_column = "".join(line[1:].split(line[0])[0].strip() for line in shown.splitlines())
    assert "expert@budget=000000000000000001" in first_column


def test_the_example_search_bot_beats_random():
    example = Path(__file__).parents[2] / "examples/ismcts.py"
    bots = [f"{example}@iterations=4", f"{example}:Mcts@iterations=30@playouts=2", "random"]
    report = simulate(bots, games=1, module=1, timeout=120)
    *searching, chance = (bot["mean_score"]["value"] for bot in report["bots"])
    assert (report["faults"], min(searching) > chance) == ([], True)


# It saves after every task and hangs in the second, so that it is always killed half way.
STALLING = """
import time
from karczma._cli.main import run
from karczma.lab import _tournament

usual = _tournament.Tournament.play_deals
_tournament.Tournament.play_deals = lambda own, first: time.sleep(600) if first else usual(own, first)
_tournament._CHECKPOINT_SECONDS = -1
run()
"""


def test_a_killed_run_resumes_to_the_same_result(karczma, tmp_path):
    run = ["simulate", "--bots=normal,easy", "--games=40", "--json", "--jobs=1"]
    file = tmp_path / "run.json"
    with subprocess.Popen(
        [sys.executable, "-c", STALLING, *run, f"--checkpoint={file}"], stdout=subprocess.DEVNULL
    ) as first:
        try:
            kept = until(
                lambda: file.exists() and json.loads(file.read_bytes())["wins"][0]["count"]
            )
        finally:
            first.kill()
    assert kept < 40
    assert karczma(*run, "--checkpoint=run.json").stdout == karczma(*run[:-1]).stdout != ""
    assert "other options" in karczma(*run, "--seed=1", "--checkpoint=run.json").stderr


@pytest.fixture
def cluster(tmp_path):
    # The scheduler picks its own port, since a worker could take one that was picked for it.
    file = tmp_path / "scheduler.json"
    shared = [f"--scheduler-file={file}", "--host=127.0.0.1"]
    shared += ["--no-dashboard", "--dashboard-address=127.0.0.1:0"]
    commands = [["dask_scheduler", "--port=0", *shared]]
    commands += [["dask_worker", "--nthreads=1", "--no-nanny", *shared]] * 2
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "cwd": tmp_path}
    processes = [
        subprocess.Popen([sys.executable, "-m", f"distributed.cli.{c[0]}", *c[1:]], **quiet)
        for c in commands
    ]
    from distributed import Client

    try:
        with Client(scheduler_file=str(file), timeout=120, set_as_default=False) as client:
            address = client.scheduler.address
            client.wait_for_workers(2, 120)
        yield address, *processes[:2]
    finally:
        for process in processes:
            process.kill()
            process.wait()


@pytest.mark.integration
def test_a_cluster_gives_the_same_results_though_a_worker_is_killed(karczma, tmp_path, cluster):
    address, _, worker = cluster
    run = ["simulate", "--bots=normal,easy", "--games=96", "--json"]
    command = [sys.executable, "-m", "karczma", *run, f"--scheduler={address}", "--records=kept"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as running:
        until((tmp_path / "kept").exists)
        worker.kill()
        assert running.stdout.read() == karczma(*run, "--jobs=1").stdout != ""
    for place, where in (("here", "--jobs=1"), ("there", f"--scheduler={address}")):
        karczma("balance", "--games=4", "--module=4", "--bot=easy", f"--out={place}.html", where)
        karczma("train", "--games=12", f"--out={place}", where)
    for file in ("{}.html", "{}/weights.npz"):
        assert (tmp_path / file.format("here")).read_bytes() == (
            tmp_path / file.format("there")
        ).read_bytes()


@pytest.mark.integration
def test_losing_the_scheduler_leaves_a_message_and_loses_no_work(karczma, tmp_path, cluster):
    address, scheduler, _ = cluster
    run = ["simulate", "--bots=easy,random", "--games=800", "--module=1", "--json"]
    report = ["balance", "--games=150", "--module=1", "--bot=easy", "--no-exploits", "--json"]
    told = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, "cwd": tmp_path}
    program, there = [sys.executable, "-m", "karczma"], f"--scheduler={address}"
    with ExitStack() as started:
        running, paused = [], []
        for command in (run, report):
            running.append(
                started.enter_context(subprocess.Popen([*program, *command, there], **told))
            )
            next(line for line in running[-1].stderr if "/" in line)  # its first tenth
            for process in family(running[-1]):
                process.suspend()  # so that it cannot finish first
                paused.append(process)
        scheduler.kill()
        for process in paused:
            process.resume()
        (_, stopped), (finished, warned) = (process.communicate() for process in running)
    assert [process.returncode for process in running] == [2, 0], stopped + warned
    assert ("Traceback" in stopped + warned, "is gone" in warned) == (False, True), stopped + warned
    kept, checkpoint = re.search(
        r"gone. (\d+) games are kept.* --checkpoint (\S+)", stopped
    ).groups()
    assert int(kept) >= 80
    resumed = karczma(*run, "--checkpoint", checkpoint, "--jobs=1")
    assert resumed.stdout == karczma(*run, "--jobs=1").stdout != ""
    assert finished == karczma(*report, "--jobs=1").stdout


def test_intervals_respect_the_pairing():
    """With luck shared within a deal, 95% intervals must still cover the truth about that often."""
    rng, covered = random.Random(1), 0
    for _ in range(1000):
        mean = Mean()
        for _ in range(20):
            luck = rng.randint(-30, 30)
            mean.add(sum(luck + rng.randint(-5, 5) for _ in range(4)), 4)
        covered += mean.estimate().low <= 0 <= mean.estimate().high
    assert 930 <= covered <= 970


def test_a_clean_sweep_still_has_an_interval_and_ratings():
    wins = Mean()
    for _ in range(10):
        wins.add(2, 2)
    assert wins.share().rounded(2) == {"value": 1, "low": 0.72, "high": 1}
    assert ratings([[0, 149], [49, 0]]) == [1595, 1405]
