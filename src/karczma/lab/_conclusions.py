"""Summarises the findings of a balance study, as text and as JSON data."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from karczma._components import trust
from karczma.lab._balance import (
    RARE_USE,
    Figure,
    Figures,
    Study,
    changes,
    dead,
    findings,
    imbalances,
    winner_differences,
)
from karczma.lab._exploits import dominant_strategies, share_of_score
from karczma.lab._survey import Key, Survey


class Topic(NamedTuple):
    title: str
    unit: str


_AT_RANDOM = "Percent of games, when {} are assigned at random."
TOPICS = {
    "without": Topic(
        "What the mean score loses without each thing",
        "The change in points, for the things whose removal cost most in the first screening.",
    ),
    "sifted": Topic(
        "The first screening",
        "The same on a few other deals, for all but the things that are rarely bought.",
    ),
    "winners": Topic(
        "What winners do more than losers",
        "Purchases or uses in a game. A lead may be their cause as well as their effect.",
    ),
    "seat": Topic("The advantage of each seat", "Points above the mean of the rivals."),
    "wins": Topic("Wins by seat", "Percent of games; a shared win is divided."),
    "start": Topic(
        "The worth of each start card",
        "Points above the mean of the rivals, when cards are assigned at random.",
    ),
    "start_wins": Topic("Wins by start card", _AT_RANDOM.format("cards")),
    "side": Topic(
        "The worth of each entertainer side",
        "Points above the mean of the rivals, when sides are assigned at random.",
    ),
    "side_wins": Topic("Wins by entertainer side", _AT_RANDOM.format("sides")),
    "bought": Topic(
        "How often each thing is bought",
        "For each player in a game. What bonuses give is not counted.",
    ),
    "when": Topic("When each thing is bought", "The mean round."),
    "use": Topic(
        "How often each thing is used",
        "Percent of the chances. A guest has one in each game that offers it, a start card one for "
        "each seat that sees it, and all else one for each seat. A track is used by getting halfway.",
    ),
    "nobles": Topic("Where nobles come from", "Nobles for each player."),
    "points": Topic("Where points come from", "Points for each player."),
    "scores": Topic("The spread of scores", "Final scores of all seats."),
}
_LISTED = 15
_DIGITS = 3


def worded(figure: Figure | None, signed: bool = False) -> str:
    """Format a figure with its confidence interval."""
    if figure is None:
        return "-"
    value, low, high = figure.estimate()
    sign = "+" if signed else ""
    return f"{value:{sign}.2f} " + (
        "(seen once)" if low is None else f"({low:{sign}.2f} to {high:{sign}.2f})"
    )


def label(studies: list[Study], study: Study) -> str:
    stage = "" if len(studies) == 1 else " (before)" if study is studies[0] else " (after)"
    return f'"{study.components.name}"{stage}'


def conclusions(studies: list[Study]) -> dict[str, list[str]]:
    """Return the sections of the summary, each as its heading and its sentences."""
    found = {}
    for study in studies:
        name = label(studies, study)
        found[f"Imbalances in {name}"] = _listed(imbalances(study), partial(_imbalance, study))
        if study.removed:
            lines = _listed(dominant_strategies(study), partial(_dominant_strategy, study))
            found[f"Dominant strategies in {name}"] = lines
        found[f"Hardly used in {name}"] = _hardly_used(study)
        found[f"Where nobles come from in {name}"] = _nobles(study)
        found[f"What winners do more than losers in {name}"] = _listed(
            winner_differences(study), _item
        )
    if len(studies) == 2:
        found["What the change did"] = _listed(findings(changes(*studies)), _with_topic)
    return found


def _listed(figures: Figures, describe: Callable[[Key, Figure], str]) -> list[str]:
    """Describe the most significant figures, up to `_LISTED` of them."""
    clearest = sorted(figures, key=lambda key: figures[key].error / abs(figures[key].value))
    lines = [describe(key, figures[key]) for key in sorted(clearest[:_LISTED])]
    if len(figures) > _LISTED:
        lines.append(f"These are the clearest of {len(figures)}; the tables have them all.")
    return lines or ["Nothing stands out from the noise."]


def _hardly_used(study: Study) -> list[str]:
    """Return a sentence for each module that has dead things, the rarest first."""
    rarest = sorted(dead(study).items(), key=lambda pair: pair[1].value)
    lines = _by_module({key: f"{key.item} {_percent(figure)}" for key, figure in rarest})
    return lines or [f"Nothing is clearly used in under {RARE_USE}% of its chances."]


def _percent(figure: Figure) -> str:
    return "{:.0f}% ({:.0f} to {:.0f})".format(*figure.estimate())


def _nobles(study: Study) -> list[str]:
    """Return a sentence for each module, with a player's nobles by their source, the largest first."""
    sources = {key: f for key, f in study.figures.items() if key.topic == "nobles" and f.value}
    largest = sorted(sources, key=lambda key: -sources[key].value)
    lines = _by_module({key: f"{key.item} {worded(sources[key])}" for key in largest})
    return lines or ["Nobody gained a noble."]


def _by_module(phrases: dict[Key, str]) -> list[str]:
    return [
        f"Module {module}: " + ", ".join(phrases[key] for key in phrases if key.module == module)
        for module in sorted({key.module for key in phrases})
    ]


def _item(key: Key, figure: Figure) -> str:
    return f"Module {key.module}, {key.item}, {worded(figure, signed=True)}"


def _with_topic(key: Key, figure: Figure) -> str:
    return f"{TOPICS[key.topic].title}: {_item(key, figure)}"


def _imbalance(study: Study, key: Key, figure: Figure) -> str:
    wins = key._replace(topic="wins" if key.topic == "seat" else f"{key.topic}_wins")
    return f"{_with_topic(key, figure)}; it wins {study.figures[wins].value:.0f}%"


def _dominant_strategy(study: Study, key: Key, figure: Figure) -> str:
    return (
        f"Module {key.module}, without {key.item}: {worded(figure, signed=True)} points, "
        f"{share_of_score(study, key):.0%} of the mean score of {study.mean_score(key.module):.0f}"
    )


def as_data(studies: list[Study], survey: Survey, deals: int) -> dict[str, Any]:
    """Return the report in the JSON form that docs/balance.md describes."""
    data = {
        "bot": survey.bot.name,
        "players": survey.players,
        "deals": deals,
        "seed": survey.seed,
        "sets": [_set_data(study) for study in studies],
    }
    if len(studies) == 2:
        changed = changes(*studies)
        data["change"] = {"findings": _rows(findings(changed)), "figures": _rows(changed)}
    return data


def _set_data(study: Study) -> dict[str, Any]:
    return {
        "name": study.components.name,
        "unconfirmed": len(trust.unconfirmed(study.components)),
        "imbalances": _rows(imbalances(study)),
        "dominant": _rows(dominant_strategies(study)) if study.removed else None,
        "dead": _rows(dead(study)),
        "winners": _rows(winner_differences(study)),
        "figures": _rows(study.everything),
    }


def _rows(figures: Figures) -> list[dict[str, Any]]:
    return [
        key._asdict() | figure.estimate().rounded(_DIGITS) | {"deals": figure.deals}
        for key, figure in sorted(figures.items())
    ]
