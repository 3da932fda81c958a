"""Connections that say too much, too little, or too slowly."""

import re
import socket
from contextlib import ExitStack, closing, suppress

import psutil
import pytest
from clients import ADA, Client
from servers import Server, family, until, with_constants
from websockets.sync.client import connect

HEALTH = b"GET /api/health HTTP/1.1\r\nHost: localhost\r\n"
CONNECTIONS = 100


@pytest.fixture(scope="module")
def hasty(tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('db')}/games.sqlite3"
    program = with_constants("requests", _BODY_SECONDS=2)
    with Server(database, program=program, request_seconds=2, header_kb=8) as server:
        yield server


def connect_to(server):
    return closing(socket.create_connection(("127.0.0.1", server.port), 60))


def all_that_comes(connection):
    """Until the server hangs up."""
    heard = b""
    with suppress(ConnectionError):
        while part := connection.recv(4096):
            heard += part
    return heard


@pytest.mark.parametrize(
    "start",
    [
        b"GET /",
        HEALTH + b"Cookie: ",
        HEALTH + b"\r\n" + HEALTH + b"Cookie: ",
        b"POST /api/games HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n0\r\nA: ",
    ],
)
def test_a_line_that_never_ends_is_cut_off(hasty, start):
    sent = 0
    with connect_to(hasty) as connection, suppress(ConnectionError):
        connection.sendall(start)
        while sent < 10**8:
            sent += connection.send(b"a" * 4096)
    assert sent < 2 * 10**7  # the system's buffers take some


def test_large_headers_are_refused_whether_they_end_or_not_and_fill_no_log(hasty):
    assert hasty.http.get("/api/health", headers={"cookie": "a" * 7000}).status_code == 200
    together = hasty.http.get("/api/health", headers=dict.fromkeys("ab", "a" * 4500))
    assert (together.status_code, "limit of 8 KB" in together.text) == (431, True)
    for ending in (b"", b"\r\n\r\n"):
        with connect_to(hasty) as connection:
            connection.sendall(HEALTH + b"Connection: close\r\nCookie: " + b"a" * 9000 + ending)
            assert all_that_comes(connection).split()[1] == b"400"
    assert "aaa" not in hasty.log


def test_a_post_that_offers_an_upgrade_keeps_its_body(hasty):
    as_java_sends = {
        "Connection": "Upgrade, HTTP2-Settings",
        "Upgrade": "h2c",
        "HTTP2-Settings": "",
    }
    order = {"module": 1, "seats": [ADA, ADA]}
    assert hasty.http.post("/api/games", json=order, headers=as_java_sends).status_code == 201


def test_requests_sent_ahead_are_answered_in_order(hasty):
    with connect_to(hasty) as connection:
        connection.sendall((HEALTH + b"\r\n") * 49 + HEALTH + b"Connection: close\r\n\r\n")
        assert all_that_comes(connection).count(b" 200 OK") == 50


def test_a_request_has_only_so_long_to_arrive_and_an_open_socket_has_for_ever(hasty):
    ada = Client.host(hasty, ADA, ADA)
    starts = [b"", b"\r\n", HEALTH, HEALTH + b"\r\n" + HEALTH]
    with ExitStack() as held:
        watching, connections = held.enter_context(ada.socket()), []
        for start in starts:
            connections.append(held.enter_context(connect_to(hasty)))
            connections[-1].sendall(start)
        answers = list(map(all_that_comes, connections))
        ada.play("keep")
        assert ada.hear(watching, lambda message: message["version"])
    assert [answer.count(b"HTTP/1.1 ") for answer in answers] == [0, 0, 0, 1]


def test_a_client_s_idlest_connection_gives_way_and_its_busy_ones_are_counted(
    tmp_path, monkeypatch
):
    def status_from(address):
        return server.http.get("/api/health", headers={"x-forwarded-for": address}).status_code

    unfinished = b"POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n"
    database, limits = (
        f"sqlite:///{tmp_path}/db",
        {"connections": CONNECTIONS, "request_seconds": 999},
    )
    with Server(database, **limits) as server, ExitStack() as held:
        for _ in range(CONNECTIONS):  # as a proxy passes them on
            held.enter_context(connect_to(server)).sendall(
                unfinished + b"X-Forwarded-For: 192.0.2.1\r\n\r\n"
            )
        until(lambda: status_from("192.0.2.1") == 429)
        assert status_from("192.0.2.2") == 200
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", "192.0.2.99")
    with Server(database, **limits) as server, ExitStack() as held:
        silent = [held.enter_context(connect_to(server)) for _ in range(CONNECTIONS + 20)]
        assert [all_that_comes(connection) for connection in silent[:20]] == [b""] * 20
        silent[-1].sendall(HEALTH + b"Connection: close\r\n\r\n")
        assert all_that_comes(silent[-1]).endswith(b'{"status":"ok"}')


def test_a_client_that_takes_nothing_of_its_answers_is_dropped(tmp_path, built_page):
    impatient = with_constants("connections", _READ_SECONDS=1)
    with (
        Server(f"sqlite:///{tmp_path}/db", program=impatient, request_seconds=1) as server,
        connect_to(server) as connection,
    ):
        script = re.search(r"/assets/index-[^.]+\.js", server.http.get("/").text)[0]
        # More than the system's buffers take.
        connection.sendall(f"GET {script} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode() * 30)
        assert connection.recv(4096).startswith(b"HTTP/1.1 200")
        processes = family(server.process)
        until(
            lambda: (
                connection.getsockname()
                not in [held.raddr for process in processes for held in process.net_connections()]
            )
        )
        assert server.http.get("/api/health").is_success


def test_a_client_that_hangs_up_while_its_socket_opens_leaves_no_error_in_the_log(hasty):
    opening = (
        "GET /api/games/x/socket HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\n"
        f"Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
    )
    process = psutil.Process(hasty.process.pid)
    with ExitStack() as afterwards, connect_to(hasty) as connection:
        connection.sendall(HEALTH + b"\r\n")
        connection.recv(4096)
        process.suspend()  # so that it reads the request and the end of the connection together
        afterwards.callback(process.resume)
        connection.sendall(opening.encode())
    assert hasty.http.get("/api/health").is_success
    assert "Traceback" not in hasty.log


def test_a_sockets_address_refuses_a_plain_request_and_logs_no_header(hasty):
    path = f"/api/games/{Client.host(hasty, ADA, ADA).id}/socket"
    plain = hasty.http.get(path)
    assert (plain.status_code, "detail" in plain.json()) == (400, True)
    with connect(f"ws://127.0.0.1:{hasty.port}{path}", subprotocols=["quoted"], proxy=None):
        assert "quoted" not in hasty.log
