"""One tap does one thing, and what was entered is kept: on a quick line and on a slow one."""

import pytest
from clients import ADA, EASY, OPEN, Client, play_to
from playwright.sync_api import expect
from servers import until

SLOW = 0.4
on_both_lines = pytest.mark.parametrize("latency", [0, SLOW])
QUICK_MOUSE = pytest.param(False, 0, id="quick-mouse")
QUICK_TOUCH = pytest.param(True, 0, id="quick-touch")
SLOW_TOUCH = pytest.param(True, SLOW, id="slow-touch")
by_mouse_and_touch = pytest.mark.parametrize(("phone", "latency"), [QUICK_MOUSE, SLOW_TOUCH])
# Only on a quick line does the second tap land on the next decision, so both kinds of tap use it.
by_double_taps = pytest.mark.parametrize(
    ("phone", "latency"), [QUICK_MOUSE, QUICK_TOUCH, SLOW_TOUCH]
)


def history(client):
    return client.get("/record").json()["moves"]


def settled(visitor):
    expect(visitor.page.locator(".table")).to_have_attribute("data-busy", "false")


def games_listed(visitor):
    visitor.page.evaluate("location.hash = '#/'")
    expect(visitor.page.locator(".games li").first).to_be_visible()
    return visitor.page.locator(".games li").count()


@by_double_taps
def test_a_double_tap_makes_one_decision_on_a_shared_screen(visit, server, phone):
    table = Client.host(server, ADA, {"name": "Bob"})
    both = visit(table.seat_link, phone=phone)

    def moves_made_by_a_double_tap(selector):
        before = len(history(table))
        both.click_twice(selector)
        until(lambda: len(history(table)) > before)
        settled(both)
        return len(history(table)) - before

    assert moves_made_by_a_double_tap("[data-move=keep]") == 1
    assert moves_made_by_a_double_tap("[data-move=redraw]") == 1
    assert moves_made_by_a_double_tap(".decision .lit") == 1
    with both.away():
        play_to([table], "evening")
    expect(both.page.locator(".table")).to_have_attribute("data-phase", "evening")
    assert moves_made_by_a_double_tap(".decision .lit") == 1


@by_double_taps
def test_a_double_tap_makes_one_game(visit, phone):
    ada = visit(phone=phone)
    ada.click_twice("[data-level=level1]")
    settled(ada)
    assert games_listed(ada) == 1
    ada.click("a[href='#/new']")
    ada.click_twice("[type=submit]")
    settled(ada)
    ada.do("menu")
    ada.do("review")
    ada.do("play-from")
    ada.click_twice("dialog .choices button:last-child")
    expect(ada.page.locator("[data-do=play-from]")).to_have_count(0)
    assert games_listed(ada) == 3


@on_both_lines
def test_nothing_final_happens_by_a_slip(visit, server):
    solo = Client.host(server, ADA, EASY)
    ada = visit(solo.seat_link)
    ada.do("menu")
    ada.click_twice("[data-do=leave]")
    expect(ada.page.locator("dialog")).to_contain_text("finish this game")
    ada.check("leave")
    ada.press("Enter")
    expect(ada.page.locator("dialog")).to_have_count(0)

    lobby = Client.host(server, ADA, OPEN)
    ada = visit(lobby.seat_link)
    ada.page.focus("[data-do=seat-bot]")
    for key in ("ArrowDown", "Enter", "Enter"):
        ada.press(key)
    ada.page.fill("[name=chat]", "after that")
    ada.press("Enter")
    expect(ada.page.locator(".chat p")).to_have_count(1)
    assert (solo.look()["legal"], lobby.look()["to_move"]) == (["keep", "redraw"], None)


def planning(visit, server, phone=False):
    """With no bot at the table, the dice are the same each time."""
    table = Client.host(server, ADA, {"name": "Bob"}, hints=True)
    play_to([table], "planning")
    ada = visit(table.seat_link, phone=phone)
    settled(ada)
    return table, ada


def hold_back(visitor, path):
    """The next such request hangs, until its route in the list is continued."""
    hanging = []
    visitor.page.route(f"**/{path}", lambda route: hanging.append(route), times=1)  # noqa: PLW0108
    return hanging


@by_mouse_and_touch
def test_a_hanging_suggestion_says_so_and_leaves_a_way_on(visit, server, phone):
    _, ada = planning(visit, server, phone)
    serve, slow = ada.page.locator("[data-do=serve]"), ada.page.locator(".toast.slow")
    for way_on in ("[data-do=cancel-suggestion]", "[data-space=cashbox] .lit"):
        hold_back(ada, "suggestion")
        ada.do("suggest")
        ada.choose("Show the hint")
        expect(slow).to_be_visible()
        expect(serve).to_be_disabled()
        ada.check("suggesting")
        ada.click(way_on)
        expect(serve).to_be_enabled()
        expect(ada.page.locator(".toast")).to_have_count(0)
    expect(ada.page.locator(".placed .die")).to_have_count(1)
    ada.do("serve")
    expect(ada.page.locator(".table")).to_have_attribute("data-phase", "serving")


@by_mouse_and_touch
def test_dice_placed_and_served_ahead_of_the_answers_all_arrive(visit, server, phone):
    table, ada = planning(visit, server, phone)
    dice = table.look()["view"]["seats"][0]["dice"]

    def played_by(selectors, screen):
        before, hanging = len(history(table)), hold_back(ada, "commands")
        for selector in selectors:
            ada.click(selector)
        expect(ada.page.locator("[data-do=serve]")).to_be_disabled()
        ada.check(screen)
        hanging[0].continue_()
        settled(ada)
        expect(ada.page.locator(".toast")).to_have_count(0)
        return history(table)[before:]

    cashbox, barrel = "[data-space=cashbox] > .piece", "[data-space=barrel] > .piece"
    placed = played_by([barrel, cashbox], "placing")
    assert [move.split()[::2] for move in placed] == [["place", "barrel"], ["place", "cashbox"]]

    on_barrel, on_cashbox = (int(move.split()[1]) for move in placed)
    spare = next(face for face in dice if face not in (on_barrel, on_cashbox))
    swap = ["[data-space=barrel] .in-hand", f".hand [data-face='{spare}']", barrel]
    played_by(swap, "swapping")
    assert history(table)[-2:] == [placed[1], f"place {spare} barrel"]

    ada.do("ready")
    expect(ada.page.locator(".table")).to_have_attribute("data-phase", "serving")
    served = played_by([cashbox, "[data-space=barrel] .in-hand"], "serving")
    assert served == [f"serve {on_cashbox} cashbox", f"serve {spare} barrel"]


@on_both_lines
def test_a_tap_never_waits_to_answer_the_next_decision(visit, server):
    table = Client.host(server, ADA, {"name": "Bob"})
    both = visit(table.seat_link)
    settled(both)
    hanging = hold_back(both, "commands")
    both.click("[data-move=keep]")
    expect(both.page.locator("[data-move=redraw]")).not_to_have_css("filter", "none")
    both.click("[data-move=redraw]")
    expect(both.page.locator(".toast")).to_contain_text("was not done")
    both.check("not-taken")
    hanging[0].continue_()
    settled(both)
    assert history(table) == ["keep"]


@on_both_lines
def test_orders_given_in_quick_succession_are_all_kept(visit, server):
    ada = Client.host(server, ADA, OPEN)
    guest = ada.guest()
    bob = visit(guest.seat_link)
    bob.do("menu")
    bob.do("orders")
    answers = bob.page.locator("dialog select")
    expect(answers.first).to_be_visible()
    bob.click("[data-draft=bot]")
    answers.nth(0).select_option("redraw")
    answers.nth(1).select_option(index=1)
    orders = until(
        lambda: (found := guest.get("_").json()["orders"][0]["orders"])["answers"][1:] and found
    )
    assert (orders["draft"], orders["answers"][0]["move"]) == ("bot", "redraw")


@by_mouse_and_touch
def test_half_typed_chat_outlives_an_answer_and_a_turn(visit, server, phone):
    ada = Client.host(server, ADA, OPEN)
    bob = visit(ada.guest().seat_link, phone=phone)
    if phone:
        ada.command("say", text="hello")
        expect(bob.page.locator("[data-tab=rivals] .dot")).to_be_visible()
        bob.check("new-chat")
        bob.click("[data-tab=rivals]")
    bob.page.fill("[name=chat]", "first")
    bob.page.keyboard.press("Enter")
    bob.page.keyboard.type("half a")
    expect(bob.page.locator(".chat")).to_contain_text("Bob: first")
    ada.play("keep")
    expect(bob.page.locator("[data-move=keep]")).to_be_visible()
    bob.page.keyboard.type(" line")
    expect(bob.page.locator("[name=chat]")).to_have_value("half a line")
