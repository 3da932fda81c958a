"""The table as a scene: it fits every window, and the game is seen to happen on it."""

import pytest
from clients import ADA, EASY, OPEN, Client, play_to
from playwright.sync_api import expect
from sights import MISPLACED, UNREADABLE, UNUSABLE, game_before, seat_at

# Notes each different state of the screen, so that no test has to catch one in time.
RECORDER = """() => {
  window.states = [];
  const text = selector => document.querySelector(selector)?.textContent.trim() ?? null;
  const note = () => {
    const state = {
      mode: document.querySelector('.table')?.dataset.mode,
      sign: text('.tavern .inn-sign > :last-child'),
      patrons: document.querySelectorAll('.tavern .patron .piece').length,
      flying: document.querySelectorAll('.flight').length > 0,
      totals: [...document.querySelectorAll('.scores .total')].map(cell => +cell.textContent),
      winner: text('.winner'),
    };
    if (JSON.stringify(state) !== JSON.stringify(states.at(-1))) states.push(state);
  };
  const changes = {subtree: true, childList: true, attributes: true, characterData: true};
  new MutationObserver(note).observe(document.body, changes);
}"""
NOTE_AUDIO_STARTS = """window.starts = [];
window.AudioContext = class extends AudioContext {
  constructor() { super(); starts.push(window.event?.type); }
}"""
COUNT_SOUNDS = """() => {
  window.sounds = 0;
  for (const {prototype} of [OscillatorNode, AudioBufferSourceNode]) {
    const {start} = prototype;
    prototype.start = function (when) { sounds++; start.call(this, when); };
  }
}"""


def seen(visitor, key):
    """The values that it went through, in order."""
    values = [state[key] for state in visitor.page.evaluate("states")]
    return [now for now, before in zip(values, [object(), *values], strict=False) if now != before]


def flew_in(visitor):
    """The taverns that were on show, out of the live game, while something was in the air."""
    states = visitor.page.evaluate("states")
    return {state["sign"] for state in states if state["mode"] == "watching" and state["flying"]}


def end_turn(visitor):
    visitor.do("end")
    if visitor.page.locator("dialog").count():
        visitor.choose("End anyway")


def history(client):
    return client.get("/record").json()["moves"]


@pytest.mark.parametrize("window", ["laptop", "notebook", "tablet", "monitor", "phone", "sideways"])
def test_no_control_is_covered_cut_off_or_out_of_reach(visit, server, window):
    """Through a whole late round of four seats, and in a hall of eight tables with a dozen staff."""
    late = seat_at(server, game_before("keep", 7))
    ola = visit(late.seat_link, window=window, locale="pl-PL", guided=False)
    faults, phases = [], set()
    while (step := ola.next_step())["phase"] not in ("evening", "over"):
        faults += [(step["phase"], fault) for fault in ola.page.evaluate(UNUSABLE)]
        phases.add(step["phase"])
        ola.take(step)
        if ola.page.locator("dialog").count():
            ola.click("dialog .choices button", last=True)
    assert phases >= {"filling", "draft", "planning", "serving"}

    crowded = seat_at(server, game_before("ready", 6, 5, "crowded"))
    ola.page.evaluate("link => location.hash = link", crowded.seat_link)
    expect(ola.page.locator(".tavern .patron").nth(7)).to_be_visible()
    faults += [("crowded", fault) for fault in ola.page.evaluate(UNUSABLE)]
    ola.check(f"crowded-{window}")
    assert faults == []


def test_the_check_of_controls_and_texts_finds_each_fault(visit, server):
    ada = visit(Client.host(server, ADA, EASY).seat_link)
    ada.next_step()
    ada.page.evaluate(
        """() => {
          const style = name => document.querySelector(name).style;
          style('[data-do=hint]').translate = '0 5rem';
          style('[data-do=rules]').translate = '-2.7rem';
          Object.assign(style('.rivals'), {overflow: 'hidden', height: '2rem'});
          style('.prompt').fontSize = '8px';
          Object.assign(style('.log'), {flex: 'none', minHeight: '3rem'});
          style('.area .name').width = '1rem';
          style('.market .card .name').translate = '3rem';
        }"""
    )
    faults = {fault.rpartition(": ")[2].split()[0] for fault in ada.page.evaluate(UNUSABLE)}
    assert faults == {"out", "covered", "cut"}
    faults = {fault.rpartition(": ")[2] for fault in ada.page.evaluate(UNREADABLE)}
    assert faults == {"too small (8.0 px)", "clipped", "ends in an ellipsis", "too low"}

    ada.page.evaluate(
        """() => {
          const style = name => document.querySelector(name).style;
          Object.assign(style('.area-safe .gives'), {position: 'relative', padding: '6rem'});
          style('.patron .board').height = 0;
          document.body.style.width = '200vw';
          document.body.insertAdjacentHTML(
            'beforeend', '<div class="panel"><button>Far</button></div>');
          style('.panel button').translate = '200vw';
        }"""
    )
    faults = {fault.rpartition(": ")[2] for fault in ada.page.evaluate(MISPLACED)}
    assert faults == {"covered by a label", "not drawn", "too wide", "sticks out of its panel"}


def test_rivals_play_in_their_own_taverns_and_then_the_cards_are_dealt_one_by_one(visit, server):
    table = seat_at(server, game_before("end", 3, 1), [ADA, *[EASY] * 3])
    ada = visit(table.seat_link, moving=True)
    ada.next_step()
    before = table.look()["scores"][1]
    ada.page.evaluate(RECORDER)
    end_turn(ada)  # in round 3, only seat 1 comes after seat 0
    expect(ada.page.locator(".rounds .now")).to_contain_text("4")
    ada.next_step()
    assert seen(ada, "sign")[-2:] == ["Easy bot (2)’s tavern", "Ada’s tavern"]
    tables = ada.page.locator(".tavern .patron").count()
    assert seen(ada, "patrons")[-tables - 1 :] == list(range(tables + 1))
    assert flew_in(ada) == {"Easy bot (2)’s tavern", "Ada’s tavern"}
    gain = table.look()["scores"][1] - before
    assert ada.text(".rival[data-seat='1'] .recap").partition(":")[0] == f"+{gain}"


@pytest.mark.parametrize(
    ("phone", "target"), [(False, ".rival"), (False, ".watched .hand"), (True, ".standing")]
)
def test_a_tap_skips_to_my_decision_and_does_nothing_else(visit, server, phone, target):
    """A tap there would otherwise open a tavern, or land on an answer."""
    table = Client.host(server, ADA, EASY)
    play_to([table], "planning")
    table.play("ready")
    ada = visit(table.seat_link, moving=True, phone=phone)
    ada.next_step()
    # So the show cannot end by itself.
    ada.page.route("**/positions/*", lambda _: None)
    ada.page.evaluate("() => { AbortSignal.timeout = () => new AbortController().signal; }")
    end_turn(ada)
    expect(ada.page.locator(".table[data-mode=watching] [data-do=skip]")).to_be_visible()
    ada.check("watching")
    play_to([table], "evening")
    moves = history(table)
    ada.click_twice(target)
    expect(ada.page.locator(".prompt")).to_contain_text("Choose this round’s bonus")
    expect(ada.page.locator("dialog")).to_have_count(0)
    assert history(table) == moves


def test_reduced_motion_is_instant_and_the_speed_and_the_mute_are_remembered(visit, server):
    ada = visit(Client.host(server, ADA, {"name": "Bob"}).seat_link)
    ada.next_step()
    ada.page.evaluate(RECORDER)
    ada.click("[data-move=redraw]")
    expect(ada.page.locator(".prompt")).to_contain_text("Bob")
    assert (seen(ada, "mode"), seen(ada, "flying")) == (["live"], [False])
    ada.page.evaluate(COUNT_SOUNDS)
    ada.play("planning")
    ada.page.wait_for_function("() => sounds > 0")

    ada.do("mute")
    ada.do("menu")
    expect(ada.page.locator("[data-pace=instant]")).to_have_attribute("aria-pressed", "true")
    ada.click("[data-pace=fast]")
    ada.page.reload()
    expect(ada.page.locator("html")).to_have_attribute("data-speed", "fast")
    expect(ada.page.locator("[data-do=unmute]")).to_be_visible()
    ada.page.evaluate(COUNT_SOUNDS)
    ada.page.evaluate(RECORDER)
    ada.play("serving")
    ada.page.wait_for_function("() => states.some(state => state.flying)")
    assert ada.page.evaluate("sounds") == 0


def test_coming_back_i_can_watch_what_i_missed(visit, server):
    host = Client.host(server, ADA, OPEN)
    guest = host.guest()
    play_to([host, guest], "planning")
    bob = visit(guest.seat_link, moving=True)
    expect(bob.page.locator(".inn-sign")).to_contain_text("Bob’s tavern")
    with bob.away():
        placement = next(move for move in host.look()["legal"] if "cashbox" in move)
        for move in (placement, "ready", placement.replace("place", "serve"), "end"):
            host.play(move)
    bob.next_step()
    bob.check("missed")
    bob.page.evaluate(RECORDER)
    bob.do("watch-missed")
    bob.page.wait_for_function("() => states.some(state => state.flying)")
    bob.next_step()
    assert seen(bob, "sign")[-2:] == ["Ada’s tavern", "Bob’s tavern"]
    expect(bob.page.locator("[data-do=watch-missed]")).to_have_count(0)


def test_the_ending_waits_for_the_last_turn_and_counts_up(visit, server):
    table = seat_at(server, game_before("end", 8), [ADA, *[EASY] * 3])
    ada = visit(table.seat_link, moving=True)
    ada.do("menu")
    ada.click("[data-pace=fast]")
    ada.press("Escape")
    ada.page.evaluate(RECORDER)
    end_turn(ada)
    expect(ada.page.locator(".winner")).to_be_visible()
    seats = table.look()["view"]["seats"]
    states = ada.page.evaluate("states")
    counting = [state for state in states if state["totals"]]
    assert "Easy bot (3)’s tavern" in flew_in(ada)
    assert {state["mode"] for state in states[states.index(counting[0]) :]} == {"live"}
    assert (counting[0]["totals"], counting[0]["winner"]) == ([0] * 4, None)
    assert len(seen(ada, "totals")) > 4
    assert counting[-1]["totals"] == sorted((seat["score"] for seat in seats), reverse=True)

    nobles = seats[0]["score_parts"]["nobles"] // 10
    expect(ada.page.locator(".nobles-from b").first).to_have_text(f"{nobles} nobles:")
    sources = ada.page.locator(".nobles-from").first.locator("span").all_inner_texts()
    assert sum(int(source.split()[0]) for source in sources) == nobles
    expect(ada.page.locator(".final-tavern")).to_have_count(4)


def test_an_area_shows_what_tonights_cards_add_to_it(visit, server):
    game = game_before("draft", 6, 5, "crowded")
    seat = game.view(0).to_dict()["seats"][0]
    built = 2 if "brewer" in seat["upgraded"] else 1
    ada = visit(seat_at(server, game).seat_link)
    expect(ada.page.locator(".area-brewer .gives")).to_have_text(
        f"{built}+{seat['laid_out'].count('brewer')}"
    )


def test_the_gallery_shows_every_drawing(visit):
    ada = visit("#/gallery")
    expect(ada.page.locator(".shelf .card").first).to_be_visible()
    ada.page.wait_for_function("() => [...document.images].every(image => image.complete)")
    broken = (
        "[...document.images].filter(image => !image.naturalWidth).map(image => image.outerHTML)"
    )
    assert ada.page.evaluate(broken) == []
    ada.check("gallery")


def test_audio_is_started_within_a_tap_as_safari_demands(visit, server):
    ada = visit(seat_at(server, game_before("draft", 2)).seat_link, phone=True)
    ada.page.add_init_script(NOTE_AUDIO_STARTS)
    ada.page.reload()
    step = ada.next_step()
    assert ada.page.evaluate("starts") == []
    ada.take(step)
    assert ada.page.evaluate("starts") == ["click"]
