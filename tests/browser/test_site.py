"""The game as static files: all in the browser, from a host that only hands out files."""

import hashlib
import json
import re
import shutil
from base64 import b64encode

import pytest
from file_hosts import PATH
from playwright.sync_api import expect
from scenes import DATA
from servers import until

from karczma import Game
from karczma._components import reading

pytestmark = pytest.mark.integration

KEPT_FOR_OFFLINE = "navigator.serviceWorker.controller?.state === 'activated'"
STORED_GAMES = """() => new Promise(done => {
  indexedDB.open('karczma').onsuccess = ({target: {result: database}}) => {
    database.transaction('games').objectStore('games').getAll().onsuccess = ({target}) => {
      database.close();
      done(target.result);
    };
  };
})"""
STORE_AS_VERSION_1 = """games => new Promise(done => {
  const opening = indexedDB.open('karczma', 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore('games', {keyPath: 'id'});
    for (const game of games) store.put(game);
  };
  opening.onsuccess = () => done(opening.result.close());
})"""
FAIL = """([methods, error]) => {
  const parts = methods.map(([kind, name]) => [self[kind].prototype, name, self[kind].prototype[name]]);
  for (const [owner, name] of parts) owner[name] = () => { throw new DOMException('', error); };
  self.mend = () => parts.forEach(([owner, name, usual]) => { owner[name] = usual; });
}"""
FULL = [[["IDBObjectStore", "put"]], "QuotaExceededError"]
BLOCKED = [[["IDBFactory", "open"], ["IDBDatabase", "transaction"]], "SecurityError"]
# Until it tries to write, the worker reads the game as it first saw it: two tabs at their worst.
FALL_BEHIND = """() => new Promise(hasLooked => {
  const usual = IDBObjectStore.prototype.get;
  let seen;
  IDBObjectStore.prototype.get = function (key) {
    const request = usual.call(this, key);
    if (this.transaction.mode === 'readwrite') IDBObjectStore.prototype.get = usual;
    else if (seen) Object.defineProperty(request, 'result', {value: seen});
    else request.addEventListener('success', () => hasLooked(!!(seen = request.result)));
    return request;
  };
})"""
END_THE_NEXT_THINKER = """() => {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.path?.[0] !== 'think') return post.call(this, message, ...rest);
    Worker.prototype.postMessage = post;
    this.terminate();
  };
}"""
INSTALL = """async () => {
  const {installing} = await navigator.serviceWorker.register('./offline.js');
  return new Promise(done => { installing.onstatechange = () => done(installing.state); });
}"""
OPEN_TABS = (
    "navigator.locks.query().then(({held}) => held.filter(({name}) => /tab$/.test(name)).length)"
)


@pytest.fixture
def address(site):
    return site.url.removesuffix("/")


def worker(visitor, name):
    return next(worker for worker in visitor.page.workers if f"/{name}.worker" in worker.url)


def stored_moves(visitor):
    [game] = visitor.page.evaluate(STORED_GAMES)
    return game["moves"].splitlines()


def placed(visitor):
    return expect(visitor.page.locator(".placed .die"))


def at_the_first_turn(visit):
    ada = visit("#/learn/1")
    ada.do("begin")
    ada.hurry("planning")
    return ada


def test_a_whole_game_is_played_offline_and_replays_on_the_native_engine(visit, site):
    site.let_python_through.clear()
    ada = visit(phone=True)
    page, asked = ada.page, []
    page.context.on("request", lambda request: asked.append(request.url))
    expect(page.locator(".starting")).to_contain_text("0%")
    expect(page.locator(".today .medal")).to_have_count(3)
    ada.check("fetching")
    ada.do("play")
    site.let_python_through.set()
    ada.do("begin")
    ada.hurry("planning")
    page.wait_for_function(f"() => {KEPT_FOR_OFFLINE}")
    assert [url for url in asked if not url.startswith((site.url, "data:"))] == []
    assert [path for path in site.asked if not path.startswith(PATH)] == []

    browser = page.context.new_cdp_session(page)
    app = browser.send("Page.getAppManifest")
    assert (app["errors"], app["manifest"]["startUrl"]) == ([], site.url)

    site.is_down = True
    browser.send("Network.clearBrowserCache")
    ada.take(ada.next_step())
    placed(ada).to_have_count(1)
    page.reload()
    placed(ada).to_have_count(1)
    ada.hurry()
    with page.expect_download() as download:
        ada.do("download")
    scores = sorted(Game.load(download.value.path()).scores(), reverse=True)
    expect(page.locator(".scores .total")).to_have_text([*map(str, scores)])
    ada.do("review")
    page.wait_for_selector(".lesson", timeout=300_000)
    expect(page.locator(".table")).to_contain_text("thinks less")
    ada.check("review")
    page.evaluate("location.hash = '#/strategy'")
    page.wait_for_selector("[data-advice] .card")
    page.evaluate("location.hash = '#/rules/5'")
    page.wait_for_selector("[data-example=signature] .card")

    page.evaluate("location.hash = '#/challenges/last_orders'")
    ada.do("begin")
    page.wait_for_selector("[data-do=goal]")
    ada.hurry()
    expect(page.locator(".outcome")).to_contain_text("Last orders")


def test_all_that_needs_no_second_device_is_there(visit):
    ada = visit("#/new")
    page = ada.page
    expect(page.locator("[name=seat1] option[value=open]")).to_have_count(0)
    ada.do("how-to-host")
    expect(page.locator("dialog")).to_contain_text("python run.py serve")
    ada.check("how-to-host")
    page.keyboard.press("Escape")
    page.select_option("[name=seat1]", "level8")
    expect(page.locator("form")).to_contain_text("4,000 positions a turn")

    page.evaluate("location.hash = '#/'")
    ada.set_up(5, "Ada", "Bob", "level8", switches=["hints"])
    ada.hurry("planning")
    ada.do("hint")
    ada.choose("Show the hint")
    expect(page.locator(".hints")).to_contain_text("quick look")
    page.wait_for_selector("[data-do=play-hint]")
    ada.check("hint")
    page.keyboard.press("Escape")
    ada.hurry("draft")

    page.evaluate("location.hash = '#/puzzle/2/1'")
    ada.do("trial-solution")
    ada.do("play-hint")
    expect(page.locator("[data-do=play-hint]")).to_have_count(0)
    ada.do("end")
    expect(page.locator(".outcome")).to_contain_text("does not count as solved")

    page.evaluate("location.hash = '#/sets'")
    page.set_input_files("[type=file]", DATA / "scarce.toml")
    page.wait_for_function("() => localStorage['karczma.1.sets']")
    [own] = json.loads(page.evaluate("localStorage['karczma.1.sets']")).values()
    assert own["set"]["limits"] == reading.load(DATA / "scarce.toml").to_stored()["limits"]

    page.evaluate("location.hash = '#/'")
    page.wait_for_selector("[name=saved-game]", state="attached")
    expect(page.locator("[type=file][accept]")).to_have_count(0)  # iOS would grey the file out
    page.set_input_files("[name=saved-game]", DATA / "game-format1.json")
    expect(page.locator(".winner")).to_contain_text("Żaneta wins")


def test_two_tabs_follow_each_other_and_cannot_fork_a_game(visit):
    first = at_the_first_turn(visit)
    second = first.in_a_new_tab()
    first.click("[data-space=cashbox] .lit")
    placed(second).to_have_count(1)

    worker(second, "tables").evaluate(FALL_BEHIND)
    first.click("[data-space=barrel] .lit")
    placed(first).to_have_count(2)
    before = stored_moves(first)
    placed(second).to_have_count(1)
    second.do("serve")
    placed(second).to_have_count(2)
    assert stored_moves(second) == before


def test_full_or_blocked_storage_and_dead_workers_lose_nothing(visit):
    ada = at_the_first_turn(visit)
    toast, before = expect(ada.page.locator(".toast")), stored_moves(ada)
    for failure, said in ((FULL, "no room left"), (BLOCKED, "does not let the page store")):
        worker(ada, "tables").evaluate(FAIL, failure)
        ada.click("[data-space=cashbox] .lit")
        toast.to_contain_text(said)
        ada.check(failure[-1])
        placed(ada).to_have_count(0)
        worker(ada, "tables").evaluate("mend()")
        assert stored_moves(ada) == before

    ada.click("[data-space=cashbox] .lit")
    placed(ada).to_have_count(1)
    worker(ada, "tables").evaluate("setTimeout(close)")
    toast.to_contain_text("nothing is lost", ignore_case=True)
    ada.check("died")
    expect(ada.page.locator(".offline")).to_have_count(0)
    placed(ada).to_have_count(1)
    ada.hurry("serving")
    ada.do("guide-off")
    ada.page.evaluate(END_THE_NEXT_THINKER)
    ada.do("end")
    ada.choose("End anyway")
    toast.to_contain_text("stopped the bots")
    ada.hurry("draft")


def test_a_download_that_fails_says_so_and_the_next_tap_tries_again(visit, site):
    site.let_python_through.clear()
    ada = visit(phone=True)
    ada.page.wait_for_selector(".starting")
    site.is_down = True
    site.let_python_through.set()
    expect(ada.page.locator(".toast")).to_contain_text("Check your connection")
    ada.check("not-fetched")
    site.is_down = False
    ada.do("daily")
    expect(ada.page.locator("[data-do=daily]")).to_have_attribute("aria-busy", "true")
    ada.check("daily")
    ada.next_step()
    ada.page.evaluate(f"location.hash = '#/game/{'0' * 20}'")
    expect(ada.page.locator("main")).to_contain_text("not in this browser")
    ada.check("elsewhere")


def test_a_game_whose_token_cannot_be_kept_is_not_begun(visit):
    ada = visit("#/learn/1")
    ada.page.evaluate(FAIL, [[["Storage", "setItem"]], "QuotaExceededError"])
    ada.do("begin")
    expect(ada.page.locator(".toast")).to_contain_text("full or blocked")
    assert ada.page.evaluate(STORED_GAMES) == []


def integrity(content):
    return b64encode(hashlib.sha256(content).digest())


def newer(folder, copy):
    """Its page is marked, and each of its scripts has another name."""
    shutil.copytree(folder, copy, copy_function=shutil.copy)
    scripts = [script.name.encode() for script in copy.glob("assets/*.js")]

    def renamed(content):
        for name in scripts:
            content = content.replace(name, b"new-" + name)
        return content

    listing = renamed((copy / "offline.js").read_bytes())
    for file in [copy / "index.html", *copy.glob("assets/*.js")]:
        old = file.read_bytes()
        new = renamed(old).replace(b"<html", b"<html data-newer")
        file.unlink()
        file.with_name(renamed(file.name.encode()).decode()).write_bytes(new)
        listing = listing.replace(integrity(old), integrity(new))
    (copy / "offline.js").write_bytes(listing)
    return copy


def test_a_new_version_waits_until_it_is_asked_for(visit, site, tmp_path):
    ada = at_the_first_turn(visit)
    page, is_newer = ada.page, "'newer' in document.documentElement.dataset"
    page.wait_for_function(f"() => {KEPT_FOR_OFFLINE}")
    site.folder = newer(site.folder, tmp_path / "newer")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    until(lambda: page.evaluate("navigator.serviceWorker.ready.then(kept => !!kept.waiting)"))
    ada.take(ada.next_step())
    placed(ada).to_have_count(1)
    expect(page.locator("[data-do=new-version]")).to_have_count(0)

    other = ada.in_a_new_tab()
    assert not other.page.evaluate(is_newer)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.evaluate("location.hash = '#/sets'")  # its script is gone from the host
    page.wait_for_selector("[data-do=new-set]")
    page.evaluate("location.hash = '#/'")
    ada.do("new-version")
    expect(page.locator(".toast")).to_contain_text("another tab")
    ada.check("new-version")
    other.page.close()
    until(lambda: page.evaluate(OPEN_TABS) == 1)
    with page.expect_navigation():
        ada.do("new-version")
    assert page.evaluate(is_newer)
    ada.do("continue")
    placed(ada).to_have_count(1)


def test_a_host_may_add_to_the_first_page_but_not_give_an_old_one(visit, site, tmp_path):
    assert (site.folder / ".nojekyll").exists()
    site.folder = shutil.copytree(site.folder, tmp_path / "site", copy_function=shutil.copy)
    first_page = site.folder / "index.html"
    current = first_page.read_text("utf-8")
    page = visit("notices.txt").page
    first_page.write_text(re.sub(r'(build" content=")\w+', r"\1older", current), "utf-8")
    assert page.evaluate(INSTALL) == "redundant"
    first_page.write_text(current.replace("</body>", "<script></script></body>"), "utf-8")
    assert page.evaluate(INSTALL) == "installed"


def test_the_frozen_database_opens_whole(visit, site):
    frozen, newer = (
        json.loads((DATA / f"site-database-format{number}.json").read_bytes()) for number in (1, 2)
    )
    frozen = {
        "games": frozen["games"] + newer["games"],
        "tokens": frozen["tokens"] | newer["tokens"],
    }
    ada = visit("notices.txt")
    for bundled in (
        "preact",
        "Signika",
        "game-icons",
        "Pyodide",
        "Python Software",
        "pydantic_core",
    ):
        expect(ada.page.locator("body")).to_contain_text(bundled)
    ada.page.evaluate(STORE_AS_VERSION_1, frozen["games"])
    ada.page.evaluate(
        "kept => localStorage['karczma.1.tokens'] = JSON.stringify(kept)", frozen["tokens"]
    )
    ada.page.goto(site.url)
    expect(ada.page.locator(".games li")).to_have_count(3)
    expect(ada.page.locator(".games").last).to_contain_text("Żaneta")
    for game in frozen["games"][1:]:
        ada.page.goto(f"{site.url}#/game/{game['id']}")
        placed(ada).to_have_count(1)
        ada.do("undo")
        placed(ada).to_have_count(0)
