"""Search Rouge et Noir by sweeps, and by every move under several weights."""

from __future__ import annotations

from functools import partial

from diavolo.core.position import Position
from diavolo.solver.best_first import best_first
from diavolo.solver.rouge_et_noir.lines import play_out
from diavolo.solver.rouge_et_noir.states import RougeEtNoirStates
from diavolo.solver.rouge_et_noir.weights import Weights
from diavolo.solver.sweeps import sweeps
from diavolo.solver.verdicts import Search, advance, in_turns, played_out

_THOROUGH_SLICES, _SCOUT_SLICES = 400, 1000
_SWEEP_SLICES, _EVERY_MOVE_SLICES = 800, 1000


def search(position: Position) -> Search:
    return in_turns((sweeps(position), _SWEEP_SLICES), (_every_move(position), _EVERY_MOVE_SLICES))


def _every_move(position: Position) -> Search:
    """One search runs to the end. It soon fills with near twins, so it takes turns with scouts."""
    space = RougeEtNoirStates(position)
    thorough, scouts = best_first(space, space.finished), 0
    while not (steps := (yield from advance(thorough, _THOROUGH_SLICES))):
        if position.stock:
            scouts += 1
            scout = RougeEtNoirStates(position, Weights().varied(scouts))
            if steps := (yield from advance(best_first(scout, scout.finished), _SCOUT_SLICES)):
                break
    return (yield from played_out(steps, partial(play_out, position)))
