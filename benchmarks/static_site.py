"""Measures the static site's size, its start-up time, and how quickly it and its bots answer.

    python run.py bench static_site

See docs/benchmarks.md.
"""

import gzip
import shutil
import tempfile
from pathlib import Path
from statistics import median

import programs
from file_hosts import SITE, FileHost
from page import ROUNDS, SKIP_ANIMATIONS, report, whole_games
from playwright.sync_api import Browser, sync_playwright
from visitors import Visitor

PYODIDE = Path(__file__).parents[1] / "web/node_modules/pyodide"
STARTS = 9
MEGA = 1_000_000
BARE_FILES = {
    "index.html": "<script>new Worker('bare.js', {type: 'module'}).onmessage = () => up = performance.now()"
    "</script>",
    "bare.js": "import {loadPyodide} from './pyodide.mjs'; await loadPyodide(); postMessage(0)",
}
RECORD_PLAYABLE_TIME = """new MutationObserver(() => {
  if (document.querySelector('.table .lit')) window.up ??= performance.now();
}).observe(document, {subtree: true, childList: true, attributes: true})"""
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
MEDALS_SHOWN = "() => document.querySelector('.today .medal') && performance.now()"
# Records how long each job takes, with the round in which it was sent.
RECORD_JOB_TIMES = """window.jobs = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message, ...rest) {
  const sent = performance.now();
  const round = document.querySelector('.table h1')?.textContent.match(/Round (\\d)/);
  if (message.path?.[0] === 'think' && round) this.addEventListener('message', ({data}) => {
    if (data.id === message.id) jobs.push([+round[1], performance.now() - sent]);
  });
  post.call(this, message, ...rest);
}"""


def download_size() -> dict[str, float]:
    files = [path.read_bytes() for path in SITE.rglob("*") if path.is_file()]
    compressed = sum(min(len(content), len(gzip.compress(content))) for content in files)
    return {"compressed_mb": compressed / MEGA, "as_written_mb": sum(map(len, files)) / MEGA}


def ms_to_start(visitor: Visitor, url: str) -> float:
    visitor.page.goto(url)
    took: float = visitor.page.wait_for_function("() => window.up").json_value()
    visitor.page.goto("about:blank")
    return took


def starts(chromium: Browser, site: FileHost, bare: FileHost) -> dict[str, float]:
    """Time a first visit, then returns to a running game, alternating with bare Pyodide."""
    ada = Visitor(chromium, site.url)
    medals_ms = ada.page.wait_for_function(MEDALS_SHOWN).json_value()
    ada.page.wait_for_selector(".starting", state="detached")
    first = {"first_paint_ms": ada.page.evaluate(FIRST_PAINT), "medals_ms": medals_ms}
    first["python_ready_ms"] = ada.page.evaluate("performance.now()")
    ada.click("[data-level=level4]")
    ada.play("planning")
    ada.page.wait_for_function("() => navigator.serviceWorker.controller")
    ada.page.add_init_script(RECORD_PLAYABLE_TIME)
    game = ada.page.url
    ms_to_start(ada, bare.url)
    pairs = [(ms_to_start(ada, game), ms_to_start(ada, bare.url)) for _ in range(STARTS)]
    ada.page.context.close()
    return first | {
        "return_ms": median(ours for ours, _ in pairs),
        "bare_pyodide_ms": median(theirs for _, theirs in pairs),
        "return_percent_of_bare": 100 * median(ours / theirs for ours, theirs in pairs),
    }


def thinking(chromium: Browser, site: FileHost, level: int) -> dict[str, float]:
    """Time a bot over a game of Module 5, taking each round's longest job as its turn."""
    ada = Visitor(chromium, site.url, guided=False)
    ada.page.evaluate(RECORD_JOB_TIMES + "; 0")
    ada.set_up(5, "Ada", f"level{level}")
    ada.page.evaluate(SKIP_ANIMATIONS)
    ada.play()
    jobs = ada.page.evaluate("jobs")
    ada.page.context.close()
    rounds = [[ms for round_, ms in jobs if round_ == n] for n in range(1, ROUNDS + 1)]
    return {
        "level": level,
        "turn_median_ms": median(map(max, rounds)),
        "turn_max_ms": max(map(max, rounds[1:])),  # the first may have waited for its worker
        "whole_round_median_ms": median(map(sum, rounds)),
    }


def main() -> None:
    report(download_size())
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        shutil.copytree(PYODIDE, folder, dirs_exist_ok=True)
        for name, content in BARE_FILES.items():
            Path(folder, name).write_text(content, encoding="utf-8")
        chromium = playwright.chromium.launch(executable_path=programs.browser(playwright))
        with FileHost() as site, FileHost(folder) as bare:
            report(starts(chromium, site, bare))
            report(whole_games(chromium, site.url, "laptop"))
            for level in (4, 8):
                report(thinking(chromium, site, level))


if __name__ == "__main__":
    main()
