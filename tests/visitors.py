"""A person at the page, who only clicks what is on screen. KARCZMA_SHOTS=FOLDER keeps screenshots."""

import os
import time
from contextlib import contextmanager
from copy import copy
from pathlib import Path

from playwright.sync_api import expect
from sights import FONT_SIZES, PHONES, WINDOWS

from karczma.bots._players.levels import BOTS

expect.set_options(timeout=60_000)

AXE = Path(__file__).parents[1] / "web/node_modules/axe-core/axe.min.js"
_VIOLATIONS = "axe.run({resultTypes: ['violations']}).then(found => found.violations)"

# What a sensible player would click next, in order. A dialog comes first.
NEXT = [
    "dialog .choices button:last-child",
    ".decision [data-move=keep]",
    ".decision .lit",
    ".tavern .lit[data-move^=place]",
    ".controls [data-do=serve]",
    ".upgrade.lit",
    ".market .lit[data-move^=nobles]",
    ".market .stall:first-child .lit",
    ".market .stall:last-child .lit",
    ".controls [data-do=end]",
]
FIND = """selectors => {
  const table = document.querySelector('.table');
  if (!table || table.dataset.busy === 'true' || table.dataset.mode === 'watching') return null;
  if (document.querySelector('.end')) return {phase: 'over'};
  const selector = selectors.find(s => document.querySelector(s));
  return selector ? {selector, ...table.dataset} : null;
}"""

_NOTHING_FADES = """() => !document.getAnimations().some(({playState, effect}) =>
  playState === 'running' && effect.getComputedTiming().endTime < Infinity
  && effect.getKeyframes().some(frame => 'opacity' in frame))"""

_HURRY = f"""async ([selectors, until, seconds]) => {{
  let deadline = Date.now() + 1000 * seconds;
  while (Date.now() < deadline) {{
    await new Promise(requestAnimationFrame);
    const step = ({FIND})(selectors);
    if (!step) continue;
    if (step.phase === until) return;
    if (step.phase === 'over') break;
    [...document.querySelectorAll(step.selector)].at(-1).click();
    deadline = Date.now() + 1000 * seconds;
  }}
  throw new Error(`the game never reached the phase ${{until}}`);
}}"""
_STEP_SECONDS = 60

_NO_GUIDE = """localStorage['karczma.1.preferences'] ??= '{"noGuide": true}'"""

DOUBLE_CLICK_SECONDS = 0.18
_NOTE_INPUT = """for (const type of ['click', 'keydown'])
  addEventListener(type, event => { window[`last_${type}`] = event; }, true)"""
# The page takes a second click, soon after and near the first, for half of a double click.
_TAKE_A_BREATH = """async (target, type) => {
  const last = window[`last_${type ?? 'click'}`];
  if (!last) return;
  target.scrollIntoViewIfNeeded();
  const {x, y, width, height} = target.getBoundingClientRect();
  const far = Math.hypot(x + width / 2 - last.clientX, y + height / 2 - last.clientY) > 60;
  if (!far) await new Promise(go => setTimeout(go, last.timeStamp + 360 - performance.now()));
}"""


def _tap(x, y, touch):
    if touch:
        command = "Input.dispatchTouchEvent"
        yield command, {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
        yield command, {"type": "touchEnd", "touchPoints": []}
    else:
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
            yield "Input.dispatchMouseEvent", event


class Visitor:
    def __init__(
        self,
        chromium,
        url,
        *,
        phone=False,
        locale="en-GB",
        window=None,
        moving=False,
        guided=True,
        timezone=None,
    ):
        window = window or ("phone" if phone else "laptop")
        self.phone, self.clicks, self.errors, self.checked = window in PHONES, 0, [], set()
        context = chromium.new_context(
            viewport=dict(zip(("width", "height"), WINDOWS[window], strict=True)),
            locale=locale,
            timezone_id=timezone,
            has_touch=self.phone,
            reduced_motion="no-preference" if moving else "reduce",
            forced_colors="active" if window == "forced-colours" else "none",
        )
        self.font_size = FONT_SIZES.get(window)
        context.set_default_timeout(60_000)
        context.add_init_script(_NOTE_INPUT)
        if not guided:
            context.add_init_script(_NO_GUIDE)
        self._open(context, url)
        if not locale.startswith("en"):  # the page is drawn once its translation has come
            self.page.wait_for_selector("#app > *", state="attached")

    def _open(self, context, url):
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", self._hear)
        if self.font_size:
            sizes = {"fontSizes": {"standard": self.font_size}}
            context.new_cdp_session(self.page).send("Page.setFontSizes", sizes)
        self.page.goto(url)

    def in_a_new_tab(self):
        twin = copy(self)
        twin._open(self.page.context, self.page.url)
        return twin

    def _hear(self, message):
        expected = (
            "Failed to load resource",
            "WebSocket connection",
        )  # refusals and lost connections
        if message.type == "error" and not message.text.startswith(expected):
            self.errors.append(message.text)

    def click(self, selector, last=False):
        self.clicks += 1
        target = self.page.locator(selector)
        target = target.last if last else target.first
        target.evaluate(_TAKE_A_BREATH)
        target.tap() if self.phone else target.click()

    def click_twice(self, selector):
        """On one spot, whatever has come to lie there by the second time."""
        target = self.page.locator(selector).first
        target.hover(trial=True)
        target.evaluate(_TAKE_A_BREATH)
        box = target.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        session = self.page.context.new_cdp_session(self.page)
        first = time.time()
        for pause in (0, DOUBLE_CLICK_SECONDS):
            time.sleep(pause)
            # The time is stated, so that a busy machine cannot make two slow clicks of it.
            for command, event in _tap(x, y, self.phone):
                session.send(command, event | {"timestamp": first + pause})
        self.page.wait_for_timeout(2000 * DOUBLE_CLICK_SECONDS)

    def press(self, key):
        self.page.locator("body").evaluate(_TAKE_A_BREATH, "keydown")
        self.page.keyboard.press(key)

    def choose(self, label):
        self.click(f"dialog .choices button:has-text('{label}')")

    def do(self, action):
        self.click(f"[data-do={action}]")

    @contextmanager
    def away(self):
        address = self.page.url
        self.page.goto("about:blank")
        yield
        self.page.goto(address)

    def text(self, selector):
        return self.page.locator(selector).first.inner_text()

    def first_game(self):
        self.do("play")
        self.do("begin")

    def set_up(self, module, *seats, switches=(), twist=None):
        self.click("a[href='#/new']")
        self.click(f"input[name=module][value='{module}']")
        for number, seat in enumerate(seats):
            if number > 1:
                self.do("add-seat")
            is_kind = seat in ("open", *BOTS)
            self.page.select_option(f"[name=seat{number}]", seat if is_kind else "person")
            if not is_kind:
                self.page.fill(f"[name=name{number}]", seat)
        for switch in switches:
            self.click(f"[name={switch}]")
        if twist:
            self.click(".twists summary")
            self.click(f"[name=twist][value={twist}]")
        self.check("setup")
        self.click("[type=submit]")

    def next_step(self, wait=True):
        if not wait:
            return self.page.evaluate(FIND, NEXT)
        return self.page.wait_for_function(FIND, arg=NEXT).json_value()

    def take(self, step):
        """Of the things on offer, it takes the last, which is usually the dearest."""
        self.click(step["selector"], last=True)

    def play(self, until="over", inspect=False):
        while (step := self.next_step())["phase"] != until:
            if inspect:
                self.check(f"{step['phase']}-{NEXT.index(step['selector'])}")
            self.take(step)

    def hurry(self, until="over"):
        """Make the moves of `play` from a script in the page, which is quicker than a pointer."""
        self.page.evaluate(_HURRY, [NEXT, until, _STEP_SECONDS])

    def check(self, screen):
        """Once for each screen: nothing serious for axe-core, and nothing out of the window."""
        if screen in self.checked:
            return
        self.checked.add(screen)
        if folder := os.environ.get("KARCZMA_SHOTS"):
            test = os.environ["PYTEST_CURRENT_TEST"].split("::test_")[1][:14]
            self.page.screenshot(
                path=f"{folder}/{test}-{'phone' if self.phone else 'desk'}-{screen}.png"
            )
        if not self.page.evaluate("!!window.axe"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        self.page.wait_for_function(_NOTHING_FADES)  # a text has little contrast as it fades in
        for found in self.page.evaluate(_VIOLATIONS):
            if found["impact"] in ("serious", "critical"):
                self.errors.append(
                    (
                        screen,
                        found["id"],
                        found["nodes"][0]["html"][:150],
                        found["nodes"][0]["failureSummary"],
                    )
                )
        overflowing = self.page.evaluate(
            """() => [document.documentElement, ...document.querySelectorAll('.tab, dialog, .wide > *')]
              .filter(e => e.scrollWidth > e.clientWidth + 1 ||
                (e.matches('html:has(.table.wide), .table.wide > .tavern') &&
                 e.scrollHeight > e.clientHeight + 1))
              .filter(e => !e.matches('.unseen')).map(e => e.className || e.tagName)"""
        )
        self.errors += [(screen, "overflows", name) for name in overflowing]
