"""The searches for Spider.

A beam search, which finds most wins, takes turns with a search of every move, which can prove a
loss.
"""

from __future__ import annotations

from diavolo.core.position import Position
from diavolo.solver.beam_search import beam_search
from diavolo.solver.best_first import best_first, search_for_card_to_turn
from diavolo.solver.results import Search, SearchGenerator, run_in_turns, solution_from_steps
from diavolo.solver.spider.states import SpiderStates

_BEAM_SEARCH_SLICES_PER_TURN = 500
# A loss is rarely proven while rows are still to be dealt.
_EARLY_PROOF_SLICES, _LATE_PROOF_SLICES = 100, 4000


def find_win(position: Position) -> Search:
    slices = _LATE_PROOF_SLICES if position.deals_left < 2 else _EARLY_PROOF_SLICES
    return run_in_turns(
        (beam_search(position), _BEAM_SEARCH_SLICES_PER_TURN),
        (_search_every_move(position), slices),
    )


def _search_every_move(position: Position) -> Search:
    graph = SpiderStates(position)
    steps = yield from best_first(graph, graph.is_certain_win)
    return (yield from solution_from_steps(steps, graph.winning_moves))


def find_progress(position: Position) -> SearchGenerator:
    return search_for_card_to_turn(SpiderStates(position))
