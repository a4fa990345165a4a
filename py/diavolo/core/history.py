"""Unlimited undo and redo, for every game."""

from __future__ import annotations

from collections.abc import Generator

from diavolo.core.errors import BadNotation
from diavolo.core.game import Game
from diavolo.core.moves import Move
from diavolo.generators import run_to_end
from diavolo.words import Message, quoted


class History:
    """The steps that a player took. One undo takes back one step.

    A step is a move (`w-t3`), several moves made as one (`t1-f1+t2-f1`), or a return to the game as
    it stood after some number of moves (`@0` is a restart). A return can be undone like any other
    step.
    """

    def __init__(self, start: Game) -> None:
        self._games = [start]
        self.steps: list[str] = []
        self.steps_done = 0  # any steps beyond this many have been undone, and can be redone

    @staticmethod
    def restore(start: Game, steps: str, done: int) -> History:
        """Rebuild a saved history from its `steps`, joined by spaces, and its `steps_done`."""
        history = History(start)
        run_to_end(history.restore_in_slices(steps, done))
        return history

    def restore_in_slices(self, steps: str, done: int) -> Generator[None, None, None]:
        """Replay saved steps into this history, yielding after each one."""
        for step in steps.split():
            if step[0] == "@" and step[1:].isdecimal() and len(step) < 12:
                self.rewind(int(step[1:]))
            else:
                self.play(*step.split("+"))
            yield
        if not 0 <= done <= len(self.steps):
            raise BadNotation(Message("input.no_such_move", number=quoted(done)))
        self.steps_done = done

    @property
    def game(self) -> Game:
        return self._games[self.steps_done]

    @property
    def games(self) -> list[Game]:
        """The game at the start and after each step, including the steps that can be redone."""
        return list(self._games)

    @property
    def can_undo(self) -> bool:
        return self.steps_done > 0

    @property
    def can_redo(self) -> bool:
        return self.steps_done < len(self.steps)

    def play(self, *moves: Move | str) -> None:
        """Make the moves as one step, or none of them if one is illegal."""
        game, line = self.game, [Move.parse(move) for move in moves]
        for move in line:
            game = game.play(move)
        if line:
            self._add_step("+".join(line), game)

    def rewind(self, move_count: int) -> None:
        self._add_step(f"@{move_count}", self.game.at(move_count))

    def undo(self) -> None:
        self.steps_done -= self.can_undo

    def redo(self) -> None:
        self.steps_done += self.can_redo

    def _add_step(self, step: str, game: Game) -> None:
        self.steps[self.steps_done :] = [step]
        self.steps_done += 1
        self._games[self.steps_done :] = [game]
