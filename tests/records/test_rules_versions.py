"""A second version of the rules, which exists only here: a turn may buy a tavern card twice."""

import asyncio
import json
import pickle

import pytest
from scenes import DATA, advance_to

from karczma import Game, InvalidFile
from karczma._checking import Fault
from karczma._components import reading
from karczma._engine import versions
from karczma._server.services import Services
from karczma._server.settings import Settings
from karczma._table import opening
from karczma._texts import Text
from karczma.lab._entrants import Entrant
from karczma.lab._tournament import Run, Tournament
from karczma.lab._workers import Workers

SECOND = versions.Rules(version=2, one_of_each_kind=False)
COMPONENTS = reading.load(DATA / "components-format1.toml")


@pytest.fixture
def release_second(monkeypatch):
    return lambda: monkeypatch.setitem(versions.KNOWN, SECOND.version, SECOND)


def with_one_bard_bought():
    """The seat can pay for another."""
    game = advance_to(Game(2, 3, 1, COMPONENTS), "planning")
    for move in ("place 2 regular2", "ready", "serve 2 regular2", "buy bard"):
        game.play(move)
    return game


def buys_twice(game):
    return "buy bard" in game.legal_moves()


def test_a_new_game_is_played_by_the_newest_rules(release_second):
    old = with_one_bard_bought()
    release_second()
    new = with_one_bard_bought()
    assert (buys_twice(old), buys_twice(new)) == (False, True)
    assert old.view(0) != new.view(0)


def test_copies_samples_and_undo_keep_a_games_rules(release_second):
    game = with_one_bard_bought()
    release_second()
    view = pickle.loads(pickle.dumps(game.view(0)))
    twins = [game.copy(), pickle.loads(pickle.dumps(game)), view.sample(1)]
    game.undo()
    game.play("buy bard")
    assert not any(map(buys_twice, [game, *twins]))


def test_a_saved_game_is_saved_again_under_its_own_rules(release_second, tmp_path):
    with_one_bard_bought().save(tmp_path / "old.json")
    release_second()
    with_one_bard_bought().save(tmp_path / "new.json")
    for name, version in (("old.json", 1), ("new.json", 2)):
        game = Game.load(tmp_path / name)
        game.save(tmp_path / "again.json")
        saved = json.loads((tmp_path / "again.json").read_bytes())
        assert (saved["rules"], buys_twice(game)) == (version, version == 2)


def stored_and_loaded(tmp_path, game, meanwhile):
    async def story():
        settings = Settings(f"sqlite:///{tmp_path}/games.sqlite3")
        one, two = Services(settings), Services(settings)
        try:
            id_ = await one.registry.create(opening.from_game(game, "token"), "client")
            meanwhile()
            return await two.registry.latest(id_)
        finally:
            await one.close()
            await two.close()

    return asyncio.run(story())


def test_a_game_in_the_database_keeps_its_rules(release_second, tmp_path):
    old = stored_and_loaded(tmp_path, with_one_bard_bought(), release_second)
    new = stored_and_loaded(tmp_path, with_one_bard_bought(), lambda: None)
    assert (buys_twice(old.game), buys_twice(new.game)) == (False, True)
    assert [table.record_for(0).rules.version for table in (old, new)] == [1, 2]


def test_older_code_refuses_a_game_of_newer_rules(release_second, tmp_path, monkeypatch):
    release_second()
    with pytest.raises(ValueError, match="rules version 2 is newer"):
        stored_and_loaded(tmp_path, with_one_bard_bought(), monkeypatch.undo)


def test_a_tournament_goes_on_under_the_rules_that_it_began_with(release_second, tmp_path):
    def run(checkpoint):
        bots = [Entrant.named("easy"), Entrant.named("random")]
        return Run(Tournament(bots, 16, 3, 0, COMPONENTS), tmp_path, tmp_path / checkpoint)

    def finished(run):
        list(run.play(Workers(), print))
        return run.report()

    by_the_first = finished(run("whole.json"))
    halves = run("half.json").play(Workers(), print)
    next(halves)
    release_second()
    assert finished(run("half.json")) == by_the_first != finished(run("new.json"))
    rules = [json.loads((tmp_path / f).read_bytes())["rules"] for f in ("half.json", "new.json")]
    assert rules == [1, 2]


def test_a_save_writes_its_sets_defaults_out(tmp_path):
    Game(components=COMPONENTS).save(tmp_path / "game.json")
    miller = json.loads((tmp_path / "game.json").read_bytes())["components"]["guests"]["miller"]
    assert (miller["module"], miller["pile"], miller["bonus"]) == (1, False, "")


def test_a_later_check_refuses_a_new_set_but_no_stored_one(tmp_path, monkeypatch):
    def later_check(_):
        return [Fault(("name",), Text("missing"))]

    game = Game(components=COMPONENTS)
    game.save(tmp_path / "game.json")
    monkeypatch.setattr(reading, "LATER_CHECKS", [later_check])
    with pytest.raises(InvalidFile, match="name: is missing"):
        reading.check(COMPONENTS.to_stored())
    assert Game.load(tmp_path / "game.json").view(0) == game.view(0)
    assert stored_and_loaded(tmp_path, game, lambda: None).game.view(0) == game.view(0)


def test_the_frozen_game_on_a_set_at_every_limit_of_format_1_opens():
    game = Game.load(DATA / "game-format1-limits.json")
    assert (len(game.history()), game.view(None).to_dict()["rounds"]) == (60, 20)
