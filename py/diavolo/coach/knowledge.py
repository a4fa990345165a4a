"""What the player has seen. The coach learns about a game through `Knowledge` alone."""

from __future__ import annotations

from bisect import bisect_left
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
    # In a game that deals rows, what the player knew when the last card was turned or dealt. It is
    # None if no move has been made since.
    at_last_new_card: Knowledge | None = None

    @staticmethod
    def of(game: Game) -> Knowledge:
        position = game.position
        earlier = _game_at_last_new_card(game) if position.rules.deals_rows else game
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
            Knowledge.of(earlier) if earlier.move_count < game.move_count else None,
        )


def _game_at_last_new_card(game: Game) -> Game:
    def minus_unseen_cards(move_count: int) -> int:
        position = game.at(move_count).position
        return -len(position.stock) - sum(len(pile.down) for pile in position.tableau)

    now = minus_unseen_cards(game.move_count)
    return game.at(bisect_left(range(game.move_count), now, key=minus_unseen_cards))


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
