"""Turn the steps of a search into moves.

A state doesn't say which loose cards are on the foundations, but a step may need some of them up
and others down. So before each step this module picks a number of cards of each kind to have up,
and moves cards until that is so. It picks the numbers that waste the fewest moves.
"""

from __future__ import annotations

from collections.abc import Generator, Iterator
from functools import partial
from typing import NamedTuple

from diavolo.core.cards import Card
from diavolo.core.moves import TABLEAU, WASTE, Move, Place
from diavolo.core.position import Position
from diavolo.search_tools.card_numbers import FIRST_KING_KIND, KIND_COUNT, kind_number
from diavolo.solver.diavolo.states import (
    KINDS_WITH_HIGHER_NEIGHBOURS,
    MOVE_BASE_FIRST_CODE,
    RUNS_PER_COLOUR,
    SEND_RUN_OF_BASE_KING_FIRST_CODE,
    SEND_RUN_OF_LOOSE_KING_FIRST_CODE,
    SPACES_INDEX_IN_SPARE_PARENTS,
    TALON_CURSOR_PER_PASS,
    State,
    most_on_foundations,
    state_after,
    state_of,
)
from diavolo.solver.line_builder import LineBuilder, moving_pile_turns_card_or_makes_space

# The moves that a choice is likely to waste, counted in halves.
_TO_TABLEAU_COST, _UP_TOO_SOON_COST, _TAKE_BACK_COST, _IMPOSSIBLE_COST = 2, 3, 4, 10**6


class StepOption(NamedTuple):
    """One way to take a step, with bounds on how many cards of some kinds must be up first."""

    to_foundation: bool
    min_up_by_kind: dict[int, int]
    max_up_by_kind: dict[int, int]


def winning_moves(position: Position, line: list[int]) -> Generator[None, None, list[Move]]:
    builder = yield from play_steps(position, line)
    yield from builder.finish()
    return builder.moves


def play_steps(position: Position, line: list[int]) -> Generator[None, None, LineBuilder]:
    states = [state_of(position)]
    for step in line:
        states.append(state_after(states[-1], step))
    yield
    # Working backwards, find how many cards can be up at each step without being taken back later.
    limits = [[RUNS_PER_COLOUR] * KIND_COUNT]
    for state in reversed(states):
        limits.append(_most_that_can_stay_up(state, limits[-1]))
        yield
    builder = LineBuilder(position)
    for index, step in enumerate(line):
        if step < MOVE_BASE_FIRST_CODE:
            yield from builder.draw_until(step % TALON_CURSOR_PER_PASS)
        now = _foundation_counts(builder.position)
        to_foundation, wanted = _cheapest_option(states[index], step, now, limits[-2 - index])
        yield from _rearrange_foundations(builder, now, wanted)
        _play_step(builder, step, to_foundation)
        yield
    return builder


def _most_that_can_stay_up(state: State, later: list[int]) -> list[int]:
    """The most cards of each kind that can be up now without having to come down later."""
    return [
        max(count, 0)
        for count in most_on_foundations(
            list(map(min, later, state.loose_counts)), state.spare_parents
        )
    ]


def _foundation_counts(position: Position) -> list[int]:
    counts = [0] * KIND_COUNT
    for cards in position.foundations:
        kind = kind_number(cards[0]) if cards else 0
        for _ in cards:
            counts[kind] += 1
            kind = (kind ^ 1) + 2
    return counts


def _ways_to_take_step(state: State, step: int) -> Iterator[StepOption]:
    if step >= SEND_RUN_OF_BASE_KING_FIRST_CODE:
        kinds = range(step - SEND_RUN_OF_LOOSE_KING_FIRST_CODE, KIND_COUNT, 2)
        if step < SEND_RUN_OF_LOOSE_KING_FIRST_CODE:
            kinds = range(
                state.piles[step - SEND_RUN_OF_BASE_KING_FIRST_CODE][-1] - FIRST_KING_KIND,
                FIRST_KING_KIND,
                2,
            )
        yield StepOption(False, {}, {kind: state.loose_counts[kind] - 1 for kind in kinds})
        return
    kind = (
        state.talon[step % TALON_CURSOR_PER_PASS]
        if step < MOVE_BASE_FIRST_CODE
        else state.piles[step - MOVE_BASE_FIRST_CODE][-1]
    )
    for count in range(RUNS_PER_COLOUR):
        needs = {(kind ^ 1) - 2: count + 1} if kind >= 2 else {}
        if step >= MOVE_BASE_FIRST_CODE and kind >= 2:
            needs[kind - 2] = count + 1 - state.spare_parents[kind - 2]
        yield StepOption(True, needs, {kind: count})
    for count in range(RUNS_PER_COLOUR + 1):
        if kind < FIRST_KING_KIND:
            yield StepOption(
                False, {kind: count + 1 - state.spare_parents[kind]}, {kind + 2: count}
            )
        else:
            yield StepOption(
                False,
                {
                    FIRST_KING_KIND: count,
                    FIRST_KING_KIND + 1: 1
                    - state.spare_parents[SPACES_INDEX_IN_SPARE_PARENTS]
                    - count,
                },
                {},
            )


def _cheapest_option(
    state: State, step: int, now: list[int], can_stay_up: list[int]
) -> tuple[bool, list[int]]:
    """Whether the step's card should go up, and the foundation counts to arrange first."""
    best = _IMPOSSIBLE_COST, False, now
    for least, _, option in sorted(
        _options_with_bounds(state, step, now, can_stay_up), key=lambda bounded: bounded[:2]
    ):
        if least >= best[0]:
            break
        for wanted in _closest_foundation_heights_for_option(state, now, option):
            cost = _option_cost(option, can_stay_up)
            if wanted is not now:
                for kind, new in enumerate(wanted):
                    if new < now[kind]:
                        cost += _TAKE_BACK_COST * (now[kind] - new)
                    elif new > now[kind] and new > can_stay_up[kind]:
                        cost += _UP_TOO_SOON_COST
            best = min(best, (cost, option.to_foundation, wanted))
    return best[1:]


def _options_with_bounds(
    state: State, step: int, now: list[int], can_stay_up: list[int]
) -> Iterator[tuple[int, int, StepOption]]:
    """For each possible option: its lowest cost, the fewest cards that it sends up, and itself."""
    for option in _ways_to_take_step(state, step):
        if all(
            count <= min(RUNS_PER_COLOUR, state.loose_counts[kind])
            for kind, count in option.min_up_by_kind.items()
        ):
            down = sum(max(now[kind] - count, 0) for kind, count in option.max_up_by_kind.items())
            up = sum(max(count - now[kind], 0) for kind, count in option.min_up_by_kind.items())
            yield _option_cost(option, can_stay_up) + _TAKE_BACK_COST * down, up, option


def _option_cost(option: StepOption, can_stay_up: list[int]) -> int:
    if not option.to_foundation:
        return _TO_TABLEAU_COST
    ((kind, count),) = option.max_up_by_kind.items()
    return _UP_TOO_SOON_COST if count >= can_stay_up[kind] else 0


def _closest_foundation_heights_for_option(
    state: State, now: list[int], option: StepOption
) -> Iterator[list[int]]:
    """The counts nearest to `now` that allow an option, for each choice of kings that stay up."""
    if all(now[kind] >= count for kind, count in option.min_up_by_kind.items()) and all(
        now[kind] <= count for kind, count in option.max_up_by_kind.items()
    ):
        yield now
        return
    kings_without_space = max(-state.spare_parents[SPACES_INDEX_IN_SPARE_PARENTS], 0)
    for first in range(kings_without_space + 1):
        floor = [0] * FIRST_KING_KIND + [first, kings_without_space - first]
        for kind, count in option.min_up_by_kind.items():
            floor[kind] = max(floor[kind], count)
        wanted = list(map(max, now, floor))
        for kind, later, parent in KINDS_WITH_HIGHER_NEIGHBOURS:
            wanted[kind] = max(
                wanted[kind], wanted[later], wanted[parent] - state.spare_parents[kind]
            )
        wanted = list(map(min, wanted, state.loose_counts))
        for kind, count in option.max_up_by_kind.items():
            wanted[kind] = min(wanted[kind], count)
        wanted = most_on_foundations(wanted, state.spare_parents)
        if all(map(int.__ge__, wanted, floor)):
            yield wanted


def _rearrange_foundations(
    builder: LineBuilder, now: list[int], wanted: list[int]
) -> Generator[None, None, None]:
    if wanted is now:
        return
    for kind in range(KIND_COUNT):
        for _ in range(wanted[kind] - now[kind]):
            builder.send_up_non_base_card(partial(_is_of_kind, kind))
            yield
    for kind in reversed(range(KIND_COUNT)):
        for _ in range(now[kind] - wanted[kind]):
            builder.take_back(partial(_is_of_kind, kind))
            yield


def _play_step(builder: LineBuilder, step: int, to_foundation: bool) -> None:
    if step >= SEND_RUN_OF_LOOSE_KING_FIRST_CODE:
        kings = [
            (len(pile.up), slot)
            for slot, pile in enumerate(builder.position.tableau)
            if pile.up
            and not moving_pile_turns_card_or_makes_space(pile)
            and kind_number(pile.up[0])
            == FIRST_KING_KIND + step - SEND_RUN_OF_LOOSE_KING_FIRST_CODE
        ]
        builder.send_run(max(kings)[1])
    elif step >= SEND_RUN_OF_BASE_KING_FIRST_CODE:
        builder.send_run(step - SEND_RUN_OF_BASE_KING_FIRST_CODE)
    elif not to_foundation:
        builder.move_to_tableau(
            WASTE if step < MOVE_BASE_FIRST_CODE else Place(TABLEAU, step - MOVE_BASE_FIRST_CODE)
        )
    elif step < MOVE_BASE_FIRST_CODE:
        builder.send_up(WASTE)
    else:
        builder.send_up_base(step - MOVE_BASE_FIRST_CODE)


def _is_of_kind(kind: int, card: Card) -> bool:
    return kind_number(card) == kind
