"""Links as chat apps deliver them, and a tab that stays open over an upgrade."""

import shutil

import pytest
from clients import ADA, OPEN, Client, play_to
from playwright.sync_api import expect
from servers import Server, until

from karczma._server.page_files import PAGE, page_build
from karczma._server.storage.backup import back_up

SERVING = """
import pathlib, karczma._server.page_files as files
files.PAGE = pathlib.Path({!r})
from karczma._cli.main import run
run()
"""


@pytest.fixture
def server(tmp_path):
    with Server(f"sqlite:///{tmp_path}/games.sqlite3") as running:
        yield running


def upgrade(server, folder):
    """Restarts the server with a page of another build, whose scripts have other names."""
    shutil.copytree(PAGE, folder)
    names = [script.name for script in folder.glob("assets/*.js")]
    for file in [folder / "index.html", *folder.glob("assets/*.js")]:
        text = file.read_text("utf-8").replace(page_build(), "newer")
        for name in names:
            text = text.replace(name, f"new-{name}")
        file.unlink()
        file.with_name(f"new-{file.name}" if file.name in names else file.name).write_text(
            text, "utf-8"
        )
    server.kill()
    server.program = ["-c", SERVING.format(str(folder))]
    server.start()


def test_open_tabs_outlast_a_gateway_s_404_and_an_upgrade(visit, server, tmp_path):
    host = Client.host(server, ADA, OPEN)
    bob, ola = visit(f"%23/join/{host.id}/{host.invite}).?fbclid=x"), visit("#/new")
    bob.page.fill("[name=name]", "Bob")
    bob.click("[type=submit]")
    bob.page.fill("[name=chat]", "half a thought")
    ola.page.fill("[name=name0]", "Ola")

    bob.page.route("**/_/**", lambda route: route.fulfill(status=404, content_type="text/html"))
    with bob.page.expect_response("**/_/**"):
        upgrade(server, tmp_path / "page")
    expect(bob.page.locator(".offline")).to_be_visible()
    bob.page.unroute("**/_/**")
    ola.page.evaluate("location.hash = '#/gallery'")  # its script is gone
    for visitor in (bob, ola):
        expect(visitor.page.locator("[name=karczma-build]")).to_have_attribute("content", "newer")
    expect(bob.page.locator("[name=chat]")).to_have_value("half a thought")
    ola.page.go_back()
    expect(ola.page.locator("[name=name0]")).to_have_value("Ola")


def test_an_invitation_inside_a_query_opens_and_tells_of_a_known_deal(visit, server):
    known = Client.host(server, ADA, ADA)
    known.command("seat", seat=1, to="open")
    bob = visit(f"?fbclid=x%23%2Fjoin%2F{known.id}%2F{known.invite}", phone=True)
    expect(bob.page.locator("[name=name]")).to_be_visible()
    expect(bob.page.locator("main .warning")).to_contain_text("The host may know")
    bob.check("known-deal")


def test_an_address_with_a_bad_number_says_so_in_words(visit):
    ada = visit(phone=True)
    for path in ("puzzle/1/0", "puzzle/1/10000", "puzzle/4/1", "try/x/1", "last-turn/x/1"):
        ada.page.evaluate("location.hash = '#/'")
        ada.page.wait_for_selector("[data-do=play]")
        ada.page.evaluate(f"location.hash = '#/{path}'")
        expect(ada.page.locator(".dead-end")).to_contain_text("no such puzzle")
    ada.check("no-such-page")


def test_an_open_tab_follows_a_restored_backup(visit, server, tmp_path):
    host, database = Client.host(server, ADA, ADA), tmp_path / "games.sqlite3"
    back_up(f"sqlite:///{database}", tmp_path / "copy")
    ada = visit(f"{host.seat_link}.")
    until(lambda: host.get("_").json()["players"][0]["connected"])
    play_to([host], "draft")
    table = expect(ada.page.locator(".table"))
    table.to_have_attribute("data-phase", "draft")
    server.kill()
    for part in tmp_path.glob("games.sqlite3-*"):
        part.unlink()
    shutil.copy(tmp_path / "copy", database)
    server.start()
    table.to_have_attribute("data-phase", host.look()["view"]["phase"])
