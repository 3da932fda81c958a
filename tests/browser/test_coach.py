import json
import re

import pytest
from playwright.sync_api import expect
from scenes import advance_to, finish

from karczma import Game

pytestmark = pytest.mark.once


def opened(visit, game, tmp_path, **options):
    game.save(tmp_path / "game.json")
    saved = json.loads((tmp_path / "game.json").read_bytes())
    seats = [{"name": "Ada"}, {"bot": "level4"}]
    (tmp_path / "game.json").write_text(json.dumps(saved | {"seats": seats}))
    visitor = visit(**options)
    visitor.page.set_input_files("input[type=file]", tmp_path / "game.json")
    return visitor


@pytest.mark.parametrize(
    ("options", "lead"),
    [({}, "points of lead"), ({"phone": True, "locale": "pl-PL"}, "pkt przewagi")],
)
def test_the_analysis_opens_with_habits_and_says_what_its_numbers_are(
    visit, tmp_path, options, lead
):
    ada = opened(visit, finish(Game(2, 3, 1), "level1", "level4"), tmp_path, **options)
    ada.do("analyse")
    habits = ada.page.locator(".analysis section").first
    expect(habits).to_have_class("habits")
    expect(habits.locator(".figure").first).to_have_text(re.compile(rf"\d+ {lead}, .* \d, \d"))
    expect(ada.page.locator(".mistakes .figure").first).to_contain_text(lead)
    ada.check("analysis")
    ada.click(".mistakes summary")
    ada.check("mistake")


@pytest.mark.parametrize("phase", ["draft", "planning"])
def test_hints_tell_the_score_from_the_lead_and_how_the_lines_differ(visit, tmp_path, phase):
    ada = opened(visit, advance_to(Game(2, 3, 1), phase), tmp_path)
    ada.do("hint")
    expect(ada.page.locator(".hints li").first).to_contain_text(
        re.compile(r"1\. Your final score: about \d+ · lead: [+-]\d+\.\d")
    )
    ada.check(phase)
    assert ("Like the first choice, but" in ada.text(".hints")) == (phase == "planning")
