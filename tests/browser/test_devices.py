"""One player on several devices, and a friend who comes back without their seat."""

import json

from clients import ADA, EASY, OPEN, Client, with_key
from playwright.sync_api import expect
from scenes import DATA


def path_of_link(visitor):
    link = visitor.page.input_value("dialog .link input")
    return link[link.index("#") :]


def test_a_key_carries_every_game_to_another_device_until_it_is_replaced(visit, server):
    host = Client.host(server, ADA, OPEN)
    laptop = visit(host.guest().seat_link)
    laptop.page.wait_for_selector(".table")
    laptop.page.evaluate("link => location.hash = link", Client.host(server, ADA, EASY).seat_link)
    expect(laptop.page.locator(".rivals")).to_contain_text("Easy")
    laptop.page.evaluate("location.hash = '#/'")
    laptop.do("show-key")
    link = path_of_link(laptop)
    laptop.check("key")

    phone = visit(link, phone=True, locale="pl")
    phone.page.wait_for_selector("[data-do=adopt-key]")
    phone.check("adopt")
    phone.do("adopt-key")
    expect(phone.page.locator(".games li")).to_have_count(2)
    phone.click(".games li:has-text('Bob') button:last-child")
    phone.check("delete")
    phone.choose("z tego urządzenia")
    expect(phone.page.locator(".games li")).to_have_count(1)
    assert host.get("_").json()["players"][1]["name"] == "Bob"

    laptop.do("replace-key")
    laptop.choose("Replace")
    expect(laptop.page.locator("dialog")).to_contain_text("has been replaced")
    assert path_of_link(laptop) != link
    expect(laptop.page.locator(".games li")).to_have_count(2)
    phone.page.reload()
    expect(phone.page.locator("[data-do=play]")).to_have_class("main big")


def test_a_friend_who_comes_back_picks_their_name_and_the_host_lets_them_in(visit, server):
    host = Client.host(server, ADA, OPEN)
    host.guest()
    ada = visit(host.seat_link)
    ada.do("menu")
    ada.do("returning-link")
    bob = visit(path_of_link(ada), phone=True)
    ada.page.keyboard.press("Escape")
    bob.click("[data-claim='1']")
    expect(bob.page.locator(".returning")).to_contain_text("Waiting for the host")
    bob.check("claim")
    ada.page.wait_for_selector("[data-do=let-in]")
    ada.check("claim")
    ada.do("refuse-claim")
    expect(bob.page.locator(".returning")).to_contain_text("not let in")
    bob.click("[data-claim='1']")
    ada.do("let-in")
    expect(bob.page.locator(".inn-sign")).to_contain_text("Bob")
    expect(ada.page.locator(".chat")).to_contain_text("new link")


def test_the_frozen_key_opens_whole(visit, server):
    kept = json.loads((DATA / "browser-format5.json").read_bytes())
    solo, key = Client.host(server, ADA, EASY), kept["karczma.1.key"]
    seats = [{"id": solo.id, "token": solo.token}]
    server.http.post("/_/keyring", json={"seats": seats}, headers=with_key(key["key"]))
    ada = visit()
    ada.page.evaluate("key => localStorage['karczma.1.key'] = JSON.stringify(key)", key)
    with ada.page.expect_response("**/keyring/replace"):  # it was stored in mid-replacement
        ada.page.reload()
    expect(ada.page.locator(".games li")).to_have_count(1)
    assert solo.get().status_code == 401
