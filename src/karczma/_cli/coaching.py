"""The coach in the terminal: hints, and `karczma analyse`."""

import json
import os
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table as Grid

from karczma._access import players_of
from karczma._cli import screen
from karczma._cli.common import console
from karczma._cli.launcher import command_line
from karczma._game import Game, View
from karczma._texts import LANGUAGES, Text, TextData, language_of, printable
from karczma._texts.formatting import translate
from karczma.bots._coach.analysis import Analysis, analysis_of
from karczma.bots._coach.hints import hints_within, is_as_good, wording
from karczma.bots._coach.story import Passage
from karczma.bots._players.effort import TABLE_BUDGET

Language = StrEnum("Language", list(LANGUAGES))  # type: ignore[misc]  # for Typer's choices
LanguageOption = Annotated[
    Language | None, typer.Option("--language", help="The coach's. [default: your system's]")
]


def chosen_language(language: Language | None) -> str:
    system = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return language or language_of(system)


def hint_lines(view: View, language: str) -> list[str]:
    lines, found = [], hints_within(view, TABLE_BUDGET)
    for place, hint in enumerate(found, 1):
        figures = {"place": place, "score": hint.score, "lead": abs(hint.lead)}
        key = "hint_behind" if hint.lead < 0 else "hint_ahead"
        lines.append(Text(key, moves=[*hint.moves], **figures).say(language))
        if is_as_good(hint, found[0]):
            lines.append(f"    {Text('hint.as_good').say(language)}")
        if hint.merits:
            lines.append(f"    {wording(hint).say(language)}")
    return [*lines, Text("about_hints").say(language)]


def analyse(
    file: Annotated[Path, typer.Argument(help="A saved game.")],
    seat: Annotated[
        list[int] | None,
        typer.Option(
            metavar="N", min=1, max=4, help="Whose decisions, from 1. [default: the people's]"
        ),
    ] = None,
    language: LanguageOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Show each seat's chances over a game, its habits and its costliest decisions."""
    game = Game.load(file)
    if seat and max(seat) > game.players:
        raise typer.BadParameter(f"this game has {game.players} seats")
    people = [
        number for number, player in enumerate(players_of(game)) if player.name or not player.bot
    ]
    with console(stderr=True).status("Thinking"):
        analysis = analysis_of(game, sorted({s - 1 for s in seat or []}) or people or None)
    if as_json:
        mistakes = [
            each | {"reason": _translations(each["reason"])} for each in analysis["mistakes"]
        ]
        story = [_passage(passage, screen.seat_names(game)) for passage in analysis["story"]]
        lessons = [each | {"text": _translations(each["text"])} for each in analysis["lessons"]]
        worded = {"mistakes": mistakes, "story": story, "lessons": lessons}
        print(json.dumps(analysis | worded, indent=2))
    elif game.history():
        _show(analysis, game, file, chosen_language(language))
    else:
        resume = command_line("play", "--resume", file)
        console().print(
            Text("no_moves_yet", command=resume).say(chosen_language(language)), soft_wrap=True
        )


def _translations(text: TextData) -> dict[str, str]:
    return {language: translate(text, language) for language in LANGUAGES}


def _with_name(passage: Passage, names: list[str]) -> TextData:
    text = passage["text"]
    return {**text, "values": text["values"] | {"name": printable(names[passage["seat"]])}}


def _passage(passage: Passage, names: list[str]) -> dict[str, object]:
    return {**passage, "text": _translations(_with_name(passage, names))}


def _show(analysis: Analysis, game: Game, file: Path, language: str) -> None:
    out, names = console(), screen.seat_names(game)

    def say(text: Text, indent: int = 0) -> None:
        out.print(" " * indent + text.say(language), soft_wrap=True)

    def heading(key: str, seat: int) -> None:
        out.print()
        say(Text(key, name=names[seat]))

    for passage in analysis["story"]:
        out.print(translate(_with_name(passage, names), language), soft_wrap=True)
    say(Text("chances_heading"))
    out.print(_chances(analysis, game, language))
    say(Text("analysis.costs"))
    for seat in analysis["seats"]:
        for lesson in [each for each in analysis["lessons"] if each["seat"] == seat]:
            heading("lesson.of", seat)
            out.print("  " + translate(lesson["text"], language), soft_wrap=True)
            moves = [at + 1 for at in lesson["moments"]]
            say(Text("lesson_moments", n=len(moves), moves=moves), 2)
        if habits := [habit for habit in analysis["habits"] if habit["seat"] == seat]:
            heading("analysis.habits", seat)
        for habit in habits:
            cause, rounds = Text(f"habit_{habit['cause']}"), [t["round"] for t in habit["turns"]]
            say(Text("habit", cause=cause, cost=habit["cost"], rounds=rounds), 2)
        heading("mistakes_heading", seat)
        mistakes = [mistake for mistake in analysis["mistakes"] if mistake["seat"] == seat]
        for mistake in mistakes:
            move, reason = mistake["at"] + 1, translate(mistake["reason"], language)
            say(Text("mistake", round=mistake["round"], move=move, reason=reason), 2)
            say(Text("mistake_better", moves=mistake["better"]), 4)
            retry_command = command_line("play", "--resume", file, "--from-move", move)
            say(Text("mistake_retry", command=retry_command), 4)
        if not mistakes:
            say(Text("analysis.none"), 2)


def _chances(analysis: Analysis, game: Game, language: str) -> Grid:
    grid = Grid(Text("round_heading").say(language), *map(printable, screen.seat_names(game)))
    for round_, shares in {m["round"]: m["chances"] for m in analysis["chances"]}.items():
        is_result = game.to_move is None and round_ == game.round
        grid.add_row(str(round_), *(_bar(share, is_result) for share in shares))
    return grid


def _bar(share: float, is_result: bool) -> str:
    """Draw a chance as a percentage and a bar. Only the final result may show 0% or 100%."""
    percent = f"{share:.0%}"
    shown = percent if is_result else {"0%": "<1%", "100%": ">99%"}.get(percent, percent)
    return f"{shown:>4} {'#' * round(10 * share)}"
