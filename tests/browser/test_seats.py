"""No table is stuck, and no seat is lost."""

import pytest
from clients import ADA, OPEN, Client, play_to
from playwright.sync_api import expect
from servers import Server, until


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('seats')}/db"
    with Server(database, seeded=True, away_seconds=1) as running:
        yield running


def test_a_host_who_left_during_the_draft_is_replaced_and_comes_back(visit, server):
    host = Client.host(server, ADA, OPEN)
    guest = host.guest()
    play_to([host, guest], "draft")
    bob = visit(guest.seat_link)
    bob.do("menu")
    bob.do("replace")
    bob.check("replace")
    bob.choose("bot")
    expect(bob.page.locator(".decision .lit").first).to_be_visible()
    expect(bob.page.locator(".log")).to_contain_text("Ada (bot)")
    ada = visit(host.seat_link, phone=True)
    expect(ada.page.locator("[data-do=take-back]")).to_be_visible()
    ada.check("take-back")
    ada.do("take-back")
    until(lambda: not host.get("_").json()["players"][0]["bot"])


def test_a_friends_seat_link_keeps_my_own_seat(visit, server):
    host = Client.host(server, ADA, OPEN)
    guest = host.guest()
    ada = visit(host.seat_link)
    expect(ada.page.locator("[data-move=keep]")).to_be_visible()
    ada.page.evaluate("link => location.hash = link", guest.seat_link)
    expect(ada.page.locator("[data-do=keep-seat]")).to_have_text("Play as Ada")
    ada.check("two-seats")
    ada.do("switch-seat")
    expect(ada.page.locator(".inn-sign")).to_contain_text("Bob")
    ada.do("menu")
    ada.do("spare-seat")
    expect(ada.page.locator(".inn-sign")).to_contain_text("Ada")


def test_a_guest_is_freed_joins_again_and_leaves(visit, server):
    host = Client.host(server, ADA, OPEN, OPEN)
    invitation = f"#/join/{host.id}/{host.invite}"
    bob = visit(invitation, phone=True)
    bob.page.fill("[name=name]", "Bob")
    bob.click("[type=submit]")
    expect(bob.page.locator(".lobby")).to_contain_text("Bob")
    host.command("seat", seat=1, to="open")
    expect(bob.page.locator(".unseated")).to_be_visible()
    expect(bob.page.locator("[name=chat]")).to_have_count(0)
    bob.check("unseated")
    bob.page.evaluate("link => location.hash = link", invitation)
    expect(bob.page.locator(".dead-end")).to_contain_text("the host has made a new one")
    renewed = f"#/join/{host.id}/{host.get('_/invite').json()['invite']}"
    bob.page.evaluate("link => location.hash = link", renewed)
    bob.click("[type=submit]")
    bob.do("leave-lobby")
    bob.choose("Leave")
    until(lambda: host.get("_").json()["players"][1]["open"])


def test_a_full_table_s_seat_is_freed_until_the_first_move(visit, server):
    host = Client.host(server, ADA, OPEN)
    host.guest("Stranger")
    ada = visit(host.seat_link, phone=True)
    ada.do("menu")
    ada.check("free")
    ada.do("free")
    ada.choose("Free the seat")
    invitation = ada.page.input_value(".lobby .link input")
    assert host.invite not in invitation

    ada.page.evaluate("location.hash = '#/'")
    expect(ada.page.locator("[data-do=continue] small")).to_have_text(
        "The waiting room · Ada, Open seat"
    )
    ada.check("waiting-room")
    ada.do("continue")
    host.invite = invitation.rpartition("/")[2]
    host.guest()
    ada.click("[data-move=keep]")
    expect(ada.page.locator(".prompt")).to_contain_text("Waiting for Bob")
    ada.do("menu")
    expect(ada.page.locator("[data-do=leave]")).to_be_visible()
    expect(ada.page.locator("[data-do=free]")).to_have_count(0)


def test_links_that_lead_nowhere_say_why(visit, server):
    host = Client.host(server, ADA, OPEN)
    host.guest()
    late = visit(f"#/join/{host.id}/{host.invite}")
    expect(late.page.locator("h1")).to_contain_text("full")
    expect(late.page.locator("[name=name]")).to_have_count(0)
    late.check("full")
    for cut in (host.seat_link[:-5], f"#/seat/{host.id}/", f"#/seat/{host.id[:9]}"):
        broken = visit(cut)
        expect(broken.page.locator(".dead-end")).to_contain_text("cut off")
    broken.check("broken-link")


def test_a_spectator_owns_nothing_and_follows_the_rematch(visit, server):
    host = Client.host(server, ADA, OPEN)
    guest = host.guest("Ada")
    play_to([host, guest], "draft")
    watcher = visit(f"#/game/{host.id}")
    expect(watcher.page.locator(".prompt")).to_contain_text("Waiting for Ada (1)")
    assert "Your" not in watcher.text(".table")
    watcher.check("watching")
    play_to([host, guest], "over")
    again = host.post("_/again").json()["id"]
    guest.post("_/again")
    watcher.do("watch-rematch")
    watcher.page.wait_for_url(f"**/game/{again}")
    expect(watcher.page.locator(".table")).to_have_attribute("data-phase", "filling")
