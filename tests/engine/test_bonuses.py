from scenes import Scene

from karczma._engine import tally


def test_a_marker_takes_the_bonuses_that_it_passes_in_order():
    assert Scene().play("ready").give("monastery 7").deck_top == ["dishwasher", "barback"]


def test_the_monastery_is_a_loop():
    assert Scene(monastery=21).play("ready").give("monastery 4").deck_top == ["barback", "noble"]


def test_a_card_that_has_run_out_is_lost():
    assert Scene(box={"tavern_cards.barback.count": 0}).give("card barback").deck_top == []


def test_a_choice_offers_only_what_can_be_taken_and_is_put_even_so():
    assert Scene().play("ready").give("schnapps 1 or remove").legal() == ["choose schnapps 1"]


def test_remove_spares_nobles_and_patrons_under_a_die():
    scene = Scene("2", "regular1 regular2 noble").play("place 2 regular2", "ready").give("remove")
    assert scene.legal() == ["remove regular1", "skip"]


def test_of_two_alike_the_served_one_is_removed():
    scene = Scene("22", "regular2 regular2").play("ready", "place 2 regular2").give("remove")
    assert "place 2 regular2" in scene.play("remove regular2").legal()


def test_tips_and_toast_can_be_repeated():
    scene = Scene(sides="tips toast", schnapps=4).play(
        "ready", "treat tips", "treat tips", "treat toast"
    )
    assert (scene.thalers, scene.beer, scene.schnapps) == (4, 3, 0)


def test_renovate_gives_a_free_upgrade_and_a_noble():
    scene = Scene(sides="renovate", schnapps=5).play(
        "ready", "treat renovate", "choose upgrade brewer"
    )
    assert (scene.upgraded, scene.deck_top) == (["brewer"], ["noble"])


def test_scare_cannot_be_skipped_and_needs_someone_to_scare():
    scene = Scene("", "regular1", sides="scare", schnapps=4).play("ready", "treat scare")
    assert scene.legal() == ["remove regular1"]
    assert "nothing to give" in scene.play("remove regular1").refusal("treat scare")


def test_an_encore_puts_a_laid_out_card_on_the_deck():
    scene = Scene("", "smith", sides="encore", schnapps=1).play("ready", "end", "ready", "end")
    assert scene.legal() == ["skip", "treat encore smith"]
    assert scene.play("treat encore smith").deck_top == ["smith"]


def test_a_guest_signs_in_the_column_of_its_cost_after_its_bonus():
    scene = Scene(module=5, beer=6).display("matchmaker").play("ready", "recruit matchmaker")
    assert (scene.guest_book, scene.deck_top) == ([0, 0, 1, 0], ["barback", "server", "matchmaker"])


def test_a_completed_row_brings_a_noble_after_the_cells_bonus():
    book = tally.one(0) + tally.one(1) + tally.one(3)
    scene = Scene(module=5, book=book).play("ready").give("signature").play("sign 3")
    assert scene.deck_top == ["noble", "barback"]


def test_a_tile_for_a_full_column_leaves_the_game():
    scene = Scene(module=5, beer=3, book=4 * tally.one(0)).play("ready", "recruit peasant")
    assert (scene.guest_book, scene.seen["market"]["pile"]["tile"]) == ([4, 0, 0, 0], False)


def test_the_piles_guest_from_a_bonus_brings_no_tile():
    assert Scene(module=5).give("card peasant").guest_book == [0, 0, 0, 0]
