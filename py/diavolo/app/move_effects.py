"""Short labels for what a move would do, such as "turns a card". They use only the visible
cards."""

from __future__ import annotations

from collections.abc import Sequence

from diavolo.core import Card, Move, Position
from diavolo.core.cards import KING
from diavolo.core.move_lookup import foundation_for, piles_accepting
from diavolo.core.moves import CELL, FOUNDATION, SEQUENCE, TABLEAU, WASTE, Place
from diavolo.words import Message


def effects(position: Position, moves: Sequence[Move]) -> dict[Place, Message]:
    """A label for the target of each move. All the moves must start from the same place.

    If every move would have the same effect on that place, the effect is shown there once. Shown at
    only some targets, it would look like a difference between them. The free cells are all alike,
    so only the first gets a label.
    """
    cell_moves = [move for move in moves if move.target.kind == CELL]
    moves = [move for move in moves if move not in cell_moves] + cell_moves[:1]
    behind = [_effect_at_source(position, move) for move in moves]
    shared = len(behind) > 1 and len(set(behind)) == 1
    told = {
        move.target: _effect_at_target(position, move, None if shared else key)
        for move, key in zip(moves, behind, strict=True)
    }
    if shared and behind[0]:
        told[moves[0].source] = Message(behind[0])
    return told


def _effect_at_source(position: Position, move: Move) -> str | None:
    if move.source.kind == CELL:
        return "effects.frees_cell"
    if move.source.kind != TABLEAU or position.moved_cards(move) != position.face_up(move.source):
        return None
    return "effects.turns" if position.face_down_count(move.source) else "effects.leaves_space"


def _effect_at_target(position: Position, move: Move, behind: str | None) -> Message:
    target, cards = move.target, position.moved_cards(move)
    if target.kind == SEQUENCE:
        return Message("effects.sends_run")
    if target.kind == CELL:
        return Message(behind or "effects.fills_cell")
    up = target.kind == FOUNDATION
    pile = position.face_up(target)
    if pile and not up and not position.rules.extends_run(pile, cards[0]):
        mixes_suits = position.rules.runs == "suit"
        return Message(behind or ("effects.mixes_suits" if mixes_suits else "effects.not_a_run"))
    length = cards[-1].rank if up else len(position.top_run(target)) + len(cards)
    is_in_order = len(cards) <= len(position.top_run(move.source))
    if length == KING and is_in_order and (up or pile):
        return Message("effects.finishes_pile" if up else "effects.finishes_run")
    if behind:
        return Message(behind)
    if follower := _card_that_could_follow(position, move):
        return Message("effects.can_follow", rank=Message("effects.index", rank=follower.rank))
    if not pile:
        return Message("effects.starts_pile" if up else "effects.fills_space")
    if up:
        return Message("effects.builds_to", rank=Message("effects.index", rank=length))
    if not is_in_order:
        return Message("effects.moves_cards", count=len(cards))
    return Message("effects.run_of", count=length)


def _card_that_could_follow(position: Position, move: Move) -> Card | None:
    """A visible card that could be played on the moved cards, and has no such move now."""
    target, cards = move.target, position.moved_cards(move)
    after = position.play(move)
    uncovers = move.source == WASTE or cards == position.face_up(move.source)
    left_out = (target, move.source) if uncovers else (target,)
    for place in position.places():
        if place.kind not in (TABLEAU, CELL, WASTE.kind) or place in left_out:
            continue
        if not (run := after.movable(place)):
            continue
        if target.kind == FOUNDATION:
            if after.foundation_takes(target.slot, run[-1]) and not foundation_for(
                position, run[-1]
            ):
                return run[-1]
        elif position.rules.takes(cards, run[0]) and not piles_accepting(position, run[0]):
            return run[0] if after.carrying(place, len(run), target) else None
    return None
