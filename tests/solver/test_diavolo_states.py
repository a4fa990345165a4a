"""A state and its steps, held against every real move of real games."""

import pytest

from diavolo.core.endgame import too_many_runs
from diavolo.generators import run_to_end
from diavolo.solver.diavolo.lines import play_steps
from diavolo.solver.diavolo.states import (
    MOVE_BASE_FIRST_CODE,
    SEND_RUN_OF_BASE_KING_FIRST_CODE,
    SEND_RUN_OF_LOOSE_KING_FIRST_CODE,
    SPACES_INDEX_IN_SPARE_PARENTS,
    legal_steps,
    state_after,
    state_of,
)
from support.marks import slow
from support.small_tables import TooManyPositions, greedy_game_positions, reachable, small_position
from support.tables import BLACK_KING_RUN, RED_KING_RUN, table

LIMIT = 250


def without_cursor(state):
    """Like the brute force, it ignores the order of the piles."""
    return (
        tuple(sorted(state.piles)),
        state.talon,
        state.runs_sent,
        tuple(state.loose_counts),
        tuple(state.spare_parents),
    )


def samples(count):
    """From all through real games, with a talon cut short, and from crowded small tables."""
    for number in range(1, count + 1):
        for position in list(greedy_game_positions("diavolo", number))[number % 17 :: 17]:
            yield position._replace(stock=position.stock[-2:], waste=position.waste[-1:])
    for seed in range(count * 25):
        yield small_position("diavolo", seed)


def explore(start):
    """The positions of a state, and the earliest cursor at which each other state is entered."""
    start_state, inside, exits = without_cursor(state_of(start)), [], {}
    for position in reachable(start, LIMIT, lambda p: without_cursor(state_of(p)) == start_state):
        state = state_of(position)
        if without_cursor(state) == start_state:
            inside.append(position)
        elif not too_many_runs(position):
            exits[without_cursor(state)] = min(
                state.cursor, exits.get(without_cursor(state), state.cursor)
            )
    return inside, exits


@pytest.mark.parametrize("count", [2, slow(100)])
def test_the_steps_are_exactly_the_ways_out_of_a_state(count):
    sorts, checked = set(), 0
    for start in samples(count):
        try:
            _, exits = explore(start)
        except TooManyPositions:
            continue
        state, found = state_of(start), {}
        # With no space to spare, no run is held back.
        held_back = [
            step
            for step in legal_steps(without_spare_spaces(state))
            if step >= SEND_RUN_OF_LOOSE_KING_FIRST_CODE
        ]
        for step in legal_steps(state) + held_back * (
            state.spare_parents[SPACES_INDEX_IN_SPARE_PARENTS] > 0
        ):
            child = state_after(state, step)
            found[without_cursor(child)] = min(
                child.cursor, found.get(without_cursor(child), child.cursor)
            )
            sorts.add(max(step - step % MOVE_BASE_FIRST_CODE, 0))
        assert found == exits
        checked += 1
    assert checked > 15 * count
    assert sorts == {
        0,
        MOVE_BASE_FIRST_CODE,
        SEND_RUN_OF_BASE_KING_FIRST_CODE,
        SEND_RUN_OF_LOOSE_KING_FIRST_CODE,
    }


def without_spare_spaces(state):
    return state._replace(
        spare_parents=[
            *state.spare_parents[:SPACES_INDEX_IN_SPARE_PARENTS],
            0,
            *state.spare_parents[SPACES_INDEX_IN_SPARE_PARENTS + 1 :],
        ]
    )


@pytest.mark.parametrize("count", [8, slow(150)])
def test_every_step_can_be_played_and_leads_to_its_state(count):
    for start in samples(count):
        state = state_of(start)
        for step in legal_steps(state):
            assert state_of(run_to_end(play_steps(start, [step])).position) == state_after(
                state, step
            )


def test_the_positions_of_a_state_can_all_get_back():
    sizes = []
    for start in samples(1):
        start = start._replace(stock=(), waste=())
        try:
            inside, exits = explore(start)
            from_last = explore(inside[-1])
        except TooManyPositions:
            continue
        assert (len(from_last[0]), from_last[1]) == (len(inside), exits)
        sizes.append(len(inside))
    assert max(sizes) > 50


def test_a_run_waits_in_its_space_until_the_space_is_wanted():
    assert legal_steps(state_of(table("diavolo", t1=RED_KING_RUN))) == []
    full = {f"t{number}": "2C / 5H" for number in range(2, 10)}
    assert legal_steps(state_of(table("diavolo", t1=RED_KING_RUN, **full))) == [
        SEND_RUN_OF_LOOSE_KING_FIRST_CODE
    ]


def test_a_third_run_of_one_colour_is_no_step():
    sent = {"s1": RED_KING_RUN, "s2": RED_KING_RUN}
    for run, expected in ((RED_KING_RUN, False), (BLACK_KING_RUN, True)):
        found = legal_steps(state_of(table("diavolo", t1=f"5C / {run}", **sent)))
        assert (SEND_RUN_OF_BASE_KING_FIRST_CODE in found) == expected
