"""The static site, and the plainest host for it: no headers of note, and a path of its own."""

import threading
from http.server import ThreadingHTTPServer
from pathlib import Path

from try_site import Files
from typing_extensions import override

SITE = Path(__file__).parents[1] / ".karczma/site"  # run.py writes it
PATH = "/games/our%20karczma/"


class FileHost:
    """`folder` may be changed while it runs. While `is_down`, it hangs up on every request."""

    def __init__(self, folder=SITE):
        self.folder, self.is_down, self.asked = folder, False, []
        self.let_python_through = threading.Event()
        self.let_python_through.set()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.host = self
        self._server.handle_error = lambda *_: None  # a browser hangs up whenever it likes
        self.url = f"http://127.0.0.1:{self._server.server_port}{PATH}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.let_python_through.set()
        self._server.shutdown()
        self._server.server_close()


class _Handler(Files):
    @override
    def do_GET(self):
        host = self.server.host
        host.asked.append(self.path)
        if self.path.endswith(".bin"):
            host.let_python_through.wait()
        if host.is_down:
            return
        if not self.path.startswith(PATH):
            self.send_error(404)
            return
        self.directory, self.path = str(host.folder), self.path[len(PATH) - 1 :]
        super().do_GET()

    def log_message(self, *_):
        pass
