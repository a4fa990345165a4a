"""Search Diavolo's states depth first, restarting often with the steps in another order.

No step can be undone, so a state whose steps have all failed is lost for good. Every attempt adds
to one table of lost states and skips the states in it. Together, the attempts are therefore one
exhaustive search.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator

from diavolo.solver.diavolo.states import (
    CURSOR_PER_PASS,
    MOVE_BASE_STEP,
    SEND_LOOSE_RUN_STEP,
    STEPS_PER_TYPE,
    State,
    legal_steps,
    state_after,
)
from diavolo.solver.results import MAX_STATES, StepSearch, StepSolution

Goal = Callable[[State], bool]

# A whole game is about 104 steps, so the first attempts give up soon after they go wrong.
_FIRST_ATTEMPT_STEPS, _EXTRA_STEPS_PER_ATTEMPT = 130, 2
_NOISE_LEVELS = (2, 5, 10, 20)  # a cost of 1 is one talon card passed over
_SEND_RUN_COST = 3
_RANDOM_MODULUS = 65537


def depth_first_search(root: State, goal: Goal) -> StepSearch:
    if goal(root):
        return StepSolution("winnable", [])
    lost_from: dict[bytes, int] = {}  # the lowest cursor at which each state is known to be lost
    attempts = 0
    while len(lost_from) < MAX_STATES:
        budget = _FIRST_ATTEMPT_STEPS + _EXTRA_STEPS_PER_ATTEMPT * attempts
        found = yield from _attempt(root, goal, lost_from, _StepOrder(attempts), budget)
        if found.verdict != "unknown":
            return found
        attempts += 1
    return StepSolution("unknown", [])


def _attempt(
    root: State, goal: Goal, lost_from: dict[bytes, int], order: _StepOrder, budget: int
) -> StepSearch:
    path, line = [(root, _state_key(root), order.sorted_steps(root))], []
    while path:
        yield
        state, key, untried = path[-1]
        for step in untried:
            child = state_after(state, step)
            child_key = _state_key(child)
            if lost_from.get(child_key, CURSOR_PER_PASS) > child.cursor:
                line.append(step)
                if goal(child):
                    return StepSolution("winnable", line)
                budget -= 1
                if not budget:
                    return StepSolution("unknown", [])
                path.append((child, child_key, order.sorted_steps(child)))
                break
        else:
            lost_from[key] = state.cursor
            del path[-1], line[-1:]
    return StepSolution("lost", [])


def _state_key(state: State) -> bytes:
    """Everything that tells two states of one game apart, except the cursor."""
    return bytes((*map(len, state.piles), *state.runs_sent)) + state.talon


class _StepOrder:
    """Tries the deepest piles first, then the nearest talon cards. Every attempt but the first adds
    random noise to that order.
    """

    def __init__(self, attempt: int) -> None:
        self._noise = (
            _NOISE_LEVELS[attempt % len(_NOISE_LEVELS)] / _RANDOM_MODULUS if attempt else 0
        )
        self._seed = attempt

    def sorted_steps(self, state: State) -> Iterator[int]:
        seed, scored = self._seed, []
        for step in legal_steps(state):
            if step < MOVE_BASE_STEP:
                cost = step - state.cursor
            else:
                cost = (
                    -len(state.piles[step % STEPS_PER_TYPE])
                    if step < SEND_LOOSE_RUN_STEP
                    else _SEND_RUN_COST
                )
            seed = (seed * 75 + 74) % _RANDOM_MODULUS
            scored.append((cost + self._noise * seed, step))
        self._seed = seed
        return (step for _, step in sorted(scored))
