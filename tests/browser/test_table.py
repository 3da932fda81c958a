import json

import pytest
from clients import Client, play_to
from playwright.sync_api import expect
from scenes import DATA

from karczma import Game


def downloaded_game(visitor):
    with visitor.page.expect_download() as download:
        visitor.do("download")
    return Game.load(download.value.path())


def skip_to_the_last_round(visitor, server):
    """A program plays the rounds between, which is far quicker than clicks."""
    id_ = visitor.page.url.rpartition("/")[2]
    tokens = json.loads(visitor.page.evaluate("localStorage['karczma.1.tokens']"))
    table = Client(server, id_, tokens[id_])
    with visitor.away():
        last = table.look()["view"]["rounds"]
        while play_to([table], "planning")["view"]["round"] < last:
            table.play("ready")


def test_the_first_game_can_be_finished_by_ignoring_its_tips(visit):
    ada = visit()
    ada.check("home")
    ada.first_game()
    expect(ada.page.locator(".guide")).to_contain_text("Welcome")
    ada.clicks = 0  # those that opened the game are no round's
    ada.play(inspect=True)
    print(f"{ada.clicks / 8:.1f} clicks a round")
    assert ada.clicks <= 14 * 8  # about 13 a round, depending on what it can afford to buy
    ada.page.wait_for_selector(".chart canvas")
    ada.check("end")
    scores = downloaded_game(ada).scores()
    assert ada.page.locator(".scores .total").all_inner_texts() == [
        *map(str, sorted(scores, reverse=True))
    ]

    ada.do("review")
    ada.page.wait_for_selector(".lesson")
    ada.do("play-from")
    expect(ada.page.locator(".game-info")).to_contain_text("A known deal")
    ada.page.evaluate("location.hash = '#/'")
    expect(ada.page.locator(".games li")).to_have_count(2)
    expect(ada.page.locator("[data-do=continue]")).to_contain_text("Round 1")
    ada.check("home-later")
    ada.click(".games li button:last-child")
    ada.choose("Delete")
    expect(ada.page.locator(".games li")).to_have_count(1)


def test_module_5_on_a_phone_in_polish(visit, server):
    ola = visit(phone=True, locale="pl-PL")
    ola.check("home")
    assert ola.page.get_attribute("html", "lang") == "pl"
    ola.set_up(5, "Ola", "level1", "level2", "level1")
    ola.play("serving", inspect=True)
    for tab in ("market", "tracks", "rivals"):
        ola.click(f"[data-tab={tab}]")
        ola.check(tab)
    expect(ola.page.locator(".log")).to_contain_text("Ola rozlicza kość")
    ola.click(".rival[data-seat='1']")
    ola.check("inspect")
    ola.page.keyboard.press("Escape")
    ola.click("[data-tab=tavern]")
    ola.play("evening", inspect=True)
    skip_to_the_last_round(ola, server)
    ola.play(inspect=True)
    ola.check("end")
    expect(ola.page.locator(".winner")).to_contain_text("ygrywa")


def test_a_shared_screen_with_a_reload_in_mid_turn(visit, server):
    both = visit()
    both.set_up(
        5, "<b>Ada</b>", "Bob", "level2", "level1", switches=["more_guests"], twist="rich_abbey"
    )
    both.play("planning", inspect=True)
    expect(both.page.locator(".prompt")).to_contain_text("<b>Ada</b>: Place your dice")
    expect(both.page.locator(".game-info")).to_contain_text("Two guests a turn")
    expect(both.page.locator(".game-info")).to_contain_text("A rich abbey")
    expect(both.page.locator("[data-do=hint]")).to_have_count(0)
    both.take(both.next_step())
    expect(both.page.locator(".placed .die")).to_have_count(1)
    both.page.reload()
    expect(both.page.locator(".placed .die")).to_have_count(1)
    both.play("evening", inspect=True)
    skip_to_the_last_round(both, server)
    both.play(inspect=True)
    expect(both.page.locator(".scores thead")).to_contain_text("Bonuses")
    both.do("rematch")
    expect(both.page.locator(".table")).to_have_attribute("data-phase", "setup")


def test_dice_are_dragged_taken_back_suggested_and_undone(visit):
    ada = visit()
    ada.first_game()
    ada.hurry("planning")
    page, dice = ada.page, ada.page.locator(".hand .die").count()
    page.drag_and_drop(".hand .in-hand >> nth=0", "[data-space=cashbox]")
    expect(page.locator("[data-space=cashbox] .placed .die")).to_have_count(1)
    expect(page.locator(".preview .of-thalers b")).to_have_text("1")
    page.drag_and_drop(".placed .in-hand", "[data-space=barrel]")
    expect(page.locator("[data-space=barrel] .placed .die")).to_have_count(1)
    ada.click(".placed .in-hand")
    expect(page.locator(".hand .die")).to_have_count(dice)
    ada.do("suggest")
    expect(page.locator(".placed .die").first).to_be_visible()
    ada.do("serve")
    expect(page.locator("[data-do=end]")).to_be_visible()
    page.hover("[data-move='upgrade brewer']")
    expect(page.locator(".tip")).to_contain_text("Not now: it costs")
    ada.do("undo")
    expect(page.locator(".table")).to_have_attribute("data-phase", "planning")
    for dialog, content in (("hint", ".key"), ("rules", ".rulebook"), ("menu", ".menu")):
        ada.do(dialog)
        page.wait_for_selector(content)
        ada.check(dialog)
        page.keyboard.press("Escape")


def test_the_first_and_the_last_round_by_keyboard(visit, server):
    ada = visit()
    page = ada.page
    for button in ("play", "begin"):
        page.focus(f"[data-do={button}]")
        ada.press("Enter")

    def play_until(phase):
        while (step := ada.next_step())["phase"] != phase:
            for _ in range(80):
                if page.evaluate("s => document.activeElement.matches(s)", step["selector"]):
                    break
                page.keyboard.press("Tab")
            else:
                pytest.fail(f"Tab never reaches {step['selector']}")
            ada.press("Enter")

    play_until("evening")
    skip_to_the_last_round(ada, server)
    play_until("over")
    expect(page.locator("p[aria-live=polite].unseen")).to_contain_text("ends the turn")


def test_the_first_tab_goes_to_the_decision(visit):
    ada = visit()
    ada.first_game()
    ada.next_step()
    ada.page.reload()
    ada.next_step()
    ada.press("Tab")
    expect(ada.page.locator("[data-move=keep]")).to_be_focused()


def test_a_saved_game_opens_and_a_bad_file_names_its_cause(visit, tmp_path):
    ada = visit()
    saved = json.loads((DATA / "game-format1.json").read_bytes())
    (tmp_path / "bad.json").write_text(json.dumps(saved | {"moves": ["end"]}))
    ada.page.set_input_files("[name=saved-game]", tmp_path / "bad.json")
    expect(ada.page.locator(".toast")).to_contain_text("Move 1")
    ada.page.set_input_files("[name=saved-game]", DATA / "game-format1.json")
    expect(ada.page.locator(".winner")).to_contain_text("Żaneta wins")
    ada.do("review")
    expect(ada.page.locator(".prompt")).to_contain_text("Round 1")
    ada.page.fill("[type=range]", str(len(saved["moves"]) - 12))
    expect(ada.page.locator(".prompt")).to_contain_text("Round 8")
    ada.check("review")
