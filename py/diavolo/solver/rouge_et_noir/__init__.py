"""The searches for Rouge et Noir.

A beam search, which finds most wins, takes turns with a search of every move, which can prove a
loss.
"""

from __future__ import annotations

from functools import partial

from diavolo.core.position import Position
from diavolo.generators import advance
from diavolo.solver.beam_search import beam_search
from diavolo.solver.best_first import best_first, search_for_card_to_turn
from diavolo.solver.results import Search, SearchGenerator, run_in_turns, solution_from_steps
from diavolo.solver.rouge_et_noir.states import RougeEtNoirStates, winning_moves
from diavolo.solver.rouge_et_noir.weights import CostWeights

_MAIN_SEARCH_SLICES, _SHORT_SEARCH_SLICES = 400, 1000
_BEAM_SEARCH_SLICES_PER_TURN, _EVERY_MOVE_SLICES_PER_TURN = 800, 1000


def find_win(position: Position) -> Search:
    return run_in_turns(
        (beam_search(position), _BEAM_SEARCH_SLICES_PER_TURN),
        (_search_every_move(position), _EVERY_MOVE_SLICES_PER_TURN),
    )


def _search_every_move(position: Position) -> Search:
    """The main search runs to the end, but soon fills with positions that are nearly the same. So
    while there is a stock, it takes turns with short searches under randomly varied weights.
    """
    graph = RougeEtNoirStates(position)
    main_search, seed = best_first(graph, graph.is_certain_win), 0
    while not (steps := (yield from advance(main_search, _MAIN_SEARCH_SLICES))):
        if position.stock:
            seed += 1
            varied = RougeEtNoirStates(position, CostWeights().randomly_scaled(seed))
            if steps := (
                yield from advance(best_first(varied, varied.is_certain_win), _SHORT_SEARCH_SLICES)
            ):
                break
    return (yield from solution_from_steps(steps, partial(winning_moves, position)))


def find_progress(position: Position) -> SearchGenerator:
    return search_for_card_to_turn(RougeEtNoirStates(position))
