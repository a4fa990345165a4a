"""What the player has seen. The coach learns about a game through `Knowledge` alone."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from diavolo.core import Game, Move, Pile, Position, Rules
from diavolo.core.cards import UNKNOWN, Cards
from diavolo.core.position import svg_of


class Knowledge(NamedTuple):
    """A position in which the unseen cards are replaced by counts of them."""

    rules: Rules
    face_down: tuple[int, ...]  # how many cards are face down in each pile
    face_up: tuple[Cards, ...]
    foundations: tuple[Cards, ...]
    sequences: tuple[Cards, ...]
    stock_unseen: int  # the size of the stock before the first redeal, and 0 after it
    stock: Cards  # the stock's cards in order after the first redeal, and empty before it
    waste: Cards
    redeals_left: int | None
    # This is true for a position given without its moves, which can't show if it was redealt.
    history_unknown: bool = False
    cells: tuple[Cards, ...] = ()

    @staticmethod
    def of(game: Game) -> Knowledge:
        position = game.position
        return Knowledge(
            position.rules,
            tuple(len(pile.down) for pile in position.tableau),
            tuple(pile.up for pile in position.tableau),
            position.foundations,
            position.sequences,
            0 if game.redealt else len(position.stock),
            position.stock if game.redealt else (),
            position.waste,
            position.redeals_left,
            game.number is None and not game.move_count,
            position.cells,
        )


def face_up_position(knowledge: Knowledge) -> Position:
    """A position with only the known cards, which is enough to ask which moves are legal."""
    return Position(
        knowledge.rules,
        tuple(Pile((), cards) for cards in knowledge.face_up),
        knowledge.foundations,
        knowledge.sequences,
        knowledge.stock,
        knowledge.waste,
        knowledge.redeals_left,
        knowledge.cells,
    )


def picture_of(knowledge: Knowledge | None, moves: Sequence[Move]) -> str | None:
    """The table as the player sees it, in SVG, with an arrow for each move."""
    if knowledge is None:
        return None
    piles = zip(knowledge.face_down, knowledge.face_up, strict=True)
    position = face_up_position(knowledge)._replace(
        tableau=tuple(Pile((UNKNOWN,) * down, up) for down, up in piles),
        stock=knowledge.stock or (UNKNOWN,) * knowledge.stock_unseen,
    )
    return svg_of(position, moves)
