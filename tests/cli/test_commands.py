import json
import os
import re
import signal
import subprocess
import sys

import pytest
from programs import hear_ctrl_c, with_data_in
from scenes import DATA, played

from karczma import Game
from karczma._cli.main import COMMANDS
from karczma._components import reading, trust
from karczma._game import COMPILED

NEW = ("play", "--seed", 1, "--bots", "easy", "--save", "g.json")


@pytest.mark.parametrize(("module", "players"), [(1, 2), (5, 4)])
def test_a_person_plays_to_the_final_score(karczma, tmp_path, module, players):
    ran = karczma(*NEW, "--module", module, "--players", players, typed="1\n" * 2000)
    assert (ran.returncode, "Winner:" in ran.stdout, "tavern cards" in ran.stdout) == (
        0,
        True,
        True,
    )
    assert Game.load(tmp_path / "g.json").winners()


def test_a_closed_input_loses_nothing_and_the_game_resumes(karczma, tmp_path):
    karczma("play", "--seed", 1, "--name", "[red]Ada", typed="  KEEP \n")
    ran = karczma("play", "--resume", "last", typed="save here.json\nquit\n")
    assert "[red]Ada" in ran.stdout
    assert Game.load(tmp_path / "here.json").history()[0] == "keep"


@pytest.mark.skipif(sys.platform == "win32", reason="there is no SIGINT to send")
def test_ctrl_c_loses_nothing(tmp_path):
    command = [sys.executable, "-u", "-m", "karczma", *map(str, NEW)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "preexec_fn": hear_ctrl_c}
    with subprocess.Popen(command, cwd=tmp_path, text=True, **pipes) as process:
        print("redraw", file=process.stdin, flush=True)
        next(line for line in process.stdout if "Take a die" in line)
        process.send_signal(signal.SIGINT)
        process.wait(60)  # with its input still open, so that only Ctrl-C can have ended it
        assert "--resume g.json" in process.stdout.read()
    assert Game.load(tmp_path / "g.json").history()[0] == "redraw"


def test_help_mistakes_and_undo(karczma, tmp_path):
    ran = karczma(*NEW, typed="help\n99\nkep\nend\nkeep\nundo\n1\nundo\nlook 2\n")
    for said in (
        "take back",
        "numbered 1 to 2",
        'did you mean "keep"',
        "new card or die",
        "discard",
    ):
        assert said in ran.stdout
    assert Game.load(tmp_path / "g.json").history() == ("keep", "keep")


def test_new_bots_for_a_resumed_game_leave_its_people_seated(karczma, tmp_path):
    karczma(*NEW, "--name=Ada", "--name=Bob")
    karczma("play", "--resume=g.json", "--bots=expert")
    seats = json.loads((tmp_path / "g.json").read_bytes())["seats"]
    assert seats == [{"name": "Ada"}, {"name": "Bob"}, {"bot": "expert"}]


def test_a_game_says_how_many_values_of_its_own_set_are_unconfirmed(karczma, tmp_path):
    text = reading.shipped_file().decode().replace('"designed"', '"box"')
    (tmp_path / "mine.toml").write_text(text, encoding="utf-8")
    left = len(trust.unconfirmed(reading.parse(text)))
    assert f"against the box: {left}." in karczma(*NEW, "--components", "mine.toml").stdout


def test_the_manuals_challenge_is_checked_and_its_goal_is_put_into_words(karczma, tmp_path):
    manual = (DATA.parents[1] / "docs/challenges.md").read_text("utf-8")
    (tmp_path / "mine.toml").write_text(manual.split("```toml")[1].split("```")[0], "utf-8")
    assert karczma("challenge", "check", "mine.toml").stdout.splitlines() == [
        'The challenge "The abbot\'s friend" can be played: Module 1 from round 1, '
        "in seat 0 against level3.",
        "Star 1: Monastery steps: at least 22",
        "Star 2: Win the game",
        "Star 3: Nobles bought with beer: none; Points: at least 120",
    ]


def test_a_new_game_never_overwrites_a_file(karczma, tmp_path):
    (tmp_path / "g.json").write_text("mine")
    assert (karczma(*NEW).returncode, (tmp_path / "g.json").read_text()) == (2, "mine")


def test_replay_shows_the_game(karczma):
    shown = karczma("replay", DATA / "game-format1.json").stdout
    assert "-- Round 8 --" in shown
    assert "Winner: " in shown


def test_export_is_the_shipped_file_and_passes_the_check(karczma, tmp_path):
    exported = karczma("components", "export", text=False).stdout
    assert exported == reading.shipped_file()
    (tmp_path / "mine.toml").write_bytes(exported)

    assert "48 guest cards" in karczma("components", "check", "mine.toml").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["replay", "none.json"], "none.json: No such file"),
        (["replay", "."], "Is a directory"),
        (["replay", "cut.json"], "cut off"),
        (["replay", os.devnull], "empty"),
        (["components", "check", "cut.json"], "not valid TOML"),
        (["challenge", "check", "cut.json"], "cut.json: not valid TOML"),
        (["play", "--bots", "ezy"], 'did you mean "easy"'),
        (["play", "--name", "\x1b[2J"], "control characters"),
        (["play", "--name", "\u200b"], "empty"),
        (["play", "--module", "6"], "--module"),
        (["simulate", "--bots", "easy"], "2 to 4 seats"),
    ],
)
def test_bad_input_exits_with_2(karczma, tmp_path, arguments, cause):
    played().save(tmp_path / "cut.json")
    (tmp_path / "cut.json").write_bytes((tmp_path / "cut.json").read_bytes()[:-99])
    ran = karczma(*arguments)
    assert (ran.returncode, ran.stdout) == (2, "")
    assert cause in ran.stderr
    assert "Traceback" not in ran.stderr


def test_the_list_of_commands_loads_no_engine():
    command = [sys.executable, "-X", "importtime", "-m", "karczma", "--help"]
    ran = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "simulate" in ran.stdout
    assert "typer" in ran.stderr
    assert "karczma._engine" not in ran.stderr


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_its_own_help(karczma, command):
    shown = karczma(command, "-h").stdout
    assert shown.startswith(f"Usage: karczma {command} [OPTIONS]")
    assert not re.findall(r"--[\w-]+ <(?:int|float|str|list|path)", shown)  # no type for a name


def test_only_the_plain_engine_calls_itself_slower(karczma):
    assert ("slower" in karczma("components", "export").stderr) == (not COMPILED)


def test_an_idle_terminal_does_not_turn_a_save_back(karczma, tmp_path):
    karczma(*NEW)
    command = [sys.executable, "-u", "-m", "karczma", "play", "--resume=g.json"]
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": tmp_path, "text": True}
    options["env"] = os.environ | with_data_in(tmp_path / "data")
    with subprocess.Popen(command, **options) as idle, subprocess.Popen(command, **options) as late:
        for terminal in (idle, late):
            next(line for line in terminal.stdout if "redraw" in line)
        karczma("play", "--resume=g.json", typed="keep\n")
        idle.communicate("quit\n")
        said, _ = late.communicate("redraw\n")
    assert Game.load(tmp_path / "g.json").history()[0] == "keep"
    assert "changed elsewhere" in " ".join(said.split())
    (forked,) = (tmp_path / "data").rglob("*.json")
    assert Game.load(forked).history()[0] == "redraw"


def test_a_read_only_save_is_left_alone_and_the_game_kept_elsewhere(karczma, tmp_path):
    karczma(*NEW)
    (tmp_path / "g.json").chmod(0o444)
    assert "g.json is read-only" in karczma("play", "--resume=g.json", typed="keep\n").stdout
    assert Game.load(tmp_path / "g.json").history() == ()
    (kept,) = (tmp_path / "data").rglob("*.json")
    assert Game.load(kept).history()[0] == "keep"
    with pytest.raises(PermissionError, match="read-only"):
        Game.load(kept).save(tmp_path / "g.json")


def test_two_people_of_one_name_are_told_apart(karczma):
    said = karczma(*NEW, "--name=Ola", "--name=Ola", typed="keep\n").stdout
    assert ("1. Ola" in said, "2. Ola" in said) == (True, True)


def test_a_saved_game_with_a_name_that_shows_nothing_opens(karczma, tmp_path):
    saved = json.loads((DATA / "game-format1.json").read_bytes())
    saved["seats"][0] = {"name": "\u200b"}
    (tmp_path / "old.json").write_text(json.dumps(saved))
    shown = karczma("replay", "old.json").stdout
    assert ("Winner: " in shown, "\u200b" in shown) == (True, False)


OWN_BOT = """
class Mine:
    def __init__(self, seed, fails_in=None):
        self.fails_in = fails_in
        open("seed.txt", "w").write(str(seed))
    def choose(self, view):
        return 1 / 0 if view.to_dict()["round"] == self.fails_in else view.legal_moves()[-1]
"""


def test_ones_own_bot_plays_and_if_it_fails_the_game_is_kept(karczma, tmp_path):
    (tmp_path / "mine.py").write_text(OWN_BOT)
    typed = "1\n" * 900
    failed = karczma("play", "--seed=1", "--bots=mine.py@fails_in=2", "--save=g.json", typed=typed)
    assert (failed.returncode, "ZeroDivisionError" in failed.stderr) == (2, True)
    assert (Game.load(tmp_path / "g.json").round, "--bots" in failed.stdout) == (2, True)
    assert (tmp_path / "seed.txt").read_text() != "1"
    (tmp_path / "seed.txt").unlink()
    assert "is yours" in karczma("play", "--resume=g.json").stderr
    assert not (tmp_path / "seed.txt").exists()
    assert "Winner" in karczma("play", "--resume=g.json", "--bots=mine.py", typed=typed).stdout


def test_the_board_is_shown_as_a_turn_begins_and_otherwise_what_changed(karczma):
    whole = karczma(*NEW, typed="1\n" * 900).stdout
    assert whole.count("\nNobles") == 1 + whole.count("-- Round") + ("-- Round 1" not in whole)
    assert karczma(*NEW[:-1], "h.json", typed="1\nlook\n").stdout.count("\nNobles") == 2


def test_rivals_with_one_long_name_keep_their_numbers(karczma):
    shown = karczma("play", "--players=3", "--module=1", "--bots=expert@budget=1").stdout
    assert ("expert@bu… 2" in shown, "expert@bu… 3" in shown) == (True, True)


def test_analysing_a_game_without_moves_says_how_to_play_it(karczma, tmp_path):
    Game(2, 1, 1).save(tmp_path / "new.json")
    assert "play --resume" in karczma("analyse", "new.json").stdout
