"""Invent endings for a Diavolo deal, and find a game that really reaches one.

An ending is made by choosing which cards of the deal are left until last. A game played normally
seldom reaches an ending with a short, clear trap in it. So the miner first looks at many endings of
a deal, and then plays towards the one that it wants. The states and steps are the solver's: see
`solver/diavolo/states.py`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from diavolo.core.cards import KING
from diavolo.core.deals import shuffled
from diavolo.lab.seeded_random import SeededRandom
from diavolo.puzzles.encoding import EncodedPosition
from diavolo.search_tools.card_numbers import FIRST_KING_KIND, KIND_COUNT
from diavolo.solver.diavolo.states import (
    MOVE_BASE_FIRST_CODE,
    RUNS_PER_COLOUR,
    SEND_RUN_OF_BASE_KING_FIRST_CODE,
    SEND_RUN_OF_LOOSE_KING_FIRST_CODE,
    SPACES_INDEX_IN_SPARE_PARENTS,
    STEP_CODES_PER_TYPE,
    TALON_CURSOR_PER_PASS,
    State,
    fewest_on_foundations,
    legal_steps,
    most_on_foundations,
    state_after,
)

MAX_CARDS_IN_TALON, MAX_CARDS_IN_WASTE, MAX_CARDS_ON_TABLEAU = 9, 6, 34
_COPIES_PER_KIND = 4
_RUNS_SENT_CHOICES = ((2, 2), (2, 2), (2, 1), (1, 2), (2, 1), (1, 2), (1, 1))
_ACCEPT_WORSE_ONE_IN = 200
_TRIES_TO_REACH_ENDING = 12


class Ending(NamedTuple):
    """A state in the last pass through the stock, with no card face down."""

    state: State
    indexes_in_dealt_talon: list[int]  # where the cards of its talon lie in the talon of the deal
    tableau_size: int  # the cards on the tableau after all that can go up have gone


def explore_endings(
    start: State, rng: SeededRandom, tries: int, trap_score: Callable[[State], int]
) -> Iterator[Ending]:
    """Yield endings of a deal, by hill climbing on `trap_score` with one random change at a time.

    Traps tend to lie near lost endings and near other traps. The search occasionally accepts a
    lower score, so that it doesn't get stuck.
    """
    current, best_score = None, 1
    for _ in range(tries):
        if current:
            ending = _random_neighbour(start, current, rng)
        else:
            ending = random_ending(start, rng, MAX_CARDS_IN_TALON - 1)
        if ending and ending.tableau_size <= max(
            (current or ending).tableau_size, MAX_CARDS_ON_TABLEAU
        ):
            score = trap_score(ending.state)
            if score >= best_score or (score and not rng.int_below(_ACCEPT_WORSE_ONE_IN)):
                current, best_score = ending, score
            if ending.tableau_size <= MAX_CARDS_ON_TABLEAU:
                yield ending


def random_ending(start: State, rng: SeededRandom, size: int) -> Ending | None:
    indexes = sorted({rng.int_below(len(start.talon)) for _ in range(size)})
    top = max(min(len(indexes), MAX_CARDS_IN_WASTE) - 1 - rng.int_below(3), 0)
    runs = _RUNS_SENT_CHOICES[rng.int_below(len(_RUNS_SENT_CHOICES))]
    return _build_ending(start, indexes, (b"",) * len(start.piles), top, runs)


def _random_neighbour(start: State, ending: Ending, rng: SeededRandom) -> Ending | None:
    (piles, _, top, runs, _, _), indexes, _ = ending
    change = rng.int_below(12)
    if change < 6:  # remove a card from the talon, or add one, or both
        indexes = indexes[:]
        if change < 5:
            del indexes[rng.int_below(len(indexes))]
        if change > 2:
            indexes = sorted({*indexes, rng.int_below(len(start.talon))})
    elif change < 9:  # keep a pile's lowest card until last, or stop keeping it
        slot = rng.int_below(len(piles))
        lowest = start.piles[slot][:1]
        stays = not piles[slot] and lowest < bytes([FIRST_KING_KIND])
        piles = (*piles[:slot], lowest if stays else b"", *piles[slot + 1 :])
    elif change < 11:
        top = min(max(top - 1 + 2 * (rng.int_below(3) == 0), 0), MAX_CARDS_IN_WASTE - 1)
    else:
        runs = _RUNS_SENT_CHOICES[rng.int_below(len(_RUNS_SENT_CHOICES))]
    return _build_ending(start, indexes, piles, top, runs)


def _build_ending(
    start: State, indexes: list[int], piles: tuple[bytes, ...], top: int, runs: tuple[int, int]
) -> Ending | None:
    """The ending in which every other card has been played, or None if they can't all be placed."""
    if not top < len(indexes) <= MAX_CARDS_IN_TALON:
        return None
    talon = bytes([start.talon[index] for index in indexes])
    in_play = [_COPIES_PER_KIND - runs[0], _COPIES_PER_KIND - runs[1]] * KING
    for kind in talon:
        in_play[kind] -= 1
    loose, spaces = in_play[:], len(piles)
    for pile in piles:
        if pile:
            loose[pile[0]] -= 1
            spaces -= 1
    room = [in_play[kind + 2] - loose[kind] for kind in range(FIRST_KING_KIND)]
    room += [spaces - loose[FIRST_KING_KIND] - loose[FIRST_KING_KIND + 1], 0]
    if min(loose) < 0:
        return None
    most = most_on_foundations(loose, room)
    if (
        min(most) < 0
        or most[FIRST_KING_KIND] + most[FIRST_KING_KIND + 1] + room[SPACES_INDEX_IN_SPARE_PARENTS]
        < 0
    ):
        return None
    return Ending(State(piles, talon, top, runs, loose, room), indexes, sum(in_play) - sum(most))


def steps_to_ending(start: State, ending: Ending, rng: SeededRandom) -> list[int] | None:
    """The steps of a game from the deal to the ending, or None if no try gets there.

    The last runs to send and the last draws are left out.
    """
    for _ in range(_TRIES_TO_REACH_ENDING):
        state, line = start, []
        kept_for_last = [
            index in ending.indexes_in_dealt_talon for index in range(len(start.talon))
        ]
        while wanted := [
            step
            for step in legal_steps(state)
            if _leads_to_ending(state, step, kept_for_last, ending.state)
        ]:
            step = min([(_step_cost(state, step) + rng.int_below(4), step) for step in wanted])[1]
            if step < MOVE_BASE_FIRST_CODE:
                del kept_for_last[step % TALON_CURSOR_PER_PASS]
            state = state_after(state, step)
            line.append(step)
        unsent = [
            FIRST_KING_KIND + ace
            for ace in (0, 1)
            for _ in range(state.runs_sent[ace], ending.state.runs_sent[ace])
        ]
        end = after_sending_runs(state, unsent)
        top = ending.state.cursor
        if end and end.cursor <= top and end._replace(cursor=top) == ending.state:
            return line
    return None


def _leads_to_ending(state: State, step: int, kept_for_last: list[bool], ending: State) -> bool:
    index = step % STEP_CODES_PER_TYPE
    if step < MOVE_BASE_FIRST_CODE:
        return not kept_for_last[index]
    if step < SEND_RUN_OF_BASE_KING_FIRST_CODE:
        return state.piles[index] != ending.piles[index]
    ace = (
        index
        if step >= SEND_RUN_OF_LOOSE_KING_FIRST_CODE
        else state.piles[index][-1] - FIRST_KING_KIND
    )
    return state.runs_sent[ace] < ending.runs_sent[ace]


def _step_cost(state: State, step: int) -> int:
    """Prefer the steps in the deepest piles, and then the talon's nearest cards."""
    if step < MOVE_BASE_FIRST_CODE:
        return step - state.cursor
    return (
        -len(state.piles[step % STEP_CODES_PER_TYPE])
        if step < SEND_RUN_OF_LOOSE_KING_FIRST_CODE
        else 0
    )


def after_sending_runs(state: State, kings: Sequence[int]) -> State | None:
    """The state after runs are built under those kings and sent, or None if that is impossible."""
    for king in kings:
        run, loose, room = (
            range(king - FIRST_KING_KIND, KIND_COUNT, 2),
            state.loose_counts[:],
            state.spare_parents[:],
        )
        choices = fewest_on_foundations(room, most_on_foundations(loose, room))
        if not any(all(loose[kind] > up[kind] for kind in run) for up in choices):
            return None
        for kind in run:
            loose[kind] -= 1
        room[SPACES_INDEX_IN_SPARE_PARENTS] += 1
        runs = (
            state.runs_sent[0] + (king == FIRST_KING_KIND),
            state.runs_sent[1] + (king != FIRST_KING_KIND),
        )
        state = state._replace(runs_sent=runs, loose_counts=loose, spare_parents=room)
    return state


def arrange_position(state: State, finished: Sequence[int], seed: int) -> EncodedPosition | None:
    """One real position for a state, showing a finished run under each of those kings.

    Every other card that can go up has gone up, and a card alone in its pile stays uncovered if
    possible. The result is None if there are too few piles.
    """
    rest = after_sending_runs(state, finished)
    if rest is None:
        return None
    up = most_on_foundations(rest.loose_counts, rest.spare_parents)
    piles = [[pile[0]] for pile in state.piles if pile]
    for kind in reversed(range(KIND_COUNT)):
        for _ in range(rest.loose_counts[kind] - up[kind]):
            if kind >= FIRST_KING_KIND:
                piles.append([kind])
            else:
                places = [pile for pile in piles if pile[-1] == kind + 2]
                min(places, key=lambda pile: (len(pile) == 1, len(pile))).append(kind)
    ends: list[tuple[int, ...]] = [(pile[0], pile[-1]) for pile in piles]
    ends += [(king, king - FIRST_KING_KIND) for king in finished]
    if len(ends) > len(state.piles):
        return None
    ends += [()] * (len(state.piles) - len(ends))
    heights = [
        sum(up[2 * rank + (rank + 1 + red) % 2] > pair for rank in range(KING))
        for pair in range(RUNS_PER_COLOUR)
        for red in (True, False)
    ]
    runs = bytes(
        [FIRST_KING_KIND] * state.runs_sent[0] + [FIRST_KING_KIND + 1] * state.runs_sent[1]
    )
    waste, stock = state.talon[: state.cursor + 1], state.talon[state.cursor + 1 :]
    return EncodedPosition(tuple(shuffled(ends, seed)), tuple(heights), runs, waste, stock)
