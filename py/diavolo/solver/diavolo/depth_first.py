"""Search Diavolo's states depth first, restarting often with the steps in another order.

No step can be undone, so a state whose steps have all failed is lost for good. Every attempt adds
to one table of lost states and skips the states in it. Together, the attempts are therefore one
exhaustive search.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator

from diavolo.solver.diavolo.states import (
    MOVE_BASE_FIRST_CODE,
    SEND_RUN_OF_LOOSE_KING_FIRST_CODE,
    STEP_CODES_PER_TYPE,
    TALON_CURSOR_PER_PASS,
    State,
    legal_steps,
    state_after,
)
from diavolo.solver.results import MAX_STATES, SearchGenerator, SearchOutcome

GoalTest = Callable[[State], bool]

# A whole game is about 104 steps, so the first attempts give up soon after they go wrong.
_FIRST_ATTEMPT_STEPS, _EXTRA_STEPS_PER_ATTEMPT = 130, 2
_STEP_ORDER_NOISE_LEVELS = (2, 5, 10, 20)  # a cost of 1 is one talon card passed over
_SEND_RUN_COST = 3
_RANDOM_MODULUS = 65537


def depth_first_search(root: State, goal: GoalTest) -> SearchGenerator:
    if goal(root):
        return SearchOutcome("winnable", [])
    lost_from: dict[bytes, int] = {}  # the lowest cursor at which each state is known to be lost
    attempts = 0
    while len(lost_from) < MAX_STATES:
        budget = _FIRST_ATTEMPT_STEPS + _EXTRA_STEPS_PER_ATTEMPT * attempts
        found = yield from _search_until_restart(
            root, goal, lost_from, _StepSorter(attempts), budget
        )
        if found.verdict != "unknown":
            return found
        attempts += 1
    return SearchOutcome("unknown", [])


def _search_until_restart(
    root: State, goal: GoalTest, lost_from: dict[bytes, int], order: _StepSorter, budget: int
) -> SearchGenerator:
    path, line = [(root, _state_key(root), order.sorted_steps(root))], []
    while path:
        yield
        state, key, untried = path[-1]
        for step in untried:
            child = state_after(state, step)
            child_key = _state_key(child)
            if lost_from.get(child_key, TALON_CURSOR_PER_PASS) > child.cursor:
                line.append(step)
                if goal(child):
                    return SearchOutcome("winnable", line)
                budget -= 1
                if not budget:
                    return SearchOutcome("unknown", [])
                path.append((child, child_key, order.sorted_steps(child)))
                break
        else:
            lost_from[key] = state.cursor
            del path[-1], line[-1:]
    return SearchOutcome("lost", [])


def _state_key(state: State) -> bytes:
    """Everything that tells two states of one game apart, except the cursor."""
    return bytes((*map(len, state.piles), *state.runs_sent)) + state.talon


class _StepSorter:
    """Tries the deepest piles first, then the nearest talon cards. Every attempt but the first adds
    random noise to that order.
    """

    def __init__(self, attempt: int) -> None:
        self._noise = (
            _STEP_ORDER_NOISE_LEVELS[attempt % len(_STEP_ORDER_NOISE_LEVELS)] / _RANDOM_MODULUS
            if attempt
            else 0
        )
        self._seed = attempt

    def sorted_steps(self, state: State) -> Iterator[int]:
        seed, scored = self._seed, []
        for step in legal_steps(state):
            if step < MOVE_BASE_FIRST_CODE:
                cost = step - state.cursor
            else:
                cost = (
                    -len(state.piles[step % STEP_CODES_PER_TYPE])
                    if step < SEND_RUN_OF_LOOSE_KING_FIRST_CODE
                    else _SEND_RUN_COST
                )
            seed = (seed * 75 + 74) % _RANDOM_MODULUS
            scored.append((cost + self._noise * seed, step))
        self._seed = seed
        return (step for _, step in sorted(scored))
