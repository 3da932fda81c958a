"""The table under the settings that some readers need, and in the windows that have least room."""

import pytest
from clients import ADA, EASY, Client, play_to
from playwright.sync_api import expect
from scenes import Scene
from sights import WINDOWS, faults_on, game_before, seat_at

from karczma._engine import tally

# As Chrome does it: each text node, now or later, gives way to two nested <font> elements.
TRANSLATE_TO_CAPITALS = """() => {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(text => text.data.trim() && !text.parentElement.closest('font'))) {
      const outer = document.createElement('font');
      outer.appendChild(document.createElement('font')).append(text.data.toUpperCase());
      text.replaceWith(outer);
    }
  };
  translate();
  const observer = new MutationObserver(() => setTimeout(translate));
  observer.observe(document.body, {childList: true, subtree: true});
}"""
FRENCH_DIGITS = dict(zip("123456", "&é\"'(-", strict=True))


def resize(visitor, window):
    width, height = WINDOWS[window]
    visitor.page.set_viewport_size({"width": width, "height": height})
    visitor.page.evaluate("new Promise(go => requestAnimationFrame(() => setTimeout(go)))")


def test_texts_go_on_changing_while_the_browser_translates_them(visit, server):
    table = seat_at(server, game_before("draft", 2, 1))
    ada = visit(table.seat_link, guided=False)
    ada.next_step()
    ada.page.evaluate(TRANSLATE_TO_CAPITALS)
    expect(ada.page.locator(".prompt")).to_contain_text("TAKE A DIE")
    ada.hurry("serving")
    ada.next_step()
    untranslated = visit(table.seat_link, guided=False)
    untranslated.next_step()
    for part in (".prompt", ".rivals", ".stock", ".tavern", ".controls"):
        expect(ada.page.locator(part)).to_have_text(untranslated.page.text_content(part).upper())


def test_a_form_keeps_what_was_typed_when_the_translation_begins(visit):
    page = visit("#/club").page
    page.locator("form input").first.fill("Thursdays")
    page.evaluate(TRANSLATE_TO_CAPITALS)
    expect(page.locator("h1 live-text font font")).to_have_text("FOUND A CLUB")
    expect(page.locator("h1")).to_have_text("FOUND A CLUB")
    expect(page.locator("form input").first).to_have_value("Thursdays")
    expect(page.locator("form input").first).to_be_focused()


def test_a_digit_key_of_a_french_keyboard_drafts_once_even_if_it_is_held(visit, server):
    table = Client.host(server, ADA, EASY)
    play_to([table], "draft")
    ada = visit(table.seat_link, guided=False)
    ada.next_step()
    face = table.look()["legal"][0].removeprefix("draft ")
    press = {"key": FRENCH_DIGITS[face], "code": f"Digit{face}", "cancelable": True}
    ada.page.dispatch_event("body", "keydown", press)
    expect(ada.page.locator(".taken .die")).to_have_attribute("aria-label", f"Die showing {face}")
    repeat = "press => document.body.dispatchEvent(new KeyboardEvent('keydown', press))"
    got_through = ada.page.evaluate(repeat, press | {"repeat": True})
    assert not got_through


def test_forced_colours_keep_the_pips_and_outline_what_can_be_used(visit, server):
    table = seat_at(server, game_before("recruit", 2))
    page = visit(table.seat_link, window="forced-colours", guided=False).page
    expect(page.locator(".market .lit").first).to_have_css("outline-style", "solid")
    expect(page.locator(".area .piece:not(.lit)").first).to_have_css("outline-style", "none")
    expect(page.locator(".socket").first).to_have_css("background-color", "rgb(53, 32, 15)")


@pytest.mark.parametrize("window", ["laptop-200", "phone-200"])
def test_a_turn_is_played_with_a_larger_default_font(visit, server, window):
    ola = visit(seat_at(server, game_before("ready", 7)).seat_link, window=window, guided=False)
    step = ola.next_step()
    expect(ola.page.locator("html")).to_have_css("font-size", f"{ola.font_size * 15 / 16:g}px")
    assert faults_on(ola.page) == []
    ola.take(step)
    ola.hurry("serving")
    ola.click("[data-tab=market]")
    expect(ola.page.locator(".book")).to_be_visible()
    assert faults_on(ola.page) == []


def test_the_fullest_market_fits_the_smallest_phones_and_the_log_the_large_windows(visit, server):
    ada = visit(seat_at(server, game_before("recruit", 2)).seat_link, window="phone", guided=False)
    tile = ada.page.locator("[data-move='upgrade server']")
    expect(tile.locator(".effect")).to_have_text("0→1")
    expect(tile.locator("s, .of-thalers")).to_have_text(["12", "8"])
    for window in ("short-phone", "sideways-640", "monitor-with-bars", "small-monitor"):
        resize(ada, window)
        assert (window, faults_on(ada.page)) == (window, [])

    resize(ada, "notebook")
    ada.do("hint")
    expect(ada.page.locator(".hints .key")).to_be_visible()
    expect(ada.page.locator(".log .lines")).to_be_in_viewport(ratio=1)


def test_a_signature_shows_the_noble_of_its_row_and_brings_the_book_into_sight(visit, server):
    book = tally.one(0) + tally.one(1) + tally.one(3)
    scene = Scene("11", module=5, reputation=7, book=book)
    scene.state.market.tiles -= 3
    scene.play("place 1 cashbox", "place 1 barrel", "ready")
    table = seat_at(server, scene.game.view(0).sample(0), [ADA, EASY])
    ada = visit(table.seat_link, window="short-phone", guided=False)
    ada.click("[data-tab=market]")
    expect(ada.page.locator(".answer:has(.mini-noble)")).to_have_attribute("data-move", "sign 3")
    expect(ada.page.locator(".book .columns")).to_be_in_viewport(ratio=1)
    assert faults_on(ada.page) == []


def test_the_guide_leaves_the_whole_tavern_in_sight_on_a_low_phone(visit):
    ada = visit(window="short-phone", locale="de-DE")
    assert faults_on(ada.page) == []
    ada.first_game()
    for _ in ("filling", "draft"):
        step = ada.next_step()
        expect(ada.page.locator(".recommended .badge")).to_be_visible()
        assert faults_on(ada.page) == []
        ada.take(step)


def test_a_tip_brings_what_it_explains_above_the_tray(visit):
    ada = visit("#/learn/5", window="short-phone", locale="de-DE")
    ada.do("begin")
    ada.hurry("serving")
    expect(ada.page.locator("[data-tip=book] ~ .recommended .badge")).to_be_visible()
    expect(ada.page.locator(".book .columns")).to_be_in_viewport(ratio=1)
