import csv
import io
import subprocess
import sys
from itertools import count

import pytest
from clients import ADA, Client, play_to, with_key
from scenes import edited
from servers import Server, until

from karczma._components.writing import to_toml
from karczma._server.clubs.club import MOST_MEMBERS, Club, Member
from karczma._server.players.owner import Owner
from karczma._table.refusals import Conflict
from karczma._table.tokens import digest

DAY = "2027-01-04"
CLUBS_FOUNDED = count()


class Player:
    def __init__(self, server, name, club=None):
        self.server, self.name, self.club = server, name, club
        self.key = digest(f"{name} of {club}")[:32]

    def ask(self, path, method="POST", **body):
        url = f"/_/clubs/{self.club}{path}"
        headers = with_key(self.key)
        return self.server.http.request(method, url, json=body or None, headers=headers)

    def page(self):
        return self.ask(f"?day={DAY}", "GET").json()

    def send(self, do, **fields):
        return self.ask("/commands", command={"do": do, **fields})

    def seat(self, path):
        ticket = self.ask(path).json()
        return Client(self.server, ticket["id"], ticket["token"])


def club_of(server, *names):
    """The founder, Ada, and the other members. The usual game has a seat for each."""
    number = next(CLUBS_FOUNDED)
    ada = Player(server, f"Ada {number}")
    # One address may found only a few clubs.
    headers = with_key(ada.key) | {"x-forwarded-for": f"192.0.2.{number}"}
    names_given = {"name": "Thursdays", "founder": "Ada"}
    ada.club = server.http.post("/_/clubs", json=names_given, headers=headers).json()["id"]
    ada.send("usual", game={"players": max(len(names) + 1, 2)})
    others = [Player(server, name, ada.club) for name in names]
    for other in others:
        assert other.ask("/join", invite=ada.page()["invite"], name=other.name).status_code == 204
    return ada, *others


def start(host, *guests):
    table = host.seat("/games")
    return table, *(guest.seat(f"/games/{table.id}/seat") for guest in guests)


def finish_by_resigning(seats, order):
    """Quick, but for the bots' moves. The seats in `order` resign, and the last one is left to a bot."""
    for seat in order:
        seats[seat].post("/resign", seat=seat)
    for seat, client in enumerate(seats):
        client.command("seat", seat=seat, to="bot", level="random")
    until(lambda: seats[0].look()["finished"])


def test_a_game_is_listed_with_whose_move_it_is_and_then_rated_and_exported(server):
    ada, bob = club_of(server, "=1+1")
    seats = start(ada, bob)
    [running] = bob.page()["running"]
    assert (running["own_seat"], running["deciders"], running["has_room"]) == (1, [0, 1], False)
    finish_by_resigning(seats, [0])
    page = ada.page()
    [first, second], [result] = page["standings"], page["finished"]["results"]
    assert (first["name"], first["ahead_of"]) == ("=1+1", {"0": 1})
    assert (first["wins"], second["wins"]) == (1, 0)
    assert first["rating"] > second["rating"]
    assert (page["running"], result["marks"], page["records"]) == ([], ["bot"], [])
    rows = list(csv.DictReader(io.StringIO(bob.ask("/spreadsheet", "GET").json()["csv"])))
    assert [(row["player"], row["place"]) for row in rows] == [("Ada", "2"), ("'=1+1", "1")]

    rematch = seats[1].post("_/again").json()["id"]
    assert ada.seat(f"/games/{rematch}/seat").look()["to_move"] == 0
    assert [game["own_seat"] for game in ada.page()["running"]] == [1]


def test_an_abandoned_game_is_listed_but_unrated_and_its_result_outlives_it(tmp_path):
    with Server(url := f"sqlite:///{tmp_path}/db") as server:
        ada, bob = club_of(server, "Bob")
        for seat in start(ada, bob):
            seat.post("/abandon", agree=True)
        [result] = ada.page()["finished"]["results"]
        remove = ["games", "remove", "--yes", result["game"], "--database", url]
        subprocess.run([sys.executable, "-m", "karczma", *remove], check=True)
        page = ada.page()
    assert page["finished"]["results"] == [result | {"is_kept": False}]
    assert (result["marks"], [one["rating"] for one in page["standings"]]) == (
        ["abandoned"],
        [None] * 2,
    )


def test_only_members_see_it_and_a_removed_one_cannot_come_back(server):
    ada, bob = club_of(server, "Bob")
    old, table, eve = ada.page()["invite"], ada.seat("/games"), Player(server, "Eve", ada.club)
    assert (bob.page()["invite"], bob.send("renew").status_code) == (None, 403)
    assert eve.ask("/join", invite=old, name="BOB").status_code == 409
    ada.send("remove", member=1)
    for outsider in (eve, bob):
        refused = [
            outsider.ask(path, "GET") for path in (f"?day={DAY}", "/results", "/spreadsheet")
        ]
        refused += [outsider.ask(path) for path in ("/games", f"/games/{table.id}/seat")]
        assert [answer.status_code for answer in refused] == [404] * 5
        assert outsider.ask("/join", invite=old, name="Eve").status_code == 403
    assert ada.club not in Client(server, table.id).get("_").text


def test_a_member_who_comes_back_with_a_new_key_gets_their_seat_once_the_founder_agrees(server):
    ada, bob = club_of(server, "Bob")
    table, old_seat = start(ada, bob)
    back = Player(server, "Bob again", ada.club)
    back.ask("/claim", invite=ada.page()["invite"], number=1)
    assert back.ask(f"/games/{table.id}/seat").status_code == 404
    [claim] = ada.page()["claims"]
    ada.send("claim", **claim, approve=True)
    assert back.seat(f"/games/{table.id}/seat").look()["view"]["seat"] == 1
    assert old_seat.get().status_code == 401


@pytest.mark.parametrize("way", ["club", "invitation", "replaced key"])
def test_a_founder_who_lets_themselves_in_as_a_rival_learns_no_early_move(server, way):
    ada, bob = club_of(server, "Bob")
    table, seat = start(ada, bob)
    seat.post("/early", decision=seat.look()["early"]["decision"], moves=["redraw"])
    seat.command("draft", seat=1, draft="bot", faces=[])
    back = Player(server, "Ada as Bob", ada.club)
    back.ask("/claim", invite=ada.page()["invite"], number=1)
    ada.send("claim", **ada.page()["claims"][0], approve=True)
    if way == "club":
        back.seat(f"/games/{table.id}/seat")
    elif way == "invitation":
        table.post("/join", invite=table.get("_/invite").json()["invite"], name="B", key=back.key)
    else:
        old_key, back.key = back.key, back.key[::-1]
        server.http.post(
            "/_/keyring/replace", json={"new_key": back.key}, headers=with_key(old_key)
        )
    [told] = table.get("_").json()["chat"]
    assert (told["is_new_link"], told["name"]) == (True, "Bob")
    taken = back.seat(f"/games/{table.id}/seat")
    assert taken.look()["early"]["moves"] == []
    assert taken.get("_").json()["orders"][0]["orders"]["draft"] == "ask"


def test_a_seat_that_the_key_holds_is_opened_on_another_device_as_it_is(server):
    ada, bob = club_of(server, "Bob")
    table, _ = start(ada, bob)
    assert ada.seat(f"/games/{table.id}/seat").token == table.token
    assert table.get("_").json()["chat"] == []


def test_a_claim_is_refused_only_by_the_founder_and_the_claimant_learns_of_it(server):
    ada, bob, _ = club_of(server, "Bob", "Cy")
    invite, back = ada.page()["invite"], Player(server, "Cy again", ada.club)
    for number in (1, 2):
        assert back.ask("/claim", invite=invite, number=number).json()["claimed"] == number
    [claim] = ada.page()["claims"]
    bob.send("claim", **claim, approve=True)
    assert (bob.page()["claims"], ada.page()["claims"]) == ([], [claim])
    ada.send("claim", **claim, approve=False)
    status = back.ask("/claim", invite=invite).json()
    assert (status["claimed"], status["is_in"]) == (None, False)


def test_the_founder_hands_the_club_over_and_can_then_leave(server):
    ada, bob = club_of(server, "Bob")
    refused = [
        bob.send("hand_over", member=1),
        ada.send("hand_over", member=7),
        ada.send("remove", member=0),
    ]
    assert [answer.status_code for answer in refused] == [403, 409, 409]
    ada.send("hand_over", member=1)
    assert (ada.page()["invite"], ada.ask("", "DELETE").status_code) == (None, 403)
    assert ada.send("remove", member=0).status_code == 204
    assert (bob.page()["founder"], bob.ask("", "DELETE").status_code) == (1, 204)


def test_a_claim_to_the_founders_name_waits_unless_the_founder_or_the_owner_answers_it():
    members = [Member(name="Ada", claimed_by="key", claimed_at=5), Member(name="Bob")]
    club, due = Club(name="Thursdays", members=members), 5 + 14 * 86400
    assert [list(club.answerable_by(1, False, now)) for now in (due - 1, due)] == [[], [0]]
    assert list(club.answerable_by(1, True, 5)) == list(club.answerable_by(0, False, 5)) == [0, 1]


def test_a_founder_who_has_lost_their_key_is_let_in_by_the_servers_owner(tmp_path, monkeypatch):
    for name in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    with Server("") as server:
        ada, bob = club_of(server, "Bob")
        owner, back = Player(server, "Owner", ada.club), Player(server, "Ada again", ada.club)
        owner.key = Owner(next(tmp_path.rglob("owner.key"))).key
        owner.ask("/join", invite=ada.page()["invite"], name="Cy")
        back.ask("/claim", invite=owner.page()["invite"], number=0)
        [claim] = owner.page()["claims"]
        bob.send("claim", **claim, approve=True)
        assert back.send("renew").status_code == 404
        owner.send("claim", **claim, approve=True)
        assert back.send("renew").status_code == 204


def test_a_game_names_its_club_to_every_member_and_to_nobody_else(server):
    ada, bob = club_of(server, "Bob")
    path = f"/_/clubs/of-game/{ada.seat('/games').id}"
    told = [
        server.http.get(path, headers=with_key(key)).json()["club"] for key in (bob.key, "e" * 32)
    ]
    assert told == [ada.club, None]


def second_key(server, member):
    other = Player(server, f"{member.name}'s second key", member.club)
    server.http.post("/_/keyring", json={"earlier_key": member.key}, headers=with_key(other.key))
    return other


def test_a_replaced_key_takes_the_membership_and_the_seats_of_the_members_other_keys(server):
    ada, bob = club_of(server, "Bob")
    _, old_seat = start(ada, bob)
    second, renewed = second_key(server, bob), Player(server, "Bob's new key", ada.club)
    server.http.post(
        "/_/keyring/replace", json={"new_key": renewed.key}, headers=with_key(second.key)
    )
    assert (renewed.page()["me"], bob.ask("/results", "GET").status_code) == (1, 404)
    [seat] = server.http.post("/_/keyring", json={}, headers=with_key(renewed.key)).json()["seats"]
    assert Client(server, seat["id"], seat["token"]).look()["view"]["seat"] == 1
    assert old_seat.get().status_code == 401


def test_a_member_with_too_many_keys_loses_only_the_oldest(server):
    _, bob = club_of(server, "Bob")
    keys = [bob]
    for _ in range(20):
        keys.append(second_key(server, keys[-1]))
    assert [key.ask("/results", "GET").status_code for key in keys] == [404, *[200] * 20]


def test_a_member_gets_one_seat_whichever_key_they_use(server):
    ada, bob, _ = club_of(server, "Bob", "Cy")
    table, _ = start(ada, bob)
    invite, key = table.get("_/invite").json()["invite"], second_key(server, bob).key
    assert table.post("/join", invite=invite, name="Bob", key=key).json()["seat"] == 1
    assert ada.page()["running"][0]["has_room"]


def test_a_removed_member_is_a_visitor_and_their_own_games_are_not_the_clubs(server):
    ada, bob = club_of(server, "Bob")
    seats, _ = start(ada, bob), bob.seat("/games")
    ada.send("remove", member=1)
    assert [game["id"] for game in ada.page()["running"]] == [seats[0].id]
    finish_by_resigning(seats, [0])
    page = ada.page()
    assert [seat["member"] for seat in page["finished"]["results"][0]["seats"]] == [0, None]
    assert page["standings"][0]["games"] == 0


def test_the_usual_game_has_the_clubs_set_and_a_member_counts_who_comes_by_its_invitation(server):
    ada, bob = club_of(server, "Bob")
    assert ada.send("usual", game={}, components="not a set").status_code == 422
    ada.send("usual", game={}, components=to_toml(edited({"areas.safe.cost": 3})))
    ada.send("usual", game={"module": 3, "players": 2})
    table = ada.seat("/games")
    table.post("/join", invite=table.get("_/invite").json()["invite"], name="Bobby", key=bob.key)
    assert (
        table.get("/components").json()["areas"]["safe"]["cost"],
        table.look()["view"]["module"],
    ) == (3, 3)
    assert bob.page()["running"][0]["own_seat"] == 1


@pytest.fixture(scope="module")
def finished_record(server):
    ada = Client.host(server, ADA, {"bot": "random"})
    play_to([ada], "over")
    return ada.get("/record").text


def enter_daily(player, record, is_repeat=False, **changes):
    details = {"moved": 1, "occasion": {"kind": "daily", "day": DAY, "par": 1}, "known_deal": False}
    details |= {"hinted": False, "bot_played": [], "friends": []} | changes
    ticket = player.server.http.post(
        "/_/import", json={"record": record, "details": details}
    ).json()
    entry = {"seat": {"id": ticket["id"], "token": ticket["token"]}, "is_repeat": is_repeat}
    answer = player.server.http.post("/_/clubs/daily", json=entry, headers=with_key(player.key))
    assert answer.status_code == 204


def test_todays_scores_are_hidden_until_one_has_played(server, finished_record):
    ada, bob = club_of(server, "Bob")
    enter_daily(ada, finished_record, hinted=True)
    enter_daily(ada, finished_record)  # only the first entry counts
    [own] = ada.page()["today"]
    assert (own["name"], type(own["score"]), own["marks"]) == ("Ada", int, ["hints"])
    assert bob.page()["today"] == [{"name": "Ada", "score": None, "marks": []}]


def test_marked_scores_of_the_day_come_after_the_others_and_resigned_ones_last(
    server, finished_record
):
    ada, bob, cy, di = club_of(server, "Bob", "Cy", "Di")
    enter_daily(ada, finished_record, resigned=[0])
    enter_daily(bob, finished_record, is_repeat=True)
    enter_daily(cy, finished_record, bot_played=[1])
    enter_daily(di, finished_record)
    best, *marked, last = [(one["name"], one["marks"]) for one in di.page()["today"]]
    assert (best, last) == (("Di", []), ("Ada", ["resigned"]))
    assert sorted(marked) == [("Bob", ["known_deal"]), ("Cy", ["other_rival"])]


def result_of(*seats):
    rows = [
        {
            "member": member,
            "name": "",
            "bot": None,
            "score": score,
            "place": place,
            "resigned": False,
        }
        for member, score, place in seats
    ]
    return {
        "game": "",
        "ended": 0,
        "module": 1,
        "house_rules": [],
        "set_name": None,
        "seats": rows,
        "marks": [],
    }


def test_a_tie_moves_both_alike_and_a_game_against_bots_sets_only_a_record():
    club = Club(name="Thursdays")
    for name in "ABC":
        club.add_member(name)
    club.count(result_of((0, 90, 1), (1, 90, 1), (2, 70, 4), (None, 80, 3)))
    club.count(result_of((2, 99, 2), (None, 120, 1)))
    first, second, third = club.standings()
    assert first["rating"] == second["rating"] > third["rating"]
    assert [(one["games"], one["wins"]) for one in (first, third)] == [(1, 1), (1, 0)]
    club.count(result_of((0, 150, 1)) | {"house_rules": ["twelve_rounds"]})
    assert [(one["name"], one["score"]) for one in club.records.values()] == [("C", 99), ("A", 150)]


def test_a_club_has_a_limit_of_members():
    club = Club(name="Everybody")
    for number in range(MOST_MEMBERS):
        club.add_member(str(number))
    with pytest.raises(Conflict, match=str(MOST_MEMBERS)):
        club.add_member("one more")
