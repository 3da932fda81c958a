"""The rulebook. Its examples are tested in tests/table/."""

from playwright.sync_api import expect
from scenes import edited
from sights import SEATS, seat_at

from karczma import Game
from karczma._components import house_rules

BARE_SET = {
    "guests": {},
    "sides": {},
    "limits.noble_prices": [],
    "summer.rounds": [[]],
    "winter.rounds": [[], ["counter_guest"]],
    "winter.schnapps_tiles": {},
    "patrons.noble.vp": 17,
}


def test_it_has_an_address_and_can_be_searched(visit):
    ada = visit(phone=True, locale="pl-PL")
    page = ada.page
    ada.do("rules")
    expect(page.locator("[data-example=spending]")).to_contain_text("Ada zatrudnia dostawcę")
    page.fill("[type=search]", "zongler")
    expect(page.locator(".rule:visible")).to_have_count(0)
    ada.do("search-all")
    expect(page.locator("[data-topic^=side]:visible h4")).to_have_text(
        ["Żongler: Bis", "Żongler: Żonglerka"]
    )

    page.select_option("[name=contents]", "guest_book")
    expect(page.locator("[data-topic=guest_book] h3")).to_be_in_viewport()
    assert page.url.endswith("#/rules/5/guest_book")
    page.reload()
    expect(page.locator("[data-topic=guest_book] h3")).to_be_in_viewport()
    ada.check("rulebook")


def test_a_piece_leads_to_its_rule_in_the_tables_own_set(visit, server):
    box = house_rules.apply(edited(BARE_SET), ["rich_abbey"])
    ada = visit(seat_at(server, Game(len(SEATS), 5, 0, box)).seat_link, guided=False)
    page = ada.page
    ada.next_step()
    page.hover("[data-spot='card:noble']")
    link = page.locator(".tip button").bounding_box()
    page.mouse.move(link["x"] + link["width"] / 2, link["y"] + link["height"] / 2, steps=12)
    page.mouse.down()
    page.mouse.up()

    entry = page.locator("dialog [data-topic=card-noble]")
    expect(entry).to_be_in_viewport()
    expect(entry).to_contain_text("Worth 17 points")
    expect(page.locator(".cover")).to_contain_text("Module 5 · 2–4 players · 2 rounds")
    expect(page.locator("[data-topic=house_rules]")).to_contain_text("A rich abbey")
    expect(page.locator("[data-topic=entertainers]")).to_have_count(0)

    ada.press("Escape")
    page.hover(".monastery .step")
    page.wait_for_selector(".tip")
    ada.press("?")
    expect(page.locator("[data-topic=monastery] h3")).to_be_in_viewport()
    assert "#/game/" in page.url
