"""The coach in the terminal: hints, and `karczma analyse`."""

import json
import os
from collections import Counter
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
from karczma.bots._coach.analysis import Analysis, Mistake, analysis_of
from karczma.bots._coach.hints import hints_within, is_as_good, wording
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
        figures = {"place": place, "score": hint.score, "lead": hint.lead}
        lines.append(Text("hint_heading", moves=[*hint.moves], **figures).say(language))
        if is_as_good(hint, found[0]):
            lines.append(f"    {Text('hint.as_good').say(language)}")
        if hint.merits:
            lines.append(f"    {wording(hint).say(language)}")
    footer = Text("sentences", parts=[Text("about_the_lead"), Text("about_hints")])
    return [*lines, footer.say(language)]


def analyse(
    file: Annotated[Path, typer.Argument(help="A saved game.")],
    seat: Annotated[
        list[int] | None,
        typer.Option(min=1, max=4, help="Whose decisions, from 1. [default: the people's]"),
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
        print(json.dumps(analysis | {"mistakes": mistakes}, indent=2))
    elif game.history():
        _show(analysis, game, file, chosen_language(language))
    else:
        resume = command_line("play", "--resume", file)
        console().print(
            Text("no_moves_yet", command=resume).say(chosen_language(language)), soft_wrap=True
        )


def _translations(text: TextData) -> dict[str, str]:
    return {language: translate(text, language) for language in LANGUAGES}


def _show(analysis: Analysis, game: Game, file: Path, language: str) -> None:
    out, names = console(), screen.seat_names(game)

    def say(text: Text, indent: int = 0) -> None:
        out.print(" " * indent + text.say(language), soft_wrap=True)

    chances = Grid(Text("round_heading").say(language), *map(printable, names))
    for round_, shares in {m["round"]: m["chances"] for m in analysis["chances"]}.items():
        is_result = game.to_move is None and round_ == game.round
        chances.add_row(str(round_), *(_bar(share, is_result) for share in shares))
    say(Text("chances_heading"))
    out.print(chances)
    say(Text("about_the_lead"))
    say(Text("analysis.costs"))
    for seat in analysis["seats"]:
        if habits := [habit for habit in analysis["habits"] if habit["seat"] == seat]:
            out.print()
            say(Text("analysis.habits", name=names[seat]))
        for habit in habits:
            cause, rounds = Text(f"habit_{habit['cause']}"), [t["round"] for t in habit["turns"]]
            say(Text("habit", cause=cause, cost=habit["cost"], rounds=rounds), 2)
        out.print()
        say(Text("mistakes_heading", name=names[seat]))
        mistakes = [mistake for mistake in analysis["mistakes"] if mistake["seat"] == seat]
        for m in mistakes:
            say(Text("mistake", round=m["round"], move=m["at"] + 1, margin=m["margin"]), 2)
            for line in _comparison(m):
                say(line, 4)
            out.print("    " + translate(m["reason"], language), soft_wrap=True)
            retry_command = command_line("play", "--resume", file, "--from-move", m["at"] + 1)
            say(Text("mistake_retry", command=retry_command), 4)
        if not mistakes:
            say(Text("analysis.none"), 2)


def _bar(share: float, is_result: bool) -> str:
    """Draw a chance as a percentage and a bar. Only the final result may show 0% or 100%."""
    percent = f"{share:.0%}"
    shown = percent if is_result else {"0%": "<1%", "100%": ">99%"}.get(percent, percent)
    return f"{shown:>4} {'#' * round(10 * share)}"


def _comparison(mistake: Mistake) -> list[Text]:
    """Describe how two turns differ, or list both in full if only the order of moves differs."""
    omitted, added = mistake["only_played"], mistake["only_better"]
    if mistake["phase"] not in ("planning", "serving") or not (omitted or added):
        return [
            Text("mistake_played", moves=mistake["played"]),
            Text("mistake_better", moves=mistake["better"]),
        ]
    lines: dict[str, list[str] | list[Text]] = {
        "dice_played": [move for move in omitted if _is_about_a_die(move)],
        "dice_better": [move for move in added if _is_about_a_die(move)],
        "only_played": _counted(omitted, mistake["better"], "fewer"),
        "only_better": _counted(added, mistake["played"], "more"),
    }
    return [Text(f"mistake_{key}", moves=moves) for key, moves in lines.items() if moves]


def _is_about_a_die(move: str) -> bool:
    return move.startswith(("place ", "move ", "treat juggle "))


def _counted(moves: list[str], other_turn: list[str], change: str) -> list[Text]:
    """Name each move once. If the other turn has it too, say only how many more or fewer times."""
    texts = []
    for move, times in Counter(move for move in moves if not _is_about_a_die(move)).items():
        key = change if move in other_turn else "once" if times == 1 else "repeated"
        texts.append(Text(f"move_{key}", move=move, times=times))
    return texts
