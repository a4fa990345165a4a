"""The legal moves, sorted as the table offers them."""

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
    """Worked out once for the tips and the view."""
    return position.legal_moves()


def moves_of(position: Position, source: Place, size: int | None) -> list[Move]:
    """The moves that carry that many cards from a place, or else the most for each target."""
    moves = position.moves_from(source)
    if size is None:
        return [move for move in moves if not move.card_count]
    return [move for move in moves if size == len(position.moved_cards(move))]


def aces_taken(position: Position, empty: Place) -> set[RankAndColour]:
    return {card.kind for card in _ACES if position.foundation_takes(empty.slot, card)}


def wants_four_colours(rules: Rules) -> bool:
    """Where suits count and colours don't, two suits of one colour only mislead."""
    return rules.builds == "any" and rules.runs == "suit" and len(rules.suits) > 2


def preference(position: Position, move: Move) -> tuple[bool, int]:
    """Lowest for the pile that a tap means: the longest run that the cards join, then a card that
    they only lie on, then a space."""
    rules, pile = position.rules, position.face_up(move.target)
    if goes_up(move) or rules.has_alternating_tableau:
        return False, 0
    joins = rules.extends_run(pile, position.moved_cards(move)[0])
    return not pile, -len(position.movable(move.target)) * joins


def goes_up(move: Move) -> bool:
    return move.target.kind in (FOUNDATION, SEQUENCE)


def sendable_runs(position: Position, moves: Sequence[Move]) -> list[Move]:
    """Those of the moves that send a finished run up without losing the game."""
    runs = (move for move in moves if move.target.kind == SEQUENCE)
    return [move for move in runs if not sends_losing_run(position, move)]


def pointless(position: Position, move: Move) -> bool:
    """A whole pile from one space to another."""
    if move.source.kind != TABLEAU or move.target.kind != TABLEAU:
        return False
    whole = position.tableau[move.source.slot] == ((), position.moved_cards(move))
    return whole and not position.face_up(move.target)
