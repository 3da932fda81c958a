"""`karczma play`."""

from itertools import cycle, islice
from pathlib import Path
from typing import Annotated

import typer

from karczma._checking import MAX_PLAYER_NAME
from karczma._cli import coaching, save_file
from karczma._cli.common import BOT_HELP, Components, console, warn
from karczma._cli.rivals import Rivals
from karczma._cli.save_file import SaveFile
from karczma._cli.session import Session
from karczma._components import trust
from karczma._game import Game, record_of, replay
from karczma._records.format import Player, Record
from karczma._table import opening
from karczma._table.names import checked
from karczma._table.tokens import new_token


def play(
    players: Annotated[
        int | None, typer.Option(metavar="N", min=2, max=4, help="Seats. [default: 2]")
    ] = None,
    module: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=5, help="[default: 1]")
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="BOTS",
            help=f"For the other seats, as level2,level5. {BOT_HELP} [default: normal]",
        ),
    ] = None,
    name: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A person's name; repeat it to share the keyboard."),
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", min=0, help="Fixes the deal.")] = None,
    components: Components = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where to keep the game.")
    ] = None,
    resume: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Go on with a saved game; `last` for the newest."),
    ] = None,
    from_move: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, help="With --resume: play again from this move, in a new file."
        ),
    ] = None,
    hints: Annotated[
        bool, typer.Option("--hints", help="Allow hints with several people.")
    ] = False,
    language: coaching.LanguageOption = None,
) -> None:
    """Play in the terminal."""
    if save is not None and save.exists() and (save != resume or from_move):
        raise typer.BadParameter(
            f"{save} exists; go on with it by --resume, or choose another name"
        )
    rivals = Rivals(bots)
    if resume is not None:
        if any(option is not None for option in (players, module, seed, components)):
            raise typer.BadParameter(
                "a saved game keeps its own players, module, seed and components"
            )
        resume = _newest_save() if str(resume) == "last" and not resume.exists() else resume
        game = Game.load(resume)
    else:
        named = len(name or ["You"]) + len(rivals.named)
        game = Game(players or max(named, 2), module or 1, seed, components)
    record = record_of(game)
    if from_move is not None:
        if resume is None or from_move > len(record.moves) + 1:
            raise typer.BadParameter("--from-move needs --resume, and a move that the game reached")
        record, resume = record._replace(moves=record.moves[: from_move - 1]), None
    path = save or resume or save_file.new_path()
    file = SaveFile(path, loaded_game=game if path == resume else None)
    seats = _seats(record, name, rivals.labels)
    game = replay(record._replace(seats=seats, hints=hints or record.hints))
    if unconfirmed := len(trust.unconfirmed(record.components)):
        console().print(f"Unofficial edition. Values not confirmed against the box: {unconfirmed}.")
    for player in seats:
        if player.bot and player.bot not in rivals:
            warn(f"The seat of {player.bot} is yours, unless you name a bot for it with --bots.")
        elif player.bot and player.name:
            warn(f"The seat of {player.name} was left to {player.bot}, which goes on playing it.")
    table = opening.from_game(game, new_token(), rivals)
    Session(table, rivals, file, coaching.chosen_language(language)).run()


def _seats(record: Record, names: list[str] | None, bots: list[str]) -> list[Player]:
    if not record.seats:
        return _new_seats(record.players, names or ["You"], bots)
    if names:
        raise typer.BadParameter("a saved game keeps its own people; --bots can change its bots")
    if not bots:
        return record.seats
    next_bots = cycle(bots)
    return [
        Player(name=player.name, bot=next(next_bots)) if player.bot else player
        for player in record.seats
    ]


def _new_seats(players: int, names: list[str], bots: list[str]) -> list[Player]:
    if len(names) + len(bots) > players:
        raise typer.BadParameter(f"there are more people and bots than the {players} seats")
    people = [Player(name=checked(name, MAX_PLAYER_NAME)) for name in names]
    others = islice(cycle(bots or ["normal"]), players - len(names))
    return people + [Player(bot=bot) for bot in others]


def _newest_save() -> Path:
    files = list(save_file.folder().glob("*.json"))
    if not files:
        raise typer.BadParameter(f"there is no saved game in {save_file.folder()}")
    return max(files, key=lambda file: file.stat().st_mtime)
