import json
from pathlib import Path

import pytest
from clients import ADA, OPEN, Client
from playwright.sync_api import expect
from scenes import DATA, edited

from karczma._components import reading, trust, writing

CLIPBOARDS = Path(__file__).parents[1] / "components/clipboards.json"


def field(path):
    return f"[name='{path}']"


def pick(owner, path, bonus):
    owner.click(field(path))
    owner.check("picker")
    owner.click(f"[data-bonus='{bonus}']")


def begin(visit, **options):
    owner = visit("#/sets", **options)
    owner.do("new-set")
    owner.page.wait_for_selector("[data-step=guests]")
    return owner


def go_on(owner, *steps):
    for step in steps:
        owner.do("later")
        owner.page.wait_for_selector(f"[data-step={step}]")


def open_tab(owner, name):
    owner.click(f".sections a[href$='/{name}']")
    expect(owner.page.locator(f".sections a[href$='/{name}']")).to_have_attribute(
        "aria-current", "page"
    )


def kept(owner):
    stored = owner.page.evaluate("localStorage.getItem('karczma.1.sets')")
    return [own["set"] for own in json.loads(stored).values()]


class SlowLine:
    """Holds the requests to one of the editor's routes until they are let through."""

    def __init__(self, page, route):
        self.held, self.is_open = [], False
        page.route(f"**/_/sets/{route}", self._take)

    def _take(self, route):
        route.continue_() if self.is_open else self.held.append(route)

    def let_through(self):
        self.is_open = True
        for route in self.held:
            route.continue_()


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
    expect(page.locator(f".field:has({field('guests.my-shepherd.die')})")).to_contain_text(
        "Must be at most 6"
    )
    page.fill(field("guests.my-shepherd.name"), "<b>Baker</b>")
    owner.click("summary")
    page.fill("#rows", "Goście\nkoszt;kość;punkty;bonus;liczba\n4;3;1;dukaty;20\n6;6;3;;9")
    expect(page.locator("details .fault")).to_contain_text("Row 3")
    expect(page.locator("[data-do=add-rows]")).to_be_disabled()
    owner.check("guests")

    page.reload()
    expect(page.locator(field("guests.my-shepherd.die"))).to_have_value("9")
    page.fill(field("guests.my-shepherd.die"), "4")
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
    expect(page.locator(".editor")).to_contain_text("Summer board › monastery bonuses › Space 1")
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
    expect(page.locator(".game-info")).to_contain_text("<i>Mine</i>")
    owner.click("button[aria-label=Rules]")
    expect(page.locator(".rulebook")).to_contain_text(
        "Every value of this set is marked as confirmed"
    )
    owner.press("Escape")
    owner.hurry()
    page.evaluate("location.hash = '#/sets'")
    page.set_input_files("[type=file]", download.value.path())
    expect(page.locator(field("name"))).to_have_value("<i>Mine</i> 2")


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


def test_a_field_stays_while_it_is_mended_after_a_reload(visit):
    owner = begin(visit)
    page, cost = owner.page, owner.page.locator(field("areas.monk.cost"))
    go_on(owner, "patrons", "tavern_cards", "areas")
    cost.fill("112")
    page.reload()
    expect(cost).to_have_attribute("aria-invalid", "true")
    cost.fill("1")
    expect(cost).to_have_attribute("aria-invalid", "false")
    page.keyboard.type("2")
    owner.do("confirm")
    page.wait_for_selector("[data-step=summer]")
    owner.check("confirmed")

    owner.do("take-back")
    expect(page.locator(f".field:has({field('areas.safe.cost')}) abbr")).to_be_visible()
    open_tab(owner, "areas")
    owner.do("take-back-part")
    owner.click("dialog .choices button", last=True)
    expect(page.locator(f".field:has({field('areas.monk.cost')}) abbr")).to_be_visible()
    expect(cost).to_have_value("12")


def test_named_guests_and_the_piles_bonus_are_kept(visit):
    owner = begin(visit)
    page = owner.page
    page.fill(field("guests.cook.name"), "Ola")
    owner.do("clear-guests")
    owner.click("fieldset[aria-label=Peasant] [data-do=delete-guest]")
    owner.click("dialog .choices button", last=True)
    expect(page.locator(".obstacles")).to_contain_text("Summer board › round bonuses › Round 2")
    owner.check("no-pile")
    owner.click("fieldset[aria-label=Ola] [name=pile]")
    expect(page.locator(".obstacles")).to_have_count(0)
    assert kept(owner)[0]["summer"]["rounds"][1] == ["card cook or card barback"]


@pytest.mark.parametrize("phone", [False, True])
def test_pasted_rows_are_shown_first_and_added_once(visit, phone):
    owner = begin(visit, phone=phone, locale="pl")
    page = owner.page
    pasted = json.loads(CLIPBOARDS.read_bytes())["libreoffice"]
    owner.do("clear-guests")
    owner.click("summary")
    page.fill("#rows", pasted)
    expect(page.locator(".rows-read .fault")).to_have_count(2)
    expect(page.locator(".paste-grid :checked[type=checkbox]")).to_have_count(6)
    expect(page.locator("[data-do=confirm]")).to_be_disabled()
    page.locator(".rows-read").evaluate("preview => preview.scrollIntoView()")
    owner.check("preview")
    bar = page.locator(".steps").evaluate("bar => getComputedStyle(bar).position")
    assert bar == ("static" if phone else "sticky")

    page.get_by_label("Wiersz 8", exact=True).uncheck()
    page.reload()
    expect(page.locator(".rows-read .fault")).to_have_count(1)
    line = SlowLine(page, "sheet")
    page.get_by_label("Wiersz 9, kolumna 4").fill("3")
    expect(page.locator("[data-do=add-rows]")).to_be_disabled()
    line.let_through()
    expect(page.locator("[data-do=add-rows]")).to_be_enabled()
    before = kept(owner)
    page.locator("[data-do=add-rows]").evaluate("button => { button.click(); button.click(); }")
    assert len(kept(owner)[0]["guests"]) == 5

    page.reload()
    owner.click("summary")
    owner.do("undo-paste")
    expect(page.locator(".paste-grid")).to_be_visible()
    owner.check("undone")
    page.get_by_label("Kolumna 6", exact=True).select_option("unset")
    expect(page.locator(".rows-read .warning")).to_contain_text("Kolumna 6")
    owner.do("add-rows")
    expect(page.locator("dialog")).to_contain_text("Kolumna 6")
    assert kept(owner) == before
    owner.choose("Dodaj bez zmian")
    open_tab(owner, "compare")
    expect(page.locator(".guest-table tbody tr")).to_have_count(4)
    page.locator(".editor").evaluate("editor => editor.scrollIntoView()")
    owner.check("compare")


def test_storage_is_asked_for_at_once_and_a_deleted_set_is_not_replaced(visit):
    owner = visit("#/sets")
    page = owner.page
    page.evaluate("() => { navigator.storage.persist = () => { window.askedToKeep = true; }; }")
    owner.do("new-set")
    owner.do("play")
    assert page.evaluate("window.askedToKeep")
    page.evaluate("location.hash = '#/sets'")
    owner.click(".games li > button:last-child")
    owner.choose("Delete")
    page.go_back()
    expect(page.locator(".setup .fault")).to_contain_text("deleted")
    expect(page.locator("[type=submit]")).to_be_disabled()
    page.select_option("[name=set]", "")
    expect(page.locator("[type=submit]")).to_be_enabled()


def test_an_invitation_counts_the_unconfirmed_values_of_its_own_set(visit, server):
    box = edited({"guests.cook.source": "box"})
    host = Client.host(server, ADA, OPEN, components=writing.to_toml(box))
    guest = visit(f"#/join/{host.id}/{host.invite}")
    expect(guest.page.locator("main")).to_contain_text(f"{len(trust.unconfirmed(box))} values")


def test_a_slow_start_or_import_makes_one_set(visit):
    owner = visit("#/sets")
    page = owner.page
    line = SlowLine(page, "shipped")
    owner.do("new-set")
    page.locator("[data-do=new-set]").click(force=True)
    line.let_through()
    page.wait_for_selector("[data-step=guests]")
    assert len(kept(owner)) == 1

    page.go_back()
    line = SlowLine(page, "import")
    for _ in range(2):
        page.set_input_files("[type=file]", DATA / "components-format1.toml")
    line.let_through()
    page.wait_for_selector("[data-step=guests]")
    assert len(kept(owner)) == 2


def test_a_late_verdict_confirms_nothing_and_a_fault_is_never_as_printed(visit):
    owner = begin(visit)
    page = owner.page
    line = SlowLine(page, "check")
    page.fill(field("guests.cook.cost"), "9")
    owner.do("confirm")
    line.let_through()
    expect(page.locator(".obstacles")).to_contain_text("no column for a cost of 9")
    expect(page.locator("[data-step=guests]")).to_be_visible()
    assert kept(owner)[0]["guests"]["nun"]["confirmed"] == []

    go_on(owner, "patrons", "tavern_cards", "areas", "summer", "winter", "reputation", "guest_book")
    expect(page.locator(".obstacles")).to_contain_text("Guests › cook › cost")
    expect(page.locator("[data-do=confirm]")).to_be_disabled()
    go_on(owner, "limits")
    owner.do("later")
    expect(page.locator("[data-done=false] + .obstacles")).to_be_visible()
    owner.check("end")
    owner.click(".obstacles a", last=True)
    expect(page.locator(field("guest_book.columns.0.costs"))).to_be_focused()


@pytest.mark.parametrize("phone", [False, True])
def test_a_fault_is_told_in_the_players_words_and_leads_to_its_field(visit, phone):
    owner = begin(visit, phone=phone, locale="pl")
    page = owner.page
    open_tab(owner, "sides")
    pick(owner, "sides.tips.bonuses.0", "schnapps 1")
    expect(page.locator(".obstacles")).to_contain_text("Wędrowni artyści › Napiwki")
    owner.check("endless")
    open_tab(owner, "guests")
    page.fill(field("guests.shepherd.die"), "9")
    owner.do("play")
    owner.click("[type=submit]")
    expect(page.locator(".toast")).to_contain_text("Goście › pasterz › kość: Może wynosić")
    owner.check("notice")
    owner.click(".toast .main")
    expect(page.locator(field("guests.shepherd.die"))).to_be_focused()
    owner.check("field")


def test_the_starting_cards_picker_offers_cards_only(visit):
    owner = begin(visit, phone=True, locale="pl")
    open_tab(owner, "patrons")
    owner.click(field("starting_deck.cards.0"))
    expect(owner.page.locator(".picker .answer")).to_have_count(8)
    expect(owner.page.locator(".picker :is(select, input)")).to_have_count(0)
    owner.check("cards")
    owner.click("[data-bonus='card bard']")
    assert kept(owner)[0]["starting_deck"]["cards"] == ["bard", "table", "brewer"]


def test_a_space_of_a_track_takes_a_second_bonus_and_gives_it_up(visit):
    owner = begin(visit)
    open_tab(owner, "summer")
    owner.click(field("summer.monastery.3"))
    owner.click(".picker [name=and]")
    owner.click("[data-bonus='points 1']")
    assert kept(owner)[0]["summer"]["monastery"]["3"] == ["card barback", "points 1"]
    owner.check("two-bonuses")
    pick(owner, "summer.monastery.3.0", "")
    assert kept(owner)[0]["summer"]["monastery"]["3"] == "points 1"
