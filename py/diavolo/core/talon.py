"""The *talon* is the stock and waste seen as one row. This says which cards drawing can reach."""

from __future__ import annotations

from functools import cache

from diavolo.core.cards import Card
from diavolo.core.position import Position


def talon_of(position: Position) -> tuple[Card, ...]:
    """The waste from the bottom, then the stock from the top. No draw or redeal changes it."""
    return position.waste + position.stock[::-1]


@cache
def reachable_indexes(talon_size: int, waste_size: int, draw: int) -> tuple[int, ...]:
    """The indexes in the talon that draws and unlimited redeals can bring to the top of the waste.

    Those that only the current pass shows come first. For example, with 7 cards, 2 of them in the
    waste and a draw of 3, this pass shows 1 and 4, and every later pass shows 2, 5 and 6.
    """
    every_pass = (*range(draw - 1, talon_size - 1, draw), talon_size - 1) if talon_size else ()
    return (
        (*range(waste_size - 1, talon_size - 1, draw), *every_pass)
        if waste_size % draw
        else every_pass
    )


def draws_to_reach(index: int, talon_size: int, waste_size: int, draw: int) -> int | None:
    """How many draws put that card on top of the waste; None if this pass never does."""
    away = index + 1 - waste_size
    return -(-away // draw) if away > 0 and (away % draw == 0 or index == talon_size - 1) else None
