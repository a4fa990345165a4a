"""Judge a player's attempt at a puzzle."""

from __future__ import annotations

from collections.abc import Generator
from typing import Literal, NamedTuple

from diavolo.core.auto_finish import can_finish
from diavolo.core.game import Game
from diavolo.core.moves import DRAW, WASTE, Move
from diavolo.puzzles.collection import Puzzle
from diavolo.puzzles.failures import explain_failure
from diavolo.solver import search
from diavolo.words import Fact


class Judgement(NamedTuple):
    verdict: Literal["solved", "on", "fails"]  # "on" means not yet solved, but still winnable
    line: tuple[Move, ...]  # moves that win from here, or that show why the attempt fails
    why: Fact | None = None  # why it fails, describing the position after `line`


def judge(puzzle: Puzzle, game: Game) -> Generator[None, None, Judgement]:
    """Judge a game that starts at the puzzle's position, in short slices."""
    if tuple(game.moves) == puzzle.moves[: game.move_count]:
        line = puzzle.moves[game.move_count :]
    else:
        verdict, line, _ = yield from search(game.position)
        # A puzzle has far fewer states than the solver can store, so it is always decided.
        assert verdict != "unknown"
        if verdict == "lost":
            why, line = yield from explain_failure(game.position)
            return Judgement("fails", line, why)
    yield
    return Judgement("solved" if is_solved(game, puzzle.key_card_index) else "on", line)


def is_solved(game: Game, key_card_index: int) -> bool:
    """Whether the key card has been played, and obvious moves win from here."""
    waste = list(range(drawn := len(game.at(0).position.waste)))
    for move in game.moves:
        if move == DRAW:
            waste.append(drawn)
            drawn += 1
        elif move.source == WASTE and waste.pop() == key_card_index:
            return game.won or can_finish(game)
    return False
