"""Serve a built site locally, with the right MIME types, which `http.server` may lack on Windows.

python tools/try_site.py FOLDER
"""

import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

HOST, PORT = "127.0.0.1", 8641


class Files(SimpleHTTPRequestHandler):
    extensions_map = {
        ".html": "text/html",
        ".css": "text/css",
        ".js": "text/javascript",
        ".svg": "image/svg+xml",
    }


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Name the site's folder: python tools/try_site.py FOLDER")
    try:
        server = ThreadingHTTPServer((HOST, PORT), partial(Files, directory=sys.argv[1]))
    except OSError as error:
        sys.exit(f"Cannot listen on port {PORT}: {error.strerror}")
    print(f"The site is at http://{HOST}:{PORT} (Ctrl-C stops it)", flush=True)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()
