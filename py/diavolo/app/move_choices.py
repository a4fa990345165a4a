"""Questions about the legal moves that both the input and the view ask."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from diavolo.core import Move, Position, Rules
from diavolo.core.cards import ACE, DECK, RankAndColour
from diavolo.core.endgame import sends_losing_run
from diavolo.core.move_lookup import piles_accepting
from diavolo.core.moves import CELL, FOUNDATION, SEQUENCE, TABLEAU, Place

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


def tap_preference(position: Position, move: Move) -> tuple[bool, int, bool, int]:
    """A sort key that puts first the move that a tap means.

    The best target is the longest run that the cards would join. Next comes a card that they would
    only lie on, and last an empty pile. Of equal piles it is the next one to the right, so that
    repeated taps visit them all.
    """
    rules, source, target = position.rules, move.source, move.target
    if target.kind != TABLEAU:
        return False, 0, False, target.slot
    pile = position.face_up(target)
    # Where colours alternate, the two cards that take a card are as good as each other.
    joins = rules.runs != "alternate" and rules.extends_run(pile, position.moved_cards(move)[0])
    is_to_the_left = source.kind == TABLEAU and target.slot < source.slot
    return not pile, -len(position.top_run(target)) * joins, is_to_the_left, target.slot


def moves_for_tap(position: Position, source: Place, size: int) -> list[Move]:
    """The moves that a tap may mean. A card goes to a free cell only if it can go nowhere else."""
    moves = moves_from_place(position, source, size)
    useful = [move for move in moves if not is_pointless(position, move)]
    return [move for move in useful if move.target.kind != CELL] or useful


def piles_out_of_reach(position: Position, source: Place, size: int) -> list[Place]:
    """The piles that these cards fit, but that too few free cells and spaces keep them from."""
    if position.rules.carries != "single" or not 1 < size <= len(position.movable(source)):
        return []
    cards = position.face_up(source)
    is_whole_pile = size == position.face_down_count(source) + len(cards)
    return [
        target
        for target in (Place(TABLEAU, slot) for slot in piles_accepting(position, cards[-size]))
        if size > (position.carry_limit(target) or size)
        and (position.face_up(target) or not is_whole_pile)
    ]


def has_run_out_of_reach(position: Position, source: Place) -> bool:
    sizes = range(2, len(position.top_run(source)) + 1)
    return any(piles_out_of_reach(position, source, size) for size in sizes)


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
