"""Unlimited undo and redo, for every game."""

from __future__ import annotations

from collections.abc import Iterator

from diavolo.core.errors import BadNotation
from diavolo.core.game import Game
from diavolo.core.moves import Move
from diavolo.words import Message, quoted


class History:
    """The steps a player took. One undo takes back one step.

    A step is a move (`w-t3`), several moves made as one (`t1-f1+t2-f1`), or a return to an earlier
    point of the game (`@0` is a restart), which can so be undone like anything else.
    """

    def __init__(self, start: Game) -> None:
        self._games = [start]
        self.steps: list[str] = []
        self.done = 0  # the steps after these are there to redo

    @staticmethod
    def restore(start: Game, steps: str, done: int) -> History:
        """The history whose `steps`, joined by spaces, and `done` were stored."""
        history = History(start)
        for _ in history.retrace(steps, done):
            pass
        return history

    def retrace(self, steps: str, done: int) -> Iterator[None]:
        """Take stored steps again, pausing after each."""
        for step in steps.split():
            if step[0] == "@" and step[1:].isdecimal() and len(step) < 12:
                self.rewind(int(step[1:]))
            else:
                self.play(*step.split("+"))
            yield
        if not 0 <= done <= len(self.steps):
            raise BadNotation(Message("input.no_such_move", number=quoted(done)))
        self.done = done

    @property
    def game(self) -> Game:
        return self._games[self.done]

    @property
    def games(self) -> list[Game]:
        """The game at the start and after each step, including the steps that can be redone."""
        return list(self._games)

    @property
    def can_undo(self) -> bool:
        return self.done > 0

    @property
    def can_redo(self) -> bool:
        return self.done < len(self.steps)

    def play(self, *moves: Move | str) -> None:
        """Make the moves as one step, or none of them if one is illegal."""
        game, line = self.game, [Move.parse(move) for move in moves]
        for move in line:
            game = game.play(move)
        if line:
            self._take("+".join(line), game)

    def rewind(self, move_count: int) -> None:
        self._take(f"@{move_count}", self.game.at(move_count))

    def undo(self) -> None:
        self.done -= self.can_undo

    def redo(self) -> None:
        self.done += self.can_redo

    def _take(self, step: str, game: Game) -> None:
        self.steps[self.done :] = [step]
        self.done += 1
        self._games[self.done :] = [game]
