import copy
import pickle
import random
import re
from pathlib import Path

import pytest
import tomlkit

from karczma import Game, lab
from karczma._components import reading

pytestmark = pytest.mark.integration


@pytest.fixture(scope="module")
def pyspiel():
    library = pytest.importorskip(
        "pyspiel", reason="not run: no OpenSpiel. Type: python run.py extra spiel"
    )
    import karczma.lab.open_spiel  # noqa: F401 (registers the game)

    return library


@pytest.fixture
def two_rounds(tmp_path):
    """A short game, since OpenSpiel's test draws every position several times."""
    data = reading.shipped().to_data()
    for season in ("summer", "winter"):
        del data[season]["rounds"][2:]
    data["winter"]["schnapps_tiles"] = {}
    (file := tmp_path / "short.toml").write_text(tomlkit.dumps(data), encoding="utf-8")
    return str(file)


def dealt(game, seed):
    state = game.new_initial_state()
    for byte in seed.to_bytes(8):
        state.apply_action(byte)
    return state


@pytest.mark.parametrize(("players", "module"), [(2, 5), (3, 1)])
def test_open_spiels_random_simulation_test(pyspiel, players, module, two_rounds):
    settings = {"players": players, "module": module, "components": two_rounds}
    game = pyspiel.load_game("karczma", settings)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_it_is_the_game_of_its_seed_with_the_environments_actions_and_observations(pyspiel):
    state, game = dealt(pyspiel.load_game("karczma(players=3)"), 7), Game(3, 5, 7)
    rng = random.Random(0)
    while game.to_move is not None:
        view = game.view(state.current_player())
        seen = lab.observe(view)
        assert state.legal_actions() == seen["action_mask"].nonzero()[0].tolist()
        assert state.observation_tensor() == seen["observation"].tolist()
        action = rng.choice(state.legal_actions())
        game.play(state.action_to_string(action))
        state.apply_action(action)
    assert state.returns() == [1 if seat in game.winners() else -1 for seat in range(3)]


def test_a_resampled_state_looks_the_same_and_goes_on_differently(pyspiel):
    state = dealt(pyspiel.load_game("karczma", {"module": 1}), 7)
    other = state.resample_from_infostate(0, pyspiel.UniformProbabilitySampler(1, 0.0, 1.0))
    assert other.information_state_string(0) == state.information_state_string(0)
    for each in (state, other):
        for _ in range(2):
            each.apply_action(each.string_to_action("keep"))
    assert other.information_state_string(0) != state.information_state_string(0)


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_of_the_game_deals_like_the_original(pyspiel, copied, two_rounds):
    game = pyspiel.load_game("karczma", {"players": 3, "module": 2, "components": two_rounds})
    assert dealt(copied(game), 7).game.view(0) == dealt(game, 7).game.view(0)


def test_the_ismcts_bot_of_the_docs_plays_a_whole_game(pyspiel):
    page = Path(__file__).parents[2] / "docs/environments.md"
    (program,) = re.findall("```python integration\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    names = {}
    exec(program, names)
    assert names["state"].is_terminal()
    assert names["state"].game.round == 8
