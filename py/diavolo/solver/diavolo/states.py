"""Diavolo's positions as *states*, which leave out every move that can be undone.

A card is *fixed* while it is in the talon (the stock and waste), face down, or the base of its
pile. Every other card is *loose*: it lies on a foundation, on a parent or, if it is a king, in a
space. Loose cards can move back and forth, so all positions with the same fixed cards can reach
each other. They are one state, which only counts the loose cards of each kind. What remains of the
game is at most 108 *steps* that can't be undone: move a base, play a card from the talon, or send a
run. "Diavolo" in docs/solver-and-coach.md has the proof.

Suits never matter, so a card is its `kind_number`. For example, take a pile with a face-down 2C
under 9H 8S. Its fixed cards are `bytes([2, 16])`, the black 2 and the red 9. The black 8, which is
kind 14, is loose, so `loose_counts[14]` is 1. It uses up the only red 9, so `spare_parents[14]` is
0. It could take a red 7, so `spare_parents[12]` is 1. If this is pile 0, the step that moves the 9
is `MOVE_BASE_STEP + 0`.
"""

from __future__ import annotations

from typing import NamedTuple

from diavolo.core.cards import KING, Card
from diavolo.core.position import Position
from diavolo.core.rules import DIAVOLO
from diavolo.core.talon import talon_of
from diavolo.search_tools.card_numbers import FIRST_KING_KIND, KIND_COUNT, kind_number

# A king's parent is a space, so both kings share this entry of `spare_parents`.
SPACES_INDEX = FIRST_KING_KIND
# A state's *cursor* is the index of the first talon card that this pass can still play, minus this
# much for each redeal that is left. Drawing and redealing both increase it.
CURSOR_PER_PASS = 128
# A win has this many runs under kings of each colour, and this many foundations of each colour.
RUNS_PER_COLOUR = DIAVOLO.sequences // 2

# A step is a number of one of four types. Below MOVE_BASE_STEP it is a cursor, and plays that card
# of the talon in that pass. The next two types add the index of a pile: they move its base, or send
# a run whose king is its base. The last sends a run whose king is loose, and adds 0 for red or 1
# for black.
STEPS_PER_TYPE = CURSOR_PER_PASS
MOVE_BASE_STEP = STEPS_PER_TYPE
SEND_BASE_RUN_STEP = 2 * STEPS_PER_TYPE
SEND_LOOSE_RUN_STEP = 3 * STEPS_PER_TYPE

# Each kind, with the kind before it on a foundation and the kind that can lie on it.
_KINDS_ASCENDING = tuple((kind, (kind ^ 1) - 2, kind - 2) for kind in range(2, KIND_COUNT))
# Each kind, with the kind after it on a foundation and the kind that it can lie on.
KINDS_DESCENDING = tuple(
    (kind, (kind ^ 1) + 2, kind + 2) for kind in reversed(range(FIRST_KING_KIND))
)


class State(NamedTuple):
    piles: tuple[bytes, ...]  # the fixed cards of each pile, with the base last
    talon: bytes  # waste and stock, in the order in which they are drawn
    cursor: int
    runs_sent: tuple[int, int]  # under red kings and under black kings
    loose_counts: list[int]  # for each kind, including the cards on the foundations
    # For each kind: its parents that are loose or bases, minus its own loose cards.
    spare_parents: list[int]


def state_of(position: Position) -> State:
    loose, spare, piles = [0] * KIND_COUNT, [0] * KIND_COUNT, []
    bases: list[Card] = []
    for down, up in position.tableau:
        fixed = 0 if not up or (not down and up[0].rank == KING) else 1
        piles.append(bytes(map(kind_number, down + up[:fixed])))
        bases += up[:fixed]
        spare[SPACES_INDEX] += not fixed
        for card in up[fixed:]:
            loose[kind_number(card)] += 1
    for cards in position.foundations:
        for card in cards:
            loose[kind_number(card)] += 1
    for kind, count in enumerate(loose):
        spare[min(kind, SPACES_INDEX)] -= count
        if kind >= 2:
            spare[kind - 2] += count
    for kind in map(kind_number, bases):
        if kind >= 2:
            spare[kind - 2] += 1
    sent = [kind_number(run[0]) for run in position.sequences if run]
    talon = bytes(map(kind_number, talon_of(position)))
    # No line needs more than one redeal for each card that it takes from the talon.
    redeals = len(talon) if position.redeals_left is None else position.redeals_left
    cursor = max(len(position.waste) - 1, 0) - CURSOR_PER_PASS * redeals
    runs_sent = sent.count(FIRST_KING_KIND), sent.count(FIRST_KING_KIND + 1)
    return State(tuple(piles), talon, cursor, runs_sent, loose, spare)


def most_on_foundations(loose: list[int], spare: list[int]) -> list[int]:
    """How many cards of each kind are on the foundations when all that can go up have gone."""
    most = [0] * KIND_COUNT
    most[:2] = min(loose[0], RUNS_PER_COLOUR), min(loose[1], RUNS_PER_COLOUR)
    for kind, before, child in _KINDS_ASCENDING:
        count = most[before]
        if loose[kind] < count:
            count = loose[kind]
        uncovered = most[child] + spare[child]
        most[kind] = count if count < uncovered else uncovered
    return most


def fewest_on_foundations(spare: list[int], most: list[int]) -> list[list[int]]:
    """How many cards of each kind are on the foundations when all that can come down have come.

    If there are too few spaces, some kings must stay up. There is one list for each choice of
    those.
    """
    excess = max(-spare[SPACES_INDEX], 0)  # the kings that have no space
    choices = []
    red_kings, black_kings = most[FIRST_KING_KIND:]
    for first in range(max(excess - black_kings, 0), min(excess, red_kings) + 1):
        fewest = [0] * FIRST_KING_KIND + [first, excess - first]
        for kind, after, parent in KINDS_DESCENDING:
            unplaced = fewest[parent] - spare[kind]
            fewest[kind] = unplaced if unplaced > fewest[after] else fewest[after]
        choices.append(fewest)
    return choices


def legal_steps(state: State) -> list[int]:
    """Every step that some position of the state allows.

    The low ranks can be as far up as possible while the high ranks are as far down as possible. So
    each test compares `most` of a lower rank with `fewest` of a higher one.
    """
    piles, talon, cursor, _, loose, spare = state
    most = most_on_foundations(loose, spare)
    choices = fewest_on_foundations(spare, most)
    fewest = choices[0] if len(choices) == 1 else list(map(min, *choices))
    fits_tableau = [fewest[kind + 2] < most[kind] + spare[kind] for kind in range(FIRST_KING_KIND)]
    fits_tableau += [
        most[FIRST_KING_KIND] + most[FIRST_KING_KIND + 1] + spare[SPACES_INDEX] > 0
    ] * 2
    fits_foundation = [fewest[0] < RUNS_PER_COLOUR, fewest[1] < RUNS_PER_COLOUR]
    fits_foundation += [fewest[kind] < most[before] for kind, before, _ in _KINDS_ASCENDING]
    found = []
    for slot, pile in enumerate(piles):
        if pile:
            kind = pile[-1]
            # To go up, a base must be uncovered, which is when a card could be put on it.
            can_go_up = fits_foundation[kind] and (kind < 2 or fits_tableau[kind - 2])
            if can_go_up or fits_tableau[kind]:
                found.append(MOVE_BASE_STEP + slot)
    first_in_reach = cursor % CURSOR_PER_PASS
    this_pass = cursor - first_in_reach
    for index, kind in enumerate(talon):
        if fits_tableau[kind] or fits_foundation[kind]:
            if index >= first_in_reach:
                found.append(this_pass + index)
            elif this_pass:
                found.append(this_pass + CURSOR_PER_PASS + index)
    return found + _send_run_steps(state, choices)


def _send_run_steps(state: State, choices: list[list[int]]) -> list[int]:
    piles, _, _, runs_sent, loose, spare = state
    found = []
    for king in (FIRST_KING_KIND, FIRST_KING_KIND + 1):
        ace = king - FIRST_KING_KIND
        if runs_sent[ace] == RUNS_PER_COLOUR or not loose[ace]:
            continue
        whole = [
            up for up in choices if all(loose[k] > up[k] for k in range(ace, FIRST_KING_KIND, 2))
        ]
        if whole:
            found += [
                SEND_BASE_RUN_STEP + at
                for at, pile in enumerate(piles)
                if pile and pile[-1] == king
            ]
            # A run in a space can wait there until the space is wanted.
            if spare[SPACES_INDEX] <= 0 and any(loose[king] > up[king] for up in whole):
                found.append(SEND_LOOSE_RUN_STEP + ace)
    return found


def state_after(state: State, step: int) -> State:
    piles, talon, cursor, runs_sent, loose, spare = state
    loose, spare, index = loose[:], spare[:], step % STEPS_PER_TYPE
    if step < MOVE_BASE_STEP:
        kind, talon = talon[index], talon[:index] + talon[index + 1 :]
        cursor = step - 1 if index else step  # the card before is now on top of the waste
        if kind >= 2:
            spare[kind - 2] += 1
    elif step < SEND_LOOSE_RUN_STEP:
        kind, pile = piles[index][-1], piles[index][:-1]
        if not pile:
            spare[SPACES_INDEX] += 1
        elif (turned := pile[-1]) >= 2:
            spare[turned - 2] += 1
            if turned >= FIRST_KING_KIND and len(pile) == 1:
                pile = b""  # a king in a space is loose
                loose[turned] += 1
        piles = (*piles[:index], pile, *piles[index + 1 :])
    else:
        kind = FIRST_KING_KIND + index
    if step < SEND_LOOSE_RUN_STEP:
        loose[kind] += 1
        spare[kind if kind < FIRST_KING_KIND else SPACES_INDEX] -= 1
    if step >= SEND_BASE_RUN_STEP:
        ace = kind - FIRST_KING_KIND
        for sent in range(ace, KIND_COUNT, 2):
            loose[sent] -= 1
        spare[SPACES_INDEX] += 1
        runs_sent = (runs_sent[0] + 1 - ace, runs_sent[1] + ace)
    return State(piles, talon, cursor, runs_sent, loose, spare)


def is_certain_win(state: State) -> bool:
    """No card is face down or in the talon, so the finish is certain."""
    return not state.talon and all(len(pile) < 2 for pile in state.piles)


def face_down_count(state: State) -> int:
    return sum([len(pile) - 1 for pile in state.piles if pile])
