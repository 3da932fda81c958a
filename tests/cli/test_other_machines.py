"""What other systems and networks do, by simulation."""

import asyncio
import mimetypes
import os
import runpy
import shutil
import socket
import subprocess
import sys
from collections import namedtuple
from contextlib import ExitStack, suppress
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from aiohttp import test_utils, web
from servers import Server, free_port

from karczma._cli import addresses, launcher
from karczma._server import clients, page_files
from karczma._server.storage.database import open_database, url_of_file

ROOT = Path(__file__).parents[2]
Link = namedtuple("Link", "family address")
V4, V6, MAC = socket.AF_INET, socket.AF_INET6, psutil.AF_LINK
ADAPTERS = {
    "lo": [Link(V4, "127.0.0.1"), Link(V6, "::1")],
    "Ethernet 2": [Link(MAC, "0A-00-27-00-00-0C"), Link(V4, "192.168.56.1")],
    "vboxnet0": [Link(V4, "192.168.57.1")],
    "vEthernet (WSL)": [Link(V4, "172.20.0.1")],
    "docker0": [Link(V4, "172.17.0.1")],
    "unplugged": [Link(V4, "192.168.0.9")],
    "Bluetooth": [Link(V4, "169.254.3.4")],
    "vpn": [Link(V4, "100.64.0.2")],
    "Wi-Fi": [Link(V6, "fe80::1%7"), Link(V6, "2001:db8::5"), Link(V4, "10.0.0.5")],
}


@pytest.mark.parametrize(
    ("host", "takes_both", "wanted"),
    [
        ("0.0.0.0", True, ["10.0.0.5", "100.64.0.2"]),
        ("::", True, ["10.0.0.5", "100.64.0.2", "2001:db8::5"]),
        ("::", False, ["2001:db8::5"]),
    ],
)
def test_invitations_carry_only_addresses_that_answer(monkeypatch, host, takes_both, wanted):
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in ADAPTERS}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: ADAPTERS)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: takes_both)
    assert addresses.reachable_hosts(host) == wanted


def test_the_ipv6_wildcard_asks_for_ipv4_too(monkeypatch):
    asked, create = {}, socket.create_server

    def on_loopback(_, **options):
        asked.update(options)
        return create(("127.0.0.1", 0))

    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: True)
    monkeypatch.setattr(socket, "create_server", on_loopback)
    addresses.listen("::", 0).close()
    assert (asked["family"], asked["dualstack_ipv6"]) == (V6, True)


@pytest.mark.parametrize("name", ["my%20games", "100%", "a#b", "Żaneta's & co"])
def test_a_data_folder_of_any_name_opens(tmp_path, name):
    (folder := tmp_path / name).mkdir()
    open_database(url_of_file(folder / "games.sqlite3")).dispose()
    assert list(tmp_path.rglob("*.sqlite3")) == [folder / "games.sqlite3"]


def test_a_registry_that_calls_scripts_plain_text_is_not_believed(monkeypatch, tmp_path):
    (tmp_path / "assets").mkdir()
    mimetypes.init()
    for name in ("index.html", "assets/a.js", "assets/a.css"):
        (tmp_path / name).touch()
        monkeypatch.setitem(mimetypes.types_map, Path(name).suffix, "text/plain")
        assert mimetypes.guess_type(name)[0] == "text/plain"
    monkeypatch.setattr(page_files, "PAGE", tmp_path)
    page_files.add_routes((app := web.Application()).router, "")

    async def types_of(*paths):
        async with test_utils.TestClient(test_utils.TestServer(app)) as client:
            return [(await client.get(path)).content_type.partition("/")[2] for path in paths]

    assert asyncio.run(types_of("/", "/assets/a.js", "/assets/a.css")) == [
        "html",
        "javascript",
        "css",
    ]


AS_ON_WINDOWS = """
import asyncio, types
from karczma._cli.main import run
from karczma._server import running

running.sys = types.SimpleNamespace(platform="win32", setswitchinterval=print)
running.most_connections = lambda: 3
assert isinstance(running.new_loop(), asyncio.SelectorEventLoop)
run()
"""


def test_with_windows_loop_the_server_keeps_no_more_than_it_can_watch(tmp_path):
    database, program = url_of_file(tmp_path / "games.sqlite3"), ["-c", AS_ON_WINDOWS]
    with Server(database, program=program, request_seconds=999) as server, ExitStack() as held:
        lines = [socket.create_connection(("127.0.0.1", server.port), 60) for _ in range(4)]
        for line in lines:
            held.enter_context(line)
        with suppress(ConnectionResetError):
            assert lines[0].recv(1) == b""
        assert server.http.get("/api/health").is_success


@pytest.mark.parametrize(
    ("platform", "file", "typed"),
    [
        ("linux", "my game.json", "'my game.json'"),
        ("win32", r"C:\Users\Ada\g.json", r"C:\Users\Ada\g.json"),
        ("win32", r"C:\My games\g.json", r'"C:\My games\g.json"'),
    ],
)
def test_a_printed_command_is_quoted_for_the_users_shell(monkeypatch, platform, file, typed):
    monkeypatch.delenv("KARCZMA_LAUNCHER", raising=False)
    monkeypatch.setattr(sys, "platform", platform)
    assert launcher.command_line("replay", file) == f"karczma replay {typed}"


def lacking(module, extra, folder):
    """The variables for a Python that lacks the module, and a run.py that supplies it."""
    absent = folder / f"absent/{module}.py"
    absent.parent.mkdir()
    absent.write_text("raise ModuleNotFoundError")
    supply = (
        f"import os, sys; assert sys.argv[1:] == ['extra', '{extra}']; os.remove({str(absent)!r})"
    )
    (folder / "run.py").write_text(supply)
    path = os.pathsep.join(filter(None, [str(absent.parent), os.environ.get("PYTHONPATH")]))
    return {"PYTHONPATH": path, "KARCZMA_LAUNCHER": str(folder / "run.py")}


def test_run_py_is_asked_for_the_extra_that_a_command_lacks(karczma, tmp_path):
    variables = lacking("matplotlib", "plots", tmp_path)
    command = ("balance", "--bot=random", "--module=1", "--games=2", "--jobs=1")
    alone = karczma(*command, PYTHONPATH=variables["PYTHONPATH"])
    assert (alone.returncode, " -m pip install" in alone.stderr) == (2, True)
    helped = karczma(*command, **variables)
    assert (helped.returncode, (tmp_path / "balance.html").exists()) == (0, True), helped.stderr


def test_a_server_starts_on_its_port_once_its_extra_has_come(postgres, tmp_path, monkeypatch):
    database = postgres.new_database()
    for name, value in lacking("psycopg", "postgres", tmp_path).items():
        monkeypatch.setenv(name, value)
    with Server(database, f"--port={free_port()}") as server:
        assert server.http.get("/api/health").is_success


@pytest.mark.parametrize(
    ("named", "peer", "is_trusted"),
    [
        (None, "::ffff:127.0.0.1", True),
        (None, "::ffff:10.0.0.2", False),
        ("10.0.0.2, ::1", "::ffff:10.0.0.2", True),
        ("*", "10.0.0.3", True),
    ],
)
def test_a_proxy_is_known_by_its_address_in_either_form(monkeypatch, named, peer, is_trusted):
    monkeypatch.delenv("FORWARDED_ALLOW_IPS", raising=False)
    if named:
        monkeypatch.setenv("FORWARDED_ALLOW_IPS", named)
    assert clients.is_trusted_proxy(peer) == is_trusted


def test_run_py_builds_again_when_node_is_upgraded_or_msvc_installed(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "path", [*sys.path])
    script = runpy.run_path(str(ROOT / "run.py"))["install_karczma"].__globals__
    builds, said = [], {"node": "v18.19.0", "vswhere": b""}
    script.update(ENVIRONMENT=tmp_path, build=lambda: builds.append(dict(said)))
    (vswhere := tmp_path / script["VSWHERE"]).parent.mkdir(parents=True)
    vswhere.touch()
    monkeypatch.setenv("PROGRAMFILES(X86)", str(tmp_path))
    monkeypatch.setattr(shutil, "which", lambda name: name)
    monkeypatch.setattr(
        subprocess, "run", lambda words, **_: SimpleNamespace(stdout=said[Path(words[0]).stem])
    )
    for change in ({}, {}, {"node": "v22.12.0"}, {}, {"vswhere": rb"C:\BuildTools"}):
        said |= change
        script["install_karczma"]()
    assert len(builds) == 3
