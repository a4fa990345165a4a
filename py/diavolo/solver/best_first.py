"""A best-first search that takes turns among the stages of a game.

A *stage* counts progress that can't be undone, such as cards turned or rows dealt. Each stage has
its own queue, and the search expands a few states from each queue in turn. With a single queue, it
would spend all its time on variations of one position that is stuck.
"""

from __future__ import annotations

from collections.abc import Callable
from heapq import heappop, heappush
from typing import Protocol

from diavolo.solver.results import MAX_STATES, SearchGenerator, SearchOutcome

# A step, the effort that it takes, and the state that it leads to, with that state's stage and
# cost. A stage's states are expanded in order of their cost plus all the effort spent to reach
# them.
ChildState = tuple[int, int, bytes, int, int]

# A queue's entry is `cost * _STATE_NUMBER_LIMIT - the state's number`. Plain integers, unlike
# tuples, give the garbage collector no work.
_STATE_NUMBER_LIMIT = 2**20


class StateGraph(Protocol):
    start: bytes
    max_progress_stage: int
    expansions_per_stage: int

    def children(self, state: bytes) -> list[ChildState]: ...
    def face_down_count(self, state: bytes) -> int: ...
    def is_certain_win(self, state: bytes) -> bool: ...


def search_for_card_to_turn(graph: StateGraph) -> SearchGenerator:
    """Search for a way to turn a card, or to win if no card is face down."""
    if face_down := graph.face_down_count(graph.start):
        return best_first(graph, lambda state: graph.face_down_count(state) < face_down)
    return best_first(graph, graph.is_certain_win)


def best_first(graph: StateGraph, goal: Callable[[bytes], bool]) -> SearchGenerator:
    """Search for a goal. Every state is expanded in the end, so running out proves a loss."""
    if goal(graph.start):
        return SearchOutcome("winnable", [])
    states, seen = [graph.start], {graph.start: None}
    parents, steps, efforts = [0], [0], [0]
    queues: list[list[int]] = [[0]] + [[] for _ in range(graph.max_progress_stage)]
    while any(queues):
        for queue in queues:
            for _ in range(graph.expansions_per_stage):
                if not queue:
                    break
                number = -heappop(queue) % _STATE_NUMBER_LIMIT
                for step, effort, child, stage, cost in graph.children(states[number]):
                    if child in seen:
                        continue
                    if goal(child):
                        return SearchOutcome(
                            "winnable", [*_steps_to_state(number, parents, steps), step]
                        )
                    seen[child] = None
                    spent = efforts[number] + effort
                    heappush(queues[stage], (cost + spent) * _STATE_NUMBER_LIMIT - len(states))
                    states.append(child)
                    parents.append(number)
                    steps.append(step)
                    efforts.append(spent)
                if len(states) >= MAX_STATES:
                    return SearchOutcome("unknown", [])
                yield
    return SearchOutcome("lost", [])


def _steps_to_state(number: int, parents: list[int], steps: list[int]) -> list[int]:
    line = []
    while number:
        line.append(steps[number])
        number = parents[number]
    return line[::-1]
