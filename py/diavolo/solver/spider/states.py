"""Spider's positions as strings of bytes, for a search that tries every move.

A state is the number of cards in the stock, and then each pile after a divider of 255. Cards are
written as in `row_dealing.encoding`. Once the stock is empty the order of the piles no longer
matters, so they are sorted, and positions that differ only in that order become one state.

For example, take two piles in four-suit Spider: a face-down 2C under 9H 8H, and an empty one. With
two cards in the stock the state is `bytes([2, 255, 65, 40, 39, 255])`, and with none it is
`bytes([0, 255, 255, 65, 40, 39])`.
"""

from __future__ import annotations

from collections.abc import Generator

from diavolo.core.cards import KING
from diavolo.core.moves import DRAW, Move
from diavolo.core.position import Position
from diavolo.row_dealing.compact_tables import HEADER_INDEX, core_move_between
from diavolo.row_dealing.encoding import FACE_DOWN_BIT, RANK_MASK, card_code, encoded_piles
from diavolo.solver.best_first import ChildState

_PILE_SEPARATOR = b"\xff"
# A step is `(card count * _TARGET_COUNT + source pile) * _TARGET_COUNT + target`. A target is a
# pile or one of these two.
_TARGET_COUNT, _TO_SEQUENCE, _DEAL_ROW = 16, 14, 15
_FACE_UP_CODES = bytes(range(FACE_DOWN_BIT))
# These only decide the order of the search.
_FACE_DOWN_COST, _RUN_COST = 12, 8
_MAX_CACHED_PILES = 40_000


class SpiderStates:
    expansions_per_stage = 40

    def __init__(self, position: Position) -> None:
        self.start = _encode_state(len(position.stock), encoded_piles(position))
        self.max_progress_stage = position.deals_left
        self._position = position
        self._stock = bytes([card_code(position.rules, card) for card in position.stock])
        self._cached_piles: dict[bytes, tuple[int, int]] = {}

    def face_down_count(self, state: bytes) -> int:
        return len(state[1:].translate(None, _FACE_UP_CODES + _PILE_SEPARATOR))

    def is_certain_win(self, state: bytes) -> bool:
        return len(state) == 1 + len(self._position.tableau) and not state[0]

    def children(self, state: bytes) -> list[ChildState]:
        if len(self._cached_piles) > _MAX_CACHED_PILES:
            self._cached_piles.clear()
        stock, piles, measure = (
            state[0],
            state[2:].split(_PILE_SEPARATOR),
            self._cost_and_run_length,
        )
        width, found = len(piles), []
        stage, cost = (
            self.max_progress_stage + stock // -width,
            sum([measure(pile)[0] for pile in piles]),
        )
        for source, pile in enumerate(piles):
            for target, count in _target_piles_and_card_counts(
                piles, pile, measure(pile)[1], every_space=stock > 0
            ):
                after, left = piles[:], pile[:-count]
                if left and left[-1] >= FACE_DOWN_BIT:
                    left = left[:-1] + bytes([left[-1] - FACE_DOWN_BIT])
                after[source], change = left, measure(left)[0] - measure(pile)[0]
                if target != _TO_SEQUENCE:
                    after[target] += pile[-count:]
                    change += measure(after[target])[0] - measure(piles[target])[0]
                step = (count * _TARGET_COUNT + source) * _TARGET_COUNT + target
                found.append((step, 1, _encode_state(stock, after), stage, cost + change))
        if stock and (all(piles) or sum(map(len, piles)) < width):
            row = self._stock[:stock][: -width - 1 : -1]
            piles = [pile + row[slot : slot + 1] for slot, pile in enumerate(piles)]
            cost = sum([measure(pile)[0] for pile in piles])
            found.append((_DEAL_ROW, 0, _encode_state(stock - len(row), piles), stage + 1, cost))
        return found

    def winning_moves(self, line: list[int]) -> Generator[None, None, list[Move]]:
        position, moves = self._position, []
        for step in line:
            slots = list(range(len(position.tableau)))
            if not position.stock:
                slots.sort(key=encoded_piles(position).__getitem__)
            (count, source), target = (
                divmod(step // _TARGET_COUNT, _TARGET_COUNT),
                step % _TARGET_COUNT,
            )
            if target == _DEAL_ROW:
                moves.append(DRAW)
            else:
                slot = HEADER_INDEX if target == _TO_SEQUENCE else slots[target]
                moves.append(core_move_between(position, slots[source], slot, count))
            position = position.play(moves[-1])
            yield
        return moves

    def _cost_and_run_length(self, pile: bytes) -> tuple[int, int]:
        """What a pile costs, and how many cards on top of it move together."""
        if (measure := self._cached_piles.get(pile)) is None:
            up = pile[len(pile.translate(None, _FACE_UP_CODES)) :]
            run_starts = [at for at, card in enumerate(up) if not at or up[at - 1] != card + 1]
            cost = _FACE_DOWN_COST * (len(pile) - len(up)) + _RUN_COST * len(run_starts)
            measure = self._cached_piles[pile] = cost, len(up) - run_starts[-1] if run_starts else 0
        return measure


def _target_piles_and_card_counts(
    piles: list[bytes], pile: bytes, run: int, every_space: bool
) -> list[tuple[int, int]]:
    """Where the top of a pile can go, and how many cards go there."""
    moves = [(_TO_SEQUENCE, run)] * (run == KING)
    for target, onto in enumerate(piles if pile else ()):
        if onto:
            count = (onto[-1] & RANK_MASK) - (pile[-1] & RANK_MASK)
            moves += [(target, count)] * (0 < count <= run)
        elif every_space or not target:  # if the piles are sorted, any space comes first
            moves += [(target, count) for count in range(1, run + 1)]
    return moves


def _encode_state(stock: int, piles: list[bytes]) -> bytes:
    return _PILE_SEPARATOR.join([bytes([stock]), *(piles if stock else sorted(piles))])
