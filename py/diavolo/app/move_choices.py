"""Questions about the legal moves that both the input and the view ask."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from diavolo.core import Move, Position, Rules
from diavolo.core.cards import ACE, DECK, RankAndColour
from diavolo.core.endgame import sends_losing_run
from diavolo.core.moves import FOUNDATION, SEQUENCE, TABLEAU, Place

_ACES = [card for card in DECK if card.rank == ACE]


@lru_cache(maxsize=32)
def legal_moves(position: Position) -> Sequence[Move]:
    """This is cached, because the tips and the view both need it after each move."""
    return position.legal_moves()


def moves_from_place(position: Position, source: Place, size: int | None) -> list[Move]:
    """The moves that carry `size` cards from a place. With no size, the largest move to each
    target.
    """
    moves = position.moves_from(source)
    if size is None:
        return [move for move in moves if not move.card_count]
    return [move for move in moves if size == len(position.moved_cards(move))]


def aces_accepted(position: Position, empty: Place) -> set[RankAndColour]:
    return {card.kind for card in _ACES if position.foundation_takes(empty.slot, card)}


def needs_four_colour_deck(rules: Rules) -> bool:
    """If suits matter and colours don't, giving two suits the same colour only misleads."""
    return rules.builds == "any" and rules.runs == "suit" and len(rules.suits) > 2


def tap_preference(position: Position, move: Move) -> tuple[bool, int]:
    """A sort key that puts first the move that a tap means.

    The best target is the longest run that the cards would join. Next comes a card that they would
    only lie on, and last an empty pile.
    """
    rules, pile = position.rules, position.face_up(move.target)
    if goes_to_foundation(move) or rules.has_alternating_tableau:
        return False, 0
    joins = rules.extends_run(pile, position.moved_cards(move)[0])
    return not pile, -len(position.movable(move.target)) * joins


def goes_to_foundation(move: Move) -> bool:
    return move.target.kind in (FOUNDATION, SEQUENCE)


def sendable_runs(position: Position, moves: Sequence[Move]) -> list[Move]:
    """The moves that send a finished run to a foundation without losing the game."""
    runs = (move for move in moves if move.target.kind == SEQUENCE)
    return [move for move in runs if not sends_losing_run(position, move)]


def is_pointless(position: Position, move: Move) -> bool:
    """Whether the move takes a whole pile from one empty place to another."""
    if move.source.kind != TABLEAU or move.target.kind != TABLEAU:
        return False
    whole = position.tableau[move.source.slot] == ((), position.moved_cards(move))
    return whole and not position.face_up(move.target)
