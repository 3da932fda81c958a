"""A game and a view draw themselves in a notebook."""

import html
import json
import re

from hypothesis import given
from strategies import games, seeds

from karczma import Game

MARKUP = "<img src=x onerror=alert(1)> [red]"


def words_of(thing):
    return html.unescape(re.sub("<[^>]*>", "", thing._repr_html_()))


def test_the_picture_has_the_market_every_seat_and_the_mover():
    game = Game(3, 1, seed=1)
    game.play("keep")
    words = words_of(game)
    assert "Round 1 of 8, filling | Player 2 to move" in words
    assert "keep, redraw" in words
    assert re.findall(r"(Player \d) \| \d+ points", words) == ["Player 1", "Player 2", "Player 3"]
    for offer in game.view(None).to_dict()["market"]["display"]:
        assert offer["guest"] in words


def test_only_the_mover_has_placed_dice():
    game = Game(2, 1, seed=1)
    while not (game.view(None).to_dict()["turn"] or {}).get("placed"):
        game.play(game.legal_moves()[0])
    assert words_of(game).count("Placed") == 1


def test_a_finished_game_shows_its_winner():
    game = Game(2, 1, seed=1)
    while game.to_move is not None:
        game.play(game.legal_moves()[-1])
    assert f"Winner: Player {game.winners()[0] + 1}" in words_of(game)


@given(games, seeds)
def test_the_picture_holds_nothing_hidden(game, seed):
    view = game.view(0)
    assert game._repr_html_() == view._repr_html_() == view.sample(seed)._repr_html_()


def test_names_stay_text(tmp_path):
    file = tmp_path / "game.json"
    Game(2, 1, seed=1).save(file)
    saved = json.loads(file.read_bytes())
    saved["seats"] = [{"name": MARKUP}, {"bot": "easy"}]
    saved["components"]["name"] = MARKUP
    file.write_text(json.dumps(saved))
    game = Game.load(file)
    assert "<img" not in game._repr_html_()
    assert f'set "{MARKUP}"' in words_of(game)
    assert f"{MARKUP} | {game.scores()[0]} points" in words_of(game)
