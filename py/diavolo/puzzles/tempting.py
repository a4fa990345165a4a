"""The moves that a player with habits from Klondike would make first."""

from __future__ import annotations

from diavolo.core.cards import KING
from diavolo.core.moves import DRAW, FOUNDATION, SEQUENCE, TABLEAU, WASTE, Move
from diavolo.core.position import Position


def tempting_moves(position: Position) -> list[Move]:
    """All the legal moves of the first of these sorts that has any: send a finished run, send a
    card up, play the waste's card, clear a pile, draw.
    """
    ranked: list[list[Move]] = [[], [], [], [], []]
    for move in position.legal_moves():
        if move == DRAW:
            ranked[4].append(move)
        elif move.target.kind == SEQUENCE:
            ranked[0].append(move)
        elif move.target.kind == FOUNDATION:
            ranked[1].append(move)
        elif move.source == WASTE:
            ranked[2].append(move)
        elif move.source.kind == TABLEAU:
            cards = position.moved_cards(move)
            if cards == position.face_up(move.source) and cards[0].rank != KING:
                ranked[3].append(move)
    return next(filter(None, ranked), [])
