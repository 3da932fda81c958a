from clients import ADA, OPEN, Client, play_to
from playwright.sync_api import expect
from scenes import edited

from karczma._components.writing import to_toml


def test_a_turn_is_made_early_stops_for_a_new_guest_and_goes_on_with_one_tap(visit, server):
    plenty_of_beer = to_toml(edited({"areas.barrel.gives": [9, 9]}))
    pace = {"kind": "days", "days": 1}
    ada = Client.host(server, ADA, OPEN, components=plenty_of_beer, pace=pace)
    guest = ada.guest()
    seen = play_to([ada, guest], "planning")["view"]
    bob = visit(guest.seat_link, guided=False)
    expect(bob.page.locator(".rival .clock.running")).to_have_count(1)
    bob.click("[data-space=barrel] .lit")
    bob.do("serve")
    bob.click("[data-move='nobles 1']")
    bob.do("end")
    bob.choose("End")
    expect(bob.page.locator("dialog")).to_contain_text("Play it as it stands")
    bob.check("leaving")
    bob.page.keyboard.press("Escape")
    expect(bob.page.locator(".ready")).to_contain_text("Your turn is ready")

    die, wanted = seen["seats"][0]["dice"][0], seen["market"]["display"][0]["guest"]
    for move in (f"place {die} barrel", "ready", f"serve {die} barrel", f"recruit {wanted}"):
        ada.play(move)
    while ada.look()["to_move"] == 0:
        ada.play()
    expect(bob.page.locator(".stopped")).to_contain_text("A new guest has come")
    expect(bob.page.locator(".market .new-guest")).to_have_count(1)
    bob.check("stopped")
    bob.do("play-rest")
    expect(bob.page.locator(".table")).to_have_attribute("data-phase", "evening")
    assert guest.look()["scores"][1] == seen["seats"][1]["score"] + 10
