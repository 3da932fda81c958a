import zipfile

import numpy as np
import pytest
from scenes import DATA, advance_to

from karczma import Game, InvalidFile
from karczma._access import position_of
from karczma.bots import create_bot
from karczma.bots._players import weight_files
from karczma.bots._players.layers import POINTS, forward
from karczma.bots._players.network import encode


def position(phase, round_):
    game = advance_to(Game(2, 5, 1, DATA / "components-format1.toml"), phase, round_)
    return position_of(game.view(0))


def with_goods(thalers, beer, schnapps):
    state = position("serving", 4)
    state.seat.thalers, state.seat.beer, state.seat.schnapps = thalers, beer, schnapps
    return state


@pytest.mark.parametrize(
    ("version", "value", "promise"), [(1, 154.19, 91.47), (2, 2.38, 8.44), (3, 1.04, 4.03)]
)
def test_frozen_weights_give_the_same_values(version, value, promise):
    network = weight_files.load(DATA / f"weights-format{version}.npz")
    assert network.values([position("draft", 1)]) == pytest.approx([value], abs=0.01)
    assert network.judge([with_goods(12, 9, 3)])[1] == pytest.approx([promise], abs=0.01)


def test_weights_of_format_1_count_spare_goods_as_the_release_did():
    state = with_goods(7, 3, 5)  # 5, 1 and 1 too many
    [value], [promise] = weight_files.load(DATA / "weights-format1.npz").judge([state])
    assert promise - value == pytest.approx(1.2 * (5 + 1 + 2), abs=0.01)


def test_play_and_learning_work_out_the_same_sums():
    network, states = weight_files.shipped(), [with_goods(n, 12 - n, n % 5) for n in range(12)]
    values, promises = map(np.array, network.judge(states))
    plain, full = encode(states, False), encode(states, True)
    to_come = POINTS * forward(network.value, plain.inputs(), plain.head_array()).output
    gains = POINTS * forward(network.promise, full.inputs(), full.head_array()).output
    assert values == pytest.approx(to_come + plain.banked, abs=0.01)
    assert values == pytest.approx(network.values(states), abs=0.01)
    assert promises - values == pytest.approx(np.maximum(gains, 0), abs=0.01)


def test_bad_weights_are_refused_and_never_unpickled(tmp_path):
    arrays = {
        "format": np.array(weight_files.FORMAT),
        **weight_files.to_arrays(weight_files.shipped()),
    }
    np.savez(tmp_path / "pickled.npz", format=np.array([{}], object))
    np.savez(tmp_path / "newer.npz", **arrays | {"format": np.array(weight_files.FORMAT + 1)})
    np.savez(tmp_path / "misshapen.npz", **arrays | {"promise_b2": np.zeros(3)})
    np.savez(tmp_path / "infinite.npz", **arrays | {"b3": arrays["b3"] + np.inf})
    (tmp_path / "cut.npz").write_bytes(weight_files.to_bytes(weight_files.shipped())[:999])
    with zipfile.ZipFile(tmp_path / "huge.npz", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("w1.npy", bytes(10**7))
    for name, cause in (
        ("pickled", "not the expert's"),
        ("newer", "newer"),
        ("misshapen", "not the expert's"),
        ("infinite", "not the expert's"),
        ("cut", "cut off"),
        ("huge", "larger than"),
    ):
        with pytest.raises(InvalidFile, match=cause):
            create_bot("expert", weights=tmp_path / f"{name}.npz")
