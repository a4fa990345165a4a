"""The searches for Diavolo. `states` explains how they see a position."""

from __future__ import annotations

from functools import partial

from diavolo.core.position import Position
from diavolo.solver.diavolo.depth_first import depth_first_search
from diavolo.solver.diavolo.lines import winning_moves
from diavolo.solver.diavolo.states import face_down_count, is_certain_win, state_of
from diavolo.solver.results import Search, SearchGenerator, solution_from_steps


def find_win(position: Position) -> Search:
    steps = yield from depth_first_search(state_of(position), is_certain_win)
    return (yield from solution_from_steps(steps, partial(winning_moves, position)))


def find_progress(position: Position) -> SearchGenerator:
    start = state_of(position)
    if face_down := face_down_count(start):
        return depth_first_search(start, lambda state: face_down_count(state) < face_down)
    return depth_first_search(start, is_certain_win)
