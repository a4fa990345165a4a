"""The small picture of a game's table that the game chooser shows. It follows from the rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.core import Game, Rules
from diavolo.core.moves import CELL, FOUNDATION, SEQUENCE, STOCK, TABLEAU, WASTE

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import PictureCard, TablePicture

_CARD_WIDTH, _CARD_HEIGHT = 20, 28
_COLUMN_WIDTH = 24
_MARGIN = 10
_OVERLAP_STEP = 8  # how much of a covered card shows


def table_picture(rules: Rules) -> TablePicture:
    position = Game.deal(rules, 1).position
    places = list(position.places())
    piles = [place for place in places if place.kind == TABLEAU]
    goals = [place for place in places if place.kind in (FOUNDATION, SEQUENCE)]
    others = [place for place in places if place in (STOCK, WASTE) or place.kind == CELL]
    columns = max(len(piles), len(goals) + len(others))
    width = (columns - 1) * _COLUMN_WIDTH + _CARD_WIDTH + 2 * _MARGIN

    def left_edge(column: float) -> int:
        return _MARGIN + round(column * _COLUMN_WIDTH)

    # As on the table, the stock is at the left unless the game builds by colour.
    left, right = (goals, others[::-1]) if rules.by_colour else (others, goals)
    top_row = [*enumerate(left), *enumerate(right, columns - len(right))]
    cards: list[PictureCard] = [
        {"x": left_edge(column), "y": _MARGIN, "side": "back" if place == STOCK else "empty"}
        for column, place in top_row
    ]
    for column, pile in enumerate(piles):
        x, face_down = (
            left_edge(column + (columns - len(piles)) / 2),
            position.face_down_count(pile),
        )
        for row in range(face_down + len(position.face_up(pile))):
            y = 2 * _MARGIN + _CARD_HEIGHT + row * _OVERLAP_STEP
            cards.append({"x": x, "y": y, "side": "back" if row < face_down else "face"})
    lowest = max(card["y"] for card in cards) + _CARD_HEIGHT + _MARGIN
    return {
        "width": width,
        "height": max(lowest, width * 2 // 3),
        "cardWidth": _CARD_WIDTH,
        "cardHeight": _CARD_HEIGHT,
        "cards": cards,
    }
