from collections import Counter

import pandas as pd
import pytest

from karczma import Game, InvalidFile, lab


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("records")


@pytest.fixture(scope="module")
def report(folder):
    return lab.simulate(["easy", "random"], games=2, module=5, records=folder)


def test_the_seats_agree_with_the_tournaments_report(folder, report):
    seats = pd.DataFrame(lab.seat_rows(folder))
    means = seats.groupby("player")[["score", "won"]].mean()
    for bot in report["bots"]:
        assert list(means.loc[bot["name"]]) == [
            bot[k]["value"] for k in ("mean_score", "win_share")
        ]
    parts = ["nobles", "guests", "tavern_cards", "schnapps", "reputation"]
    assert seats[parts].sum(axis=1).equals(seats.score)
    assert seats.won.equals(seats.place == 1)


@pytest.mark.usefixtures("report")
def test_which_guests_winners_take(folder):
    expected = Counter()
    for file in folder.iterdir():
        game = Game.load(file)
        again = Game(2, 5, int(pd.read_json(file, typ="series", dtype=False)["seed"]))
        for move in game.history():
            if move.verb == "recruit" and again.to_move in game.winners():
                expected[move.card] += 1
            again.play(move)
    moves, events = pd.DataFrame(lab.move_rows(folder)), pd.DataFrame(lab.event_rows(folder))
    assert expected
    assert Counter(moves.query("won and verb == 'recruit'").card) == expected
    assert Counter(events.query("won and kind == 'card' and cause == 'recruit'").what) == expected


def test_games_files_and_folders_can_be_mixed(tmp_path):
    game = Game(2, 1, seed=1)
    game.play("keep")
    game.save(file := tmp_path / "a.json")
    (tmp_path / "notes.txt").write_text("not a game")
    (tmp_path / "._a.json").write_text("what macOS adds")
    rows = lab.move_rows([game, file, str(tmp_path)])
    assert [row["game"] for row in rows] == ["0", str(file), str(file)]
    assert lab.move_rows(game) == rows[:1]
    assert {key: value for key, value in rows[0].items() if value is not None} == {
        "game": "0", "move": 1, "round": 1, "seat": 0, "won": False, "text": "keep", "verb": "keep",
    }  # fmt: skip


def test_a_folder_without_games_and_a_bad_file_are_named(tmp_path):
    with pytest.raises(ValueError, match="there is no saved game in"):
        lab.seat_rows(tmp_path)
    (tmp_path / "bad.json").write_text("{")
    with pytest.raises(InvalidFile, match=r"bad\.json"):
        lab.seat_rows(tmp_path)


@pytest.mark.parametrize("records", [Game().view(0), [Game().view(0)]])
def test_what_is_no_record_is_named(records):
    with pytest.raises(TypeError, match="not a View"):
        lab.seat_rows(records)
