from clients import ADA, OPEN, Client
from playwright.sync_api import expect

LONG_NAME = "W" * 40


def test_an_invitation_and_a_waiting_room_follow_the_hosts_changes(visit, server):
    host = Client.host(server, {"name": LONG_NAME}, OPEN, OPEN)
    ada, bob = visit(host.seat_link), visit(f"#/join/{host.id}/{host.invite}", phone=True)
    expect(bob.page.locator(".invited")).to_contain_text(LONG_NAME)
    ada.do("options")
    for field in ("[name=module][value='3']", "[name=pace][value=days]", "[name=ten_rounds]"):
        ada.click(field)
    ada.page.select_option("[name=clock]", "2")
    ada.click("[type=submit]:text('Save')")
    expect(bob.page.locator(".options-list")).to_contain_text("10 rounds")
    bob.check("invitation")
    bob.page.fill("[name=name]", LONG_NAME)
    bob.click("[type=submit]")
    expect(bob.page.locator("[data-do=leave-lobby]")).to_be_visible()
    bob.check("long-names")
    ada.do("remove-seat")
    ada.choose("Remove")
    expect(ada.page.locator(".game-info")).to_have_text(
        "Module 3 · A longer game: 10 rounds · Over days, 2 days to move"
    )
    expect(bob.page.locator(".standing")).to_have_count(2)


def test_a_stale_dialog_does_nothing_and_an_abandoned_game_gets_a_rematch(visit, server):
    host = Client.host(server, ADA, OPEN)
    guest = host.guest()
    ada = visit(host.seat_link)
    ada.do("menu")
    ada.do("leave")
    guest.post("/abandon", agree=True)
    expect(ada.page.locator("dialog")).to_contain_text("nothing was done")
    expect(ada.page.locator("dialog .choices")).to_have_count(0)
    ada.press("Escape")
    ada.do("agree")
    ada.choose("Abandon")
    expect(ada.page.locator(".verdict")).to_contain_text("abandoned")
    rematch = Client(server, guest.post("_/again").json()["id"], guest.token)
    expect(ada.page.locator(".end")).to_contain_text("Bob asks for a rematch")
    ada.do("decline")
    expect(ada.page.locator(".end")).to_contain_text("You have declined")
    assert rematch.get("_").json()["players"][1]["asked"]["declined"]
