"""Behind nginx with TLS, set up as docs/hosting.md says."""

import json
import re
import socket
import ssl

import httpx
import pytest
from clients import ADA
from proxies import has_ipv6, nginx
from servers import Server, free_port
from websockets.sync.client import connect

from karczma._server.page_files import has_page
from karczma._server.settings import public_url_of


@pytest.mark.integration
@pytest.mark.parametrize(("path", "strips"), [("", False), ("/Club/inn", False), ("/inn", True)])
def test_the_page_the_api_and_a_socket_get_through(tmp_path, path, strips):
    origin = f"https://localhost:{(port := free_port())}"
    url = origin + path
    with (
        Server(f"sqlite:///{tmp_path}/db", "--public-url", f"{url}/", games=1) as server,
        nginx(port, server.port, path, strips) as certificate,
    ):
        tls = ssl.create_default_context(cafile=certificate)
        options = {"verify": tls, "trust_env": False, "follow_redirects": True, "timeout": 60}
        with httpx.Client(headers={"origin": origin}, **options) as http:
            page = http.get(url)
            files = re.findall(r'"\./([^"]+)"', page.text)
            assert (str(page.url).rstrip("/"), bool(files)) == (url, has_page())
            assert {http.get(f"{url}/{file}").status_code for file in files} <= {200}

            mangled = http.get(f"{url}/%23/join/a/b?fbclid=x", follow_redirects=False)
            assert mangled.headers["location"] == f"{path}/#/join/a/b"
            if has_ipv6():
                socket.create_connection(("::1", port)).close()

            order = {"module": 1, "seats": [ADA, ADA]}
            made = http.post(f"{url}/api/games", json=order).json()
            claimed = {"x-forwarded-for": "192.0.2.1"}
            assert http.post(f"{url}/api/games", json=order, headers=claimed).status_code == 429
            assert http.get(f"{url}/_/address").json()["url"] == url

            game = f"{url}/api/games/{made['id']}"
            address = f"{game.replace('https', 'wss')}/socket"
            with connect(address, ssl=tls, origin=origin, proxy=None) as connection:
                connection.send("{}")
                connection.recv(60)
                token = {"authorization": f"Bearer {made['token']}"}
                http.post(f"{game}/moves", json={"version": 0, "move": "keep"}, headers=token)
                assert json.loads(connection.recv(60))["version"] == 1
        assert server.http.get("/api/health").is_success


@pytest.mark.parametrize("path", ["/api", "/_/inn", "/a b", "//other.test", "/../inn", "/inn?x=1"])
def test_a_path_that_could_not_work_is_refused(path):
    with pytest.raises(ValueError, match="its path may have"):
        public_url_of(f"https://example.org{path}")
