from contextlib import nullcontext

import programs
import pytest
from file_hosts import SITE, FileHost
from playwright.sync_api import sync_playwright
from servers import Server
from slow_network import slow_network
from visitors import Visitor

CHROMIUM_OPTIONS = [
    "--disable-gpu",
    "--disable-quic",
    # Processes that each new window would start, for a second's work, and that no test uses.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    # Optimising Pyodide's WebAssembly takes longer than it saves in a short visit.
    "--js-flags=--liftoff-only",
]


@pytest.fixture(scope="package")
def chromium(built_page):
    """It cannot last the session: while Playwright runs, no other test could start an event loop."""
    with sync_playwright() as playwright:
        path = programs.browser(playwright) or programs.not_run("browser", programs.BROWSER_COMMAND)
        browser = playwright.chromium.launch(executable_path=path, args=CHROMIUM_OPTIONS)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('browser')}/db", seeded=True) as running:
        yield running


@pytest.fixture
def server(shared_server):
    """A module that needs other limits, or harms the server, defines this fixture anew."""
    shared_server.restart_deals()
    return shared_server


@pytest.fixture
def site():
    if not SITE.exists():
        programs.not_run("site", "python run.py test-integration")
    with FileHost() as host:
        yield host


@pytest.fixture
def latency():
    """In seconds, there and back. A test sets it with `parametrize`."""
    return 0


@pytest.fixture
def address(server, latency):
    with slow_network(server.port, latency) if latency else nullcontext(server.url) as url:
        yield url


@pytest.fixture
def visit(chromium, address):
    """Opens a new browser. Whatever its page complains of fails the test."""
    visitors = []

    def arrive(path="", **options):
        visitors.append(Visitor(chromium, f"{address}/{path}", **options))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.page.context.close()
    errors = [str(error) for visitor in visitors for error in visitor.errors]
    assert not errors, "\n".join(errors)
