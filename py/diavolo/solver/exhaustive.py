"""The search for rules that no other family supports. It tries every legal move, through `core`.

It takes only short cuts that hold under any rules. It ignores the order of the foundations, the
order of the piles unless rows are still to be dealt, and suits where no rule depends on them. It
also drops positions in which too many runs have been sent.
"""

from __future__ import annotations

from collections.abc import Callable
from heapq import heappop, heappush

from diavolo.core.cards import DECK
from diavolo.core.endgame import too_many_runs
from diavolo.core.moves import Move
from diavolo.core.position import Position
from diavolo.search_tools.card_numbers import card_number, kind_number
from diavolo.search_tools.linked_lists import LinkedList, to_list
from diavolo.solver.results import LOST, UNKNOWN, Search, Solution

MAX_POSITIONS = 50_000
# These costs only decide the order of the search. Each move made costs 1.
_FACE_DOWN_COST, _TALON_COST, _FACE_UP_COST = 16, 8, 4

_KIND_NUMBERS = {card: kind_number(card) for card in DECK}
_CARD_NUMBERS = {card: card_number(card) for card in DECK}
_FACE_UP_MARKER, _DIVIDER = b"\xfe", b"\xff"  # no card has these numbers


def find_win(position: Position) -> Search:
    return _search_every_move(position, lambda after: after.won)


def find_progress(position: Position) -> Search:
    face_down = _face_down_count(position)
    return _search_every_move(
        position, lambda after: after.won or _face_down_count(after) < face_down
    )


def _face_down_count(position: Position) -> int:
    return sum(len(pile.down) for pile in position.tableau)


def _search_every_move(start: Position, goal: Callable[[Position], bool]) -> Search:
    """Search for a line to a position that meets the goal. `start` must not meet it already."""
    if start.rules.by_colour and len(start.foundations) % 2:
        return UNKNOWN  # the rules don't say what a foundation without a partner takes
    seen = {_position_key(start)}
    queue: list[tuple[int, int, int, Position, LinkedList[Move]]] = [(0, 0, 0, start, None)]
    while queue:
        if len(seen) >= MAX_POSITIONS:
            return UNKNOWN
        _, _, length, position, path = heappop(queue)
        for move in position.legal_moves():
            after = position.play(move)
            key = _position_key(after)
            if key not in seen and not too_many_runs(after):
                if goal(after):
                    return Solution("winnable", tuple(to_list((move, path))))
                seen.add(key)
                cost = _estimated_distance_to_win(after) + length
                heappush(queue, (cost, -len(seen), length + 1, after, (move, path)))
        yield
    return LOST


def _position_key(position: Position) -> tuple[bytes, int | None]:
    """Two positions have the same key only if both can be won or neither can."""
    rules = position.rules
    number_of = (_CARD_NUMBERS if rules.suits_matter else _KIND_NUMBERS).__getitem__
    piles = [
        bytes(map(number_of, down)) + _FACE_UP_MARKER + bytes(map(number_of, up))
        for down, up in position.tableau
    ]
    if not (rules.deals_rows and position.stock):
        piles.sort()
    tops = sorted([number_of(cards[-1]) for cards in position.foundations if cards])
    kings = sorted([number_of(cards[0]) for cards in position.sequences if cards])
    rest = (tops, kings, map(number_of, position.stock), map(number_of, position.waste))
    return _DIVIDER.join([*piles, *map(bytes, rest)]), position.redeals_left


def _estimated_distance_to_win(position: Position) -> int:
    piles = [_FACE_DOWN_COST * len(down) + _FACE_UP_COST * len(up) for down, up in position.tableau]
    return sum(piles) + _TALON_COST * (len(position.stock) + len(position.waste))
