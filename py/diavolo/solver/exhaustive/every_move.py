"""Visit every position that legal moves lead to, the promising ones first.

It leaves out only what holds under any rules: the order of piles and foundations, suits where no
rule reads them, and positions with too many runs sent.
"""

from __future__ import annotations

from collections.abc import Callable
from heapq import heappop, heappush

from diavolo.core.cards import DECK
from diavolo.core.endgame import too_many_runs
from diavolo.core.moves import Move
from diavolo.core.numbering import kind_of, number_of
from diavolo.core.position import Position
from diavolo.solver.verdicts import LOST, UNKNOWN, Search, Solution

ROOM = 50_000  # positions held
# These only order the search, against a cost of 1 for each move made.
_FACE_DOWN_COST, _TALON_COST, _FACE_UP_COST = 16, 8, 4

_KINDS = {card: kind_of(card) for card in DECK}
_NUMBERS = {card: number_of(card) for card in DECK}
_TURNED, _DIVIDER = b"\xfe", b"\xff"  # no card has these numbers
_Trail = tuple[Move, "_Trail"] | None  # a move and those before it


def every_move(start: Position, goal: Callable[[Position], bool]) -> Search:
    """A line to a position that meets the goal, which `start` does not."""
    if start.rules.by_colour and len(start.foundations) % 2:
        return UNKNOWN  # the rules don't say what a foundation without a partner takes
    met = {_likeness(start)}
    waiting: list[tuple[int, int, int, Position, _Trail]] = [(0, 0, 0, start, None)]
    while waiting:
        if len(met) >= ROOM:
            return UNKNOWN
        _, _, length, position, trail = heappop(waiting)
        for move in position.legal_moves():
            after = position.play(move)
            likeness = _likeness(after)
            if likeness not in met and not too_many_runs(after):
                if goal(after):
                    return Solution("winnable", _unwound((move, trail)))
                met.add(likeness)
                cost = _cost(after) + length
                heappush(waiting, (cost, -len(met), length + 1, after, (move, trail)))
        yield
    return LOST


def _likeness(position: Position) -> tuple[bytes, int | None]:
    """The same for two positions only if both can be won or neither."""
    rules = position.rules
    name = (_NUMBERS if rules.reads_suits else _KINDS).__getitem__
    piles = [
        bytes(map(name, down)) + _TURNED + bytes(map(name, up)) for down, up in position.tableau
    ]
    if not (rules.deals_rows and position.stock):
        piles.sort()
    tops = sorted([name(cards[-1]) for cards in position.foundations if cards])
    kings = sorted([name(cards[0]) for cards in position.sequences if cards])
    rest = (tops, kings, map(name, position.stock), map(name, position.waste))
    return _DIVIDER.join([*piles, *map(bytes, rest)]), position.redeals_left


def _cost(position: Position) -> int:
    piles = [_FACE_DOWN_COST * len(down) + _FACE_UP_COST * len(up) for down, up in position.tableau]
    return sum(piles) + _TALON_COST * (len(position.stock) + len(position.waste))


def _unwound(trail: _Trail) -> tuple[Move, ...]:
    moves = []
    while trail:
        move, trail = trail
        moves.append(move)
    return tuple(moves[::-1])
