"""A state and its steps, held against every real move of real games."""

import pytest

from diavolo.core.endgame import too_many_runs
from diavolo.solver.diavolo.lines import take_steps
from diavolo.solver.diavolo.states import BASE, BASE_RUN, RUN, SPACES, after, state_of, steps
from support.marks import slow
from support.small_tables import TooBig, drain, plain_game, reachable, small_position
from support.tables import BLACK_KING_RUN, RED_KING_RUN, table

LIMIT = 250


def timeless(state):
    """Like the brute force, it ignores the order of the piles."""
    return (
        tuple(sorted(state.piles)),
        state.talon,
        state.runs,
        tuple(state.loose),
        tuple(state.room),
    )


def samples(count):
    """From all through real games, with a talon cut short, and from crowded small tables."""
    for number in range(1, count + 1):
        for position in list(plain_game("diavolo", number))[number % 17 :: 17]:
            yield position._replace(stock=position.stock[-2:], waste=position.waste[-1:])
    for seed in range(count * 25):
        yield small_position("diavolo", seed)


def explore(start):
    """The positions of a state, and the earliest clock at which each other state is entered."""
    home, inside, exits = timeless(state_of(start)), [], {}
    for position in reachable(start, LIMIT, lambda p: timeless(state_of(p)) == home):
        state = state_of(position)
        if timeless(state) == home:
            inside.append(position)
        elif not too_many_runs(position):
            exits[timeless(state)] = min(state.clock, exits.get(timeless(state), state.clock))
    return inside, exits


@pytest.mark.parametrize("count", [2, slow(100)])
def test_the_steps_are_exactly_the_ways_out_of_a_state(count):
    sorts, checked = set(), 0
    for start in samples(count):
        try:
            _, exits = explore(start)
        except TooBig:
            continue
        state, found = state_of(start), {}
        # With no space to spare, no run is held back.
        held_back = [step for step in steps(crowded(state)) if step >= RUN]
        for step in steps(state) + held_back * (state.room[SPACES] > 0):
            child = after(state, step)
            found[timeless(child)] = min(child.clock, found.get(timeless(child), child.clock))
            sorts.add(max(step - step % BASE, 0))
        assert found == exits
        checked += 1
    assert checked > 15 * count
    assert sorts == {0, BASE, BASE_RUN, RUN}


def crowded(state):
    return state._replace(room=[*state.room[:SPACES], 0, *state.room[SPACES + 1 :]])


@pytest.mark.parametrize("count", [8, slow(150)])
def test_every_step_can_be_played_and_leads_to_its_state(count):
    for start in samples(count):
        state = state_of(start)
        for step in steps(state):
            assert state_of(drain(take_steps(start, [step])).position) == after(state, step)


def test_the_positions_of_a_state_can_all_get_back():
    sizes = []
    for start in samples(1):
        start = start._replace(stock=(), waste=())
        try:
            inside, exits = explore(start)
            from_last = explore(inside[-1])
        except TooBig:
            continue
        assert (len(from_last[0]), from_last[1]) == (len(inside), exits)
        sizes.append(len(inside))
    assert max(sizes) > 50


def test_a_run_waits_in_its_space_until_the_space_is_wanted():
    assert steps(state_of(table("diavolo", t1=RED_KING_RUN))) == []
    full = {f"t{number}": "2C / 5H" for number in range(2, 10)}
    assert steps(state_of(table("diavolo", t1=RED_KING_RUN, **full))) == [RUN]


def test_a_third_run_of_one_colour_is_no_step():
    sent = {"s1": RED_KING_RUN, "s2": RED_KING_RUN}
    for run, expected in ((RED_KING_RUN, False), (BLACK_KING_RUN, True)):
        found = steps(state_of(table("diavolo", t1=f"5C / {run}", **sent)))
        assert (BASE_RUN in found) == expected
