"""Rouge et Noir's positions as strings of bytes, for a search that tries every move.

Suits never matter, so a card is its `kind_number`, plus `FACE_DOWN_BIT` while it is face down. A
state is an eight-byte header, and then each pile after a divider of 255. The stock's cards never
change their order, so the header holds only their number. It goes on with the number of face-down
cards, the runs sent under red and under black kings, and the heights of the two black and the two
red foundations.

For example, take two piles: a face-down 2C under 9H 8S, and an empty one. With the AH on a
foundation and two cards in the stock, the state is `bytes([2, 1, 0, 0, 0, 0, 0, 1, 255, 66, 16, 14,
255])`.
"""

from __future__ import annotations

from collections.abc import Generator

from diavolo.core.cards import KING
from diavolo.core.moves import DRAW, TABLEAU, Move, Place
from diavolo.core.position import Position
from diavolo.core.rules import ROUGE_ET_NOIR
from diavolo.row_dealing.encoding import FACE_DOWN_BIT, add_to_byte, colour_foundation_heights
from diavolo.search_tools.card_numbers import FIRST_KING_KIND, kind_number
from diavolo.solver.best_first import ChildState
from diavolo.solver.line_builder import LineBuilder
from diavolo.solver.rouge_et_noir.weights import CostWeights

_RUNS_PER_COLOUR = ROUGE_ET_NOIR.sequences // 2
_PILE_SEPARATOR = b"\xff"
# Where the header's fields start: the size of the stock, the number of face-down cards, the runs
# sent under red and under black kings, and the four `colour_foundation_heights`.
_STOCK_SIZE_FIELD, _FACE_DOWN_FIELD, _RUNS_SENT_FIELD, _FOUNDATIONS_FIELD = 0, 1, 2, 4
# A step is `source pile * _TARGET_COUNT + target`. A target is a pile or one of these three.
_TARGET_COUNT, _TO_FOUNDATION, _TO_SEQUENCE, _DEAL_ROW = 16, 13, 14, 15
_MAX_CACHED_PILES = 40_000
_SPLIT_RUN_EFFORT = 4


class RougeEtNoirStates:
    expansions_per_stage = 40

    def __init__(self, position: Position, weights: CostWeights | None = None) -> None:
        self._weights = weights or CostWeights()
        piles = [
            bytes(
                [FACE_DOWN_BIT + kind_number(card) for card in down]
                + [kind_number(card) for card in up]
            )
            for down, up in position.tableau
        ]
        header = [len(position.stock), sum(len(pile.down) for pile in position.tableau)]
        kings = [kind_number(run[0]) for run in position.sequences if run]
        header += [kings.count(FIRST_KING_KIND), kings.count(FIRST_KING_KIND + 1)]
        header += colour_foundation_heights(position)
        self.start = _PILE_SEPARATOR.join([bytes(header), *piles])
        self.max_progress_stage = -(-len(position.stock) // len(piles))
        self._stock = bytes(map(kind_number, position.stock))
        self._cached_piles: dict[bytes, tuple[int, int]] = {}

    def face_down_count(self, state: bytes) -> int:
        return state[_FACE_DOWN_FIELD]

    def is_certain_win(self, state: bytes) -> bool:
        """Every card is face up and in order, so the finish is certain."""
        if state[_STOCK_SIZE_FIELD] or state[_FACE_DOWN_FIELD]:
            return False
        return all(
            self._cost_and_run_length(pile)[1] == len(pile)
            for pile in state.split(_PILE_SEPARATOR)[1:]
        )

    def children(self, state: bytes) -> list[ChildState]:
        if len(self._cached_piles) > _MAX_CACHED_PILES:
            self._cached_piles.clear()
        header, *piles = state.split(_PILE_SEPARATOR)
        measure, width = self._cost_and_run_length, len(piles)
        measures = [measure(pile) for pile in piles]
        piles_cost = sum([cost for cost, _ in measures])
        header_cost = self._weights.cost_of_foundations(header[_RUNS_SENT_FIELD:])
        stage = self.max_progress_stage + header[_STOCK_SIZE_FIELD] // -width
        tops = [(slot, pile[-1]) for slot, pile in enumerate(piles) if pile]
        spaces = [slot for slot, pile in enumerate(piles) if not pile]
        found = []
        for source, top in tops:
            pile = piles[source]
            old_cost, run = measures[source]
            for target, count in _target_piles_and_card_counts(header, pile, run, tops, spaces):
                new_header, new_piles, left = header, piles[:], pile[:-count]
                if left and left[-1] >= FACE_DOWN_BIT:
                    left = left[:-1] + bytes([left[-1] - FACE_DOWN_BIT])
                    new_header = add_to_byte(header, _FACE_DOWN_FIELD, -1)
                new_piles[source] = left
                cost = piles_cost - old_cost + measure(left)[0]
                if target < width:
                    new_piles[target] = built = piles[target] + pile[-count:]
                    cost += header_cost + measure(built)[0] - measures[target][0]
                else:
                    king = _RUNS_SENT_FIELD + pile[-run] - FIRST_KING_KIND
                    field = (
                        _header_index_of_foundation_for(header, top)
                        if target == _TO_FOUNDATION
                        else king
                    )
                    new_header = add_to_byte(new_header, field, 1)
                    cost += self._weights.cost_of_foundations(new_header[_RUNS_SENT_FIELD:])
                child = _PILE_SEPARATOR.join([new_header, *new_piles])
                effort = 1 if count == run else _SPLIT_RUN_EFFORT
                found.append((source * _TARGET_COUNT + target, effort, child, stage, cost))
        if header[_STOCK_SIZE_FIELD]:
            row = self._stock[: header[_STOCK_SIZE_FIELD]][: -width - 1 : -1]
            piles = [pile + row[slot : slot + 1] for slot, pile in enumerate(piles)]
            cost = header_cost + sum([measure(pile)[0] for pile in piles])
            child = _PILE_SEPARATOR.join(
                [add_to_byte(header, _STOCK_SIZE_FIELD, -len(row)), *piles]
            )
            found.append((_DEAL_ROW, 0, child, stage + 1, cost))
        return found

    def _cost_and_run_length(self, pile: bytes) -> tuple[int, int]:
        """What a pile costs, and how many cards on top of it are in order."""
        measure = self._cached_piles.get(pile)
        if measure is None:
            measure = self._cached_piles[pile] = self._weights.cost_and_run_length(pile)
        return measure


def _target_piles_and_card_counts(
    header: bytes, pile: bytes, run: int, tops: list[tuple[int, int]], spaces: list[int]
) -> list[tuple[int, int]]:
    """Where the top of a pile can go, and how many cards go there."""
    top, highest = pile[-1], pile[-run]
    moves = [
        (slot, (kind - top) // 2)
        for slot, kind in tops
        if top < kind <= highest + 2 and not (kind ^ top) & 1
    ]
    if highest >= FIRST_KING_KIND:
        # Until the last row is dealt, it matters which pile is left empty.
        if header[_STOCK_SIZE_FIELD]:
            moves += [(slot, run) for slot in spaces]
        elif spaces and run < len(pile):
            moves.append((spaces[0], run))
        if run == KING and header[_RUNS_SENT_FIELD + highest - FIRST_KING_KIND] < _RUNS_PER_COLOUR:
            moves.append((_TO_SEQUENCE, run))
    if _header_index_of_foundation_for(header, top):
        moves.append((_TO_FOUNDATION, 1))
    return moves


def _header_index_of_foundation_for(header: bytes, kind: int) -> int:
    """The header's field for a foundation that accepts the card, or 0 if none does."""
    height = kind // 2
    lower = _FOUNDATIONS_FIELD + 2 * ((height + 1 + kind) % 2)
    if header[lower + 1] == height:
        return lower + 1
    return lower if header[lower] == height else 0


def winning_moves(position: Position, line: list[int]) -> Generator[None, None, list[Move]]:
    builder = LineBuilder(position)
    for step in line:
        source, target = divmod(step, _TARGET_COUNT)
        if target == _DEAL_ROW:
            builder.play(DRAW)
        elif target == _TO_SEQUENCE:
            builder.send_run(source)
        elif target == _TO_FOUNDATION:
            builder.send_up(Place(TABLEAU, source))
        else:
            builder.play(Move.between(Place(TABLEAU, source), Place(TABLEAU, target)))
        yield
    yield from builder.finish()
    return builder.moves
