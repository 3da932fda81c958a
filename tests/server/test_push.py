"""Notifications, against a stand-in for the push service."""

import asyncio
import json

import pytest
from clients import ADA, EASY, OPEN, Client, play_to
from push_service import HANG, PushService
from servers import Server, until, with_constants

from karczma._server.push import sender
from karczma._server.push.addresses import service_of
from karczma._table.protocol.push import Subscription

MOVE, START, END = "Your move", "The game has begun", "The game is over"


def serving(url, service, look_again=999):
    program = with_constants("push.notifier", RETRY_SECONDS=(0.1, 0.1), RECHECK_SECONDS=look_again)
    return Server(url, "--push-service", service.url, program=program)


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def server(new_database, service):
    with serving(new_database(), service) as running:
        yield running


def two_friends(server, service, *answers):
    """Ada is to move, and Bob has subscribed."""
    ada = Client.host(server, ADA, OPEN)
    bob, phone = ada.guest(), service.phone(*answers)
    assert phone.subscribe(bob).status_code == 204
    return ada, bob, phone


def wait_for_what_is_under_way(server, service):
    """A notification that is caused later is not sent sooner."""
    ada, _, phone = two_friends(server, service)
    ada.play("keep")
    until(lambda: phone.notifications)


def call_again(ada):
    ada.post("/undo", version=ada.look()["version"])
    return ada.play("keep")


def test_the_start_a_move_the_end_and_a_rematch_are_told_and_no_secret(server, service):
    ada = Client.host(server, OPEN, ADA, EASY)
    hers, his = service.phone(), service.phone()
    hers.subscribe(ada)
    bob = ada.guest("<b>Bob")
    until(lambda: hers.notifications)
    bob.play("keep")
    until(lambda: len(hers.notifications) == 2)
    assert hers.notifications == [
        {"game": ada.id, "title": START, "body": "Playing with you: <b>Bob, a bot"},
        {"game": ada.id, "title": MOVE, "body": "Round 1. Playing with you: <b>Bob, a bot"},
    ]
    assert hers.signer == server.http.get("/_/push").json()["key"]
    assert (hers.claims["aud"], ada.id in str(hers.headers)) == (service.url, False)

    his.subscribe(bob, language="pl")
    for seat, client in enumerate((bob, ada)):
        client.command("seat", seat=seat, to="bot", level="random")
    until(lambda: hers.titles[-1] == END and his.titles[-1:] == ["Koniec gry"])
    rematch = bob.post("_/again").json()["id"]
    until(lambda: hers.notifications[-1]["game"] == rematch)
    assert (hers.titles[-1], his.titles[-1]) == ("How about a rematch?", "Koniec gry")
    said = json.dumps(hers.notifications + his.notifications)
    assert not any(secret in said for secret in (ada.token, bob.token, ada.invite))


def test_none_is_sent_while_i_am_looking_or_for_a_game_of_my_own(server, service):
    ada, bob, phone = two_friends(server, service)
    alone = Client.host(server, ADA, EASY)
    phone.subscribe(alone)
    play_to([alone], "planning")
    with bob.socket() as connection:
        connection.recv(60)
        ada.play("keep")
        bob.hear(connection, lambda message: message["legal"])
        wait_for_what_is_under_way(server, service)
        assert phone.tries == 0
        connection.send(json.dumps({"hidden": True}))
        connection.recv(60)
        call_again(ada)
        assert until(lambda: phone.titles) == [MOVE]


def test_a_failure_is_tried_again_and_a_refusal_is_not(server, service):
    ada, _, phone = two_friends(server, service, 500, 429, 201, 403, 307, 500, 500, 500)
    ada.play("keep")
    assert until(lambda: phone.titles) == [MOVE]
    for failures, tries in enumerate((4, 5, 8), 1):
        call_again(ada)
        until(lambda failures=failures: server.log.count(f"{ada.id} was not taken") == failures)
        assert phone.tries == tries
    assert f"{ada.id} was not taken by {service.url}: 403 Not today, /..." in server.log
    assert phone.subscription["endpoint"].removeprefix(service.url) not in server.log


def test_a_device_is_left_alone_for_as_long_as_its_service_asks(server, service):
    ada, _, phone = two_friends(server, service, (429, {"retry-after": 3600}))
    ada.play("keep")
    until(lambda: phone.tries)
    wait_for_what_is_under_way(server, service)
    call_again(ada)
    wait_for_what_is_under_way(server, service)
    assert phone.tries == 1


@pytest.mark.parametrize(
    ("header", "seconds"),
    [
        ("120", 120),
        ("Thu, 01 Jan 1970 00:03:00 GMT", 80),
        ("Thu, 01 Jan 1970 00:01:00 GMT", 0),
        ("9" * 400, 3 * 86400),
        ("soon", 0),
        ("", 0),
    ],
)
def test_retry_after_is_seconds_or_a_date(header, seconds):
    assert sender.seconds_asked(header, now=100) == seconds


def test_a_signed_token_is_reused_and_renewed_long_before_it_expires(service, monkeypatch):
    phone, tokens = service.phone(), []

    async def send_at(*hours):
        sending = sender.Sender(sender.new_private_key(), "https://example.org")
        for hour in hours:
            monkeypatch.setattr(sender, "time", lambda hour=hour: hour * 3600)
            await sending.send(
                Subscription(**phone.subscription, language="en"), service.url, "t", b"{}"
            )
            assert hour + 6 <= phone.claims["exp"] / 3600 <= hour + 24
            tokens.append(phone.headers["authorization"])
        await sending.close()

    asyncio.run(send_at(0, 5, 7))
    assert tokens[0] == tokens[1] != tokens[2]


@pytest.mark.parametrize("ending", [404, 410, "asked"])
def test_a_subscription_ends_until_it_is_renewed(server, service, ending):
    ada, bob, phone = two_friends(server, service, 201 if ending == "asked" else ending)
    ada.play("keep")
    until(lambda: phone.tries)
    if ending == "asked":
        server.http.post("/_/push/end", json={"endpoint": phone.subscription["endpoint"]})
    wait_for_what_is_under_way(server, service)
    call_again(ada)
    wait_for_what_is_under_way(server, service)
    assert phone.tries == 1
    phone.subscribe(bob)
    call_again(ada)
    until(lambda: phone.tries == 2)


def test_a_service_that_hangs_holds_up_no_move_and_a_move_that_fails_tells_nobody(server, service):
    ada, bob, phone = two_friends(server, service, HANG)
    assert ada.post("/moves", version=ada.look()["version"], move="dance").status_code == 422
    assert ada.play("keep").status_code == 200
    until(lambda: phone.tries)
    assert bob.play("keep").status_code == 200
    wait_for_what_is_under_way(server, service)
    assert (phone.tries, phone.notifications) == (1, [])


def test_a_subscription_needs_a_seat_s_token_good_keys_and_a_listed_service(server, service):
    ada, bob, _ = two_friends(server, service)
    stranger, phones = service.phone(), [service.phone() for _ in range(6)]
    stranger.subscribe(Client(server, bob.id, "wrong"))
    with PushService() as unlisted:
        refused = unlisted.phone().subscribe(bob)
    assert (refused.status_code, "--push-service" in refused.text) == (422, True)
    for keys in ({"p256dh": "B" * 87}, {"p256dh": ""}, {"auth": ""}, {"auth": "ż"}):
        assert stranger.subscribe(bob, **keys).status_code == 422
    for phone in phones:
        phone.subscribe(bob)
    ada.play("keep")
    until(lambda: all(phone.notifications for phone in phones[1:]))
    assert (stranger.tries, phones[0].tries) == (0, 0)  # a member has five devices at most


def test_processes_share_the_key_and_know_who_looks_and_a_lost_look_is_made_up_for(
    postgres, service
):
    url = postgres.new_database()
    with serving(url, service, look_again=0.2) as one, serving(url, service) as two:
        ada, bob, phone = two_friends(one, service)
        with bob.through(two).socket() as connection:
            connection.recv(60)
            ada.play("keep")
            wait_for_what_is_under_way(one, service)
            assert phone.tries == 0
        assert until(lambda: phone.titles) == [MOVE]
        assert phone.signer == two.http.get("/_/push").json()["key"]


@pytest.mark.parametrize(
    ("address", "is_known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:B-c_d", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAA", True),
        ("https://web.push.apple.com/QF3", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQ%2bY%3d", True),
        ("https://jmt17.google.com/fcm/send/a:B", True),
        ("https://sites.google.com/fcm/send/a:B", False),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.example.org/a", False),
        ("https://fcm.googleapis.com@example.org/a", False),
        ("https://example.org\\@web.push.apple.com/a", False),
        ("https://example.org/.push.apple.com/a", False),
        ("https://notpush.apple.com/a", False),
        ("https://web.push.apple.com/a\n", False),
    ],
)
def test_only_the_known_services_over_tls_are_addresses(address, is_known):
    assert (service_of(address, also=[]) is not None) == is_known
