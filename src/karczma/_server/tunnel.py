"""A public address for this server, through a quick tunnel of the `cloudflared` program."""

import os
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path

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
    """Once opened, keeps a tunnel to `target` up until it is closed, and reports each change of it."""

    def __init__(self, target: str, report: Callable[[Text], None]) -> None:
        self.url: str | None = None  # None while the tunnel is down
        # The program's last message, if it ended before it had an address.
        self.failure: str | None = None
        self._target = target
        self._report = report
        self._closed = threading.Event()
        self._has_had_an_address = False
        self._held_end = -1
        self._thread: threading.Thread | None = None

    @property
    def is_wanted(self) -> bool:
        return self._thread is not None

    def open(self) -> None:
        """Start the tunnel unless it has been started. Raise if the program is missing."""
        if self._thread is None:
            watchdog = [sys.executable, "-I", str(Path(__file__).with_name("watchdog.py"))]
            command = [*watchdog, find_program(), "tunnel", "--url", self._target]
            # The watchdog ends the program when this pipe closes, as it does even if the server is killed.
            lifeline, self._held_end = os.pipe()
            self._thread = threading.Thread(
                target=self._keep_open, args=(command, lifeline), daemon=True
            )
            self._thread.start()

    def close(self) -> None:
        if self._thread is not None:
            self._closed.set()
            os.close(self._held_end)
            self._thread.join()

    def _keep_open(self, command: list[str], lifeline: int) -> None:
        failures = 0
        while not self._closed.is_set():
            last_line = self._run_once(command, lifeline)
            failures = 0 if self.url else min(failures + 1, len(_RESTART_SECONDS) - 1)
            self.url, self.failure = None, None if self.url else last_line
            if not self._closed.is_set():
                seconds = _RESTART_SECONDS[failures]
                self._report(Text("tunnel_ended", cause=last_line, seconds=round(seconds)))
                self._closed.wait(seconds)
        os.close(lifeline)

    def _run_once(self, command: list[str], lifeline: int) -> str:
        """Run the program until it ends, and return the last line that it wrote."""
        last_line = ""
        with subprocess.Popen(
            command,
            stdin=lifeline,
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
                    self.url, self.failure = found[0], None
                    key = "tunnel_moved" if self._has_had_an_address else "tunnel_open"
                    self._has_had_an_address = True
                    self._report(Text(key, url=self.url))
        return last_line
