"""The coach on the table: first games, hints, the review, second tries and puzzles."""

import json
import re
from pathlib import Path

import pytest
from browser_storage import store
from clients import ADA, EASY, Client, play_to
from playwright.sync_api import expect
from scenes import finish
from sights import ADVISED, UNUSABLE, game_before, seat_at

from karczma import Game

DATA = Path(__file__).parents[1] / "data"
IN_BOTH_WAYS = pytest.mark.parametrize(
    "options", [{}, {"phone": True, "locale": "pl-PL"}], ids=["desktop", "phone"]
)


def follow_the_guide(visitor, until="over"):
    """Returns each tip that was told, with its text."""
    page, told = visitor.page, {}
    while visitor.next_step()["phase"] != until:
        for tip in page.locator("[data-tip]").all():
            if (name := tip.get_attribute("data-tip")) not in told:
                told[name] = tip.inner_text()
                expect(page.locator("[data-explained]").first).to_be_visible()
        if page.locator("[data-do=guide-lead]").count():
            visitor.do("guide-lead")
        visitor.click(ADVISED)
        if page.locator("dialog").count():
            assert "★" in visitor.text("dialog"), "a starred move is never warned against"
            visitor.choose("★")
    return told


def test_the_first_game_is_won_by_following_its_tips_alone(visit):
    ola = visit(phone=True)
    ola.do("play")
    expect(ola.page.locator(".chain-of-gains")).to_contain_text(
        re.compile("Dice.*Thalers.*Beer.*Upgrades.*Guests.*Nobles", re.DOTALL)
    )
    ola.check("picture")
    ola.do("begin")
    told = follow_the_guide(ola)
    assert told.keys() >= {
        "welcome",
        "draft",
        "place",
        "shop",
        "raise",
        "upgrade",
        "nobles",
        "last",
    }
    assert told["arrived"].startswith("Dishwasher: you gained this card yesterday")
    expect(ola.page.locator(".winner")).to_contain_text("Innkeeper wins")
    ola.do("next-step")
    expect(ola.page.locator(".standing").last).to_contain_text("Tapster")


def test_a_later_module_teaches_its_additions(visit):
    ada = visit("#/learn/5")
    expect(ada.page.locator(".chain-of-gains")).to_contain_text("A full row gives a noble")
    ada.do("begin")
    told = []
    while ada.next_step()["phase"] != "evening":
        while ada.page.locator("[data-tip]").count():
            expect(ada.page.locator("[data-explained]").first).to_be_visible()
            told.append(ada.page.get_attribute("[data-tip]", "data-tip"))
            ada.do("guide-ok")
        ada.click(ADVISED)
    assert {"start", "reputation", "book"} <= set(told)


@IN_BOTH_WAYS
def test_a_hint_is_drawn_on_the_board_and_one_tap_plays_it(visit, server, options):
    table = seat_at(server, game_before("place", 5))
    first, second, *_ = table.post("_/hints").json()["hints"]
    dice = [move for move in first["moves"] if move["verb"] == "place"]
    ada = visit(table.seat_link, guided=False, **options)
    ada.next_step()
    ada.do("hint")
    expect(ada.page.locator(".ghost-die")).to_have_count(len(dice))
    assert (ada.page.locator("dialog").count(), ada.page.locator(".reason").count()) == (0, 1)
    assert [fault for fault in ada.page.evaluate(UNUSABLE) if "covered" in fault] == []
    ada.check("hint")

    ada.click("[data-choice='2']")
    others = [move for move in second["added"] + second["omitted"] if move["verb"] == "place"]
    expect(ada.page.locator(".ghost-die")).to_have_count(len(others))
    ada.click("[data-choice='1']")
    ada.do("play-hint")
    expect(ada.page.locator(".hints")).to_have_count(0)
    line = [move["text"] for move in first["moves"][:-1]]
    assert table.get("/record").json()["moves"][-len(line) :] == line


def test_a_hint_stays_while_it_is_followed_by_hand_and_marks_the_game(visit, server):
    table = Client.host(server, ADA, EASY)
    play_to([table], "planning")
    ada = visit(table.seat_link, guided=False)
    ada.do("hint")
    ada.choose("Show the hint")
    expect(ada.page.locator(".game-info")).to_contain_text("with hints")
    expect(ada.page.locator(".ghost-die").first).to_be_visible()
    ghosts = ada.page.locator(".ghost-die").count()
    ada.click(".space:not([data-space=cashbox]) > [data-ghost]")
    expect(ada.page.locator(".placed .die")).to_have_count(1)
    expect(ada.page.locator(".ghost-die")).to_have_count(ghosts - 1)
    ada.do("hint")
    expect(ada.page.locator(".ghost-die").first).to_be_visible()
    ada.page.drag_and_drop(".placed .in-hand", "[data-space=cashbox]")
    expect(ada.page.locator("[data-space=cashbox] .placed .die")).to_have_count(1)
    expect(ada.page.locator(".hints")).to_have_count(0)


def reviewed(visit, server, **options):
    table = seat_at(server, finish(Game(2, 3, 1), "level1", "level4"), [ADA, {"bot": "level4"}])
    visitor = visit(table.seat_link, **options)
    visitor.do("review")
    return table, visitor, table.get("_/analysis").json()


def position(visitor):
    return visitor.page.locator("[type=range]")


@IN_BOTH_WAYS
def test_a_mistake_is_shown_and_tried_again_and_back_stays_in_the_game(visit, server, options):
    table, ada, analysis = reviewed(visit, server, **options)
    page, before = ada.page, table.get("/record").json()
    expect(page.locator(".story button").first).to_be_in_viewport()
    expect(page.locator(".lesson .moment")).to_have_count(len(analysis["lessons"][0]["moments"]))
    ada.check("review")
    ada.click(".everything summary")
    place, mistake = next(  # the least costly, so that a turn without dice is worse still
        (place, one)
        for place, one in reversed(list(enumerate(analysis["mistakes"])))
        if one["round"] < 8 and len(one["played"]) > 1
    )
    ada.click(f".mistakes button >> nth={place}")
    expect(position(ada)).to_have_value(str(mistake["at"]))
    differing = [
        move for move in mistake["only_played"] + mistake["only_better"] if "space" in move
    ]
    expect(page.locator(".ghost-die")).to_have_count(len(differing))
    ada.check("mistake")

    ada.do("retry")
    ada.do("serve")  # with no die placed
    ada.do("end")
    expect(page.locator(".outcome")).to_contain_text(re.compile(r"\d+ (points worse|pkt gorzej)"))
    ada.check("compared")
    ada.do("trial-better")
    ada.do("play-hint")
    expect(page.locator("[data-do=play-hint]")).to_have_count(0)
    ada.do("end")
    expect(page.locator(".outcome")).to_contain_text(
        re.compile(r"(As good|Tak dobrze).* (better|lepiej)")
    )

    page.go_back()
    expect(position(ada)).to_have_value(str(mistake["at"]))
    page.go_back()
    expect(page.locator(".winner")).to_be_visible()
    assert table.get("/record").json() == before


def test_the_review_is_steered_by_its_chart_plays_by_itself_and_has_hints(visit, server):
    _, ada, analysis = reviewed(visit, server)
    page = ada.page
    expect(page.locator(".coaster.own .die")).to_have_count(4)
    expect(page.locator(".round-mark")).to_have_count(8)
    expect(page.locator(".turn-mark")).to_have_count(8)
    expect(page.locator(".mistake-mark")).to_have_count(len(analysis["mistakes"]))
    assert page.evaluate(UNUSABLE) == []
    ada.do("hint")
    expect(page.locator(".coaster.own .advised").first).to_be_visible()

    first_mistake = min(one["at"] for one in analysis["mistakes"])
    position(ada).fill(str(first_mistake - 3))
    ada.do("review-auto")
    expect(position(ada)).to_have_value(str(first_mistake))
    expect(page.locator("[data-do=review-auto]")).to_be_visible()
    expect(page.locator(".mistake")).to_be_visible()
    ada.click(".u-over")
    middle = analysis["chances"][len(analysis["chances"]) // 2 - 1 :][:2]
    expect(position(ada)).to_have_value(
        re.compile("|".join(f"^({p['moves']}|{p['moves'] - 1})$" for p in middle))
    )
    ada.do("summary")
    ada.do("own-puzzle")
    expect(page.locator(".trial")).to_contain_text("The last evening")


def test_the_record_follows_habits_and_the_next_game_recalls_the_lesson(visit):
    ada = visit(phone=True)
    page = ada.page
    store(ada, json.loads((DATA / "browser-format7.json").read_bytes()))
    ada.click(".own-habits summary")
    expect(page.locator(".own-habit")).to_have_text(
        [re.compile("12 points.*Drafting"), re.compile("Cured.*schnapps")]
    )
    ada.check("habits")
    ada.do("practise")
    expect(page.locator(".trial")).to_contain_text("Before you take a die")
    ada.check("practice")
    ada.take(ada.next_step())
    expect(page.locator(".outcome")).to_contain_text("coach’s choice")
    ada.do("trial-another")
    page.wait_for_url("**/practice/drafting/2")

    page.evaluate("location.hash = '#/'")
    ada.set_up(3, "Ada", "level1")
    expect(page.locator(".last-lesson")).to_contain_text("Spend your schnapps")
    ada.check("reminder")


def test_a_puzzle_is_solved_by_hand_and_one_that_was_shown_does_not_count(visit, server):
    source = {"kind": "generated", "grade": 1, "number": 1, "name": "Ada"}
    puzzle = server.http.post("/_/trial/setup", json={"source": source}).json()["puzzle"]
    goal, ada = puzzle["score"] + puzzle["best"], visit()
    page = ada.page
    ada.click("[data-grade='1']")
    expect(page.locator(".trial")).to_contain_text(f"reach {goal} points, the most")
    ada.check("puzzle")
    ada.do("serve")
    ada.do("end")
    expect(page.locator(".outcome")).to_contain_text("to be had")
    ada.do("trial-again")
    for move in puzzle["solution"]:
        ada.next_step()
        play_by_hand(ada, move)
    ada.next_step()
    ada.do("end")
    expect(page.locator(".outcome")).to_contain_text("Solved!")

    ada.do("trial-next")
    expect(page.locator(".game-info")).to_contain_text("Easy puzzle 2")
    ada.do("trial-solution")
    expect(page.locator(".ghost-die").first).to_be_visible()
    ada.do("play-hint")
    expect(page.locator("[data-do=play-hint]")).to_have_count(0)
    ada.do("end")
    expect(page.locator(".outcome")).to_contain_text("does not count as solved")
    page.evaluate("location.hash = '#/'")
    expect(page.locator("[data-grade='1']")).to_contain_text("1 solved")
    expect(page.locator(".puzzles-tried td")).to_have_text(["1", "1"])
    expect(page.locator("[data-grade='1']")).to_have_attribute("href", "#/puzzle/1/3")


def play_by_hand(visitor, move):
    verb = move["verb"]
    if verb == "ready":
        visitor.do("ready")
    elif verb == "place":
        visitor.click(f".hand [data-face='{move['face']}']")
        visitor.click(f".lit[data-move='{move['text']}']")
    elif verb == "serve":
        visitor.click(
            f"[data-space={move['space']}] .placed .piece:has([aria-label$='{move['face']}'])"
        )
    elif verb == "upgrade":
        visitor.click(f"[data-move='upgrade {move['area']}']")
        if visitor.page.locator("dialog").count():
            visitor.click(f"dialog .choices button:has-text('{move['price']} thaler')")
    else:
        visitor.click(f"[data-move='{move['text']}']")


def test_a_link_to_no_puzzle_says_why(visit, server):
    table = seat_at(server, game_before("nothing", 8))
    ada = visit(f"#/last-turn/{table.id}/0")
    expect(ada.page.locator("h1")).to_contain_text("last turn can be a puzzle")
