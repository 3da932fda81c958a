"""Firefox and WebKit, as the system installs them. Playwright can only drive its own builds."""

import json
import os
import re
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

import httpx
import programs
import psutil
from servers import free_port, until
from sights import WINDOWS
from websockets.sync.client import connect

WIDTH, HEIGHT = WINDOWS["notebook"]
PATIENCE_SECONDS = 180
# It would otherwise call on its makers.
_QUIET_FIREFOX = """
user_pref("network.proxy.type", 0);
user_pref("network.dns.disabled", true);
user_pref("ui.prefersReducedMotion", 1);
"""


def _click(x, y):
    steps = [{"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}]
    steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


@contextmanager
def _running(*command, **options):
    """Ends it with all that it has started."""
    with subprocess.Popen(list(map(str, command)), **options) as process:
        try:
            yield process
        finally:
            with suppress(psutil.NoSuchProcess):
                family = psutil.Process(process.pid).children(recursive=True)
                process.terminate()
                for child in family:
                    with suppress(psutil.NoSuchProcess):
                        child.kill()


class Firefox(ExitStack):
    """By WebDriver BiDi, which it speaks itself."""

    def start(self):
        program = programs.firefox() or programs.not_run("Firefox", programs.FIREFOX_COMMAND)
        home = Path(self.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        (home / "user.js").write_text(_QUIET_FIREFOX)
        log = self.enter_context((home / "log").open("w"))
        options = ["--headless", "--no-remote", "--profile", home, "--remote-debugging-port=0"]
        variables = os.environ | {"HOME": str(home)}
        self.enter_context(_running(program, *options, stdout=log, stderr=log, env=variables))
        address = until(lambda: re.search(r"ws://\S+\s", (home / "log").read_text()))[0].strip()
        self._line = self.enter_context(connect(f"{address}/session", proxy=None, max_size=None))
        self._numbers = count()
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]
        size = {"width": WIDTH, "height": HEIGHT}
        self._ask("browsingContext.setViewport", context=self._tab, viewport=size)

    def _ask(self, method, **params):
        number = next(self._numbers)
        self._line.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self._line.recv(PATIENCE_SECONDS))).get("id") != number:
            pass
        assert answer["type"] == "success", answer
        return answer["result"]

    def go(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def call(self, function, *arguments):
        expression = f"(async () => JSON.stringify(await ({function})(...{json.dumps(arguments)}) ?? null))()"
        target = {"context": self._tab}
        answer = self._ask(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def click_at(self, x, y):
        self._ask("input.performActions", context=self._tab, actions=_click(x, y))


class WebKit(ExitStack):
    """By classic WebDriver, on a screen of its own."""

    def start(self):
        program = programs.webkit() or programs.not_run("WebKit", programs.WEBKIT_COMMAND)
        home = self.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        (settings := Path(home, ".config/gtk-3.0")).mkdir(parents=True)
        (settings / "settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
        screen = ["Xvfb", "-displayfd", 1, "-nolisten", "tcp", "-screen", 0, f"{WIDTH}x{HEIGHT}x24"]
        display = self.enter_context(_running(*screen, stdout=subprocess.PIPE, text=True))
        variables = {name: os.environ[name] for name in ("PATH", "LANG") if name in os.environ}
        variables |= {"DISPLAY": f":{display.stdout.readline().strip()}", "HOME": home}
        variables |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}  # there is no GPU
        port = free_port()
        self.enter_context(_running(program, f"--port={port}", env=variables))
        self._http = self.enter_context(
            httpx.Client(
                base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE_SECONDS, trust_env=False
            )
        )
        until(self._is_listening)
        self._session = ""
        self._session = "/" + self._ask("", capabilities={})["sessionId"]
        self._ask("/window/rect", x=0, y=0, width=WIDTH, height=HEIGHT)

    def _is_listening(self):
        with suppress(httpx.ConnectError):
            return self._http.get("/status").is_success

    def _ask(self, path, **body):
        answer = self._http.post(f"/session{self._session}{path}", json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def go(self, url):
        self._ask("/url", url=url)

    def call(self, function, *arguments):
        return self._ask(
            "/execute/sync", script=f"return ({function})(...arguments)", args=arguments
        )

    def click_at(self, x, y):
        self._ask("/actions", actions=_click(x, y))
