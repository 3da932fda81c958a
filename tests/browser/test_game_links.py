"""Links that hold a whole game, from the sender's dialog to the friend's screen."""

import json

from playwright.sync_api import expect
from scenes import advance_to, finish

from karczma import Game
from karczma._game import record_of
from karczma._records import format as saved
from karczma._records.format import Player

NAME = "<i>Ada</i>"
TOKENS = "Object.keys(JSON.parse(localStorage['karczma.1.tokens'] ?? '{}')).length"


def last_round():
    """Return a finished game that begins in its last round, so that it is quick to play and to review."""
    late = advance_to(Game(2, 1, 1), "draft", 8)
    return finish(late.view(None).sample(1), "level1")


def open_saved(visitor, game):
    record = record_of(game)._replace(seats=[Player(name=NAME), Player(bot="level1")])
    file = {"name": "game.json", "mimeType": "application/json", "buffer": saved.dump(record)}
    visitor.page.set_input_files("[name=saved-game]", file)


def path_of(visitor, kind):
    return "#" + visitor.page.locator(f"[data-link={kind}] input").input_value().partition("#")[2]


def test_a_friend_plays_a_linked_deal_once_and_then_sees_both_games(visit):
    ada, game = visit(guided=False), last_round()
    open_saved(ada, game)
    ada.do("share")
    expect(ada.page.locator("dialog .link input")).to_have_count(2)
    expect(ada.page.get_by_text("Friends cannot reach")).to_have_count(1)
    link = path_of(ada, "beat")
    ada.check("dialog")

    bob = visit(f"{link}).", guided=False, phone=True, locale="pl")
    expect(bob.page.locator(".score-to-beat h2")).to_contain_text(f"{NAME} ma {game.scores()[0]} ")
    bob.check("score_to_beat")
    bob.page.fill("[name=name]", "Bob")
    bob.click("[type=submit]")
    bob.next_step()
    bob.page.go_back()
    bob.do("own-try")
    bob.hurry()
    expect(bob.page.locator(".side-by-side tbody tr")).to_have_count(1)
    bob.check("side-by-side")
    bob.do("their-game")
    expect(bob.page.locator(".scores")).to_contain_text(NAME)
    assert bob.page.evaluate(TOKENS) == 1


def test_a_replay_opens_at_its_move_and_stores_nothing(visit):
    ada = visit(guided=False)
    open_saved(ada, last_round())
    ada.do("review")
    ada.page.locator(".timeline input").fill("4")
    ada.page.wait_for_url("**/review/4")
    ada.do("menu")
    ada.do("share")
    link = path_of(ada, "moment")

    bob = visit(link, guided=False)
    expect(bob.page.locator(".timeline input")).to_have_value("4")
    bob.do("review-on")
    bob.page.wait_for_url("**/replay/*/review/5")
    expect(bob.page.locator(".findings.analysis")).to_be_visible(timeout=60_000)
    assert bob.page.evaluate(TOKENS) == 0
    bob.do("play-from")
    bob.page.wait_for_url("**/game/*")

    bob.page.evaluate(f"location.hash = {json.dumps(link[:200])}")
    expect(bob.page.locator(".dead-end")).to_contain_text("The link is damaged")
