"""Sweep Spider for a win, while a search of every move looks for a proof."""

from __future__ import annotations

from diavolo.core.position import Position
from diavolo.solver.best_first import best_first
from diavolo.solver.spider.states import SpiderStates
from diavolo.solver.sweeps import sweeps
from diavolo.solver.verdicts import Search, in_turns, played_out

_SWEEP_SLICES = 500
# A loss is rarely proven while rows are still to be dealt.
_EARLY_SLICES, _LATE_SLICES = 100, 4000


def search(position: Position) -> Search:
    slices = _LATE_SLICES if position.deals_left < 2 else _EARLY_SLICES
    return in_turns((sweeps(position), _SWEEP_SLICES), (_thorough(position), slices))


def _thorough(position: Position) -> Search:
    space = SpiderStates(position)
    steps = yield from best_first(space, space.finished)
    return (yield from played_out(steps, space.play_out))
