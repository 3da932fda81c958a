"""The rulebook. Its examples are tested in tests/table/."""

import re

from playwright.sync_api import expect
from scenes import edited
from sights import SEATS, faults_on, seat_at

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
    expect(page.locator("[data-example=spending]")).to_contain_text(
        "Ada płaci 6 dukatów i zatrudnia dostawcę"
    )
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


def test_it_fits_a_phone_with_a_doubled_font_and_its_aid_prints_on_one_page(visit):
    ada = visit("#/rules/5/aid", window="phone-200", locale="de-DE")
    page = ada.page
    expect(page.locator("[data-topic=aid] h3")).to_be_in_viewport()
    assert faults_on(page) == []

    ada = visit("#/rules/5/aid", locale="de-DE")
    ada.page.evaluate("window.print = () => {}; null")
    ada.do("print-aid")
    assert len(re.findall(rb"/Type /Page\b", ada.page.pdf(format="Letter"))) == 1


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
    assert page.url.endswith("/rules/5/monastery")


def test_at_a_table_it_has_an_address_and_back_returns_to_the_game(visit, server):
    ada = visit(seat_at(server, Game(len(SEATS), 3, 0)).seat_link, phone=True, guided=False)
    page = ada.page
    ada.next_step()
    table = page.url
    ada.do("rules")
    page.select_option("[name=contents]", "bards")
    expect(page).to_have_url(f"{table}/rules/3/bards")
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    expect(page).to_have_url(table)

    page.go_forward()
    page.reload()
    expect(page.locator("dialog [data-topic=bards] h3")).to_be_in_viewport()
    expect(page.locator("[data-example=servers]")).to_contain_text("1 coloured die. It shows a 5.")
    expect(page.locator("[data-example=serving]")).to_contain_text(
        "She has raised that 5 to count as a 6. She gains 2 beer."
    )
    expect(page.locator("[data-topic=reputation] .legend b").last).to_contain_text("the crown")
    ada.press("Escape")
    expect(page).to_have_url(table)


def test_a_draft_with_a_fault_gets_the_standard_rules_and_is_told_why(visit):
    owner = visit("#/sets")
    page = owner.page
    owner.do("new-set")
    owner.click(".sections a[href$='/areas']")
    page.fill("[name='areas.safe.cost']", "999")
    owner.do("rules")
    expect(page.locator(".cover [role=alert]")).to_contain_text("safe.cost: must be at most 99")
    expect(page.locator("[data-topic=area-safe]")).to_contain_text("for 6 thalers")

    owner.press("Escape")
    page.fill("[name='areas.safe.cost']", "99")
    owner.do("rules")
    expect(page.locator("[data-topic=area-safe]")).to_contain_text("for 99 thalers")
    expect(page.locator(".cover [role=alert]")).to_have_count(0)
