"""Why an ending in its last pass is lost: the card that gets stuck, and the moves that show it."""

from __future__ import annotations

from collections.abc import Generator
from typing import NamedTuple

from diavolo.core.cards import KING, Card, Cards, Kind
from diavolo.core.endgame import runs_sent, sends_losing_run, too_many_runs
from diavolo.core.moves import DRAW, WASTE, Move
from diavolo.core.numbering import kind_of
from diavolo.core.position import Position
from diavolo.core.talon import talon_of
from diavolo.puzzles.tempting import tempting_moves
from diavolo.solver.diavolo.lines import take_steps
from diavolo.solver.diavolo.states import BASE, after, state_of, steps
from diavolo.words import Fact

SHOWN = 8  # moves; a longer way to the stuck card gives way to plain draws


class Copies(Fact):
    """Where some copies are of the card that a stuck one could go on."""

    count: int


class Covered(Copies, key="puzzles.covered"): ...


class Buried(Copies, key="puzzles.buried"): ...


class Coming(Copies, key="puzzles.coming"): ...


class Up(Copies, key="puzzles.up"): ...


class Gone(Copies, key="puzzles.gone"): ...


class Stuck(Fact, key="puzzles.stuck"):
    card: Card
    parent: Kind
    copies: list[Copies]  # all four
    always: bool  # in every line; otherwise other lines may strand another card instead


class NoSpace(Fact, key="puzzles.no_space"):
    card: Card
    always: bool


class ThirdRun(Fact, key="puzzles.third_run"):
    king: Kind


class Failure(NamedTuple):
    why: Fact  # true of the table after the line
    line: tuple[Move, ...]


def failure(position: Position) -> Generator[None, None, Failure]:
    """The position must be lost."""
    if too_many_runs(position):
        red = runs_sent(position, True) > runs_sent(position, False)
        return Failure(ThirdRun(Kind(red, KING)), ())
    line: list[Move] = []
    # Where cards compete for a place, none is stuck until play has chosen between them.
    while (spot := (yield from stuck_spot(position))) is None:
        moves = yield from _way_on(position)
        for move in moves:
            position = position.play(move)
        line += moves
    always = not line
    for move in (yield from _way_to(position, spot, SHOWN - len(line))):
        position = position.play(move)
        line.append(move)
    return Failure(_why(position, always), tuple(line))


def stuck_spot(position: Position) -> Generator[None, None, int | None]:
    """Where in the talon is the first card within reach that no line ever finds a place for."""
    start, placed = state_of(position), set()
    waiting, met = [start], set()
    while waiting:
        state = waiting.pop()
        for step in steps(state._replace(clock=0)):
            if step < BASE:
                placed.add(state.talon[step])
            if step >= state.clock and (child := after(state, step))[:4] not in met:
                met.add(child[:4])
                waiting.append(child)
        yield
    talon = talon_of(position)
    spots = range(start.clock, len(talon))
    return next((spot for spot in spots if kind_of(talon[spot]) not in placed), None)


def _way_on(position: Position) -> Generator[None, None, list[Move]]:
    """Play the waste's card or draw; failing that, the fewest moves that can't be undone."""
    if moves := position.moves_from(WASTE)[:1] or [DRAW] * bool(position.stock):
        return moves
    ways = []
    for step in steps(state_of(position)):
        ways.append((yield from take_steps(position, [step])).moves)
    return min(ways, key=len)


def _plain_move(position: Position) -> list[Move]:
    return [move for move in tempting_moves(position) if not sends_losing_run(position, move)][:1]


def _way_to(position: Position, spot: int, most: int) -> Generator[None, None, list[Move]]:
    """Plain play until that card of the talon is on top of the waste."""
    draws = spot + 1 - len(position.waste)
    line: list[Move] = []
    while draws:
        move = next(iter(_plain_move(position)), DRAW) if len(line) + draws < most else DRAW
        draws -= move == DRAW
        position = position.play(move)
        line.append(move)
        yield
    return line


def _why(position: Position, always: bool) -> Fact:
    card = position.waste[-1]
    if card.rank == KING:
        return NoSpace(card, always)
    parent = Kind(not card.red, card.rank + 1)
    places: dict[type[Copies], tuple[Cards, ...]] = {
        Buried: (position.waste,),
        Coming: (position.stock,),
        Covered: tuple(pile.up for pile in position.tableau),
        Up: position.foundations,
        Gone: position.sequences,
    }
    copies = [
        where(count)
        for where, piles in places.items()
        if (count := sum(each.kind == parent for pile in piles for each in pile))
    ]
    return Stuck(card, parent, copies, always)
