"""Challenges on the page. Their rules are tested in tests/table/."""

import json

from browser_storage import import_file, store, stored
from clients import Client
from lines import own_moves
from playwright.sync_api import expect
from scenes import DATA


def test_a_challenge_shows_its_goal_and_keeps_the_best_stars(visit, server):
    ada = visit()
    page = ada.page
    ada.do("challenges")
    ada.click("[href='#/challenges/last_orders']")
    ada.do("begin")
    expect(page.locator(".goal-pane li")).to_have_count(3)
    ada.check("goal")
    id_ = page.url.rpartition("/")[2]
    table = Client(server, id_, stored(ada, "tokens")[id_])
    with ada.away():
        for move in own_moves("last_orders"):
            table.play(move)
    expect(page.locator(".outcome")).to_contain_text("You earn 3 stars")
    ada.check("stars")

    ada.do("try-again")
    expect(page.locator(".goal-pane")).to_be_visible()
    ada.hurry()
    expect(page.locator(".outcome")).to_contain_text("No star this time")
    ada.do("next-challenge")
    expect(page.locator(".briefing h2")).to_have_text("Not a drop spilled")
    assert (stored(ada, "stars"), stored(ada, "results")) == ({"last_orders": 3}, {})


def test_frozen_stars_are_merged_and_exported_alike_and_an_own_file_is_played(visit):
    ola, frozen = visit(phone=True), json.loads((DATA / "backup-format2-stars.json").read_bytes())
    page = ola.page
    store(ola, json.loads((DATA / "browser-format6.json").read_bytes()))
    report = import_file(ola, DATA / "backup-format2-stars.json")
    report.to_contain_text("2 games, 0 results and 0 sets. You gained 2 challenge stars.")
    with page.expect_download() as download:
        ola.do("export-all")
    again = json.loads(download.value.path().read_bytes())
    for game in again["games"] + frozen["games"]:
        del game["id"], game["token"]
    assert again == frozen | {"stars": {"last_orders": 3, "pilgrimage": 2}}

    ola.do("challenges")
    expect(page.locator(".challenges-about")).to_contain_text("Stars: 5 of 60")
    page.set_input_files("[name=challenge]", DATA / "challenge-format1.toml")
    expect(page.locator(".briefing h2")).to_have_text("<b>Ada's</b> {inn}")
    ola.check("own")
    ola.do("begin")
    ola.do("goal")
    expect(page.locator("dialog")).to_contain_text("Nobles bought with beer: none")
    page.keyboard.press("Escape")
    expect(page.locator(".no-stars")).to_have_count(0)
    ola.do("hint")
    ola.choose("Show the hint")
    expect(page.locator(".goal-strip")).to_contain_text("This try earns no stars: with hints.")
    page.reload()  # closes the hint
    page.set_viewport_size({"width": 1366, "height": 650})
    expect(page.locator(".goal-pane .twist", has_text="A rich abbey")).to_be_visible()
