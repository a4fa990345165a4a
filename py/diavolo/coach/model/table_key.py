"""The key under which the coach caches what it has worked out about a table."""

from __future__ import annotations

from diavolo.coach.model.counts import TableCounts


class TableKey:
    """Wraps a normalised table so that it equals any other that must get the same plan."""

    def __init__(self, table: TableCounts) -> None:
        self.table = table
        # With free redeals, the stock's position matters only if this pass shows different cards.
        same_every_pass = not (table.waste_size % table.rules.draw and table.known_stock_size)
        stock_position = (
            -1 if table.talon_cycles_freely and same_every_pass else table.known_stock_size
        )
        lists = (
            table.on_foundations,
            table.copies_on_parent,
            table.exposed_by_kind,
            table.unplayed_copies,
            table.bases,
        )
        self.key = (
            *(table.rules, table.face_down, table.runs_sent, *map(tuple, lists)),
            *(table.talon, stock_position, table.unseen_stock_size, table.redeals),
        )

    def __hash__(self) -> int:
        return hash(self.key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TableKey) and self.key == other.key
