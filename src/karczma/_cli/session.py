"""A game in the terminal. It is saved after every move, so leaving it loses nothing."""

import shlex
from contextlib import suppress
from pathlib import Path

from karczma._cli import coaching, menu, narration, screen
from karczma._cli.common import console
from karczma._engine.state import Event
from karczma._errors import Problem
from karczma._game import Game, narrate
from karczma._texts import printable
from karczma.bots import create_bot
from karczma.bots._levels import LEVELS


class Session:
    def __init__(self, game: Game, file: Path, language: str, hints: bool) -> None:
        self.game = game
        self.file = file
        self.box = game._origin.box.components
        self.names = screen.seat_names(game)
        # A bot that is not one of ours, from a tournament's record, leaves its seat to a person.
        self.bots = {
            number: create_bot(seat["bot"], int(game._origin.seed))
            for number, seat in enumerate(game._origin.seats)
            if seat.get("bot") in LEVELS
        }
        self.language = language
        self.hints = hints or game.players - len(self.bots) == 1
        self.out = console()
        self.news: list[Event] = []

    def run(self) -> None:
        self.game.save(self.file)
        self.out.print(screen.title(self.game), "Type `help` for help.")
        with suppress(KeyboardInterrupt, EOFError):
            while self.game.to_move is not None:
                self._step(self.game.to_move)
        self._tell_news()
        if self.game.to_move is None:
            self.out.print(screen.result(self.game.view(None).to_dict(), self.names))
        if self._save():
            command = "replay" if self.game.to_move is None else "play --resume"
            self._say(f"Saved. To open it again: karczma {command} {shlex.quote(str(self.file))}")

    def _step(self, seat: int) -> None:
        if seat in self.bots:
            self._play(str(self.bots[seat].choose(self.game.view(seat))))
        elif _is_forced(self.game):
            self._play(str(self.game.legal_moves()[0]))
        else:
            self._save()
            self._tell_news()
            seen = self.game.view(seat).to_dict()
            self.out.print(screen.table(seen, self.box, self.names))
            self.out.print(menu.menu(seen, self.box, self.game.legal_moves()))
            while not self._obey(input("> ").strip()):
                pass

    def _play(self, move: str) -> None:
        game = self.game.copy()  # Ctrl-C in the middle of a move then leaves the game whole
        self.news += narrate(game, move)
        self.game = game

    def _obey(self, typed: str) -> bool:
        """True once the table has to be shown again."""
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
        """Back to a person's last real decision, or not at all."""
        game = self.game.copy()
        game.undo()
        while game.to_move in self.bots or _is_forced(game):
            game.undo()
        self.game = game

    def _hint(self) -> None:
        lines = ["With several people playing, hints are off; start with --hints to allow them."]
        if self.hints:
            lines = coaching.hint_lines(self.game.view(self.game.to_move), self.language)
        for line in lines:
            self._say(line)

    def _look(self, seat: str) -> bool:
        seats = {str(i + 1): s for i, s in enumerate(self.game.view(None).to_dict()["seats"])}
        if seat in seats:
            self._say(self.names[int(seat) - 1])
            for pile in ("laid_out", "deck_top", "deck_unseen", "discard", "upgraded", "sides"):
                self._say(f"  {pile.replace('_', ' ')}: {screen.counted(seats[seat][pile]) or '-'}")
        elif seat:
            self._say(f"The seats are 1 to {len(seats)}.")
        return not seat

    def _save_as(self, name: str) -> None:
        try:
            file = Path(name.strip("\"'")).expanduser() if name else self.file
            if file.exists() and file.resolve() != self.file.resolve():
                self._say(f"{file} exists already; choose another name.")
                return
            self.game.save(file)
        except (OSError, ValueError, RuntimeError) as error:
            self._say(f"Not saved: {error}")
        else:
            self.file = file
            self._say(f"Saved to {file}, now and after every move.")

    def _save(self) -> bool:
        try:
            self.game.save(self.file)
        except OSError as error:
            self._say(f"Not saved: {error}. Use `save FILE` to save elsewhere.")
            return False
        return True

    def _tell_news(self) -> None:
        self.out.print()
        for line in narration.lines(self.news, self.names):
            self.out.print(line)
        self.news.clear()

    def _say(self, message: str) -> None:
        self.out.print(printable(message), soft_wrap=True)


def _is_forced(game: Game) -> bool:
    legal = game.legal_moves()
    return len(legal) == 1 and str(legal[0]) != "end"
