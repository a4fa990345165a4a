"""Look for a line that turns a card or, where none is face down, wins."""

from __future__ import annotations

from diavolo.core.position import Position
from diavolo.solver.best_first import best_first
from diavolo.solver.spider.states import SpiderStates
from diavolo.solver.verdicts import StepSearch

SLICES = 2500  # about a quarter of a second


def way_forward(position: Position, hidden: int) -> StepSearch:
    space = SpiderStates(position)
    goal = (lambda state: space.hidden(state) < hidden) if hidden else space.finished
    return best_first(space, goal)
