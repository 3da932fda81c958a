"""The strategy page."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

FIGURES = Path(__file__).parents[2] / "web/src/home/strategy/figures.json"
ADVICE = json.loads(FIGURES.read_bytes())["advice"]


@pytest.mark.parametrize(("phone", "locale"), [(False, "en-GB"), (True, "pl-PL")])
def test_the_page_is_found_and_shows_the_measured_advice_of_a_module(visit, phone, locale):
    ada = visit(phone=phone, locale=locale)
    pieces = ada.page.locator("[data-advice]")
    ada.do("strategy")
    proven = [worths["1"] for worths in ADVICE.values() if worths.get("1", {}).get("low", 0) > 0]
    expect(pieces.locator(".worth b")).to_contain_text([f" {worth['points']} " for worth in proven])
    expect(pieces).to_have_count(len(proven))
    ada.check("one-module")

    ada.click("header button")
    ada.click("dialog a[href='#/strategy/1']")
    expect(ada.page.locator("dialog")).to_be_hidden()
    ada.click("a[href='#/strategy']")
    worths = [worth for by_module in ADVICE.values() for worth in by_module.values()]
    expect(pieces.locator("dd")).to_have_text([f"+{w['points']}" for w in worths if w["low"] > 0])
    ada.check("all-modules")
