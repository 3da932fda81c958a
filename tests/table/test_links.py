"""Links that hold a whole game: their format, replays, positions and scores to beat."""

import json
import random
import zlib
from base64 import b32encode

import pytest
from scenes import DATA, played

from karczma import Game, _access
from karczma._components import house_rules, reading
from karczma._errors import Problem
from karczma._game import record_of
from karczma._records.format import Player
from karczma._table import autoplay, coaching, daily, opening, showing
from karczma._table.links import beat_my_score, replays
from karczma._table.links import format as link_format
from karczma._table.links.format import LinkedGame
from karczma._table.presence import Presence
from karczma._table.protocol.links import NewTryToBeat
from karczma._table.scenarios import ParDaily
from karczma._table.seating import Occupant, Seating
from karczma._table.table import Table
from karczma.bots._players.turns import moves_for

SEED = 2**127 + 12345
SENDERS_TABLE, FRIENDS_TABLE = 0xFEDCBA9876543210FEDC, 7
ADA = Occupant(name="Ada <b>ż</b>", member=0)
BOT = Occupant(bot="random")
CHAT_MESSAGE = 2000  # characters, in Discord
FROZEN = json.loads((DATA / "links-format1.json").read_bytes())


def table_for(game, *occupants, **seating):
    return Table(game, Seating(occupants=list(occupants), tokens=[""], invite="", **seating))


def play_out(table, table_number, seed=1):
    """People move at random, and bots as a host would have them move."""
    rng = random.Random(seed)
    while not table.finished:
        if not autoplay.is_due(table):
            table.play([rng.choice(table.game.legal_moves())])
        elif isinstance(due := autoplay.due(table), autoplay.BotTask):
            table.play(moves_for(due.level, autoplay.bot_seed(table_number, table), due.view))
        else:
            table.play(due)
    return table


def sent(**seating):
    return play_out(table_for(Game(2, 1, SEED), BOT, ADA, **seating), SENDERS_TABLE)


def accepted(code):
    return beat_my_score.new_table(NewTryToBeat(code=code, name="Bob"), "token", 40)


def code_of(game):
    return link_format.encode(LinkedGame(game, [Player(name="Ada")] * game.players, [], False))


def refusal(work, *arguments):
    with pytest.raises(Problem) as refused:
        work(*arguments)
    return refused.value.text.key


def packed(content):
    return "1x" + b32encode(zlib.compress(content)).decode().rstrip("=")


def edited(code, **changes):
    return packed(json.dumps(json.loads(link_format._unpack(code)) | changes).encode())


@pytest.fixture(scope="module")
def beat_code():
    return beat_my_score.code_of(sent(), 0, SENDERS_TABLE)


@pytest.mark.parametrize(
    "components",
    [
        reading.shipped,
        lambda: house_rules.apply(reading.shipped(), ["twelve_rounds"]),
        lambda: reading.load(DATA / "scarce.toml"),
    ],
)
def test_a_link_holds_the_whole_game_and_fits_a_chat_message(components):
    game = played(4, 5, SEED, components=components())
    code = code_of(game)
    assert record_of(link_format.decode(code).game)._replace(seats=[]) == record_of(game)
    assert code.isalnum()
    assert len(code) < CHAT_MESSAGE


@pytest.mark.parametrize("sample", FROZEN, ids=lambda sample: sample["name"])
def test_links_of_format_1_open_whatever_set_is_shipped(sample, monkeypatch):
    monkeypatch.setattr(reading, "shipped", lambda: reading.load(DATA / "scarce.toml"))
    linked = link_format.decode(sample["code"])
    assert linked.game.scores() == sample["scores"]
    assert len(linked.game.history()) == sample["moves"]
    assert [player.name or player.bot for player in linked.seats] == sample["seats"]
    assert (linked.score_details and linked.score_details.model_dump()) == sample["terms"]


def test_a_link_that_is_cut_off_or_has_a_wrong_letter_is_called_damaged(beat_code):
    for at in range(0, len(beat_code) - 1, 7):
        assert refusal(link_format.decode, beat_code[:at]) == "link_damaged"
    for at in range(2, len(beat_code) - 1, 7):
        wrong = beat_code[:at] + ("a" if beat_code[at] != "a" else "7") + beat_code[at + 1 :]
        assert refusal(link_format.decode, wrong) == "link_damaged"


def test_links_that_are_too_large_too_new_or_play_differently_are_refused(beat_code):
    causes = {
        "1x" + "a" * link_format.LONGEST_CODE: "link_too_large",
        packed(b" " * 3_000_000): "link_too_large",
        edited(beat_code, choices=[0] * (link_format.MOST_MOVES + 1)): "link_too_large",
        "2" + beat_code[1:]: "link_newer",
        edited(beat_code, choices=[999]): "link_plays_differently",
        edited(beat_code, choices=[0]): "link_plays_differently",
    }
    assert [refusal(link_format.decode, code) for code in causes] == list(causes.values())


def test_a_game_that_does_not_fit_gets_no_link(monkeypatch):
    monkeypatch.setattr(link_format, "LONGEST_CODE", 100)
    assert refusal(code_of, played(2, 1)) == "link_does_not_fit"


def test_a_replay_shows_who_resigned_and_the_same_winner():
    quitter = Occupant(name="Bob", member=1, bot="normal", resigned=True)
    table = table_for(played(3, 2), ADA, quitter, BOT, online=True)
    shown = showing.update(replays.table_of(replays.code_of_game(table)), None, Presence({}, 0))
    assert shown["view"] == showing.update(table, None, Presence({}, 0))["view"]
    assert [(one["name"], one["person"], one["resigned"]) for one in shown["players"]] == [
        (ADA.name, True, False),
        ("Bob", True, True),
        (None, False, False),
    ]


def test_an_abandoned_game_is_replayed_as_abandoned():
    table = table_for(played(moves=40), ADA, BOT, abandoned=True)
    assert replays.table_of(replays.code_of_game(table)).finished


@pytest.mark.parametrize("moves", [0, 9, 30, 77, 150])
def test_a_running_game_gives_only_its_open_position(moves):
    table = table_for(played(seed=SEED, moves=moves), ADA, BOT, online=True)
    assert refusal(replays.code_of_game, table) == "not_finished"
    assert refusal(beat_my_score.code_of, table, 0, 1) == "not_finished"
    code = replays.code_of_position(table, coaching.view_for_hints(table, 0, moves))
    shown = replays.table_of(code)
    assert shown.view() == table.view()
    assert _access.seed_of(shown.game) == 0
    assert opening.from_record(opening.same_deal(shown, None, 0), "", 40).view() == table.view()


@pytest.mark.parametrize("scenario", [None, ParDaily(kind="daily", day="2026-01-05", par=0)])
def test_the_same_moves_give_the_same_game_at_the_friends_table_and_at_the_next(scenario):
    original = sent(scenario=scenario)
    friends = play_out(accepted(beat_my_score.code_of(original, 0, SENDERS_TABLE)), FRIENDS_TABLE)
    third = play_out(accepted(beat_my_score.code_of(friends, 0, FRIENDS_TABLE)), 99)
    assert original.game.history() == friends.game.history() == third.game.history()


def test_each_table_has_its_own_bots_seed_which_does_not_give_its_id_away(beat_code):
    table = table_for(played(moves=5), ADA, BOT)
    assert autoplay.bot_seed(1000, table) != autoplay.bot_seed(1001, table)
    assert f"{SENDERS_TABLE:x}"[:6] not in link_format.decode(beat_code).score_details.bot_seed


def test_a_link_is_recognised_as_a_days_evening_only_by_that_days_deal():
    today = daily.deal("2027-01-05")
    others = [Game(3, 2, 20270105), Game(2, 1, 20270105), Game(2, 1, 20271340), Game(2, 1, SEED)]
    assert daily.day_of(link_format.decode(code_of(today)).game) == "2027-01-05"
    assert [daily.day_of(game) for game in others] == [None] * 4


def test_the_senders_game_stays_closed_until_the_friend_has_finished(beat_code):
    table = accepted(beat_code)
    assert table.length == 0
    assert table.seating.known_deal
    assert refusal(beat_my_score.side_by_side, table) == "not_finished"
    assert refusal(replays.table_of, beat_code) == "link_other_kind"
    table.seating = table.seating.changed(abandoned=True)
    assert refusal(beat_my_score.side_by_side, table) == "not_finished"


def test_the_code_is_sent_only_to_those_who_may_have_the_seed(beat_code):
    table = accepted(beat_code)

    def codes(member):
        return showing.update(table, member, Presence({}, 0))["scenario"].code

    assert (codes(0), codes(None)) == (beat_code, "")
    table.seating = table.seating.with_occupant(0, bot=None)
    listed = showing.summary("", 0, showing.progress(table), table.seating, 0)
    assert (codes(0), listed["scenario"].code) == ("", "")


def test_both_games_are_compared_round_by_round(beat_code):
    original, table = sent(), play_out(accepted(beat_code), FRIENDS_TABLE, seed=2)
    table.seating = Seating.model_validate_json(table.seating.changed(hinted=[0]).to_stored())
    compared = beat_my_score.side_by_side(table)
    for side, game in ((compared["own"], table.game), (compared["sender"], original.game)):
        assert [row["round"] for row in side["rounds"]] == list(range(1, game.round + 1))
        assert side["rounds"][-1]["score"] == side["score"] == game.scores()[1]
        assert any(row["bought"] for row in side["rounds"])
    assert (compared["own"]["marks"], compared["sender"]["marks"]) == (["hints"], [])
    assert replays.table_of(compared["replay"]).game.history() == original.game.history()


def test_a_game_is_not_compared_with_another_deal(beat_code):
    table = table_for(played(2, 1), BOT, ADA, scenario=accepted(beat_code).seating.scenario)
    assert refusal(beat_my_score.side_by_side, table) == "no_score_to_beat"


def test_a_link_says_what_help_the_sender_had():
    code = beat_my_score.code_of(sent(hinted=[0], known_deal=True), 0, 1)
    assert beat_my_score.info(code)["marks"] == ["hints", "known_deal"]


def test_only_a_lone_player_who_finished_has_a_score_to_beat():
    game, quitter = played(2, 1), ADA.model_copy(update={"bot": "normal", "resigned": True})
    with_a_friend = table_for(game, ADA, Occupant(name="Bob", member=1))
    assert refusal(beat_my_score.code_of, with_a_friend, 0, 1) == "beat_not_alone"
    assert refusal(beat_my_score.code_of, table_for(game, ADA, BOT), None, 1) == "beat_not_alone"
    assert refusal(beat_my_score.code_of, table_for(game, quitter, BOT), 0, 1) == "beat_given_up"
    tables = [table_for(game, ADA, BOT), with_a_friend, table_for(Game(2, 1, SEED), ADA, BOT)]
    offered = [showing.update(table, 0, Presence({}, 0))["has_score_to_beat"] for table in tables]
    assert offered == [True, False, False]


@pytest.mark.parametrize(("senders", "friends"), [(4000, 40_000), (40_000, 4000)])
def test_the_expert_has_the_senders_budget_or_the_friend_is_told(senders, friends, monkeypatch):
    monkeypatch.setattr(autoplay, "TABLE_BUDGET", senders)
    code = beat_my_score.code_of(table_for(played(2, 1), ADA, Occupant(bot="level8")), 0, 1)
    monkeypatch.setattr(autoplay, "TABLE_BUDGET", friends)
    monkeypatch.setattr(beat_my_score, "TABLE_BUDGET", friends)
    assert autoplay.expert_budget(accepted(code)) == 4000
    assert beat_my_score.info(code)["weaker_expert"] == (senders > friends)
