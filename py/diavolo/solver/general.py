"""The search for rules that no other family supports. `general_search` says how it sees a position.

It is a best-first search that takes turns among the stages of a game, for the reason that
`best_first` gives. It expands every state in the end, so running out of states proves a loss.
Where it helps, other searches, with unsound short cuts or other weights, look for a win too.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Generator
from heapq import heappop, heappush

from diavolo.core.position import Position
from diavolo.general_search.deadlocks import DeadlockTest
from diavolo.general_search.evaluator import Evaluator, Weights
from diavolo.general_search.keys import key_function
from diavolo.general_search.lines import moves_along
from diavolo.general_search.short_cuts import ShortCuts, sound_short_cuts
from diavolo.general_search.states import (
    CELLS,
    DIVIDER,
    FIRST_PILE,
    FOUNDATIONS,
    REDEALS,
    STOCK,
    face_down_count,
)
from diavolo.general_search.steps import StepFinder
from diavolo.general_search.weights import other_weights, weights_for
from diavolo.generators import advance
from diavolo.solver.results import MAX_STATES, UNKNOWN, Search, Solution, Verdict, run_in_turns
from diavolo.words import Fact

_STEP_COST = 20  # this favours short lines
_EXPANSIONS_PER_TURN, _EXPANSIONS_PER_TURN_BETWEEN_DRAWS = 3, 10
_CHILDREN_PER_SLICE = 60
_CARDS_PER_STAGE = 4
_SLICES_FOR_A_TRY = 1200


class UnpairedFoundation(Fact, key="solver.unpaired_foundation"): ...


def find_win(position: Position) -> Search:
    if _has_unpaired_foundation(position):
        return Solution("unknown", reason=UnpairedFoundation())
    sound = sound_short_cuts(position)
    # With limited redeals, single draws let each draw begin a stage, which finds wins sooner.
    draws_never_run_out = position.redeals_left is None
    drawing = sound._replace(draws_lead_to_play=sound.draws_lead_to_play and draws_never_run_out)
    quick = drawing._replace(
        never_takes_back=True,
        sends_runs_at_once=position.rules.runs_leave,
        ignores_which_parent=position.rules.carries == "any",
    )
    weights = weights_for(position.rules)
    searches = []
    if _stage_function(position) is _room_and_cards_left:
        # With nothing to turn or draw, a search without stages usually wins at once.
        searches.append((_tries_without_stages(position, quick, weights), 40))
        tries = [_find_line(position, quick, other) for other in other_weights(weights)]
        searches += [(_looking_for_win(each, _SLICES_FOR_A_TRY), 40) for each in tries]
    if quick == drawing:
        searches.append((_find_line(position, drawing, weights), 40))
    else:
        searches.append((_looking_for_win(_find_line(position, quick, weights), sys.maxsize), 100))
        searches.append((_find_line(position, sound, weights), 50))
    return (yield from run_in_turns(*searches))


def find_progress(position: Position) -> Search:
    if _has_unpaired_foundation(position):
        return UNKNOWN
    # A deadlocked game may still turn a card, and that test would read the face-down cards.
    short_cuts = sound_short_cuts(position)._replace(drops_deadlocks=False)
    search = StagedSearch(position, short_cuts, weights_for(position.rules))
    is_won, down = search.finder.is_won, face_down_count(search.finder.start)
    verdict = yield from search.run(lambda state: is_won(state) or face_down_count(state) < down)
    return Solution(verdict)


class StagedSearch:
    def __init__(
        self, position: Position, short_cuts: ShortCuts, weights: Weights, has_stages: bool = True
    ) -> None:
        self.finder = finder = StepFinder(position, short_cuts)
        self.path: list[bytes] = []  # the states from the start to the goal, once it is found
        self._cost = Evaluator(position.rules, weights, finder.foundations).cost
        self._is_lost = DeadlockTest(finder).is_deadlocked if short_cuts.drops_deadlocks else None
        self._key = key_function(finder)
        self._stage = _stage_function(position) if has_stages else lambda state: None
        self._parents = {self._key(finder.start): b""}

    def run(self, is_goal: Callable[[bytes], bool]) -> Generator[None, None, Verdict]:
        start, children, parents = self.finder.start, self.finder.children, self._parents
        cost, key_of, stage, is_lost = self._cost, self._key, self._stage, self._is_lost
        queues, work = [[(0, 0, start)]], 0
        turn = range(
            _EXPANSIONS_PER_TURN_BETWEEN_DRAWS if stage is _draws_left else _EXPANSIONS_PER_TURN
        )
        queue_by_stage = {stage(start): queues[0]}
        while any(queues):
            for queue in (queue for queue in queues for _ in turn if queue):
                _, effort, state = heappop(queue)
                found = [] if is_lost and is_lost(state) else children(state)
                effort += _STEP_COST
                for child, _ in found:
                    if (key := key_of(child)) not in parents:
                        parents[key] = state
                        if is_goal(child):
                            self.path = self._path_to(child)
                            return "winnable"
                        if (reached := stage(child)) not in queue_by_stage:
                            queues.append(queue_by_stage.setdefault(reached, []))
                        heappush(queue_by_stage[reached], (cost(child) + effort, effort, child))
                if (work := work + len(found) + 3) >= _CHILDREN_PER_SLICE:
                    if len(parents) >= MAX_STATES:
                        return "unknown"
                    work = 0
                    yield
        return "lost"

    def _path_to(self, state: bytes) -> list[bytes]:
        path = []
        while state:
            path.append(state)
            state = self._parents[self._key(state)]
        return path[::-1]


def _stage_function(position: Position) -> Callable[[bytes], object]:
    draws_run_out = position.rules.deals_rows or position.redeals_left is not None
    if draws_run_out and (position.stock or (position.waste and position.redeals_left)):
        return _draws_left
    return face_down_count if any(down for down, _ in position.tableau) else _room_and_cards_left


def _draws_left(state: bytes) -> object:
    fields = state.split(DIVIDER, FIRST_PILE)
    return fields[REDEALS], len(fields[STOCK])


def _room_and_cards_left(state: bytes) -> object:
    """Full cells look bad, so without stages of their own such states would never be tried."""
    fields = state.split(DIVIDER, FIRST_PILE + 1)
    cards_left = len(state) - len(fields[FOUNDATIONS])
    return len(fields[CELLS]), not fields[FIRST_PILE], cards_left // _CARDS_PER_STAGE


def _find_line(
    position: Position, short_cuts: ShortCuts, weights: Weights, has_stages: bool = True
) -> Search:
    search = StagedSearch(position, short_cuts, weights, has_stages)
    verdict = yield from search.run(search.finder.is_won)
    return Solution(verdict, tuple((yield from moves_along(search.finder, position, search.path))))


def _tries_without_stages(position: Position, short_cuts: ShortCuts, weights: Weights) -> Search:
    """The second try sees no gain in sending a card up, which wins some of the hardest deals."""
    patient = weights._replace(pile_card=0, cell_card=100, foundation_spread=40)
    for each in (weights, patient):
        search = _find_line(position, short_cuts, each, has_stages=False)
        solution = yield from _looking_for_win(search, _SLICES_FOR_A_TRY)
        if solution.verdict == "winnable":
            return solution
    return UNKNOWN


def _looking_for_win(search: Search, slices: int) -> Search:
    solution = yield from advance(search, slices)
    return solution if solution and solution.verdict == "winnable" else UNKNOWN


def _has_unpaired_foundation(position: Position) -> bool:
    """The rules don't say what a colour foundation without a partner takes."""
    return position.rules.by_colour and len(position.foundations) % 2 == 1
