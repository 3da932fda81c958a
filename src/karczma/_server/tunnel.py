"""A public address for this server, through a quick tunnel of the `cloudflared` program."""

import os
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from types import TracebackType

from karczma._errors import Problem
from karczma._texts import Text

DOMAIN = ".trycloudflare.com"
# Its error messages name `api`, which is the service that gives the addresses out.
_ADDRESS = re.compile(rf"https://(?!api\.)[a-z0-9-]+{re.escape(DOMAIN)}\b")
_RESTART_SECONDS = (1.0, 5.0, 15.0, 60.0)  # after each failure in a row; the last is repeated
_WAYS_TO_INSTALL = {
    "darwin": "brew install cloudflared",
    "win32": "winget install --id Cloudflare.cloudflared",
}


def find_program() -> str:
    """Return the path of `cloudflared`, or raise with how to get it on this system."""
    if program := shutil.which("cloudflared"):
        return program
    if command := _WAYS_TO_INSTALL.get(sys.platform):
        raise Problem(Text("install_cloudflared", command=command))
    raise Problem(Text("download_cloudflared"))


class Tunnel:
    """Keeps a tunnel to `target` open inside a `with` block, and reports each change of it."""

    def __init__(self, program: str, target: str, report: Callable[[Text], None]) -> None:
        self.url: str | None = None  # None while the tunnel is down
        watchdog = [sys.executable, "-I", str(Path(__file__).with_name("watchdog.py"))]
        self._command = [*watchdog, program, "tunnel", "--url", target]
        self._report = report
        self._closed = threading.Event()
        self._has_had_an_address = False
        # The watchdog ends the program when this pipe closes, as it does even if the server is killed.
        self._lifeline, self._held_end = os.pipe()
        self._thread = threading.Thread(target=self._keep_open, daemon=True)

    def __enter__(self) -> "Tunnel":
        self._thread.start()
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        self._closed.set()
        os.close(self._held_end)
        self._thread.join()
        os.close(self._lifeline)

    def _keep_open(self) -> None:
        failures = 0
        while True:
            last_line = self._run_once()
            failures = 0 if self.url else min(failures + 1, len(_RESTART_SECONDS) - 1)
            self.url = None
            if self._closed.is_set():
                return
            seconds = _RESTART_SECONDS[failures]
            self._report(Text("tunnel_ended", cause=last_line, seconds=round(seconds)))
            if self._closed.wait(seconds):
                return

    def _run_once(self) -> str:
        """Run the program until it ends, and return the last line that it wrote."""
        last_line = ""
        with subprocess.Popen(
            self._command,
            stdin=self._lifeline,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            env=os.environ | {"NO_AUTOUPDATE": "true"},
            start_new_session=True,  # Ctrl-C is for the server, which then closes the tunnel
        ) as process:
            for line in process.stdout or ():
                last_line = line.strip() or last_line
                if self.url is None and (found := _ADDRESS.search(line)):
                    self.url = found[0]
                    key = "tunnel_moved" if self._has_had_an_address else "tunnel_open"
                    self._has_had_an_address = True
                    self._report(Text(key, url=self.url))
        return last_line
