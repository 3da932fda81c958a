"""Bots that are given as a class or a factory."""

import subprocess
import sys
import threading
from functools import partial

import pytest

from karczma import Game, lab
from karczma.bots import create_bot


class Picks:
    def __init__(self, seed, place=0):
        self.place = place

    def choose(self, view):
        return view.legal_moves()[self.place]


def test_a_factory_plays_as_its_name_does():
    by_name = lab.simulate(["easy", "random"], games=2, module=1)
    made = lab.simulate([partial(create_bot, "easy"), "random"], games=2, module=1)
    assert made["bots"][0]["name"] == "create_bot@easy"
    made["bots"][0]["name"] = "easy"
    assert made == by_name


def test_classes_are_named_in_the_report():
    bots = [Picks, partial(Picks, place=-1), lambda seed: Picks(seed, 0)]
    report = lab.simulate(bots, games=3, module=1)
    assert [bot["name"] for bot in report["bots"]] == ["Picks", "Picks@place=-1", "<lambda>"]
    assert report["faults"] == []


def test_an_exception_is_a_fault_in_a_tournament_and_is_raised_by_an_environment(tmp_path):
    fails = partial(Picks, place=99)
    report = lab.simulate([fails, "random"], games=2, module=1, records=tmp_path)
    assert [bot["faults"] for bot in report["bots"]] == [2, 0]
    assert "IndexError" in report["faults"][0]["cause"]
    assert "(test_own_classes.py, line" in report["faults"][0]["cause"]
    assert Game.load(report["faults"][0]["file"]).to_move == 0
    assert [row["finished"] for row in lab.seat_rows(tmp_path)] == [True] * 4
    with pytest.raises(IndexError):
        lab.gym_env([fails], seat=1).reset(seed=1)


@pytest.mark.parametrize("takes_bots", [lab.simulate, lab.gym_env, partial(lab.vector_env, 1)])
@pytest.mark.parametrize(
    ("bots", "message"),
    [
        (Picks, r"in a list, such as \[Picks\]"),
        ([Picks(0)], "give the class Picks"),
        ([4], "a class or a factory, not 4"),
        ([lambda: Picks(0)], r"created as <lambda>\(seed=N\)"),
        ([lambda seed: None], "has no method `choose`"),
    ],
)
def test_what_is_no_bot_is_refused_with_the_cause(takes_bots, bots, message):
    with pytest.raises(TypeError, match=message):
        takes_bots(bots)


def test_a_bot_that_cannot_reach_a_worker_is_refused():
    lock = threading.Lock()
    with pytest.raises(ValueError, match=r"use one job: .*lock"):
        lab.simulate([lambda seed: Picks(lock), "random"], games=2, jobs=2)


SCRIPT = """
from karczma.lab import simulate

class Last:
    def __init__(self, seed): pass
    def choose(self, view): return view.legal_moves()[-1]

one, two = (simulate([Last, "random"], games=2, module=1, jobs=jobs) for jobs in (1, 2))
print(one == two, two["faults"], __file__)
"""


def test_a_script_on_standard_input_may_ask_for_two_jobs(tmp_path):
    ran = subprocess.run(
        [sys.executable, "-"],
        input=SCRIPT,
        cwd=tmp_path,
        capture_output=True,
        text=True,
        check=False,
    )
    assert (ran.stdout, ran.stderr) == ("True [] <stdin>\n", "")


def test_a_class_that_exits_has_a_fault(tmp_path):
    class Exits(Picks):
        def choose(self, view):
            sys.exit(3)

    report = lab.simulate([Exits, "random"], games=2, module=1, records=tmp_path)
    assert [bot["faults"] for bot in report["bots"]] == [2, 0]
    assert "SystemExit" in report["faults"][0]["cause"]


@pytest.mark.parametrize(
    ("create", "shape"), [(lab.gym_env, int), (partial(lab.vector_env, 1), lambda action: [action])]
)
def test_the_agent_cannot_move_for_a_bot_that_failed(create, shape):
    env = create([partial(Picks, place=99)], module=1, seat=0)
    env.reset(seed=1)
    keep = shape(env.action_of("keep"))
    with pytest.raises(IndexError):
        env.step(keep)
    with pytest.raises(ValueError, match="a step was interrupted"):
        env.step(keep)
