"""A game in the terminal. It is saved after every move, so leaving it loses nothing."""

from collections.abc import Callable
from contextlib import suppress
from itertools import chain
from pathlib import Path

from karczma._access import components_of, state_of
from karczma._cli import coaching, menu, narration, screen
from karczma._cli.common import console
from karczma._cli.launcher import command_line
from karczma._cli.rivals import Rivals
from karczma._cli.save_file import SaveFile
from karczma._drawing import board
from karczma._engine import play
from karczma._engine.state import Event
from karczma._errors import IllegalMove, Problem
from karczma._game import Game
from karczma._table import actions, autoplay, encoding, undoing
from karczma._table.seating import HOST
from karczma._table.table import Table
from karczma._texts import Text, printable
from karczma.bots._players.turns import moves_of
from karczma.lab._entrants import BotFailure


class Session:
    """Runs one game in the terminal. All its human players share the keyboard."""

    def __init__(self, table: Table, rivals: Rivals, file: SaveFile, language: str) -> None:
        self.table = table
        self.rivals = rivals
        self.file = file
        self.language = language
        self.names = screen.seat_names(table.game)
        self.bots = {
            seat: rivals.seat(occupant.bot, seat, table.game)
            for seat, occupant in enumerate(table.seating.occupants)
            if occupant.bot
        }
        self.out = console()
        self.boards = screen.Boards(components_of(table.game), self.names)
        self.unprinted_events: list[Event] = []

    @property
    def game(self) -> Game:
        return self.table.game

    def run(self) -> None:
        self._save_to(self.file)
        self.out.print(board.title(state_of(self.game)), "Type `help` for help.")
        try:
            with suppress(KeyboardInterrupt, EOFError):
                while self.game.to_move is not None:
                    self._step(self.game.to_move)
        except Problem:
            self._leave()
            raise
        self._leave()

    def _leave(self) -> None:
        self._print_events()
        command = ["play", *self.rivals.options(), "--resume"]
        if self.game.to_move is None:
            self.out.print(board.result(state_of(self.game), self.names))
            command = ["replay"]
        if self._save():
            self._say(f"Saved. To open it again: {command_line(*command, self.file.path)}")

    def _let_the_bot_play(self, seat: int) -> None:
        try:
            moves = moves_of(self.bots[seat], self.game.view(seat))
            self._change(lambda table: autoplay.carry_out(table, self.table, moves))
        except (BotFailure, IllegalMove) as error:
            name = self.table.seating.occupants[seat].bot
            raise Problem(Text("bot_failed", name=name, cause=str(error))) from None

    def _step(self, seat: int) -> None:
        if autoplay.is_due(self.table):
            self._let_the_bot_play(seat)  # a terminal takes no standing orders
        elif forced := play.forced_move(self.table.state):
            self._play(str(forced))
        else:
            self._save()
            self._print_events()
            self._ask(seat)

    def _ask(self, seat: int) -> None:
        view, components, known = self.table.view(), components_of(self.game), self.table.known()
        legal = [encoding.move(known.box, move) for move in play.legal_moves(known)]
        self.out.print(self.boards.next(view, seat))
        self.out.print(menu.menu(view, components, legal))
        while not self._handle_input(input("> ").strip()):
            pass

    def _change(self, edit: Callable[[Table], None]) -> None:
        table = self.table.successor()  # Ctrl-C in the middle of a move then leaves the game whole
        edit(table)
        self.table = table
        self.unprinted_events += chain.from_iterable(table.new_events)

    def _play(self, move: str) -> None:
        self._change(lambda table: actions.play(table, HOST, [move]))

    def _handle_input(self, typed: str) -> bool:
        """Handle a typed command or move. Return True if the table must be shown again."""
        word, _, rest = typed.partition(" ")
        legal = {str(number): str(move) for number, move in enumerate(self.game.legal_moves(), 1)}
        try:
            match word.lower():
                case "help" | "h" | "?" | "":
                    self.out.print(menu.HELP if word else "Type a number, a move or `help`.")
                case "quit" | "q" | "exit":
                    raise EOFError
                case "save":
                    self._save_as(rest.strip())
                case "hint":
                    self._hint()
                case "look":
                    return self._look(rest.strip())
                case "undo":
                    self._undo()
                    return True
                case _ if typed.isdigit() and typed not in legal:
                    self._say(f"The moves are numbered 1 to {len(legal)}.")
                case _:
                    self._play(legal.get(typed, typed))
                    return True
        except Problem as error:
            self._say(str(error))
        return False

    def _undo(self) -> None:
        requester = self.game.to_move
        self._change(lambda table: table.take_back(undoing.last_decision(table)))
        if self.game.to_move not in (None, requester):
            self._say(
                f"That took back the last move of {self.names[self.table.state.seat.number]}."
            )

    def _hint(self) -> None:
        lines = ["With several people playing, hints are off; start with --hints to allow them."]
        if self.table.seating.allows_hints:
            lines = coaching.hint_lines(self.game.view(self.game.to_move), self.language)
        for line in lines:
            self._say(line)

    def _look(self, number: str) -> bool:
        seats = {str(i + 1): seat for i, seat in enumerate(self.table.view()["seats"])}
        if number in seats:
            self._say(self.names[int(number) - 1])
            for pile, cards in screen.piles(seats[number]).items():
                self._say(f"  {pile}: {board.counted(cards) or '-'}")
        elif number:
            self._say(f"The seats are 1 to {len(seats)}.")
        else:
            self.boards.forget()
        return not number

    def _save_as(self, name: str) -> None:
        try:
            path = Path(name.strip("\"'")).expanduser() if name else self.file.path
            is_current_file = path.resolve() == self.file.path.resolve()
            if path.exists() and not is_current_file:
                self._say(f"{path} exists already; choose another name.")
                return
            self._save_to(self.file if is_current_file else SaveFile(path))
        except (OSError, ValueError, RuntimeError) as error:
            self._say(f"Not saved: {error}")
        else:
            self._say(f"Saved to {self.file.path}, now and after every move.")

    def _save(self) -> bool:
        try:
            self._save_to(self.file)
        except OSError as error:
            self._say(f"Not saved: {error}. Use `save FILE` to save elsewhere.")
            return False
        return True

    def _save_to(self, file: SaveFile) -> None:
        if reason := file.save(self.game):
            self._say(f"{reason}, so this game is now kept in {file.path}.")
        self.file = file

    def _print_events(self) -> None:
        self.out.print()
        for line in narration.lines(self.unprinted_events, self.names):
            self.out.print(line)
        self.unprinted_events.clear()

    def _say(self, message: str) -> None:
        self.out.print(printable(message), soft_wrap=True)
