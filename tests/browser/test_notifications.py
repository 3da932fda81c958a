"""A game over several days: the private link, notifications, long waits and damage. Under a path."""

import json
import sqlite3
from contextlib import closing

import pytest
from clients import ADA, OPEN, Client
from playwright.sync_api import expect
from push_service import PushService
from scenes import DATA
from servers import Server, free_port, until
from sights import game_before, seat_at

# A browser asks its maker's push service for a subscription, so that one call is stood in for.
SUBSCRIBED = """(given => {
  const bytes = text => Uint8Array.fromBase64(text, {alphabet: 'base64url'}).buffer;
  const made = key => ({
    endpoint: given.endpoint,
    options: {applicationServerKey: bytes(key)},
    getKey: name => bytes(given[name]),
    unsubscribe: async () => sessionStorage.removeItem('key'),
  });
  PushManager.prototype.getSubscription = async () =>
    sessionStorage.getItem('key') && made(sessionStorage.getItem('key'));
  PushManager.prototype.subscribe = async ({applicationServerKey: key}) => {
    sessionStorage.setItem('key', key);
    return made(key);
  };
})(%s)"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
  .map(({title, body, tag}) => ({title, body, game: tag}))"""
AS_AN_APP = """const real = matchMedia;
  window.matchMedia = query => query.includes('standalone') ? {matches: true} : real(query)"""


@pytest.fixture
def service():
    with PushService() as running:
        yield running


@pytest.fixture
def server(tmp_path, service):
    port = free_port()
    options = ["--port", str(port), "--public-url", f"http://localhost:{port}/inn"]
    with Server(f"sqlite:///{tmp_path}/db", *options, "--push-service", service.url) as running:
        yield running


@pytest.fixture
def address(server):
    return f"http://localhost:{server.port}/inn"


def deliver(page, notification):
    """As the browser would, once it has decrypted it."""
    tools, found = page.context.new_cdp_session(page), []
    tools.on("ServiceWorker.workerRegistrationUpdated", lambda e: found.extend(e["registrations"]))
    tools.send("ServiceWorker.enable")
    until(lambda: page.wait_for_timeout(20) or found)
    where = {"origin": found[0]["scopeURL"], "registrationId": found[0]["registrationId"]}
    tools.send("ServiceWorker.deliverPushMessage", where | {"data": json.dumps(notification)})


def test_a_seat_is_kept_by_its_link_and_called_with_the_page_closed(
    visit, server, service, address
):
    ada, phone = Client.host(server, ADA, OPEN), service.phone()
    bob = visit(phone=True)
    bob.page.context.grant_permissions(["notifications"])
    bob.page.add_init_script(SUBSCRIBED % json.dumps(phone.subscription))
    bob.page.goto(f"{address}#/join/{ada.id}/{ada.invite}")  # with no slash, as people type it
    bob.page.fill("[name=name]", "Bob")
    bob.click("[type=submit]")
    expect(bob.page.locator(".keep-seat")).to_be_visible()
    bob.check("offer")
    bob.do("keep-seat-safe")
    link = bob.page.input_value(".link input")
    bob.page.wait_for_selector(".qr path[d^=M]")
    bob.check("keeping")
    bob.do("notifications-on")
    expect(bob.page.locator(".notifications")).to_contain_text("Notifications are on")
    assert link.startswith(f"{address}/#/seat/{ada.id}/")

    bob.page.goto("about:blank")
    until(lambda: not ada.get("_").json()["players"][1]["connected"])
    ada.play("keep")
    [notification] = until(lambda: phone.notifications)
    bob.page.goto(f"{address}/")
    deliver(bob.page, notification)
    assert until(lambda: bob.page.evaluate(SHOWN)) == [notification]
    expect(bob.page.locator(".hero + .panel")).to_contain_text("Waiting for you")
    expect(bob.page.locator("[data-do=continue]")).to_contain_text("Your move")
    bob.check("waiting")
    bob.click(".games a")
    expect(bob.page.locator("[data-move=keep]")).to_be_visible()
    expect(bob.page.locator(".keep-seat")).to_have_count(0)
    until(lambda: not bob.page.evaluate(SHOWN))

    bob.do("menu")
    bob.do("notify")
    with bob.page.expect_response("**/push/end"):
        bob.do("notifications-off")

    app = visit(phone=True)
    app.page.add_init_script(AS_AN_APP)
    app.page.reload()
    app.page.fill("[name=link]", f"mine: {link} ")
    app.check("app")
    app.click(".pasted-link button")
    expect(app.page.locator("[data-move=keep]")).to_be_visible()


def test_the_frozen_choices_open_whole_and_a_hidden_tab_is_called(visit, server, service):
    ada, phone = Client.host(server, ADA, OPEN), service.phone()
    guest, bob = ada.guest(), visit()
    kept = (DATA / "browser-format3.json").read_text("utf-8").replace("f" * 20, ada.id)
    bob.page.context.grant_permissions(["notifications"])
    bob.page.add_init_script(SUBSCRIBED % json.dumps(phone.subscription))
    for key, value in json.loads(kept.replace("frozen", guest.token)).items():
        bob.page.evaluate("([k, v]) => localStorage.setItem(k, JSON.stringify(v))", [key, value])
    with bob.page.expect_response(lambda r: r.url.endswith("/push") and r.request.method == "POST"):
        bob.page.reload()
    with bob.page.expect_websocket() as opened:
        bob.click(".games a")
    until(lambda: bob.page.wait_for_timeout(20) or ada.get("_").json()["players"][1]["connected"])
    expect(bob.page.locator(".table .prompt")).to_be_visible()
    expect(bob.page.locator(".keep-seat")).to_have_count(0)
    with opened.value.expect_event("framesent", lambda frame: '"hidden":true' in frame):
        bob.page.evaluate(
            """Object.defineProperty(document, 'hidden', {value: true});
            document.dispatchEvent(new Event('visibilitychange'))"""
        )
    # If this move overtakes that message, the server looks again after a minute.
    ada.play("keep")
    assert until(lambda: phone.titles, seconds=120) == ["Twój ruch"]


def test_a_long_analysis_shows_how_far_it_is(visit, server):
    table = seat_at(server, game_before("nothing", 8), [{"name": name} for name in "ABCD"])
    ada = visit(table.seat_link)
    ada.do("review")
    expect(ada.page.locator(".findings progress[value]")).to_be_visible()
    ada.check("progress")


def test_a_damaged_game_says_so_and_can_be_left(visit, server, tmp_path):
    guest = Client.host(server, ADA, OPEN).guest()
    bob = visit(guest.seat_link, phone=True)
    bob.page.wait_for_selector(".table")
    with bob.away(), closing(sqlite3.connect(tmp_path / "db")) as database, database:
        database.execute("UPDATE games SET moves = 'dance', revision = revision + 1")
    expect(bob.page.locator("h1")).to_contain_text("damaged")
    bob.check("damaged")
    bob.click("main a[href='#/']")
    bob.click(".games button:has-text('Delete')")
    bob.choose("Give up")
    expect(bob.page.locator(".games")).to_have_count(0)


def test_the_host_is_shown_a_new_invitation_and_a_failed_subscription_says_so(visit, server):
    host = Client.host(server, ADA, OPEN, OPEN)
    host.guest()
    ada = visit(host.seat_link, phone=True, locale="pl")
    ada.page.context.grant_permissions(["notifications"])
    old = ada.page.input_value(".link input")
    host.command("seat", seat=1, to="open")
    expect(ada.page.locator(".lobby .warning")).to_contain_text("nowe zaproszenie")
    host.invite = ada.page.input_value(".link input").rpartition("/")[2]
    assert (host.invite in old, host.guest().look()["view"]["seat"]) == (False, 1)
    ada.check("lobby")
    ada.page.evaluate("void (PushManager.prototype.subscribe = () => Promise.reject())")
    ada.do("keep-seat-safe")
    ada.do("notifications-on")
    expect(ada.page.locator("[data-do=notifications-again]")).to_be_visible()
    ada.check("failed")
