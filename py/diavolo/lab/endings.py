"""The endings of a Diavolo deal: choose cards to leave until last, and play the game up to them.

Left alone, a player seldom reaches an ending with a short, plain trap in it, so the miner looks at
many endings of a deal first and only plays towards the one that it wants.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from diavolo.core.cards import KING
from diavolo.core.deals import shuffled
from diavolo.core.numbering import KINDS, KINGS
from diavolo.lab.lots import Lots
from diavolo.puzzles.tables import Table
from diavolo.solver.diavolo.states import (
    BASE,
    BASE_RUN,
    PASS,
    RUN,
    RUNS,
    SLOTS,
    SPACES,
    State,
    after,
    fewest_up,
    most_up,
    steps,
)

MOST_IN_TALON, MOST_IN_WASTE, MOST_ON_TABLEAU = 9, 6, 34
_COPIES = 4
_RUNS_SENT = ((2, 2), (2, 2), (2, 1), (1, 2), (2, 1), (1, 2), (1, 1))
_PATIENCE = 200
_GAMES = 12  # played towards an ending before it is given up


class Ending(NamedTuple):
    """A state in the last pass with no card face down."""

    state: State
    spots: list[int]  # where its talon's cards lie in the deal's
    cards: int  # on the tableau, once all that can go up has gone


def tight_endings(
    start: State, lots: Lots, tries: int, tightness: Callable[[State], int]
) -> Iterator[Ending]:
    """Endings of a deal, each one change from the tightest so far. Traps lie next to lost endings,
    and next to other traps. Now and then the walk makes do with less, so as to move on."""
    here, level = None, 1
    for _ in range(tries):
        ending = _changed(start, here, lots) if here else any_ending(start, lots, MOST_IN_TALON - 1)
        if ending and ending.cards <= max(here.cards if here else ending.cards, MOST_ON_TABLEAU):
            tight = tightness(ending.state)
            if tight >= level or (tight and not lots.below(_PATIENCE)):
                here, level = ending, tight
            if ending.cards <= MOST_ON_TABLEAU:
                yield ending


def any_ending(start: State, lots: Lots, size: int) -> Ending | None:
    spots = sorted({lots.below(len(start.talon)) for _ in range(size)})
    top = max(min(len(spots), MOST_IN_WASTE) - 1 - lots.below(3), 0)
    runs = _RUNS_SENT[lots.below(len(_RUNS_SENT))]
    return _ending(start, spots, (b"",) * len(start.piles), top, runs)


def _changed(start: State, ending: Ending, lots: Lots) -> Ending | None:
    (piles, _, top, runs, _, _), spots, _ = ending
    change = lots.below(12)
    if change < 6:  # one card less in the talon, or more, or both
        spots = spots[:]
        if change < 5:
            del spots[lots.below(len(spots))]
        if change > 2:
            spots = sorted({*spots, lots.below(len(start.talon))})
    elif change < 9:  # a pile's lowest card stays, or goes
        slot = lots.below(len(piles))
        lowest = start.piles[slot][:1]
        stays = not piles[slot] and lowest < bytes([KINGS])
        piles = (*piles[:slot], lowest if stays else b"", *piles[slot + 1 :])
    elif change < 11:
        top = min(max(top - 1 + 2 * (lots.below(3) == 0), 0), MOST_IN_WASTE - 1)
    else:
        runs = _RUNS_SENT[lots.below(len(_RUNS_SENT))]
    return _ending(start, spots, piles, top, runs)


def _ending(
    start: State, spots: list[int], piles: tuple[bytes, ...], top: int, runs: tuple[int, int]
) -> Ending | None:
    """With every other card loose; None if they have nowhere to lie."""
    if not top < len(spots) <= MOST_IN_TALON:
        return None
    talon = bytes([start.talon[spot] for spot in spots])
    out = [_COPIES - runs[0], _COPIES - runs[1]] * KING
    for kind in talon:
        out[kind] -= 1
    loose, spaces = out[:], len(piles)
    for pile in piles:
        if pile:
            loose[pile[0]] -= 1
            spaces -= 1
    room = [out[kind + 2] - loose[kind] for kind in range(KINGS)]
    room += [spaces - loose[KINGS] - loose[KINGS + 1], 0]
    if min(loose) < 0:
        return None
    most = most_up(loose, room)
    if min(most) < 0 or most[KINGS] + most[KINGS + 1] + room[SPACES] < 0:
        return None
    return Ending(State(piles, talon, top, runs, loose, room), spots, sum(out) - sum(most))


def game_to(start: State, ending: Ending, lots: Lots) -> list[int] | None:
    """The steps of a game from the deal to the ending, but for the last runs and the last draws."""
    for _ in range(_GAMES):
        state, line = start, []
        left = [spot in ending.spots for spot in range(len(start.talon))]
        while wanted := [step for step in steps(state) if _wanted(state, step, left, ending.state)]:
            step = min([(_cost(state, step) + lots.below(4), step) for step in wanted])[1]
            if step < BASE:
                del left[step % PASS]
            state = after(state, step)
            line.append(step)
        unsent = [
            KINGS + ace for ace in (0, 1) for _ in range(state.runs[ace], ending.state.runs[ace])
        ]
        end = without_runs(state, unsent)
        top = ending.state.clock
        if end and end.clock <= top and end._replace(clock=top) == ending.state:
            return line
    return None


def _wanted(state: State, step: int, left: list[bool], ending: State) -> bool:
    index = step % SLOTS
    if step < BASE:
        return not left[index]
    if step < BASE_RUN:
        return state.piles[index] != ending.piles[index]
    ace = index if step >= RUN else state.piles[index][-1] - KINGS
    return state.runs[ace] < ending.runs[ace]


def _cost(state: State, step: int) -> int:
    """Deep piles first, then the talon's nearest cards."""
    if step < BASE:
        return step - state.clock
    return -len(state.piles[step % SLOTS]) if step < RUN else 0


def without_runs(state: State, kings: Sequence[int]) -> State | None:
    """The state after runs are gathered under those kings and sent; None if they can't be."""
    for king in kings:
        run, loose, room = range(king - KINGS, KINDS, 2), state.loose[:], state.room[:]
        choices = fewest_up(room, most_up(loose, room))
        if not any(all(loose[kind] > up[kind] for kind in run) for up in choices):
            return None
        for kind in run:
            loose[kind] -= 1
        room[SPACES] += 1
        runs = (state.runs[0] + (king == KINGS), state.runs[1] + (king != KINGS))
        state = state._replace(runs=runs, loose=loose, room=room)
    return state


def lay_out(state: State, finished: Sequence[int], seed: int) -> Table | None:
    """One position of a state, with a finished run under each of those kings. All else that can
    go up has gone, and a lone card stays bare if it can. None if the piles run out."""
    rest = without_runs(state, finished)
    if rest is None:
        return None
    up = most_up(rest.loose, rest.room)
    piles = [[pile[0]] for pile in state.piles if pile]
    for kind in reversed(range(KINDS)):
        for _ in range(rest.loose[kind] - up[kind]):
            if kind >= KINGS:
                piles.append([kind])
            else:
                places = [pile for pile in piles if pile[-1] == kind + 2]
                min(places, key=lambda pile: (len(pile) == 1, len(pile))).append(kind)
    ends: list[tuple[int, ...]] = [(pile[0], pile[-1]) for pile in piles]
    ends += [(king, king - KINGS) for king in finished]
    if len(ends) > len(state.piles):
        return None
    ends += [()] * (len(state.piles) - len(ends))
    heights = [
        sum(up[2 * rank + (rank + 1 + red) % 2] > pair for rank in range(KING))
        for pair in range(RUNS)
        for red in (True, False)
    ]
    runs = bytes([KINGS] * state.runs[0] + [KINGS + 1] * state.runs[1])
    waste, stock = state.talon[: state.clock + 1], state.talon[state.clock + 1 :]
    return Table(tuple(shuffled(ends, seed)), tuple(heights), runs, waste, stock)
