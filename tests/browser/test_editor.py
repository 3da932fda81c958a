import json

import pytest
from playwright.sync_api import expect
from scenes import DATA

from karczma._components import reading, trust

pytestmark = pytest.mark.once


def field(path):
    return f"[name='{path}']"


def pick(owner, path, bonus):
    owner.click(field(path))
    owner.check("picker")
    owner.click(f"[data-bonus='{bonus}']")


def test_an_owner_enters_a_box_reloads_half_way_and_plays_it(visit):
    owner = visit("#/sets")
    page = owner.page
    owner.do("new-set")
    expect(page.locator("[data-faults]")).to_contain_text(
        f"{len(trust.unconfirmed(reading.shipped()))} values"
    )
    page.fill(field("name"), "<i>Mine</i>")
    owner.do("clear-guests")
    for key, value in (("cost", "5"), ("die", "9"), ("vp", "7")):
        page.fill(field(f"new.{key}"), value)
    pick(owner, "new.bonus", "card server")
    owner.do("add-guest")
    expect(page.locator(f".field:has({field('guests.shepherd.die')})")).to_contain_text(
        "Must be at most 6"
    )
    page.fill(field("guests.shepherd.name"), "<b>Baker</b>")
    owner.click("summary")
    page.fill("#rows", "Goście\nkoszt;kość;punkty;bonus;liczba\n4;3;1;dukaty;20\n6;6;3;;9")
    owner.do("add-rows")
    expect(page.locator("details .fault")).to_contain_text("Row 3")
    owner.check("guests")

    page.reload()
    expect(page.locator(field("guests.shepherd.die"))).to_have_value("9")
    page.fill(field("guests.shepherd.die"), "4")
    page.fill("#rows", page.input_value("#rows").replace("dukaty", "2 dukaty"))
    owner.do("add-rows")
    expect(page.locator(".editor .warning").first).to_contain_text("0 cards; the box has 10")
    for step in (
        "guests",
        "patrons",
        "tavern_cards",
        "areas",
        "summer",
        "winter",
        "reputation",
        "guest_book",
        "limits",
    ):
        page.wait_for_selector(f"[data-step={step}]")
        if step == "summer":
            pick(owner, "summer.monastery.1", "card noble")
        owner.check(step)
        owner.do("confirm")
    expect(page.locator("[data-faults='0']")).to_contain_text("Every value is confirmed")
    owner.click("a[href$=compare]")
    expect(page.locator(".editor")).to_contain_text("Summer board › monastery bonuses › 1")
    owner.check("compare")
    with page.expect_download() as download:
        owner.do("export")
    box = reading.load(download.value.path())
    assert (len(box.guests), box.summer.monastery["1"], trust.unconfirmed(box)) == (
        4,
        "card noble",
        [],
    )

    owner.do("play")
    owner.click("[type=submit]")
    expect(page.locator(".terms")).to_contain_text("<i>Mine</i>")
    owner.play()
    page.evaluate("location.hash = '#/sets'")
    page.set_input_files("[type=file]", download.value.path())
    expect(page.locator(field("name"))).to_have_value("<i>Mine</i>")


def test_every_part_fits_a_phone_in_polish(visit):
    owner = visit("#/sets", phone=True, locale="pl")
    owner.page.wait_for_selector("[data-do=new-set]")
    owner.check("sets")
    owner.do("new-set")
    expect(owner.page.locator(".sections a")).to_have_count(13)
    for link in owner.page.locator(".sections a").all():
        link.tap()
        expect(link).to_have_attribute("aria-current", "page")
        owner.page.locator(".editor").evaluate("editor => editor.scrollIntoView()")
        owner.check(link.get_attribute("href").split("/")[-1])


def test_what_a_browser_kept_in_format_1_opens(visit):
    owner = visit()
    kept = json.loads((DATA / "browser-format1.json").read_bytes())
    owner.page.evaluate(
        "kept => kept.forEach(([k, v]) => localStorage.setItem(k, JSON.stringify(v)))",
        [*kept.items()],
    )
    owner.page.evaluate("location.hash = '#/sets/kept'")
    owner.page.reload()
    expect(owner.page.locator("[data-step=areas]")).to_have_text("Elementy karczmy")
    expect(owner.page.locator("[data-faults='0']")).to_be_visible()
    expect(owner.page.locator(field("name"))).to_have_value("Stare pudełko")
