"""A table opened from an export is the table that was exported. The page's half is in backup.test.ts."""

from hypothesis import given
from hypothesis import strategies as st
from scenes import played
from strategies import modules, seeds

from karczma._checking import validate
from karczma._records import format as saved
from karczma._table import opening, rematches, showing
from karczma._table.protocol.lobby import ImportedGame
from karczma._table.scenarios import Lesson, MedalDaily, Medals, ParDaily
from karczma._table.seating import HOST, Occupant, Seating
from karczma._table.table import Table

scenarios = st.sampled_from(
    [
        None,
        Lesson(kind="lesson"),
        ParDaily(kind="daily", day="2027-01-04", par=9),
        MedalDaily(
            kind="daily",
            day="2027-01-09",
            medals=Medals(bronze=1, silver=2, gold=3),
            twist="rich_abbey",
        ),
    ]
)
people = st.builds(
    Occupant,
    name=st.just("Żaneta"),
    member=st.just(HOST),
    bot=st.sampled_from([None, "normal"]),
    bot_played=st.booleans(),
)
bots = st.builds(Occupant, bot=st.just("level4"), bot_played=st.booleans())
seatings = st.builds(
    Seating,
    occupants=st.tuples(people, people | bots).map(list),
    tokens=st.just([""]),
    invite=st.just(""),
    hints=st.booleans(),
    known_deal=st.booleans(),
    hinted=st.sampled_from([[], [HOST]]),
    scenario=scenarios,
)


def exported(table):
    summary = showing.summary("", table.moved, showing.progress(table), table.seating, HOST)
    return summary, saved.dump(table.record_for(HOST)).decode()


@given(modules, seeds, st.sampled_from([0, 40, 10_000]), seatings, st.floats(0, 1e9))
def test_export_import_export_gives_the_same(module, seed, moves, seating, moved):
    table = Table.resuming(played(2, module, seed, moves), seating)
    table.moved = moved
    summary, record = exported(table)
    details = {key: summary[key] for key in ("moved", "known_deal", "hinted")}
    details["occasion"] = summary["scenario"]
    details["bot_played"] = [
        seat for seat, occupant in enumerate(seating.occupants) if occupant.bot_played
    ]
    details["friends"] = []
    request = validate(ImportedGame, {"record": record, "details": details})
    table.seating = seating.changed(known_deal=seating.known_deal or not table.finished)
    assert exported(opening.from_export(request, "host", 40)) == exported(table)


def test_a_friends_seat_stays_the_friends_and_a_bot_takes_it_in_a_rematch():
    people = [Occupant(name=name, member=HOST) for name in ("Ada", "Bob")]
    seating = Seating(occupants=people, tokens=[""], invite="")
    _, record = exported(Table.resuming(played(2, 1), seating))
    details = {"moved": 1, "occasion": None, "known_deal": False, "hinted": False}
    request = {"record": record, "details": details | {"bot_played": [], "friends": [0]}}
    table = opening.from_export(validate(ImportedGame, request), "host", 40)
    assert table.seating.seats_of(HOST) == [1]
    again = rematches.create(table, HOST).seating.occupants
    assert [(occupant.name, occupant.bot) for occupant in again] == [
        ("Bob", None),
        (None, "normal"),
    ]
