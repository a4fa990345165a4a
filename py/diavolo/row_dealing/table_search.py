"""A best-first search of the tables that can be reached without dealing a row.

The caller *expands* one table at a time, always the best that is waiting, and decides when to stop.
The queue is a heap of plain integers, each `-(priority << 64 | key)`. The priority is the table's
value minus 25 for each space. So a table with value 33000, one space and key `k` is queued as
`-(32975 << 64 | k)`.

The order depends only on the tables, and never on the moves that led to them. So a search that
starts one move along a line finds the rest of that line at least as soon, and by a shorter path.
That keeps the coach's hints from going round in a circle (see docs/solver-and-coach.md).
"""

from __future__ import annotations

from heapq import heappop, heappush
from typing import NamedTuple

from diavolo.row_dealing.compact_tables import (
    REVEALED_COUNT_MASK,
    SPACE_COUNT_MASK,
    UNFINISHED_COUNT_MASK,
    CompactTable,
    TableEngine,
    TableMove,
    table_after,
)
from diavolo.row_dealing.evaluator import POINTS_PER_LOG_ODDS
from diavolo.search_tools.linked_lists import LinkedList

# A space that has been filled can often be emptied again. So spaces count for less in the queue's
# order than in a table's value, by this much each.
PRIORITY_DISCOUNT_PER_SPACE = POINTS_PER_LOG_ODDS // 10
_KEY_BITS = 64
_KEY_MASK = 2**_KEY_BITS - 1
_ALREADY_EXPANDED_MARK = (
    -1
)  # stored as a table's path length, so that no later path counts as shorter

MovePath = LinkedList[TableMove | None]  # None stands for dealing a row


class ExpandedTable(NamedTuple):
    """A table whose moves have been tried."""

    value: int
    key: int
    table: CompactTable
    path_moves_made_by_this_search: int  # how many moves of the path this search made
    path: MovePath
    is_local_best: bool  # no move improves the value, apart from those that turn an unseen card
    revealing_moves: list[tuple[int, TableMove]]  # those moves, each with its resulting value


class TableSearch:
    def __init__(self, engine: TableEngine, start: CompactTable, path: MovePath = None) -> None:
        self._engine = engine
        key, layer = engine.hash_key_and_hidden_layer(start)
        # For each key: the table's value, the length of the shortest path to it so far, the table
        # before the last move of that path, and the path. The table itself is built only when it is
        # expanded.
        self._seen: dict[int, tuple[int, int, CompactTable, MovePath]] = {
            key: (engine.evaluator.score_of_hidden_layer(layer), 0, start, path)
        }
        self.queue = [-key]
        self.winning_path: MovePath = None  # set once some table is sure to be won

    def expand_next(self, excluded: list[TableMove] | None = None) -> ExpandedTable:
        """Take the best table from the queue, and queue the tables that its moves lead to."""
        seen, queue, evaluate = self._seen, self.queue, self._engine.evaluator.score_of_hidden_layer
        key = -heappop(queue) & _KEY_MASK
        value, length, table, path = seen[key]
        seen[key] = value, _ALREADY_EXPANDED_MARK, table, None
        if length and path and path[0]:
            table = table_after(table, path[0])
        layer, child_length = sum([part.layer for part in table]), length + 1
        is_local_best, revealing_moves = True, []
        moves = self._engine.promising_moves(table)
        for move in [move for move in moves if move not in excluded] if excluded else moves:
            effect = move[2]
            child_key = key + effect[3]
            if known := seen.get(child_key):
                child_value = known[0]
                if child_length < known[1]:
                    seen[child_key] = child_value, child_length, table, (move, path)
            elif child_key & REVEALED_COUNT_MASK:
                revealing_moves.append((evaluate(layer + effect[4]), move))
                continue
            elif child_key & UNFINISHED_COUNT_MASK:
                child_value = evaluate(layer + effect[4])
                seen[child_key] = child_value, child_length, table, (move, path)
                priority = child_value - PRIORITY_DISCOUNT_PER_SPACE * (
                    (child_key & SPACE_COUNT_MASK) >> 8
                )
                heappush(queue, -(priority << _KEY_BITS | child_key))
            else:
                self.winning_path = move, path
                break
            if child_value > value:
                is_local_best = False
        return ExpandedTable(value, key, table, length, path, is_local_best, revealing_moves)
