"""The moves that the app may make for the player: safe cards and finished runs."""

from __future__ import annotations

from collections.abc import Collection

from diavolo.core.cards import KING, Card
from diavolo.core.move_lookup import foundation_for, move_to_sequence
from diavolo.core.moves import CELL, TABLEAU, WASTE, Move
from diavolo.core.position import Position
from diavolo.core.safe_cards import has_safe_cards, is_safe, lowest_foundation_heights


def safe_move(position: Position, skip: Collection[Card] = ()) -> Move | None:
    """A move to a foundation that cannot spoil a win, for the lowest such card.

    It reads no hidden card. `skip` holds the cards that the player took back from a foundation,
    which are left where they are.
    """
    rules = position.rules
    if not has_safe_cards(rules):
        return None
    sources = tuple(place for place in position.places() if place.kind in (TABLEAU, CELL))
    # When cards are drawn in threes, taking the waste's card changes which cards the next pass
    # shows. That is harmless only once the stock is empty.
    if rules.draw == 1 or not position.stock:
        sources += (WASTE,)
    tops = [(cards[-1], place) for place in sources if (cards := position.face_up(place))]
    lowest = lowest_foundation_heights(position)
    for card, source in sorted(tops):
        target = foundation_for(position, card)
        if target and card not in skip and is_safe(card, lowest, rules):
            return Move.between(source, target)
    return None


def finished_runs(position: Position) -> list[Move]:
    """The moves that send away every finished run, including any that those moves uncover.

    Where `Rules.runs_leave` is set, the app adds these moves to the player's own.
    """
    moves = []
    for pile in position.places():
        while pile.kind == TABLEAU and len(position.top_run(pile)) == KING:
            if () not in position.sequences:
                break
            moves.append(move_to_sequence(position, pile))
            position = position.play(moves[-1])
    return moves
