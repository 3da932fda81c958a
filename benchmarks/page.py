"""The weight of the first page, and how soon a click is answered on screen, over a whole game."""

import json
import tempfile
from statistics import median, quantiles

import programs
from playwright.sync_api import sync_playwright
from servers import Server
from visitors import Visitor

# From a click to the first frame drawn after the table shows a newer version.
STOPWATCH = """() => {
  window.delays = [];
  let clicked = null;
  addEventListener('click', event => { clicked = event.timeStamp; }, true);
  new MutationObserver(() => {
    const since = clicked;
    clicked = null;
    if (since) requestAnimationFrame(() => setTimeout(() => delays.push(performance.now() - since)));
  }).observe(document.body, {subtree: true, attributeFilter: ['data-version']});
}"""
WEIGHT = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"sqlite:///{folder}/games.sqlite3", seeded=True) as server,
        sync_playwright() as playwright,
    ):
        chromium = playwright.chromium.launch(executable_path=programs.browser(playwright))
        ada = Visitor(chromium, server.url, locale="pl")  # Polish needs more of the fonts
        ada.page.wait_for_load_state("networkidle")
        weight = ada.page.evaluate(WEIGHT)
        ada.checked.add("setup")
        ada.set_up(5, "Ada", "normal", "normal", "normal")
        ada.next_step()
        ada.clicks = 0
        ada.page.evaluate(STOPWATCH)
        ada.play()
        delays = ada.page.evaluate("delays")
    figures = {
        "first_page_kb": weight / 1000,
        "click_median_ms": median(delays),
        "click_p95_ms": quantiles(delays, n=20)[18],
        "click_max_ms": max(delays),
        "clicks_a_round": ada.clicks / 8,
    }
    print(json.dumps({name: round(figure, 1) for name, figure in figures.items()}))


if __name__ == "__main__":
    main()
