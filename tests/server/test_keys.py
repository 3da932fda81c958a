"""A player's key: its seats on any device, replacing it, the owner's, and getting a lost seat back."""

import sqlite3
from contextlib import closing

import pytest
from clients import ADA, EASY, OPEN, Client, with_key
from servers import Server
from websockets import ConnectionClosed

from karczma._errors import Problem
from karczma._server.players import owner as owner_module
from karczma._server.players.owner import Owner
from karczma._table.tokens import digest


@pytest.fixture
def key(request):
    return digest(request.node.name)[:32]


def keyring(server, key, *clients, **more):
    seats = [{"id": client.id, "token": client.token} for client in clients]
    found = server.http.post(
        "/_/keyring", json={"seats": seats, **more}, headers=with_key(key)
    ).json()
    return [
        Client(server, **{"id_": seat["id"], "token": seat["token"]}) for seat in found["seats"]
    ]


def tokens(clients):
    return sorted(client.token for client in clients)


def test_a_key_holds_only_valid_tokens_and_no_other_key_gets_them(server, key):
    solo, host = Client.host(server, ADA, EASY), Client.host(server, ADA, OPEN)
    keyring(server, key, solo, host, Client(server, host.id, "guessed"))
    assert (tokens(keyring(server, key)), keyring(server, key[::-1])) == (tokens([solo, host]), [])
    solo.request("DELETE", "")
    assert tokens(keyring(server, key)) == [host.token]


def test_a_join_whose_answer_was_lost_is_found_by_the_key(server, key):
    ada = Client.host(server, ADA, OPEN)
    assert keyring(server, key, invited_to=ada.id) == []
    ada.post("/join", invite=ada.invite, name="Bob", key=key)
    [bob] = keyring(server, key, invited_to=ada.id)
    assert bob.look()["view"]["seat"] == 1


def test_replacing_a_key_keeps_its_seats_and_revokes_its_tokens_sockets_and_invitations(
    server, key
):
    ada, new_key = Client.host(server, ADA, OPEN), key[::-1]
    keyring(server, key, ada)
    with ada.socket() as connection:
        connection.recv(60)
        for _ in range(2):  # a repeat changes nothing
            server.http.post("/_/keyring/replace", json={"new_key": new_key}, headers=with_key(key))
        with pytest.raises(ConnectionClosed, match="4401"):
            ada.hear(connection, lambda _: False)
    [renewed] = keyring(server, new_key)
    assert (keyring(server, key, ada), ada.get().status_code) == ([], 401)
    assert ada.post("/join", invite=ada.invite, name="Eve").status_code == 403
    renewed.invite = renewed.get("_/invite").json()["invite"]
    renewed.guest()
    assert renewed.look()["legal"]


def test_the_host_gives_one_seat_a_new_link_and_the_table_is_told(server):
    ada = Client.host(server, ADA, OPEN, OPEN)
    bob, cy = ada.guest(), ada.guest("Cy")
    bob.post("/early", decision=bob.look()["early"]["decision"], moves=["redraw"])
    refused = [cy.post("_/seat-link", seat=1), ada.post("_/seat-link", seat=0)]
    found = Client(server, ada.id, ada.post("_/seat-link", seat=1).json()["token"])
    assert [answer.status_code for answer in refused] == [403, 409]
    assert (found.look()["early"]["moves"], bob.look()["view"]["seat"]) == ([], None)
    [told] = cy.get("_").json()["chat"]
    assert (told["is_new_link"], told["name"]) == (True, "Bob")


def claim(host, key, number=None, invite=None):
    body = {"invite": invite or host.invite, "number": number}
    return host.server.http.post(f"/_/games/{host.id}/claim", json=body, headers=with_key(key))


def test_a_returning_friend_is_seated_only_by_the_claim_that_the_host_saw(server, key):
    ada = Client.host(server, ADA, OPEN)
    bob = ada.guest()
    assert [claim(ada, key, number, "guessed").status_code for number in (None, 1)] == [403] * 2
    claim(ada, key[::-1], 1)
    [replaced] = ada.get("_").json()["claims"]
    claim(ada, key, 1)
    [seen] = ada.command("claim", **replaced, approve=True).json()["claims"]
    assert (bob.get("_").json()["claims"], keyring(server, key, invited_to=ada.id)) == ([], [])
    assert bob.command("claim", **seen, approve=True).status_code == 403
    ada.command("claim", **seen, approve=True)
    [back] = keyring(server, key, invited_to=ada.id)
    assert (back.look()["view"]["seat"], bob.look()["view"]["seat"]) == (1, None)
    assert [claim(ada, one).json()["is_in"] for one in (key, key[::-1])] == [True, False]


def test_a_claimant_asks_for_one_seat_at_a_time_and_learns_of_a_refusal(server, key):
    ada = Client.host(server, ADA, OPEN, OPEN)
    ada.guest(), ada.guest("Cy")
    assert [claim(ada, key, seat).json()["claimed"] for seat in (1, 2)] == [1, 2]
    [only] = ada.get("_").json()["claims"]
    ada.command("claim", **only, approve=False)
    status = claim(ada, key).json()
    assert (only["number"], status["claimed"], status["is_in"]) == (2, None, False)


def test_the_database_holds_neither_a_key_nor_its_tokens(tmp_path, key):
    with Server(f"sqlite:///{tmp_path}/db") as server:
        [ada] = keyring(server, key, Client.host(server, ADA, EASY))
        assert server.http.post("/_/share", json={}, headers=with_key(key)).status_code == 403
    with closing(sqlite3.connect(tmp_path / "db")) as database:
        stored = str(database.execute("SELECT * FROM keyrings").fetchall())
    assert (ada.id in stored, key in stored, ada.token in stored) == (True, False, False)


def test_the_owners_code_gets_the_key_once_and_only_while_it_is_fresh(tmp_path, monkeypatch):
    owner = Owner(tmp_path / "owner.key")
    code, late = Owner(tmp_path / "owner.key").new_code(), owner.new_code()
    assert owner.redeem(code) == (tmp_path / "owner.key").read_text().strip()
    now = owner_module.time()
    for refused, seconds in (
        (code, 0),
        (Owner(tmp_path / "other").new_code(), 0),
        ("", 0),
        (late, 200),
    ):
        monkeypatch.setattr(owner_module, "time", lambda seconds=seconds: now + seconds)
        with pytest.raises(Problem, match="too old"):
            owner.redeem(refused)


def test_a_key_that_is_not_ascii_is_not_the_owners(tmp_path):
    owner = Owner(tmp_path / "owner.key")
    assert [owner.has_key(key) for key in (owner.key, "żółć", "\udcff")] == [True, False, False]


def test_an_owners_key_file_may_be_saved_by_an_editor_but_not_damaged(tmp_path, key):
    (tmp_path / "owner.key").write_bytes(f"\ufeff{key}\r\n".encode())
    assert Owner(tmp_path / "owner.key").key == key
    (tmp_path / "owner.key").write_text(key[:20])
    with pytest.raises(Problem, match=r"owner\.key"):
        Owner(tmp_path / "owner.key")


@pytest.mark.parametrize("headers", [{}, with_key("short"), with_key("A" * 32)])
def test_a_route_for_a_key_refuses_a_request_without_a_whole_one(server, headers):
    for path in ("/_/keyring", "/_/share"):
        assert server.http.post(path, json={}, headers=headers).status_code == 401
