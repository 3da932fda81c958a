"""Whatever the coach says of two choices is checked here by playing them through the public API."""

import re
from collections import Counter
from itertools import takewhile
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


def course(game, moves):
    """Play a turn, and return the upgrades that it uses, its bonuses' sources and its raised dice."""
    game, seat = game.copy(), game.to_move
    before, used, sources, raised = own(game, seat)["upgraded"], set(), set(), set()
    for move in takewhile(lambda move: move != "end", moves):
        (verb, *rest), seen = move.split(), game.view(None).to_dict()
        if seen["question"]:
            sources.add((verb, seen["question"]["cause"]))
        game.play(move)
        if verb in ("serve", "place", "move"):
            turn, after = seen["turn"], game.view(None).to_dict()["turn"]
            used |= {rest[-1]} & set(seen["seats"][seat]["upgraded"]) - set(before)
            if after["late_raises"] < turn["late_raises"]:
                used.add("dishwasher")
            raised.add((int(rest[0]), rest[-1], turn["raises"] - after["raises"]))
    return used, sources, raised


def within(data, prefix):
    """Yield the rest of the key, and the values, of each nested text whose key begins so."""
    if isinstance(data, dict):
        if data["key"].startswith(prefix):
            yield data["key"].removeprefix(prefix), data.get("values", {})
        data = list(data.get("values", {}).values())
    for part in data if isinstance(data, list) else ():
        yield from within(part, prefix)


def name_of(text):
    """The notation's name of a card, an area or a side."""
    if text["key"] == "card_regular":
        return f"regular{text['values']['die']}"
    return text["key"].split(".")[1]


def check_instructions(game, better, played, sentences):
    """Check what is said of early upgrades, of the sources of bonuses, and of raises."""
    used, sources, raised = course(game, better)
    early = [*within(sentences, "advise_upgrade_first"), *within(sentences, "advise_upgrade_to")]
    named = [name_of(values["area"]["values"]["thing"]) for _, values in early]
    assert sorted(named) == sorted(used - course(game, played)[0])
    for verb in ("choose", "sign", "remove"):
        for variant, values in within(sentences, f"advise_{verb}"):
            if variant != "_for_schnapps":
                causes = [
                    " ".join([kind, *map(name_of, names.values())])
                    for kind, names in within(values["source"], "source_")
                ]
                assert causes
                assert {(verb, cause) for cause in causes} <= sources
    for _, values in within(sentences, "die_on"):
        face, raises = values["face"], 0
        if isinstance(face, dict):
            face, raises, to = (face["values"][key] for key in ("face", "raises", "to"))
            assert to == face + raises > face
        assert (face, name_of(values["space"]), raises) in raised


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
    game, verdict = judged
    mistake = mistake_of(verdict)
    sentences = mistake["reason"]["values"]["parts"]
    check_instructions(game, mistake["better"], mistake["played"], sentences)
    for language in LANGUAGES:
        assert not re.search(r"\d[.,]\d|[{}_]|of lead", translate(mistake["reason"], language))
    for move in mistake["only_better"] + mistake["only_played"]:
        if move.startswith(("buy ", "recruit ")):
            assert f".{move.split()[1]}'" in str(mistake["reason"]), move
    for sentence in sentences:
        verb = sentence["key"].removeprefix("advise_").replace("hire", "buy")
        if verb in ("buy", "recruit"):
            for card in re.findall(r"'object\.(\w+)'", str(sentence)):
                move = f"{verb} {card}"
                assert mistake["better"].count(move) > mistake["played"].count(move)
        if verb == "without":
            for card in re.findall(r"'card\.(\w+)'", str(sentence)):
                assert not {f"buy {card}", f"recruit {card}"} & set(mistake["better"])


def advice(scene, better, played, *causes):
    state = known_of(scene.game)
    texts = [each.split(", ") for each in (better, played)]
    turns = [[state.box.moves.catalogue[move] for move in each] for each in texts]
    sentences = instructions.for_a_turn(state, *turns, causes)
    check_instructions(scene.game, *texts, [sentence.to_data() for sentence in sentences])
    return " ".join(sentence.say() for sentence in sentences)


def rich(dice="", cards="regular1 regular2 regular2 noble server server", **more):
    """A tavern that can pay for anything."""
    stock = {"thalers": 30, "beer": 30, "schnapps": 9, "counter_guests": 1}
    scene = Scene(dice, cards, sides="tips toast scare renovate juggle", **stock | more)
    return scene.display("bailiff", "cook", "nun", "miller")


@pytest.mark.parametrize(
    ("setting", "better", "played", "causes", "said"),
    [
        ({}, "ready, buy table, buy bard", "ready, buy bard, upgrade safe", ["purchases"],
         "Buy a table. Do not pay for the upgrade of the safe."),
        ({"dice": "23", "reputation": 8},
         "place 2 noble, place 3 barrel, ready, choose remove, remove regular2, treat scare, remove regular2",
         "ready, recruit cook, buy bard, pray", ["regulars_kept"],
         "Use the bonus from the reputation track, and 2 schnapps for Scare, to remove 2 regulars who pay 2. "
         "Put the 2 on the noble and the 3 on the barrel. "
         "Do not pay for the bard or the cook. Send no counter guest to the monastery."),
        ({}, "ready, recruit bailiff, remove regular1, treat scare, remove regular2",
         "ready, recruit bailiff, remove regular1", ["schnapps"],
         "Spend 2 schnapps on Scare, to remove a regular who pays 2, as well as the one that you removed."),
        ({}, "ready, buy table, recruit bailiff, remove regular1", "ready", ["regulars_kept"],
         "Recruit a bailiff. Use the bonus from the bailiff to remove a regular who pays 1. Buy a table."),
        ({}, "ready, treat toast, recruit nun, upgrade server 2", "ready, treat tips", ["purchases"],
         "Upgrade the server area (return 2 cards for the discount). Recruit a nun. "
         "Spend 2 schnapps on Toast, to get 3 beer. Spend no schnapps on Tips."),
        ({}, "ready, recruit miller, buy table", "ready, recruit cook", ["purchases"],
         "Buy a table. Recruit a miller. Do not pay for the cook."),
        ({}, "ready, buy server, buy table, buy bard", "ready", ["purchases"],
         "Buy a table. Hire a server and a bard."),
        ({}, "ready, nobles 2, nobles 1", "ready, nobles 2", ["goods_lost"], "Spend beer on 3 nobles."),
        ({}, "ready, buy bard, treat tips, treat tips, treat tips", "ready, treat tips",
         ["schnapps", "purchases"], "Spend 2 more schnapps on Tips, to get 4 thalers. Hire a bard."),
        ({"dice": "24"}, "place 2 noble, place 4 barrel", "place 2 regular2, place 4 cashbox", ["placing"],
         "Put the 4 on the barrel instead of the cashbox."),
        ({"dice": "4", "cards": "dishwasher dishwasher"}, "place 4 brewer", "place 4 cashbox", ["placing"],
         "Put the 4 (which dishwashers raise to 6) on the brewer area instead of the cashbox."),
        ({"dice": "2345"}, "place 2 noble, place 3 barrel, place 4 cashbox, place 5 monk",
         "ready", ["placing"],
         "Put the 2 on the noble, the 3 on the barrel, the 4 on the cashbox and the 5 on the monk."),
        ({"dice": "11166"}, "place 1 brewer, place 1 brewer, place 1 brewer, place 6 brewer, place 6 barrel",
         "ready", ["placing"], "Place 5 of your dice differently."),
        ({"dice": "44"}, "treat juggle 4 1, treat juggle 4 1", "ready", ["schnapps"],
         "Juggle 2 of your 4s to 1s."),
        ({"dice": "3"}, "place 3 barrel, ready, upgrade barrel, serve 3 barrel, buy bard",
         "place 3 barrel, ready, serve 3 barrel, upgrade barrel", ["order"],
         "Upgrade the barrel before you serve its dice. Hire a bard."),
        ({"dice": "3"}, "place 3 barrel, ready, upgrade barrel, serve 3 barrel, buy bard",
         "place 3 barrel, ready, serve 3 barrel, upgrade barrel", ["purchases"],
         "Hire a bard. Upgrade the barrel before you serve its dice."),
        ({"dice": "3"}, "place 3 barrel, ready, upgrade safe, upgrade barrel, serve 3 barrel",
         "place 3 barrel, ready, serve 3 barrel", ["purchases"],
         "Upgrade the barrel before you serve its dice. Upgrade the safe."),
        ({"dice": "6"}, "place 6 brewer, ready, treat renovate, choose upgrade brewer, serve 6 brewer",
         "place 6 brewer, ready, serve 6 brewer", ["schnapps"],
         "Spend 5 schnapps on Renovate, to get a free upgrade and the noble. "
         "With the bonus from Renovate, choose the upgrade of the brewer area. "
         "Upgrade the brewer area before you serve its dice."),
        ({"dice": "5"}, "ready, upgrade dishwasher, place 5 brewer", "ready", ["purchases"],
         "Upgrade the dishwasher area first, and use its new raise tonight. "
         "Put the 5 (which a dishwasher raises to 6) on the brewer area."),
        ({"cards": "bard", "module": 5, "reputation": 7}, "ready, sing, sign 2", "ready, sing, sign 1",
         ["purchases"],
         "Use the bonus from the reputation track to sign in the guest book’s column for 5 beer."),
        ({}, "ready, recruit miller, buy server", "ready, buy server, recruit miller", ["purchases"],
         "Make the same purchases, but take the server last, since each new card goes on top of your deck."),
    ],
)  # fmt: skip
def test_the_advice_begins_with_the_costliest_cause(setting, better, played, causes, said):
    assert advice(rich(**setting), better, played, *causes) == said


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
    scene = rich(box={"guests.miller.name": "Jan {z} <b>"})
    said = advice(scene, "ready, recruit miller", "ready, end", "purchases")
    assert said == "Recruit the guest “Jan {z} <b>”."


def test_every_fact_cause_and_card_has_its_words():
    keys = [f"fact_coming_{kind}" for kind in COMING_TAVERN]
    keys += [f"fact_area_{name}" for name in words.AREAS]
    keys += [f"{family}_{name}" for name in words.TAVERN_CARDS for family in ("fact_staff", "many")]
    keys += [f"{family}_{cause}" for cause in get_args(LossCause) for family in ("habit", "lesson")]
    keys += [
        f"source_{place}" for place in ("start", "round", "monastery", "reputation", "book", "row")
    ]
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
        why, rounds = (lead["text"]["values"][part]["values"] for part in ("why", "rounds"))
        if why:  # a lead of one round does not name that round again
            assert why.get("round", rounds["last"]) == rewound(game, lead["at"]).round
    assert best["points"] == gains[best["round"]] == max(gains.values())
    for language in LANGUAGES:
        for passage in story:
            values = passage["text"]["values"] | {"name": "Ada"}
            assert "{" not in translate({**passage["text"], "values": values}, language)
