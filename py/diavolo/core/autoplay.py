"""What can go up unasked: cards that no win needs below (docs/klondike.md), and finished runs."""

from __future__ import annotations

from collections.abc import Collection

from diavolo.core.cards import KING, Card
from diavolo.core.moves import TABLEAU, WASTE, Move
from diavolo.core.placing import foundation_for, move_run_up
from diavolo.core.position import Position
from diavolo.core.safety import has_safe_cards, is_safe, lowest_foundations


def safe_move(position: Position, skip: Collection[Card] = ()) -> Move | None:
    """A move up that cannot spoil a win, lowest card first. It reads no hidden card.

    `skip` holds the cards that the player took back, which stay back.
    """
    rules = position.rules
    if not has_safe_cards(rules):
        return None
    sources = tuple(place for place in position.places() if place.kind == TABLEAU)
    # Taking a card from the waste regroups the stock's threes behind it, if any are left.
    if rules.draw == 1 or not position.stock:
        sources += (WASTE,)
    tops = [(cards[-1], place) for place in sources if (cards := position.face_up(place))]
    lowest = lowest_foundations(position)
    for card, source in sorted(tops):
        target = foundation_for(position, card)
        if target and card not in skip and is_safe(card, lowest):
            return Move.between(source, target)
    return None


def finished_runs(position: Position) -> list[Move]:
    """The moves that send every finished run, and any that it uncovers, whatever made them.

    A table adds these to the player's move or deal where `Rules.runs_leave`.
    """
    moves = []
    for pile in position.places():
        while pile.kind == TABLEAU and len(position.movable(pile)) == KING:
            if () not in position.sequences:
                break
            moves.append(move_run_up(position, pile))
            position = position.play(moves[-1])
    return moves
