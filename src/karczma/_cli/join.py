"""`karczma join`: a bot that runs here plays a seat at a server's table."""

import secrets
from typing import Annotated, Any

import typer

from karczma._cli.common import BOT_HELP, warn
from karczma._cli.launcher import command_line
from karczma._cli.remote_seat import Invitation, RemoteSeat
from karczma._components import reading
from karczma._components.schema import ComponentSet
from karczma._errors import IllegalMove, Problem
from karczma._game import View
from karczma._texts import Text, printable
from karczma.bots import Bot
from karczma.lab._entrants import PATIENT_SECONDS, BotFailure, Entrant

_KEY_BYTES = 16
_DEFAULT_NAME_LENGTH = 24


def join(
    invitation: Annotated[str, typer.Argument(help="The link of a table with an open seat.")],
    bot: Annotated[str, typer.Option(metavar="BOT", help=BOT_HELP)] = "normal",
    name: Annotated[str | None, typer.Option(metavar="NAME", help="As the table shows it.")] = None,
    key: Annotated[
        str | None,
        typer.Option(metavar="KEY", help="Takes the same seat again; it is printed on leaving."),
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", min=0, help="The bot's own.")] = None,
) -> None:
    """Seat a bot at a table in the browser, and play to the end."""
    remote = RemoteSeat(Invitation.parse(invitation), _warn_unavailable)
    entrant = Entrant.named(bot, seconds=PATIENT_SECONDS)
    name, key = name or entrant.label[-_DEFAULT_NAME_LENGTH:], key or secrets.token_hex(_KEY_BYTES)
    reading.given(remote.components())  # a set that cannot be read must not cost the table a seat
    seat = remote.join(name, key)
    print(printable(f"{name} has seat {seat + 1}."), flush=True)
    player = entrant.seat(secrets.randbits(32) if seed is None else seed)
    try:
        last = _play(remote, player)
    except (BotFailure, IllegalMove, KeyboardInterrupt) as error:
        rejoin_command = command_line(
            "join", invitation, "--bot", bot, "--name", name, "--key", key
        )
        warn(f"The table keeps the seat. To take it again: {rejoin_command}")
        if isinstance(error, KeyboardInterrupt):
            raise
        raise Problem(Text("bot_failed", name=entrant.name, cause=str(error))) from None
    scores = ", ".join(map(str, last["scores"]))
    print(printable(f"{_outcome(name, last)}. Scores by seat: {scores}."))


def _outcome(name: str, last: dict[str, Any]) -> str:
    if last["abandoned"]:
        return "The game was abandoned"
    return f"{name} won" if last["view"]["seat"] in last["view"]["winners"] else f"{name} lost"


def _warn_unavailable(cause: str) -> None:
    warn(f"The server is away ({cause}). Waiting for it; Ctrl-C gives up.")


def _play(remote: RemoteSeat, bot: Bot) -> dict[str, Any]:
    """Play the bot's moves until the game ends, and return the final state."""
    answered_version = -1
    components: ComponentSet | None = None
    states = remote.states()
    while not (state := next(states))["finished"]:
        if (seat := state["view"]["seat"]) is None:
            raise Problem(Text("seat_lost"))
        if state["to_move"] is None:  # while a seat is open, the host may change the house rules
            components = None
        # Like the table's own bots, it never stands in the way of people who want to stop.
        if state["abandon_votes"] and seat not in state["abandon_votes"] + state["resigned"]:
            remote.agree_to_abandon()
        # A state comes again when somebody chats or connects.
        if state["legal"] and state["version"] != answered_version:
            components = components or reading.given(remote.components())
            view = View.from_dict(state["view"], components)
            move = bot.choose(view)
            view.sample(0).play(move)  # so that an illegal move is blamed on the bot
            remote.play(state["version"], str(move))
            answered_version = state["version"]
    return state
