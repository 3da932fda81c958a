import json

from clients import Client, step
from playwright.sync_api import expect


def program_for(visitor, server):
    visitor.page.wait_for_selector(".table")
    id_ = visitor.page.url.rpartition("/")[2]
    return Client(
        server, id_, json.loads(visitor.page.evaluate("localStorage['karczma.1.tokens']"))[id_]
    )


def test_a_club_is_founded_and_joined_and_keeps_its_first_result(visit, server):
    ada = visit("#/club")
    ada.page.fill("[name=club]", "Thursdays <at> the inn")
    ada.page.fill("[name=name]", "Ada")
    ada.click("[type=submit]")
    ada.do("club-usual")
    ada.page.select_option("[name=players]", "2")
    ada.check("usual")
    ada.click("dialog [type=submit]")
    expect(ada.page.locator("[data-do=club-game]")).to_contain_text("2 players")
    ada.do("club-invite")
    link = ada.page.input_value(".link input")
    ada.page.keyboard.press("Escape")
    ada.do("club-game")
    expect(ada.page.locator(".lobby .link input")).to_have_value(link)
    ada.check("waiting")

    bob = visit(link[link.index("#") :], phone=True, locale="pl")
    bob.page.fill("[name=name]", "Bartłomiej Brzęczyszczykiewicz")
    bob.check("join")
    bob.click("[type=submit]")
    bob.page.wait_for_selector("[data-do=sit]")
    bob.check("running")
    club = bob.page.url
    bob.do("sit")
    programs = [program_for(visitor, server) for visitor in (ada, bob)]
    for visitor in (ada, bob):
        visitor.page.goto("about:blank")
    while not step(programs)["finished"]:
        pass
    for visitor in (ada, bob):
        visitor.page.goto(club)
        expect(visitor.page.locator(".results li")).to_have_count(1)
        visitor.check("club")
    with ada.page.expect_download() as download:
        ada.do("export-results")
    assert "Bartłomiej" in download.value.path().read_text(encoding="utf-8-sig")
    ada.click(".results a")
    expect(ada.page.locator(".end [data-do=club]")).to_be_visible()
