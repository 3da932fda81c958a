"""`karczma serve --share`, against a stand-in for cloudflared."""

import sys
from contextlib import closing

import cloudflared
import httpx
import psutil
import pytest
from clients import ADA, OPEN, Client, with_key
from servers import Server, until

from karczma._errors import Problem
from karczma._server import tunnel
from karczma._server.players.owner import Owner

FIRST = "inn-number-1.trycloudflare.com"


@pytest.fixture
def shared(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", cloudflared.install(tmp_path))
    with Server(f"sqlite:///{tmp_path}/db", "--share") as server:
        until(lambda: f"https://{FIRST}" in server.log)
        yield server


def as_the_tunnel_sends(server, name=FIRST):
    headers = {"host": name, "origin": f"https://{name}", "cf-connecting-ip": "203.0.113.7"}
    headers["x-forwarded-for"] = headers["cf-connecting-ip"]
    return httpx.Client(base_url=server.url, headers=headers, trust_env=False)


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_friends_join_through_the_tunnel_but_start_no_games(shared, tmp_path):
    ada, solo = Client.host(shared, ADA, OPEN), Client.host(shared, ADA, ADA)
    with (
        as_the_tunnel_sends(shared) as stranger,
        as_the_tunnel_sends(shared, "example.org") as other,
    ):
        joined = stranger.post(
            f"/api/games/{ada.id}/join", json={"invite": ada.invite, "name": "Bob"}
        )
        refused = [
            stranger.post("/api/games", json={"module": 1, "seats": [ADA, ADA]}),
            stranger.post("/_/open", json=solo.get("/record").json()),
            stranger.post("/_/lesson", json={"module": 1, "name": "Eve"}),
            other.get("/api/health"),
        ]
    assert (joined.status_code, [answer.status_code for answer in refused]) == (200, [403] * 4)
    assert "invitation" in refused[0].json()["detail"]
    assert shared.http.get("/_/address").json()["url"] == f"https://{FIRST}"
    assert cloudflared.starts(tmp_path)[0][1] == ["tunnel", "--url", shared.url]


def test_a_clubs_member_may_start_games_through_the_tunnel_but_found_no_club(shared):
    key, club = "a" * 32, {"name": "Thursdays", "founder": "Ada"}
    shared.http.post("/_/clubs", json=club, headers=with_key(key))
    with as_the_tunnel_sends(shared) as friend:
        answers = [
            friend.post(
                "/api/games",
                json={"module": 1, "seats": [ADA, ADA]},
                headers=with_key(one),
            )
            for one in (key, "b" * 32)
        ]
        answers.append(friend.post("/_/clubs", json=club, headers=with_key(key)))
        keyrings = [
            http.post("/_/keyring", json={}, headers=with_key(key))
            for http in (friend, shared.http)
        ]
    assert [answer.status_code for answer in answers] == [201, 403, 403]
    assert [keyring.json()["may_found_a_club"] for keyring in keyrings] == [False, True]


def test_the_owner_gives_a_new_link_to_a_friend_who_is_the_host(tmp_path, monkeypatch):
    for name in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    with Server("") as server:
        friend = Client.host(server, ADA, OPEN)
        own, key = friend.guest(), Owner(next(tmp_path.rglob("owner.key"))).key
        refused, issued = (
            server.http.post(
                f"/_/games/{own.id}/seat-link",
                json={"seat": 0},
                headers={"authorization": f"Bearer {own.token}", **with_key(one)},
            )
            for one in ("b" * 32, key)
        )
        assert (refused.status_code, friend.get().status_code) == (403, 401)
        page = Client(server, own.id, issued.json()["token"]).get("_").json()
        assert (page["host"], page["home_seat"], page["chat"][0]["is_new_link"]) == (True, 0, True)


def test_a_tunnel_that_dies_is_reported_and_restarted_and_ends_with_a_killed_server(
    shared, tmp_path
):
    psutil.Process(cloudflared.starts(tmp_path)[0][0]).kill()
    until(lambda: "inn-number-2" in shared.log)
    assert "The tunnel has closed" in shared.log
    with as_the_tunnel_sends(shared, "inn-number-2.trycloudflare.com") as friend:
        assert friend.get("/_/address").json()["url"] == "https://inn-number-2.trycloudflare.com"
    shared.kill()
    until(lambda: has_ended(cloudflared.starts(tmp_path)[1][0]))


def test_without_the_internet_the_cause_is_reported_and_no_address(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", cloudflared.install(tmp_path))
    (tmp_path / "offline").touch()
    reports = []
    with closing(tunnel.Tunnel("http://127.0.0.1:1", reports.append)) as opened:
        opened.open()
        until(lambda: reports)
        assert (opened.url, "no such host" in reports[0].say("en")) == (None, True)


@pytest.mark.parametrize(
    ("system", "advice"), [("darwin", "brew"), ("win32", "winget"), ("linux", "github.com")]
)
def test_a_missing_program_says_how_to_get_it_on_that_system(monkeypatch, system, advice):
    monkeypatch.setattr(tunnel.shutil, "which", lambda _: None)
    monkeypatch.setattr(sys, "platform", system)
    with pytest.raises(Problem, match=advice):
        tunnel.find_program()


@pytest.mark.skipif(sys.platform == "win32", reason="the data folder cannot be moved there")
def test_the_owner_of_the_default_database_opens_the_tunnel_with_their_key(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", cloudflared.install(tmp_path))
    for name in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    with Server("") as server:
        [file] = tmp_path.rglob("owner.key")
        key = server.http.post("/_/owner", json={"code": Owner(file).new_code()}).json()
        owner = with_key(key["key"])
        assert server.http.post("/_/keyring", json={}, headers=owner).json()["is_owner"]
        assert server.http.post("/_/share", headers=owner).status_code == 204
        until(lambda: server.http.get("/_/address").json()["url"] == f"https://{FIRST}")
        server.http.post("/_/keyring/replace", json={"new_key": "a" * 32}, headers=owner)
        assert server.http.post("/_/share", headers=owner).status_code == 403
    assert (file.read_text().strip(), file.stat().st_mode & 0o777) == ("a" * 32, 0o600)
