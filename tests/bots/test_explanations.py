"""Whatever the coach says of two choices is checked here by playing them through the public API."""

import re
from collections import Counter
from statistics import fmean, stdev
from typing import get_args

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from scenes import Scene, finish

from karczma import Game
from karczma._access import known_of, rewound
from karczma._components import words
from karczma._texts import LANGUAGES
from karczma._texts.formatting import catalogue, translate
from karczma.bots._coach import consequences, instructions
from karczma.bots._coach.analysis import analysis_of, judge
from karczma.bots._coach.causes import LossCause
from karczma.bots._coach.decisions import decisions
from karczma.bots._coach.main_lesson import main_lesson
from karczma.bots._coach.merits import COMING_TAVERN
from karczma.bots._coach.mistakes import mistake_of
from karczma.bots._puzzles import solving, stock

BUDGET, SAMPLES = 600, 25
PATRONS = ("patrons", "guests")


def own(game, seat):
    return game.view(None).to_dict()["seats"][seat]


def cards(seat):
    return Counter(seat["deck_top"] + seat["deck_unseen"] + seat["discard"] + seat["laid_out"])


def figures(game, moves):
    """Play a turn up to `end`, and return every figure that a fact may be about."""
    game, seat, paid = game.copy(), game.to_move, Counter()
    printed, start = game.components, own(game, seat)
    for move in moves:
        if move.verb in ("serve", "move"):
            paid += payment(game, move.space)
        game.play(str(move))
    last = own(game, seat)
    owned, upgraded = cards(last), last["upgraded"]
    gives = {name: area["gives"][name in upgraded] for name, area in printed["areas"].items()}
    kept_schnapps = min(last["schnapps"], printed["limits"]["schnapps_kept"])
    return {
        "points": last["score"] - start["score"] - (last["schnapps"] - kept_schnapps),
        "nobles": owned["noble"] - cards(start)["noble"],
        "paid_thalers": paid["thalers"],
        "paid_beer": paid["beer"],
        "lost_thalers": max(last["thalers"] - gives["safe"], 0),
        "lost_beer": max(last["beer"] - gives["storage"], 0),
        "regulars": owned["regular1"] + owned["regular2"],
        "guests": sum(owned[name] for name in printed["guests"]),
        "schnapps": kept_schnapps,
        "signatures": sum(last["guest_book"]),
        **{key: last[key] for key in ("monastery", "reputation", "counter_guests")},
        **{f"area_{name}": figure for name, figure in gives.items()},
        **{f"staff_{name}": owned[name] for name in words.TAVERN_CARDS},
    }


def payment(game, space):
    seat, printed = own(game, game.to_move), game.components
    if space not in printed["areas"]:
        return Counter(thalers={**printed["patrons"], **printed["guests"]}[space]["die"])
    figure = printed["areas"][space]["gives"][space in seat["upgraded"]]
    figure += seat["laid_out"].count("brewer") if space == "brewer" else 0
    return Counter({{"cashbox": "thalers", "monk": "steps"}.get(space, "beer"): figure})


def next_tavern(game, moves, seed):
    """Play the turn in a sampled game, and return the figures of the seat's next tavern."""
    seat, game = game.to_move, game.view(game.to_move).sample(seed)
    evening, printed = game.round + 1, game.components
    for move in [*moves, "end"]:
        game.play(str(move))
    while game.round < evening or game.view(None).to_dict()["phase"] != "draft":
        legal = [str(move) for move in game.legal_moves()]
        passive = [move for move in ("end", "ready", "keep", "skip") if move in legal]
        game.play((passive or legal)[0])
    tavern = own(game, seat)
    out = Counter(tavern["laid_out"])
    gives = {n: area["gives"][n in tavern["upgraded"]] for n, area in printed["areas"].items()}
    dice = {name: each["die"] for part in PATRONS for name, each in printed[part].items()}
    return {
        "dice": len(tavern["dice"]) + len(tavern["coaster"]),
        "beer_a_die": gives["brewer"] + out["brewer"],
        "patrons_thalers": sum(dice.get(n, 0) * (1 if n == "noble" else out[n]) for n in out),
        "raises": gives["dishwasher"] + out["dishwasher"],
        "cards_drawn": out.total(),
        "barbacks_beer": out["barback"],
        "songs": out["bard"],
    }


@st.composite
def judged_turns(draw):
    """A turn of a weak bot before the last round, with the coach's verdict on it."""
    game = finish(Game(2, draw(st.integers(1, 5)), draw(st.integers(0, 999))), "easy")
    turns = [each for each in decisions(game) if each.is_turn and each.known.round < game.round]
    decision = draw(st.sampled_from(turns))
    verdict = judge(decision, BUDGET)
    assume(verdict.margin > 1)
    return rewound(game, decision.at), verdict


@settings(max_examples=30)
@given(judged_turns())
def test_every_fact_about_a_turn_is_true(judged):
    game, (decision, better, played, _) = judged
    found = consequences.facts(decision.known, better, played)
    found += consequences.told(decision.known, better, played)
    one, other = (figures(game, option.moves) for option in (better, played))
    for kind, figure, other_figure, _ in found:
        if kind == "sacrifice":
            assert figure == other["points"] - one["points"] > 0
            assert other_figure == max(other["nobles"] - one["nobles"], 0)
        elif kind in ("monastery", "reputation", "schnapps", "counter_guests", "signatures"):
            assert figure == one[kind] - other[kind] > 0
        elif not kind.startswith("coming_"):
            assert (figure, other_figure) == (one[kind], other[kind]), kind
            assert figure != other_figure


@settings(max_examples=8)
@given(judged_turns())
def test_what_is_expected_of_tomorrow_comes_about(judged):
    game, (decision, better, played, _) = judged
    found = consequences.facts(decision.known, better, played)
    coming = [fact for fact in found if fact.kind.startswith("coming_")]
    assume(coming)
    for place, option in ((1, better), (2, played)):
        taverns = [next_tavern(game, option.moves, seed) for seed in range(SAMPLES)]
        for fact in coming:
            seen = [tavern[fact.kind.removeprefix("coming_")] for tavern in taverns]
            assert abs(fact[place] - fmean(seen)) <= 0.5 + 4 * stdev(seen) / SAMPLES**0.5, fact


@settings(max_examples=30)
@given(judged_turns())
def test_the_advice_names_only_what_the_better_turn_does_in_plain_words(judged):
    _, verdict = judged
    mistake = mistake_of(verdict)
    for language in LANGUAGES:
        assert not re.search(r"\d[.,]\d|[{}_]|of lead", translate(mistake["reason"], language))
    for move in mistake["only_better"] + mistake["only_played"]:
        if move.startswith(("buy ", "recruit ")):
            assert f".{move.split()[1]}'" in str(mistake["reason"]), move
    for sentence in mistake["reason"]["values"]["parts"]:
        verb = sentence["key"].removeprefix("advise_")
        if verb in ("buy", "recruit"):
            for card in re.findall(r"'object\.(\w+)'", str(sentence)):
                move = f"{verb} {card}"
                assert mistake["better"].count(move) > mistake["played"].count(move)
        if verb == "without":
            for card in re.findall(r"'card\.(\w+)'", str(sentence)):
                assert not {f"buy {card}", f"recruit {card}"} & set(mistake["better"])


def advice(scene, better, played, *causes):
    state = known_of(scene.game)
    turns = [[state.box.moves.catalogue[m] for m in each.split(", ")] for each in (better, played)]
    return " ".join(text.say() for text in instructions.for_a_turn(state, *turns, causes))


@pytest.mark.parametrize(
    ("better", "played", "causes", "said"),
    [
        ("buy table, buy bard", "buy bard, upgrade safe", ["purchases"],
         "Buy a table. Do not pay for the upgrade of the safe."),
        ("treat scare, remove regular2, choose remove, remove regular2", "recruit cook, buy bard, pray",
         ["regulars_kept"],
         "Use a bonus, and 2 schnapps for Scare, to remove 2 regulars who pay 2. "
         "Do not pay for the bard or the cook. Send no counter guest to the monastery."),
        ("remove regular1, treat scare, remove regular2", "remove regular1", ["schnapps"],
         "Spend 2 schnapps on Scare, to remove a regular who pays 2, as well as the one that you removed."),
        ("treat toast, recruit nun, upgrade server 2", "treat tips", ["purchases"],
         "Upgrade the server area (return 2 cards for the discount). Recruit a nun. "
         "Spend 2 schnapps on Toast, to get 3 beer. Spend no schnapps on Tips."),
        ("nobles 2, nobles 1", "nobles 2", ["goods_lost"], "Spend beer on 3 nobles."),
        ("buy bard, treat tips, treat tips, treat tips", "treat tips", ["schnapps", "purchases"],
         "Spend 2 more schnapps on Tips, to get 4 thalers. Buy a bard."),
        ("place 2 noble, place 4 barrel", "place 2 regular2, place 4 cashbox", ["placing"],
         "Put the 4 on the barrel instead of the cashbox."),
        ("place 6 brewer", "place 6 cashbox", ["placing"],
         "Put the 6 on the brewer area instead of the cashbox."),
        ("upgrade barrel, serve 3 barrel", "serve 3 barrel, upgrade barrel", ["order"],
         "Upgrade the barrel before you serve its dice."),
        ("recruit miller, buy server", "buy server, recruit miller", ["purchases"],
         "Make the same purchases, but take the server last, since each new card goes on top of your deck."),
    ],
)  # fmt: skip
def test_the_advice_begins_with_the_costliest_cause(better, played, causes, said):
    assert advice(Scene(), better, played, *causes) == said


@pytest.mark.parametrize("grade", solving.GRADES)
def test_a_puzzles_explanation_names_what_its_solution_does(grade):
    for number in range(1, 11):
        game, solution = stock.stocked(grade, number)
        explanation = solving.explanation(known_of(game), solution)
        _, *advised, gain = explanation.to_data()["values"]["parts"]
        assert gain["values"]["n"] == solution.best - solution.obvious
        assert advised[0]["key"] != "advise_as_shown"
        for sentence in advised:
            if sentence["key"] == "advise_upgrade":
                for area in re.findall(r"'area\.(\w+)'", str(sentence)):
                    assert any(move.startswith(f"upgrade {area}") for move in solution.moves)


def test_an_owners_guest_is_called_by_its_own_name():
    scene = Scene(box={"guests.miller.name": "Jan {z} <b>"})
    assert advice(scene, "recruit miller", "end", "purchases") == "Recruit the guest “Jan {z} <b>”."


def test_every_fact_cause_and_card_has_its_words():
    keys = [f"fact_coming_{kind}" for kind in COMING_TAVERN]
    keys += [f"fact_area_{name}" for name in words.AREAS]
    keys += [f"{family}_{name}" for name in words.TAVERN_CARDS for family in ("fact_staff", "many")]
    keys += [f"{family}_{cause}" for cause in get_args(LossCause) for family in ("habit", "lesson")]
    assert set(keys) - catalogue().keys() == set()


def mistake(at, better="", played="", **causes):
    moves = {"only_better": better.split(", "), "only_played": played.split(", ")}
    return {"at": at, "seat": 1, "causes": causes, **moves}


def test_the_lesson_is_a_cause_that_recurs_and_names_the_purchase():
    lesson = main_lesson(
        [
            mistake(5, schnapps=30),
            mistake(90, "buy table", "upgrade safe", purchases=9),
            mistake(40, "buy table, buy bard", "upgrade monk", purchases=4, placing=2),
        ]
    )
    assert (lesson["cause"], lesson["moments"]) == ("purchases", [40, 90])
    assert translate(lesson["text"], "en").endswith(
        "In this game you needed more tables. You spent too readily on upgrades."
    )
    assert main_lesson([mistake(0)]) is None


def test_the_moments_of_a_lesson_are_mostly_about_its_cause():
    mixed = mistake(5, schnapps=9, purchases=8)
    clear = [mistake(40, purchases=4), mistake(90, purchases=7, placing=1)]
    assert main_lesson([mixed, *clear])["moments"] == [40, 90]
    assert main_lesson([mixed, clear[0]])["moments"] == [5, 40]


def test_a_tie_between_purchases_always_gives_the_same_lesson():
    better, played = "buy table, buy bard, buy brewer", "recruit cook, buy server, upgrade safe"
    lesson = main_lesson([mistake(at, better, played, purchases=5) for at in (10, 50)])
    assert translate(lesson["text"], "en").endswith("bards. You spent too readily on upgrades.")


@pytest.mark.parametrize(("players", "module"), [(2, 1), (4, 5)])
def test_the_story_agrees_with_the_game(players, module):
    game = finish(Game(players, module, 2), "level4", "level2")
    story, [winner] = analysis_of(game, [1], 100)["story"], game.winners()
    told = {passage["kind"]: passage for passage in story}
    assert [*told] == ["lead", "turning_point", "best_turn", "points"]
    final = own(game, winner)
    assert told["points"]["seat"] == winner
    assert told["points"]["text"]["values"]["score"] == final["score"]
    assert told["points"]["text"]["values"]["nobles"] == final["score_parts"]["nobles"]
    gains = {
        turn.known.round: own(rewound(game, turn.at + len(turn.moves) - 1), 1)["score"]
        - own(rewound(game, turn.at), 1)["score"]
        for turn in decisions(game)
        if turn.is_turn and turn.known.seat.number == 1
    }
    best = told["best_turn"]["text"]["values"]
    for lead in (passage for passage in story if passage["kind"] == "lead"):
        if why := lead["text"]["values"]["why"].get("values"):
            assert why["round"] == rewound(game, lead["at"]).round
    assert best["points"] == gains[best["round"]] == max(gains.values())
    for language in LANGUAGES:
        for passage in story:
            values = passage["text"]["values"] | {"name": "Ada"}
            assert "{" not in translate({**passage["text"], "values": values}, language)
