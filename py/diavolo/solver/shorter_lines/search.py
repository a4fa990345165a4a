"""A beam search for a shorter way along one stretch of a winning line.

Of the states that take the same number of moves to reach, it keeps the few that seem nearest to the
end of the stretch. Any state that is also on the line, however far along, is a way to win. The best
of those ways is followed along the line, so that the search can leave the line at any point.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Generator
from operator import itemgetter

from diavolo.search_tools.linked_lists import LinkedList, to_list
from diavolo.solver.shorter_lines.estimates import Target, Weights
from diavolo.solver.shorter_lines.lines import Line
from diavolo.solver.shorter_lines.states import DEAL, TALON, State, StateKey, Step

_WORK_PER_SLICE = 300  # weighing one step counts as 1
_WORK_PER_STATE, _WORK_PER_STEP_TAKEN = 8, 3
_WORK_TO_START = 100
_TALON_CARDS_PER_WORK = 3

_Path = LinkedList[tuple[State, Step]]  # each step with the state that it is taken in
_Node = tuple[State, _Path]
_Candidate = tuple[int, _Node, Step]  # the first is the estimate after the step


class StretchSearch:
    """Searches from the line's state at the index `start` towards the one at `end`."""

    def __init__(self, line: Line, start: int, end: int, width: int, weights: Weights) -> None:
        self._line, self._graph = line, line.graph
        self._start, self._end, self._width = start, end, width
        self._target = Target(line.graph, line.states[end], weights)
        self._index_by_key = {key: index for index, key in enumerate(line.keys)}
        self._seen: set[StateKey] = set()
        self._candidates_by_moves: defaultdict[int, list[_Candidate]] = defaultdict(list)
        self._work = _WORK_TO_START
        # The best way found: the moves that it saves, where it meets the line, and its path.
        self._saving, self._meets_at = 0, start
        self._best_path: _Path = None
        # How far that way has been followed along the line since, and the path to there.
        self._followed_to = start
        self._followed_path: _Path = None

    def run(self) -> Generator[None, None, None]:
        """The search may be dropped after any slice, and its best way can still be used."""
        moves = self._line.move_counts[self._start]
        while moves <= self._moves_to_beat():
            beam = []
            candidates = self._candidates_by_moves.pop(moves, [])
            for _, parent, step in sorted(candidates, key=itemgetter(0)):
                if node := self._take_step(parent, step, moves):
                    beam.append(node)
                if self._slice_is_over(_WORK_PER_STEP_TAKEN):
                    yield
                if len(beam) == self._width:
                    break
            for node in beam + self._follow_line(moves):
                if self._slice_is_over(_WORK_PER_STATE + self._add_candidates(node, moves)):
                    yield
            moves += 1

    def use_best_way(self) -> Generator[None, None, None]:
        """Change the line, if a shorter way has been found."""
        if self._saving:
            yield from self._line.replace(self._start, self._meets_at, to_list(self._best_path))

    def _moves_to_beat(self) -> int:
        return self._line.move_counts[self._end] - self._saving

    def _slice_is_over(self, work: int) -> bool:
        self._work += work
        if self._work < _WORK_PER_SLICE:
            return False
        self._work = 0
        return True

    def _add_candidates(self, node: _Node, moves: int) -> int:
        """Weigh the steps from a node, and return how much work that was."""
        state, graph, target = node[0], self._graph, self._target
        estimates = target.estimator_for(state).estimates
        of_piles = sum(map(estimates.__getitem__, state.piles))
        total = of_piles + target.talon_estimate(len(state.talon), state.waste_size)
        add = self._candidates_by_moves[moves + 1].append
        for step in graph.finished_runs(state):
            pile, rest = state.piles[step[0]], graph.after(state, step)[0].piles[step[0]]
            add((total + estimates[rest] - estimates[pile], node, step))
            if graph.rules.runs_leave:
                return 1  # the table sends this run before the player can move
        if len(state.talon) > len(target.state.talon) and graph.can_deal(state):
            add((total, node, DEAL))
        pile_moves, talon_moves = graph.moves_from(state)
        for source, rest, cards, onto in pile_moves:
            change = estimates[rest] - estimates[source] + estimates[onto + cards] - estimates[onto]
            add((total + change, node, (source[0], len(cards), onto[0])))
        for index, draws, onto in talon_moves:
            card = state.talon[index : index + 1]
            if card not in target.state.talon:
                estimate = of_piles + estimates[onto + card] - estimates[onto]
                estimate += target.talon_estimate(len(state.talon) - 1, index)
                step = TALON, index, onto[0]
                self._candidates_by_moves[moves + draws + 1].append((estimate, node, step))
        talon_work = 0 if graph.rules.deals_rows else len(state.talon) // _TALON_CARDS_PER_WORK
        return len(pile_moves) + len(talon_moves) + talon_work

    def _take_step(self, parent: _Node, step: Step, moves: int) -> _Node | None:
        """The node after a step, unless its state has been seen or is too far behind."""
        before, path = parent
        state = self._graph.after(before, step)[0]
        key = self._graph.key(state)
        if key in self._seen:
            return None
        self._seen.add(key)
        path = (before, step), path
        if (index := self._index_by_key.get(key)) is not None:
            saving = self._line.move_counts[index] - moves
            if saving > self._saving and _has_enough_redeals(state, self._line.states[index]):
                self._saving, self._meets_at, self._best_path = saving, index, path
                self._followed_to, self._followed_path = index, path
        return (state, path) if self._can_save_more(state, moves) else None

    def _can_save_more(self, state: State, moves: int) -> bool:
        target = self._target.state
        moves += self._target.estimator_for(state).lower_bound(state)
        if not self._graph.rules.deals_rows:
            moves += len(state.talon) - len(target.talon)
        return moves < self._moves_to_beat() and _has_enough_redeals(state, target)

    def _follow_line(self, moves: int) -> list[_Node]:
        """The node that the best way reaches in exactly that many moves, if it is a new one."""
        line, index, due = self._line, self._followed_to, moves + self._saving
        while index < self._end and line.move_counts[index] < due:
            self._followed_path = (line.states[index], line.steps[index]), self._followed_path
            self._followed_to = index = index + 1
        if index >= self._end or line.move_counts[index] > due or line.keys[index] in self._seen:
            return []
        self._seen.add(line.keys[index])
        return [(line.states[index], self._followed_path)]


def _has_enough_redeals(state: State, on_line: State) -> bool:
    return not on_line.talon or (state.redeals_left or 0) >= (on_line.redeals_left or 0)
