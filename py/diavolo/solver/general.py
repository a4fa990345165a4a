"""The search for rules that no other family supports. `general_search` says how it sees a position.

It is a best-first search that takes turns among the stages of a game, for the reason that
`best_first` gives. It expands every state in the end, so running out of states proves a loss.
"""

from __future__ import annotations

from collections.abc import Callable, Generator
from heapq import heappop, heappush

from diavolo.core.position import Position
from diavolo.general_search.deadlocks import DeadlockTest
from diavolo.general_search.evaluator import Evaluator, Weights
from diavolo.general_search.lines import moves_along
from diavolo.general_search.short_cuts import ShortCuts, sound_short_cuts
from diavolo.general_search.states import DIVIDER, FIRST_PILE, REDEALS, STOCK, face_down_count
from diavolo.general_search.steps import StepFinder
from diavolo.general_search.weights import weights_for
from diavolo.solver.results import UNKNOWN, Search, Solution, Verdict, run_in_turns
from diavolo.words import Fact

MAX_STATES = 400_000
STEP_COST = 20  # this favours short lines
_CHILDREN_PER_SLICE = 80
EXPANSIONS_PER_TURN = 2


class UnpairedFoundation(Fact, key="solver.unpaired_foundation"): ...


def find_win(position: Position) -> Search:
    if _has_unpaired_foundation(position):
        return Solution("unknown", reason=UnpairedFoundation())
    weights, sound = weights_for(position.rules), sound_short_cuts(position)
    quick = quick_short_cuts(position)
    if sound.never_takes_back:
        return (yield from _find_line(position, quick, weights))
    return (
        yield from run_in_turns(
            (_unknown_unless_won(_find_line(position, quick, weights)), 100),
            (_find_line(position, sound, weights), 50),
        )
    )


def find_progress(position: Position) -> Search:
    if _has_unpaired_foundation(position):
        return UNKNOWN
    # A deadlocked game may still turn a card, and that test would read the face-down cards.
    short_cuts = sound_short_cuts(position)._replace(drops_deadlocks=False)
    search = StagedSearch(position, short_cuts, weights_for(position.rules))
    is_won, face_down = search.finder.is_won, face_down_count(search.finder.start)
    verdict = yield from search.run(
        lambda state: is_won(state) or face_down_count(state) < face_down
    )
    return Solution(verdict)


def quick_short_cuts(position: Position) -> ShortCuts:
    """Few wins need a card taken back. With limited redeals, each draw begins a stage."""
    sound = sound_short_cuts(position)
    return sound._replace(
        never_takes_back=True,
        draws_lead_to_play=sound.draws_lead_to_play and position.redeals_left is None,
    )


class StagedSearch:
    def __init__(self, position: Position, short_cuts: ShortCuts, weights: Weights) -> None:
        self.finder = finder = StepFinder(position, short_cuts)
        self._cost = Evaluator(position.rules, weights, finder.foundations).cost
        self._key = finder.without_loose_cards if short_cuts.twins_are_alike else bytes
        self._is_lost = DeadlockTest(finder).is_deadlocked if short_cuts.drops_deadlocks else None
        self.parents = {self._key(finder.start): b""}
        self.path: list[bytes] = []  # the states from the start to the goal, once it is found
        runs_out = position.rules.deals_rows or position.redeals_left is not None
        self.stage: Callable[[bytes], object] = (
            _stock_left if runs_out and (position.stock or position.waste) else face_down_count
        )

    def run(self, is_goal: Callable[[bytes], bool]) -> Generator[None, None, Verdict]:
        start, children, parents = self.finder.start, self.finder.children, self.parents
        cost, key_of, stage, is_lost = self._cost, self._key, self.stage, self._is_lost
        queues, work = {stage(start): [(0, 0, start)]}, 0
        while waiting := [queue for queue in queues.values() if queue]:
            for queue in waiting:
                for _ in range(EXPANSIONS_PER_TURN):
                    if not queue:
                        break
                    _, effort, state = heappop(queue)
                    found = [] if is_lost and is_lost(state) else children(state)
                    effort += STEP_COST
                    for child, _ in found:
                        if (key := key_of(child)) not in parents:
                            parents[key] = state
                            if is_goal(child):
                                self.path = self._path_to(child)
                                return "winnable"
                            entry = cost(child) + effort, effort, child
                            heappush(queues.setdefault(stage(child), []), entry)
                    if (work := work + len(found) + 2) >= _CHILDREN_PER_SLICE:
                        if len(parents) >= MAX_STATES:
                            return "unknown"
                        work = 0
                        yield
        return "lost"

    def _path_to(self, state: bytes) -> list[bytes]:
        path = []
        while state:
            path.append(state)
            state = self.parents[self._key(state)]
        return path[::-1]


def _stock_left(state: bytes) -> object:
    fields = state.split(DIVIDER, FIRST_PILE)
    return fields[REDEALS], len(fields[STOCK])


def _find_line(position: Position, short_cuts: ShortCuts, weights: Weights) -> Search:
    search = StagedSearch(position, short_cuts, weights)
    verdict = yield from search.run(search.finder.is_won)
    return Solution(verdict, tuple((yield from moves_along(search.finder, position, search.path))))


def _unknown_unless_won(search: Search) -> Search:
    solution = yield from search
    return solution if solution.verdict == "winnable" else UNKNOWN


def _has_unpaired_foundation(position: Position) -> bool:
    """The rules don't say what a colour foundation without a partner takes."""
    return position.rules.by_colour and len(position.foundations) % 2 == 1
