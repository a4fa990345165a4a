"""Explain why an ending in its last pass is lost: which card gets stuck, and moves that show it."""

from __future__ import annotations

from collections.abc import Generator
from typing import NamedTuple

from diavolo.core.cards import KING, Card, Cards, RankAndColour
from diavolo.core.endgame import runs_sent, sends_losing_run, too_many_runs
from diavolo.core.moves import DRAW, WASTE, Move
from diavolo.core.position import Position
from diavolo.core.talon import talon_of
from diavolo.puzzles.tempting import tempting_moves
from diavolo.search_tools.card_numbers import kind_number
from diavolo.solver.diavolo.lines import play_steps
from diavolo.solver.diavolo.states import MOVE_BASE_FIRST_CODE, legal_steps, state_after, state_of
from diavolo.words import Fact

MAX_SHOWN_MOVES = 8  # an explanation that would be longer only draws until the stuck card shows


class ParentCopiesInOnePlace(Fact):
    """How many of the stuck card's four parents are in one sort of place."""

    count: int


class CopiesCovered(ParentCopiesInOnePlace, key="puzzles.covered"): ...


class CopiesInWaste(ParentCopiesInOnePlace, key="puzzles.buried"): ...


class CopiesInStock(ParentCopiesInOnePlace, key="puzzles.coming"): ...


class CopiesOnFoundations(ParentCopiesInOnePlace, key="puzzles.up"): ...


class CopiesInFinishedRuns(ParentCopiesInOnePlace, key="puzzles.gone"): ...


class CardStuck(Fact, key="puzzles.stuck"):
    card: Card
    parent: RankAndColour
    copies: list[ParentCopiesInOnePlace]  # where the four parents are
    always: bool  # if False, other lines of play may leave a different card stuck instead


class NoSpaceForKing(Fact, key="puzzles.no_space"):
    card: Card
    always: bool


class ThirdRunSent(Fact, key="puzzles.third_run"):
    king: RankAndColour


class Failure(NamedTuple):
    why: Fact  # describes the position after `line`
    line: tuple[Move, ...]


def explain_failure(position: Position) -> Generator[None, None, Failure]:
    """Explain a position that is known to be lost."""
    if too_many_runs(position):
        red = runs_sent(position, True) > runs_sent(position, False)
        return Failure(ThirdRunSent(RankAndColour(red, KING)), ())
    line: list[Move] = []
    # Where cards compete for a place, none is stuck until play has chosen between them.
    while (index := (yield from find_stuck_card(position))) is None:
        moves = yield from _moves_to_continue(position)
        for move in moves:
            position = position.play(move)
        line += moves
    always = not line
    for move in (yield from _moves_to_show_card(position, index, MAX_SHOWN_MOVES - len(line))):
        position = position.play(move)
        line.append(move)
    return Failure(_why_stuck(position, always), tuple(line))


def find_stuck_card(position: Position) -> Generator[None, None, int | None]:
    """The talon index of the first card in reach for which no line of play ever finds a place."""
    start, placed = state_of(position), set()
    waiting, seen = [start], set()
    while waiting:
        state = waiting.pop()
        for step in legal_steps(state._replace(cursor=0)):
            if step < MOVE_BASE_FIRST_CODE:
                placed.add(state.talon[step])
            if step >= state.cursor and (child := state_after(state, step))[:4] not in seen:
                seen.add(child[:4])
                waiting.append(child)
        yield
    talon = talon_of(position)
    indexes = range(start.cursor, len(talon))
    return next((index for index in indexes if kind_number(talon[index]) not in placed), None)


def _moves_to_continue(position: Position) -> Generator[None, None, list[Move]]:
    """Play the waste's card, or draw, or else take the solver's step that needs fewest moves."""
    if moves := position.moves_from(WASTE)[:1] or [DRAW] * bool(position.stock):
        return moves
    ways = []
    for step in legal_steps(state_of(position)):
        ways.append((yield from play_steps(position, [step])).moves)
    return min(ways, key=len)


def _first_tempting_move(position: Position) -> list[Move]:
    """A list of one tempting move that doesn't send a losing run, or an empty list."""
    return [move for move in tempting_moves(position) if not sends_losing_run(position, move)][:1]


def _moves_to_show_card(
    position: Position, index: int, most: int
) -> Generator[None, None, list[Move]]:
    """Make tempting moves and draws until that talon card is on top of the waste."""
    draws = index + 1 - len(position.waste)
    line: list[Move] = []
    while draws:
        move = (
            next(iter(_first_tempting_move(position)), DRAW) if len(line) + draws < most else DRAW
        )
        draws -= move == DRAW
        position = position.play(move)
        line.append(move)
        yield
    return line


def _why_stuck(position: Position, always: bool) -> Fact:
    card = position.waste[-1]
    if card.rank == KING:
        return NoSpaceForKing(card, always)
    parent = RankAndColour(not card.red, card.rank + 1)
    places: dict[type[ParentCopiesInOnePlace], tuple[Cards, ...]] = {
        CopiesInWaste: (position.waste,),
        CopiesInStock: (position.stock,),
        CopiesCovered: tuple(pile.up for pile in position.tableau),
        CopiesOnFoundations: position.foundations,
        CopiesInFinishedRuns: position.sequences,
    }
    copies = [
        where(count)
        for where, piles in places.items()
        if (count := sum(each.kind == parent for pile in piles for each in pile))
    ]
    return CardStuck(card, parent, copies, always)
