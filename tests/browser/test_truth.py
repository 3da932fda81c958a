"""The screen tells the truth, in the player's words."""

import re

from clients import ADA, EASY, OPEN, Client, play_to
from playwright.sync_api import expect
from scenes import Scene
from servers import until
from sights import game_before, seat_at


def test_a_single_start_card_is_not_called_a_choice(visit, server):
    ada = visit(Client.host(server, ADA, EASY, module=4, house_rules=["one_start_card"]).seat_link)
    expect(ada.page.locator(".prompt")).to_contain_text("Take the start card")


def test_a_move_whose_answer_is_lost_raises_no_alarm(visit, server):
    ada = visit(Client.host(server, ADA, EASY).seat_link)

    def store_and_lose_the_answer(route):
        route.fetch()
        route.abort()

    ada.page.route("**/commands", store_and_lose_the_answer, times=1)
    ada.click("[data-move=keep]")
    expect(ada.page.locator(".table")).to_have_attribute("data-phase", "draft")
    assert ada.next_step()["phase"] == "draft"
    expect(ada.page.locator(".toast[role=alert]")).to_have_count(0)


def test_a_hanging_request_is_shown_until_it_is_answered(visit, server):
    ada, hanging = visit(Client.host(server, ADA, EASY).seat_link), []
    ada.page.route("**/commands", lambda route: hanging.append(route), times=1)  # noqa: PLW0108
    ada.click("[data-move=keep]")
    expect(ada.page.locator(".toast.slow")).to_be_visible()
    ada.check("slow")
    hanging[0].continue_()
    expect(ada.page.locator(".toast")).to_have_count(0)


def test_a_failed_hint_can_be_asked_for_again(visit, server):
    ada = visit(Client.host(server, ADA, EASY).seat_link)
    ada.page.route("**/hints", lambda route: route.abort(), times=1)
    ada.do("hint")
    ada.choose("Show the hint")
    expect(ada.page.locator(".hints")).to_contain_text("cannot be reached")
    ada.check("hint-failed")
    ada.do("ask-again")
    expect(ada.page.locator("[data-choice]")).to_have_count(2)


def test_results_count_only_games_that_i_played_myself_on_a_fresh_deal(visit, server):
    own, left = Client.host(server, ADA, EASY), Client.host(server, ADA, EASY)
    left.command("seat", seat=0, to="bot")
    length = play_to([own], "over") and len(own.get("/record").json()["moves"])
    ticket = own.post("_/again", at=length - 10).json()
    again = Client(server, ticket["id"], ticket["token"])
    play_to([again], "over")
    until(lambda: left.look()["finished"])
    ada = visit()
    for game in (own, left, again):
        ada.page.evaluate("link => location.hash = link", game.seat_link)
        ada.page.wait_for_url(f"**/game/{game.id}")
    ada.page.evaluate("location.hash = '#/'")
    expect(ada.page.locator(".games li")).to_have_count(3)
    expect(ada.page.locator("table tbody td").first).to_have_text("0 / 1")


def test_the_log_marks_where_i_left(visit, server):
    host = Client.host(server, ADA, OPEN)
    bob = visit(host.guest().seat_link)
    expect(bob.page.locator(".early-tag")).to_be_visible()
    with bob.away():
        host.play("keep")
    expect(bob.page.locator(".since + p")).to_contain_text("Ada keeps")
    bob.check("since")


def test_the_log_tells_a_turn_in_one_line_that_opens(visit, server):
    ada = visit(seat_at(server, game_before("draft", 2, 1)).seat_link, guided=False)
    turn = ada.page.locator(".log details", has_text=re.compile(r"Konstancja \+\d+ points?: "))
    expect(turn).not_to_contain_text("serves")
    turn.locator("summary").click()
    expect(turn).to_contain_text(re.compile("Konstancja serves.*Konstancja ends the turn"))


def test_a_language_is_fetched_only_when_it_is_wanted(visit):
    uta = visit(locale="de-AT")
    expect(uta.page).to_have_title("Die Tavernen im Tiefen Thal (inoffizielle Ausgabe)")
    expect(uta.page.locator("footer")).to_contain_text("Sprachmodell")
    fetched = uta.page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert re.findall(r"texts-(\w\w)-", " ".join(fetched)) == ["de"]
    uta.click("button[lang=pl]")
    expect(uta.page.locator(".brand")).to_contain_text("Karczma pod Pękatym Kuflem")


def test_undo_asks_before_it_reopens_another_persons_turn(visit, server):
    table = Client.host(server, ADA, {"name": "Bob"})
    play_to([table], "planning")
    table.play("ready")
    table.play("end")
    both = visit(table.seat_link)
    both.do("undo")
    expect(both.page.locator("dialog")).to_contain_text("Ada")
    both.check("undo-other")
    both.choose("Ada")
    expect(both.page.locator(".prompt")).to_contain_text("Ada")


def test_die_by_die_one_tap_serves_a_patron(visit, server):
    table = Client.host(server, ADA, EASY)
    placements = play_to([table], "planning")["legal"]
    table.play(next(move for move in placements if "regular" in move))
    ada = visit(table.seat_link, phone=True)
    ada.do("ready")
    expect(ada.page.locator(".table")).to_have_attribute("data-phase", "serving")
    ada.check("die-by-die")
    ada.click(".placed .in-hand")
    expect(ada.page.locator(".placed .die")).to_have_count(0)
    assert table.get("/record").json()["moves"][-1].startswith("serve")


def test_a_tip_goes_with_its_piece(visit, server):
    table = Client.host(server, ADA, EASY)
    ada = visit(table.seat_link)
    ada.page.hover("[data-space=barrel] .piece")
    expect(ada.page.locator(".tip")).to_be_visible()
    table.command("seat", seat=0, to="bot")
    expect(ada.page.locator(".winner")).to_be_visible()
    expect(ada.page.locator(".tip")).to_have_count(0)


def test_answer_ahead_names_its_seats_and_fits_a_polish_phone(visit, server):
    host = Client.host(server, OPEN, ADA, {"name": "Ola"}, module=3)
    host.guest()
    both = visit(host.seat_link, phone=True, locale="pl-PL")
    both.do("menu")
    both.do("orders")
    expect(both.page.locator("dialog h3")).to_have_text(["Ada", "Ola"])
    expect(both.page.locator("dialog select").first).to_be_visible()
    both.check("orders")


def test_the_set_up_form_outlives_a_visit_to_the_editor(visit):
    ada = visit("#/new")
    ada.click("input[name=module][value='4']")
    ada.page.fill("[name=name0]", "Zenon")
    ada.click("form a[href='#/sets']")
    expect(ada.page.locator("form.setup")).to_have_count(0)
    ada.page.go_back()
    expect(ada.page.locator("[name=name0]")).to_have_value("Zenon")
    expect(ada.page.locator("input[name=module][value='4']")).to_be_checked()


def with_beer_left(visit, server, **options):
    """Open a table at a last turn and serve all dice. Returns its client and the visitor."""
    table = seat_at(server, game_before("ready", 8, module=1))
    ada = visit(table.seat_link, **options)
    ada.do("serve")
    while ada.next_step() and not ada.page.locator("[data-do=end]").count():
        ada.take(ada.next_step())
    return table, ada


def test_a_last_turn_with_points_left_asks_first(visit, server):
    _, ada = with_beer_left(visit, server, phone=True)
    ada.do("end")
    expect(ada.page.locator("dialog")).to_contain_text("you can still gain points")
    ada.check("points-left")


def test_the_question_before_ending_a_turn_keeps_the_focus_until_it_is_left(visit, server):
    _, ada = with_beer_left(visit, server)
    question = ada.page.locator("dialog")
    ada.click_twice("[data-do=end]")
    ada.check("asked")
    for key, label in [("Tab", "End anyway"), ("Tab", "Close"), ("Shift+Tab", "End anyway")]:
        ada.press(key)
        expect(question.get_by_role("button", name=label)).to_be_focused()
    ada.press("Escape")
    expect(question).to_have_count(0)
    expect(ada.page.locator("[data-do=end]")).to_be_focused()

    ada.do("end")
    expect(question).to_be_visible()
    ada.page.focus("[data-do=undo]")
    expect(question).to_have_count(0)


def test_a_tap_beside_a_dialog_only_closes_it(visit, server):
    table, ada = with_beer_left(visit, server, phone=True)
    dialog, version = ada.page.locator("dialog"), table.look()["version"]
    undo = ada.page.locator("[data-do=undo]").bounding_box()
    for opener in ("menu", "end"):
        ada.do(opener)
        expect(dialog).to_be_visible()
        ada.page.touchscreen.tap(undo["x"] + undo["width"] / 2, undo["y"] + undo["height"] - 4)
        expect(dialog).to_have_count(0)
        ada.next_step()
        assert table.look()["version"] == version


def test_a_question_scrolls_in_a_low_window(visit, server):
    _, ada = with_beer_left(visit, server)
    ada.do("end")
    ada.page.set_viewport_size({"width": 900, "height": 150})
    ada.press("Tab")
    expect(ada.page.locator("dialog .choices button").last).to_be_in_viewport(ratio=0.9)


def test_a_long_press_explains_a_piece_though_another_has_the_focus(visit, server):
    _, ada = with_beer_left(visit, server, phone=True)
    pieces, tip = ada.page.locator(".market .lit"), ada.page.locator(".tip")
    pieces.last.focus()
    box = pieces.first.bounding_box()
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    screen = ada.page.context.new_cdp_session(ada.page)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    expect(tip).to_contain_text("Peasant")
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    pieces.first.focus()
    assert tip.is_visible()


def test_a_reload_keeps_a_puzzles_moves(visit):
    ada = visit("#/puzzle/1/1")
    ada.take(ada.next_step())
    placed = ada.page.locator(".tavern .placed .in-hand")
    expect(placed).to_have_count(1)
    ada.page.reload()
    expect(placed).to_have_count(1)


def test_a_reload_leaves_a_die_with_its_patron_and_a_typed_line_in_the_chat(visit, server):
    table = seat_at(server, Scene("1", "regular1 regular1").game.view(0).sample(0), [ADA, EASY])
    table.command("seat", seat=1, to="open")
    table.invite = table.get("_/invite").json()["invite"]
    table.guest()
    ada = visit(table.seat_link)
    patrons = ada.page.locator(".patron.card-regular1")
    ada.click(".patron.card-regular1 .lit", last=True)
    expect(patrons.last.locator(".in-hand")).to_have_count(1)
    ada.page.fill("[name=chat]", "half a th")
    ada.page.wait_for_function("() => sessionStorage['karczma.1.typed']?.includes('half')")
    ada.page.reload()
    expect(patrons.last.locator(".in-hand")).to_have_count(1)
    expect(ada.page.locator("[name=chat]")).to_have_value("half a th")
