"""Measures the wait for a game's review, for a hurried player and for one who pauses.

    python run.py bench review [server] [site]

See docs/benchmarks.md.
"""

import json
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from statistics import median
from time import monotonic, sleep

import programs
import psutil
from file_hosts import FileHost
from page import SKIP_ANIMATIONS
from playwright.sync_api import Browser, sync_playwright
from servers import Server, family
from visitors import FIND, NEXT, Visitor

from karczma import Game
from karczma._game import record_of
from karczma._hosting.background_analysis import PAUSE_SECONDS
from karczma._records import format as saved
from karczma._records.format import Player
from karczma.bots._players.turns import moves_for

SEED, MODULE, LAST_ROUND = 1, 5, 8
QUIET_SECONDS = PAUSE_SECONDS + 0.7  # longer than any gap in work that is not yet done
POLL_SECONDS = 0.03
END_TURN = NEXT[-1]
# Clicks, and notes when the game first and last moved before the next click is possible.
CLICK = f"""async selectors => {{
  const find = () => ({FIND})(selectors);
  let {{selector, version}} = find();
  const start = performance.now(), changes = [];
  [...document.querySelectorAll(selector)].at(-1).click();
  do {{
    await new Promise(requestAnimationFrame);
    const shown = document.querySelector('.table').dataset.version;
    if (shown !== version) changes.push((window.lastMove = performance.now()) - start);
    version = shown;
  }} while (!find());
  return changes;
}}"""
OPEN_REVIEW = """async () => {
  const shown = async selector => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    return document.querySelector(selector);
  };
  (await shown('[data-do=review]')).click();
  await shown('.story');
  await shown('.lesson');
  return (performance.now() - lastMove) / 1000;
}"""
RECORD_ANALYSIS_JOBS = """() => {
  window.jobs = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.path?.[0] === 'think' && atob(message.argumentList[0].value).includes('analysis')) {
      const job = {start: performance.now()};
      jobs.push(job);
      this.addEventListener('message', ({data}) => {
        if (data.id === message.id) job.end = performance.now();
      });
    }
    post.call(this, message, ...rest);
  };
}"""
JOB_SECONDS = (
    "jobs.reduce((sum, {start, end}) => sum + (end ?? performance.now()) - start, 0) / 1000"
)
Spent = Callable[[], float]  # returns the seconds that workers have spent on analysis


def game_before_the_last_two_rounds() -> bytes:
    """Return a saved game in which the person has the second seat, and has played as `level5` does."""
    game = Game(2, MODULE, SEED)
    while game.round < LAST_ROUND - 1:
        for move in moves_for("level5", SEED, game.view(game.to_move)):
            game.play(move)
    return saved.dump(record_of(game)._replace(seats=[Player(bot="normal"), Player(name="Ada")]))


def low_priority_seconds(server: Server) -> float:
    """Return the CPU time of the server's workers for analyses, which alone have a lower priority here."""
    main, *workers = family(server.process)
    seconds = 0.0
    for worker in workers:
        with suppress(psutil.NoSuchProcess):
            seconds += sum(worker.cpu_times()[:2]) if worker.nice() != main.nice() else 0
    return seconds


def wait_for_work(spent: Spent) -> bool:
    """Wait until the background work is running, and say whether it is."""
    before, deadline = spent(), monotonic() + QUIET_SECONDS
    while monotonic() < deadline:
        sleep(POLL_SECONDS)
        if spent() > before:
            return True
    return False


def wait_until_idle(spent: Spent) -> None:
    while wait_for_work(spent):
        pass


def play_to_the_last_round(ada: Visitor, spent: Spent, is_paced: bool) -> dict[str, float]:
    """Time each click until it is answered and, if the bot then moves, until it has moved."""
    clicks, bots, beside_a_job = [], [], 0
    while f"Round {LAST_ROUND}" not in ada.text(".table h1"):
        step = ada.next_step()
        is_working = is_paced and wait_for_work(spent)
        if changes := ada.page.evaluate(CLICK, NEXT):
            clicks.append(changes[0])
            beside_a_job += is_working
            if step["phase"] == "draft" or step["selector"] == END_TURN:
                bots.append(changes[-1])
    return {
        "clicks": len(clicks),
        "clicks_beside_a_job": beside_a_job,
        "click_median_ms": median(clicks),
        "click_max_ms": max(clicks),
        "bot_median_ms": median(bots),
    }


def play_to(ada: Visitor, phase: str) -> None:
    while ada.next_step()["phase"] != phase:
        ada.page.evaluate(CLICK, NEXT)


def measure(ada: Visitor, spent: Spent, is_paced: bool) -> dict[str, float]:
    ada.page.evaluate(SKIP_ANIMATIONS)
    content = game_before_the_last_two_rounds()
    ada.page.set_input_files(
        "[name=saved-game]",
        {"name": "game.json", "mimeType": "application/json", "buffer": content},
    )
    ada.next_step()
    figures = play_to_the_last_round(ada, spent, is_paced)
    play_to(ada, "planning")
    if is_paced:
        wait_until_idle(spent)
    figures["background_s"] = spent()
    play_to(ada, "over")
    figures["wait_s"] = ada.page.evaluate(OPEN_REVIEW)
    figures["work_at_the_end_s"] = spent() - figures["background_s"]
    ada.page.context.close()
    return {name: round(figure, 2) for name, figure in figures.items()}


def on_a_server(chromium: Browser, is_paced: bool) -> dict[str, float]:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"sqlite:///{folder}/games.sqlite3") as server,
    ):
        ada = Visitor(chromium, server.url, guided=False)
        return measure(ada, partial(low_priority_seconds, server), is_paced)


def on_the_site(chromium: Browser, is_paced: bool) -> dict[str, float]:
    with FileHost() as site:
        ada = Visitor(chromium, site.url, guided=False)
        ada.page.evaluate(RECORD_ANALYSIS_JOBS)
        return measure(ada, partial(ada.page.evaluate, JOB_SECONDS), is_paced)


HOSTS = {"server": on_a_server, "site": on_the_site}


def main(hosts: list[str]) -> None:
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=programs.browser(playwright))
        for host in hosts or HOSTS:
            for is_paced in (False, True):
                figures = HOSTS[host](chromium, is_paced)
                print(json.dumps({"host": host, "paced": is_paced} | figures), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
