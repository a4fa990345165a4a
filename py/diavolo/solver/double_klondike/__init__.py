"""The searches for Double Klondike. `states` explains how they see a position."""

from __future__ import annotations

from functools import partial

from diavolo.core.position import Position
from diavolo.generators import advance
from diavolo.solver.best_first import best_first, search_for_card_to_turn
from diavolo.solver.double_klondike.lines import winning_moves
from diavolo.solver.double_klondike.states import KlondikeStates
from diavolo.solver.results import Search, SearchGenerator, solution_from_steps

_TIME_SLICES_FOR_SHORT_WIN = 2500


def find_win(position: Position) -> Search:
    """Look for a line with few draws for a while, and then for any line."""
    graph = KlondikeStates(position, counts_draws=True)
    steps = yield from advance(best_first(graph, graph.is_certain_win), _TIME_SLICES_FOR_SHORT_WIN)
    if steps is None:
        graph = KlondikeStates(position)
        steps = yield from best_first(graph, graph.is_certain_win)
    return (yield from solution_from_steps(steps, partial(winning_moves, position)))


def find_progress(position: Position) -> SearchGenerator:
    return search_for_card_to_turn(KlondikeStates(position))
