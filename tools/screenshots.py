"""Pictures of the table to judge it by: early and late games at each size, and strips of frames.

    python run.py screenshots FOLDER [NAME ...]

A name is a window of `tests/sights.py`, `pages`, `guide`, `coach` or `strips`; with none, all are taken.
A language among the names, such as `de`, replaces each window's own. Controls that are covered, cut off
or out of reach are listed, and so are texts that are clipped, covered or too small.
"""

import sys
import tempfile
from pathlib import Path
from typing import Any

import programs
from playwright.sync_api import Browser, ViewportSize, sync_playwright
from servers import Server
from sights import PHONES, WINDOWS, faults_on, game_before, seat_at
from visitors import Visitor

from karczma import Game
from karczma._texts import LANGUAGES

# The verb that the player is about to use, the round, the module and the set.
MOMENTS = {
    "early-draft": ("draft", 1, 1),
    "early-plan": ("place", 1, 1),
    "early-spend": ("recruit", 2, 5),
    "signature": ("sign", 2, 5),
    "late-redraw": ("keep", 7, 5),
    "late-draft": ("draft", 7, 5),
    "late-plan": ("ready", 7, 5),
    "late-spend": ("recruit", 7, 5),
    "crowded-plan": ("ready", 6, 5, "crowded"),
    "unusual-draft": ("draft", 4, 5, "unusual"),
    "unusual-spend": ("recruit", 4, 5, "unusual"),
    "late-upgrade": ("choose", 8, 5),
    "start": ("start", 0, 5),
    "over": ("nothing", 8, 5),
}
# The same, with what is then clicked and for how many seconds it is filmed.
FILMS = {
    "rivals": (("end", 5, 5), "[data-do=end]", 10),
    "deal": (("end", 6, 5), "[data-do=end]", 3.5),
    "serving": (("ready", 4, 2), "[data-do=serve]", 2.4),
    "draft": (("keep", 7, 5), "[data-move=keep]", 1.8),
    "ending": (("end", 8, 5), "[data-do=end]", 12),
}
# A moment, and then pictures: the name of each, what is clicked for it, and what it waits for.
COACHING = [
    (("place", 5), [("hint", "[data-do=hint]", ".key")]),
    (
        ("nothing", 8),
        [
            ("review", "[data-do=review]", ".lesson"),
            ("mistake", "[data-do=show-moment]", ".mistake"),
            ("retry", "[data-do=retry]", ".trial"),
        ],
    ),
]
# The address of each page, and what shows that it has loaded.
PAGES = {
    "": ".hero",
    "learn/1": ".learn",
    "learn/3": ".learn",
    "new": "form",
    "challenges": ".signs",
    "strategy": ".strategy",
    "rules/5": ".rulebook",
    "gallery": ".shelf",
}
PAGE_WINDOWS = ("laptop", "phone", "short-phone", "phone-200", "forced-colours")
GUIDED_WINDOWS = ("laptop", "phone", "short-phone", "sideways-640", "phone-150")
GUIDED_STEPS = 24
# The other windows are in English.
LOCALES = {
    "phone": "pl-PL",
    "tablet": "pl-PL",
    "sideways-640": "pl-PL",
    "short-phone": "de-DE",
    "sideways-740": "de-DE",
    "laptop-200": "de-DE",
}
FRAMES, FRAMES_A_STRIP, STRIP_COLUMNS = 24, 12, 3
SETTLING_MS = 500
STRIP_WINDOW: ViewportSize = {"width": 2100, "height": 400}


class Screenshots:
    def __init__(self, chromium: Browser, server: Server, folder: Path, language: str) -> None:
        self.chromium, self.server, self.folder = chromium, server, folder
        self.language = language

    def visit(self, window: str, game: Game | None = None, moving: bool = False) -> Visitor:
        return self.open_link(window, seat_at(self.server, game).seat_link if game else "", moving)

    def open_link(
        self, window: str, link: str, moving: bool = False, guided: bool = False
    ) -> Visitor:
        locale = self.language or LOCALES.get(window, "en-GB")
        options = {"window": window, "locale": locale, "moving": moving, "guided": guided}
        return Visitor(self.chromium, f"{self.server.url}/{link}", **options)

    def capture(self, visitor: Visitor, name: str, whole: bool = False) -> None:
        visitor.page.wait_for_load_state("networkidle")
        visitor.page.screenshot(path=self.folder / f"{name}.png", full_page=whole)
        for fault in [*visitor.errors, *faults_on(visitor.page)]:
            print(f"{name}: {fault}")

    def moments(self, window: str) -> None:
        for name, moment in MOMENTS.items():
            visitor = self.visit(window, game_before(*moment))
            visitor.next_step()
            self.capture(visitor, f"{window}-{name}")
            if window in PHONES and name == "signature":
                visitor.click("[data-tab=market]")
                self.capture(visitor, f"{window}-signature-market")
            if window in PHONES and name == "late-spend":
                for tab in ("tavern", "market", "tracks", "rivals"):
                    visitor.click(f"[data-tab={tab}]")
                    self.capture(visitor, f"{window}-tab-{tab}")
            visitor.page.context.close()

    def pages(self) -> None:
        for window in PAGE_WINDOWS:
            visitor = self.visit(window)
            for path, awaited in PAGES.items():
                visitor.page.goto(f"{self.server.url}/#/{path}")
                visitor.page.wait_for_selector(awaited)
                name = f"{window}-page-{path.replace('/', '') or 'first'}"
                # A picture of the whole page would reset the font size.
                self.capture(visitor, name, whole=not visitor.font_size)
            visitor.page.context.close()

    def guide(self) -> None:
        """Take the beginning of a guided first game, at each new tip."""
        for window in GUIDED_WINDOWS:
            visitor = self.open_link(window, "", guided=True)
            visitor.first_game()
            seen = set()
            for _ in range(GUIDED_STEPS):
                step = visitor.next_step()
                tips = visitor.page.locator("[data-tip]")
                if tips.count() and (tip := tips.get_attribute("data-tip")) not in seen:
                    seen.add(tip)
                    visitor.page.wait_for_selector(".recommended.aside", state="detached")
                    self.capture(visitor, f"{window}-guide-{tip}")
                visitor.take(step)
            visitor.page.context.close()

    def coach(self) -> None:
        for moment, steps in COACHING:
            link = seat_at(self.server, game_before(*moment)).seat_link
            for window in WINDOWS:
                visitor = self.open_link(window, link)
                for name, control, awaited in steps:
                    visitor.click(control)
                    visitor.page.wait_for_selector(awaited)
                    self.capture(visitor, f"{window}-{name}")
                visitor.page.context.close()

    def strips(self) -> None:
        for name, (moment, control, seconds) in FILMS.items():
            visitor = self.visit("laptop", game_before(*moment), moving=True)
            visitor.next_step()
            frames = film(visitor, control, seconds)
            visitor.page.context.close()
            for first in range(0, FRAMES, FRAMES_A_STRIP):
                number = first // FRAMES_A_STRIP + 1
                self.strip(f"strip-{name}-{number}", frames[first : first + FRAMES_A_STRIP])

    def strip(self, name: str, frames: list[tuple[float, str]]) -> None:
        page = self.chromium.new_page(viewport=STRIP_WINDOW)
        cells = "".join(
            f'<div>{time:.1f} s<img width="100%" src="data:image/jpeg;base64,{picture}"></div>'
            for time, picture in frames
        )
        style = f"display: grid; gap: 6px; grid-template-columns: repeat({STRIP_COLUMNS}, 1fr)"
        page.set_content(f'<body style="{style}">{cells}</body>')
        page.screenshot(path=self.folder / f"{name}.png", full_page=True)
        page.close()


def film(visitor: Visitor, control: str, seconds: float) -> list[tuple[float, str]]:
    """Click a control and return evenly spaced frames, each with its time.

    This uses a screencast, since taking screenshots would slow the page.
    """
    devtools = visitor.page.context.new_cdp_session(visitor.page)
    frames_seen: list[tuple[float, str]] = []

    def keep(frame: dict[str, Any]) -> None:
        frames_seen.append((frame["metadata"]["timestamp"], frame["data"]))
        devtools.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    devtools.on("Page.screencastFrame", keep)
    devtools.send("Page.startScreencast", {"format": "jpeg", "quality": 80, "everyNthFrame": 3})
    visitor.page.wait_for_timeout(SETTLING_MS)
    visitor.click(control)
    if visitor.page.locator("dialog").count():
        visitor.click("dialog .choices button:last-child")
    start = visitor.page.evaluate("Date.now()") / 1000
    visitor.page.wait_for_timeout(seconds * 1000)
    devtools.remove_listener("Page.screencastFrame", keep)
    times = [seconds * step / (FRAMES - 1) for step in range(FRAMES)]
    shown = [
        [picture for at, picture in frames_seen if at <= start + time] or [frames_seen[0][1]]
        for time in times
    ]
    return [(time, pictures[-1]) for time, pictures in zip(times, shown, strict=True)]


def main(folder: Path, names: list[str]) -> None:
    language = next((name for name in names if name in LANGUAGES), "")
    names = [name for name in names if name != language]
    known = [*WINDOWS, "pages", "guide", "coach", "strips"]
    if unknown := set(names) - set(known):
        sys.exit(f"{', '.join(sorted(unknown))}: the names are {', '.join(known)}.")
    folder.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as data,
        Server(f"sqlite:///{data}/games.sqlite3", seeded=True) as server,
        sync_playwright() as playwright,
    ):
        chromium = playwright.chromium.launch(executable_path=programs.browser(playwright))
        screenshots = Screenshots(chromium, server, folder, language)
        for name in names or known:
            if name in WINDOWS:
                screenshots.moments(name)
            else:
                {
                    "pages": screenshots.pages,
                    "guide": screenshots.guide,
                    "coach": screenshots.coach,
                    "strips": screenshots.strips,
                }[name]()


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), sys.argv[2:])
