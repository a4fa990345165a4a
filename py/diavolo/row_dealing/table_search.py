"""A best-first search of the tables that can be reached without dealing a row.

The caller *expands* one table at a time, always the best that is waiting, and decides when to stop.
The queue is a heap of plain integers, each `-(priority << 64 | key)`. The priority is the table's
value minus 102 for each space. So a table with value 33000, one space and key `k` is queued as
`-(32898 << 64 | k)`.

A few cards that can each cross to another parent and back make thousands of tables that are nearly
the same. So a search may also lower the priority of a move for each time that it has already made
the same two piles, unless it now makes them in a better table. That finds far more.

Without that penalty, the order depends only on the tables. Then a search that starts one move along
a line finds the rest of that line at least as soon, and by a shorter path. The coach relies on this
to keep its hints from going round in a circle (see docs/solver-and-coach.md).
"""

from __future__ import annotations

from heapq import heappop, heappush
from typing import NamedTuple

from diavolo.row_dealing.compact_tables import (
    HEADER_INDEX,
    REVEALED_COUNT_MASK,
    SPACE_COUNT_MASK,
    UNFINISHED_COUNT_MASK,
    CompactTable,
    PileOrHeader,
    TableEngine,
    TableMove,
    table_after,
)
from diavolo.row_dealing.evaluator import POINTS_PER_LOG_ODDS
from diavolo.search_tools.linked_lists import LinkedList

# A space that has been filled can often be emptied again. So spaces count for less in the queue's
# order than in a table's value, by this much each.
PRIORITY_DISCOUNT_PER_SPACE = POINTS_PER_LOG_ODDS // 5
REPEAT_PENALTY = POINTS_PER_LOG_ODDS // 12
_KEY_BITS = 64
_KEY_MASK = 2**_KEY_BITS - 1
# This is stored as a table's path length, so that no later path counts as shorter.
_ALREADY_EXPANDED_MARK = -1

MovePath = LinkedList[TableMove | None]  # None stands for dealing a row


class ExpandedTable(NamedTuple):
    """A table whose moves have been tried."""

    value: int  # if the player fills the spaces and deals; with no stock, as the table stands
    key: int
    table: CompactTable
    depth: int  # how many moves of the path this search made
    path: MovePath
    revealing_moves: list[tuple[int, TableMove]]  # each turns an unseen card, and has this value


class DisorderCosts(NamedTuple):
    """These lower a table's priority, so that a long search keeps making progress."""

    per_face_down_card: int
    per_break: int


class TableSearch:
    def __init__(
        self,
        engine: TableEngine,
        start: CompactTable,
        path: MovePath,
        repeat_penalty: int,
        costs: DisorderCosts | None = None,
    ) -> None:
        self._engine, self._repeat_penalty, self._costs = engine, repeat_penalty, costs
        self._about_to_deal = engine.about_to_deal_layer(start[HEADER_INDEX])
        # For the key of each part that a move has made: how often, and the best priority so far.
        self._parts_made: dict[int, list[int]] = {}
        key, _ = engine.hash_key_and_hidden_layer(start)
        # For each key: the length of the shortest path to the table so far, the table before the
        # last move of that path, and the path. The table itself is built only when it is expanded.
        self._seen: dict[int, tuple[int, CompactTable, MovePath]] = {key: (0, start, path)}
        self.queue = [-key]
        self.winning_path: MovePath = None  # set once some table is sure to be won

    def expand_next(self, excluded: list[TableMove] | None = None) -> ExpandedTable:
        """Take the best table from the queue, and queue the tables that its moves lead to."""
        seen, queue, evaluate = self._seen, self.queue, self._engine.evaluator.score_of_hidden_layer
        key = -heappop(queue) & _KEY_MASK
        length, table, path = seen[key]
        seen[key] = _ALREADY_EXPANDED_MARK, table, None
        if length and path and path[0]:
            table = table_after(table, path[0])
        layer, child_length = sum([part.layer for part in table]), length + 1
        revealing_moves = []
        if costs := self._costs:
            per_card, per_break = costs
            cost = sum([per_card * part.face_down + per_break * part.breaks for part in table])
        moves = self._engine.promising_moves(table)
        for move in [move for move in moves if move not in excluded] if excluded else moves:
            _, source, target, key_change, layer_change = move[2]
            child_key = key + key_change
            if known := seen.get(child_key):
                if child_length < known[0]:
                    seen[child_key] = child_length, table, (move, path)
            elif child_key & REVEALED_COUNT_MASK:
                revealing_moves.append((evaluate(layer + layer_change), move))
            elif child_key & UNFINISHED_COUNT_MASK:
                seen[child_key] = child_length, table, (move, path)
                spaces = (child_key & SPACE_COUNT_MASK) >> 8
                priority = evaluate(layer + layer_change) - PRIORITY_DISCOUNT_PER_SPACE * spaces
                if costs:
                    pile, onto = table[move[0]], table[move[1]]
                    new_breaks = source.breaks + target.breaks - pile.breaks - onto.breaks
                    turned = pile.face_down - source.face_down
                    priority -= cost + per_break * new_breaks - per_card * turned
                if self._repeat_penalty:
                    priority -= self._repeat_penalty * self._repeats(source, target, priority)
                heappush(queue, -(priority << _KEY_BITS | child_key))
            else:
                self.winning_path = move, path
                break
        value = evaluate(layer + self._about_to_deal)
        return ExpandedTable(value, key, table, length, path, revealing_moves)

    def _repeats(self, source: PileOrHeader, target: PileOrHeader, priority: int) -> int:
        """Count these two parts as made, and return how often they were made in tables as good."""
        repeats = 0
        for key in source.key, target.key:
            made = self._parts_made.get(key)
            if made is None:
                self._parts_made[key] = [1, priority]
                continue
            if priority > made[1]:
                made[1] = priority
            else:
                repeats += made[0]
            made[0] += 1
        return repeats
