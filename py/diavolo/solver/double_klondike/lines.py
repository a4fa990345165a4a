"""Turn the steps that win into real moves."""

from __future__ import annotations

from collections.abc import Generator
from functools import partial

from diavolo.core.cards import Card
from diavolo.core.move_lookup import draw_or_redeal
from diavolo.core.moves import TABLEAU, WASTE, Move, Place
from diavolo.core.position import Position
from diavolo.solver.double_klondike.states import (
    BASE_TO_FOUNDATION,
    BASE_TO_TABLEAU,
    CARDS_BY_NUMBER,
    LOOSE_TO_FOUNDATION,
    TALON_TO_FOUNDATION,
    TALON_TO_TABLEAU,
)
from diavolo.solver.line_builder import LineBuilder


def winning_moves(position: Position, line: list[int]) -> Generator[None, None, list[Move]]:
    """A step names a talon card but not its index. That is enough when cards are drawn singly."""
    builder = LineBuilder(position)
    for step in line:
        number = step % 64
        action, is_card = step - number, partial(Card.__eq__, CARDS_BY_NUMBER[number])
        if action in (TALON_TO_FOUNDATION, TALON_TO_TABLEAU):
            while builder.position.waste[-1:] != (CARDS_BY_NUMBER[number],):
                builder.play(draw_or_redeal(builder.position))
                yield
            (builder.send_up if action == TALON_TO_FOUNDATION else builder.move_to_tableau)(WASTE)
        elif action == BASE_TO_TABLEAU:
            builder.move_to_tableau(Place(TABLEAU, number))
        elif action == BASE_TO_FOUNDATION:
            builder.send_up_base(number)
        else:
            (builder.send_up_non_base_card if action == LOOSE_TO_FOUNDATION else builder.take_back)(
                is_card
            )
        yield
    yield from builder.finish()
    return builder.moves
