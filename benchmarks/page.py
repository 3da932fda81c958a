"""Measures the first page's size, how soon a click is answered, and how smoothly a round plays.

    python run.py bench page [WINDOW]

Module 5 against three bots, at the normal speed. See docs/benchmarks.md.
"""

import json
import sys
import tempfile
from collections import defaultdict
from statistics import fmean, median, quantiles
from typing import NamedTuple

import programs
from playwright.sync_api import Browser, sync_playwright
from servers import Server
from sights import game_before, seat_at
from visitors import Visitor

ROUNDS = 8
WATCHED_ROUNDS = (5, 6, 7)
IDLE_MS = 2000
GAMES = 3
READING_MS = 5000  # before a game's first click, while the bots' workers start
IN_TIME_MS = 100
# Times each click until the first frame that shows a newer version. It also records every frame,
# and how long the page spends animating earlier moves.
STOPWATCH = """() => {
  Object.assign(window, {delays: [], gaps: [], watched: 0});
  let clicked = null, last = null;
  addEventListener('click', event => {
    const control = event.target.closest('[data-do], button') ?? event.target;
    clicked = {at: event.timeStamp, action: control.dataset.do ?? control.classList[0]};
  }, true);
  new MutationObserver(() => {
    const click = clicked;
    clicked = null;
    const shown = () => delays.push([click.action, performance.now() - click.at]);
    if (click) requestAnimationFrame(() => setTimeout(shown));
  }).observe(document.body, {subtree: true, attributeFilter: ['data-version']});
  const table = document.querySelector('.table'), air = document.querySelector('.flights');
  const note = now => {
    const watching = table.dataset.mode === 'watching';
    if (last) gaps.push([now - last, watching || air.hasChildNodes()]);
    if (last && watching) watched += now - last;
    last = now;
    requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
}"""
SKIP_ANIMATIONS = """setInterval(() => {
  if (document.querySelector('dialog')) return;  // the key would close it
  document.body.dispatchEvent(new KeyboardEvent('keydown', {key: 'Escape'}));
}, 200)"""
BYTES_LOADED = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"


def percentile_95(values: list[float]) -> float:
    return quantiles(values, n=20)[-1]


def by_action(clicks: list[tuple[str, float]]) -> dict[str, list[float]]:
    times = defaultdict(list)
    for action, took in clicks:
        times[action].append(took)
    return times


class TimedGame(NamedTuple):
    bytes_loaded: int  # for the first page
    clicks: int
    delays: list[tuple[str, float]]  # for each click that changes the game, its kind and its time


def timed_game(chromium: Browser, url: str, window: str) -> TimedGame:
    """Time the clicks of a whole game, in which every animation is skipped."""
    # Polish needs more of the fonts.
    ada = Visitor(chromium, url, locale="pl", window=window, moving=True)
    ada.page.wait_for_load_state("networkidle")
    bytes_loaded = ada.page.evaluate(BYTES_LOADED)
    ada.checked.add("setup")
    ada.set_up(5, "Ada", "level4", "level4", "level4")
    ada.next_step()
    ada.page.wait_for_timeout(READING_MS)
    ada.clicks = 0
    ada.page.evaluate(STOPWATCH)
    ada.page.evaluate(SKIP_ANIMATIONS)
    ada.play()
    delays = ada.page.evaluate("delays")
    ada.page.context.close()
    return TimedGame(bytes_loaded, ada.clicks, delays)


def whole_games(chromium: Browser, url: str, window: str) -> dict[str, float]:
    games = [timed_game(chromium, url, window) for _ in range(GAMES)]
    clicks = [click for game in games for click in game.delays]
    delays = [took for _, took in clicks]
    return {
        "first_page_kb": games[0].bytes_loaded / 1000,
        "clicks_timed": len(delays),
        "click_median_ms": median(delays),
        "click_p95_ms": percentile_95(delays),
        "click_max_ms": max(delays),
        "percent_of_clicks_in_time": 100 * sum(took <= IN_TIME_MS for took in delays) / len(delays),
        "clicks_a_round": fmean(game.clicks for game in games) / ROUNDS,
        **{f"{action}_median_ms": median(times) for action, times in by_action(clicks).items()},
    }


def watched_round(chromium: Browser, server: Server, window: str, round_: int) -> dict[str, float]:
    """Measure the animated frames from one draft to the next, with nothing skipped."""
    link = seat_at(server, game_before("draft", round_)).seat_link
    ada = Visitor(chromium, f"{server.url}/{link}", window=window, moving=True)
    ada.next_step()
    ada.page.evaluate(STOPWATCH)
    ada.page.wait_for_timeout(IDLE_MS)
    idle = median(gap for gap, _ in ada.page.evaluate("gaps.splice(0)"))
    ada.play("planning")
    ada.play("draft")
    frames = [round(gap / idle) for gap, moving in ada.page.evaluate("gaps") if moving]
    watched = ada.page.evaluate("watched")
    ada.page.context.close()
    return {
        "round": round_,
        "idle_frame_ms": idle,
        "frames": len(frames),
        "percent_within_two_idle_frames": 100 * sum(took <= 2 for took in frames) / len(frames),
        "longest_in_idle_frames": max(frames),
        "watched_s": watched / 1000,
    }


def report(figures: dict[str, float]) -> None:
    print(json.dumps({name: round(figure, 1) for name, figure in figures.items()}), flush=True)


def main(window: str = "laptop") -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"sqlite:///{folder}/games.sqlite3", seeded=True) as server,
        sync_playwright() as playwright,
    ):
        chromium = playwright.chromium.launch(executable_path=programs.browser(playwright))
        report(whole_games(chromium, server.url, window))
        for round_ in WATCHED_ROUNDS:
            report(watched_round(chromium, server, window, round_))


if __name__ == "__main__":
    main(*sys.argv[1:2])
