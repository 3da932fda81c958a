"""What a player comes back for, and taking it to another browser."""

import json
from datetime import UTC, datetime
from pathlib import Path

from browser_storage import import_file, store, stored
from clients import ADA, Client, play_to
from playwright.sync_api import expect
from servers import Server
from visitors import Visitor

from karczma._table import daily

DATA = Path(__file__).parents[1] / "data"
# Local midnight there is at 10:00 UTC on the day before, so neither date could stand in for the other.
KIRITIMATI = "Pacific/Kiritimati"
NOTE_PERSIST = "navigator.storage.persist = async () => { window.asked = true; }"


def finish_the_game_on_screen(visitor, server):
    """By a program, which is quicker than clicks."""
    visitor.next_step()
    id_ = visitor.page.url.rpartition("/")[2]
    table = Client(server, id_, stored(visitor, "tokens")[id_])
    with visitor.away():
        return play_to([table], "over")["scores"]


def home(visitor):
    visitor.page.evaluate("location.hash = '#/'")
    expect(visitor.page.locator(".today")).to_be_visible()


def test_todays_evening_counts_for_the_day_on_which_it_was_begun(visit, server):
    ada = visit(timezone=KIRITIMATI)
    page = ada.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.clock.set_fixed_time(datetime(2027, 1, 4, 9, 58, tzinfo=UTC))
    page.reload()
    bronze = daily.medals_of("2027-01-04").bronze
    expect(page.locator(".today")).to_contain_text("Module 1 against the Cellarer.")
    expect(page.locator(".today .bronze")).to_have_text(f"Bronze {bronze}")
    ada.do("daily")
    ada.next_step()
    page.clock.set_fixed_time(datetime(2027, 1, 4, 10, 20, tzinfo=UTC))
    own, rival = finish_the_game_on_screen(ada, server)
    ada.do("copy-result")
    expect(page.locator(".daily-result")).to_contain_text("Copied")
    title, score, *rest = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert (title, *rest) == (
        "Karczma 2027-01-04, Module 1",
        f"Lost {own} to {rival}",
        "1 day in a row",
    )
    assert (score == f"{own}, no medal") == (own < bronze)
    ada.check("daily")

    home(ada)
    expect(page.locator(".today")).to_contain_text("Tuesday")
    expect(page.locator(".streak")).to_contain_text("1 day")
    ada.do("daily")
    finish_the_game_on_screen(ada, server)
    expect(page.locator(".daily-result")).to_contain_text("2 days in a row")
    home(ada)
    expect(page.locator(".losses li").first).to_be_visible()
    ada.check("record")


def test_a_new_day_shows_its_own_terms_and_deleting_a_try_says_what_it_costs(visit):
    ada = visit(timezone=KIRITIMATI)
    page = ada.page
    page.clock.install(time=datetime(2027, 1, 4, 9, 0, tzinfo=UTC))
    page.reload()
    ada.do("daily")
    ada.next_step()
    home(ada)
    expect(page.locator(".today")).to_contain_text("Module 1")
    page.clock.fast_forward("02:00:00")
    expect(page.locator(".today")).to_contain_text("Tuesday")
    expect(page.locator(".today .gold")).to_have_text(f"Gold {daily.medals_of('2027-01-05').gold}")
    ada.click(".games button:has-text('Delete')")
    expect(page.locator("dialog")).to_contain_text("a second try will not count")
    ada.check("forfeit")


def test_the_games_of_a_browser_that_kept_no_results_enter_its_record(visit, server):
    table = Client.host(server, ADA, {"bot": "level1"})
    score = play_to([table], "over")["scores"][0]
    ola = visit()
    ola.page.add_init_script(NOTE_PERSIST)
    kept = json.loads((DATA / "browser-format1.json").read_bytes())
    store(ola, kept | {"karczma.1.tokens": {table.id: table.token}})
    expect(ola.page.locator(".bests .points")).to_have_text(str(score))
    expect(ola.page.locator("[data-do=play]")).to_contain_text("Pachołek (poziom 1)")  # it was lost
    assert ola.page.evaluate("asked")


def test_the_frozen_progress_opens_whole_and_reminds_of_an_export(visit):
    ada = visit(phone=True)
    store(ada, json.loads((DATA / "browser-format2.json").read_bytes()))
    assert_frozen_progress(ada)
    ada.check("home")
    with ada.page.expect_download():
        ada.click(".reminder button")
    expect(ada.page.locator(".reminder")).to_have_count(0)


def assert_frozen_progress(visitor):
    page = visitor.page
    expect(page.locator(".bests .points")).to_have_text(["104", "131"])
    expect(page.locator(".losses small")).to_have_text(["61", "48", "35"])
    expect(page.locator("[data-do=play]")).to_contain_text("Cellarer (level 4), Module 2")
    expect(page.locator("[data-grade='1']")).to_contain_text("2 solved")
    expect(page.locator(".record")).to_contain_text("3 marked games")


def test_the_frozen_export_opens_whole(visit):
    ada = visit()
    import_file(ada, DATA / "backup-format1.json").to_contain_text("1 game, 10 results and 1 set")
    assert_frozen_progress(ada)
    ada.do("continue")
    ada.next_step()


def test_the_frozen_export_of_format_2_opens_whole_and_is_exported_alike(visit):
    ada, frozen = visit(), json.loads((DATA / "backup-format2.json").read_bytes())
    import_file(ada, DATA / "backup-format2.json").to_contain_text("2 games, 1 result and")
    expect(ada.page.locator(".games .quiet")).to_contain_text(["Today’s evening", "another bot"])
    with ada.page.expect_download() as download:
        ada.do("export-all")
    again = json.loads(download.value.path().read_bytes())
    for game in again["games"] + frozen["games"]:
        del game["id"], game["token"]
    assert again == frozen | {"stars": {}}


def test_the_frozen_mark_puzzle_and_pasted_grid_open_whole(visit):
    ada, kept = visit(), json.loads((DATA / "browser-format4.json").read_bytes())
    ada.page.evaluate(
        "kept => kept.forEach(([k, v]) => sessionStorage.setItem(k, JSON.stringify(v)))",
        [*kept["sessionStorage"].items()],
    )
    store(ada, kept["localStorage"])
    expect(ada.page.locator(".record")).to_contain_text("One marked game")
    ada.click("[data-grade='1']")
    expect(ada.page.locator("[data-space=cashbox] .in-hand")).to_have_count(1)
    ada.page.evaluate("location.hash = '#/sets/kept/guests'")
    expect(ada.page.locator(".rows-read tbody input").last).to_have_value("2")


def test_an_export_keeps_a_corrected_paste(visit):
    ada, twin = visit(), visit()
    store(ada, json.loads((DATA / "browser-format4.json").read_bytes())["localStorage"])
    with ada.page.expect_download() as download:
        ada.do("export-all")
    import_file(twin, download.value.path()).to_contain_text("1 set")
    assert stored(twin, "sets")["kept"]["sheet"] == stored(ada, "sets")["kept"]["sheet"]


def test_an_export_is_merged_on_the_same_server_and_on_another(visit, server, chromium, tmp_path):
    ada, twin = visit(), visit()
    for visitor in (ada, twin):
        visitor.click("[data-level=level1]")
        finish_the_game_on_screen(visitor, server)
        home(visitor)
    ada.click("[data-level=level2]")
    ada.next_step()
    home(ada)
    with ada.page.expect_download() as download:
        ada.do("export-all")
    download.value.save_as(file := tmp_path / "all.json")

    import_file(twin, file).to_contain_text("2 games, 1 result and")
    assert stored(ada, "tokens").items() < stored(twin, "tokens").items()
    expect(twin.page.locator(".record tbody td").first).to_have_text("0 / 2")

    with Server(f"sqlite:///{tmp_path}/other.sqlite3") as other:
        far = Visitor(chromium, other.url)
        report = import_file(far, file)
        report.to_contain_text("2 games, 1 result and")
        report.to_contain_text("sets no record")
        import_file(far, file).to_contain_text("0 games, 0 results and")
        expect(far.page.locator(".games li")).to_have_count(2)
        expect(far.page.locator(".record tbody td").first).to_have_text("0 / 1")
        far.page.context.close()


def test_a_bad_export_names_its_cause_and_changes_nothing(visit, tmp_path):
    good = json.loads((DATA / "backup-format1.json").read_bytes())
    key = next(iter(good["results"]))
    bad_score = good["results"] | {key: good["results"][key] | {"score": "many"}}
    cases = {
        "cut short": json.dumps(good)[:-9],
        "newer Karczma": json.dumps(good | {"format": 3}),
        f"results.{key}.score": json.dumps(good | {"results": bad_score}),
        "sets.kept": json.dumps(
            good | {"sets": {"kept": {"set": {"name": ""}, "step": 0, "rows": ""}}}
        ),
        "one saved game": (DATA / "game-format1.json").read_text(encoding="utf-8"),
    }
    ada = visit()
    for cause, text in cases.items():
        (tmp_path / "bad.json").write_text(text, encoding="utf-8")
        ada.page.set_input_files("[name=backup]", tmp_path / "bad.json")
        expect(ada.page.locator(".toast")).to_contain_text(cause)
    assert ada.page.evaluate("Object.keys(localStorage)") == ["karczma.1.key"]
    (tmp_path / "notepad.json").write_text(json.dumps(good), encoding="utf-16")
    ada.page.set_input_files("[name=saved-game]", tmp_path / "notepad.json")  # the wrong button
    expect(ada.page.locator(".backup [role=status]")).to_contain_text("10 results")
