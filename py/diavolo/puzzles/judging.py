"""How a player's tries at a puzzle stand."""

from __future__ import annotations

from collections.abc import Generator
from typing import Literal, NamedTuple

from diavolo.core.finishing import can_finish
from diavolo.core.game import Game
from diavolo.core.moves import DRAW, WASTE, Move
from diavolo.puzzles.collection import Puzzle
from diavolo.puzzles.stuck import failure
from diavolo.solver import search
from diavolo.words import Fact


class Judgement(NamedTuple):
    verdict: Literal["solved", "on", "fails"]
    line: tuple[Move, ...]  # it wins from here, or else it shows the failure
    why: Fact | None = None  # it fails; true of the table after the line


def judge(puzzle: Puzzle, game: Game) -> Generator[None, None, Judgement]:
    """Judge a game that starts at the puzzle's position, in short slices."""
    if tuple(game.moves) == puzzle.moves[: game.move_count]:
        line = puzzle.moves[game.move_count :]
    else:
        verdict, line = yield from search(game.position)
        # An ending has far fewer states than the solver holds, so it is always decided.
        assert verdict != "unknown"
        if verdict == "lost":
            why, line = yield from failure(game.position)
            return Judgement("fails", line, why)
    yield
    return Judgement("solved" if settled(game, puzzle.stake) else "on", line)


def settled(game: Game, stake: int) -> bool:
    """Whether that card of the starting talon has been played, and plain play wins from here."""
    waste = list(range(drawn := len(game.at(0).position.waste)))
    for move in game.moves:
        if move == DRAW:
            waste.append(drawn)
            drawn += 1
        elif move.source == WASTE and waste.pop() == stake:
            return game.won or can_finish(game)
    return False
