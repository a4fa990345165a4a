"""Explains why a tap or a key leads to no move."""

from __future__ import annotations

from diavolo.app.move_choices import aces_accepted, piles_out_of_reach
from diavolo.app.session.selection import SelectedCards
from diavolo.core import Position, refusals
from diavolo.core.cards import ACE, KING
from diavolo.core.illegal_moves import (
    required_parent,
    unfinished_run_refusal,
    why_not_accepted,
    why_not_movable,
)
from diavolo.core.moves import CELL, FOUNDATION, SEQUENCE, TABLEAU, Place
from diavolo.words import Message, Sayable


def what_empty_place_accepts(position: Position, empty: Place) -> Sayable:
    if empty.kind == TABLEAU:
        return (
            refusals.OnlyKingFillsSpace()
            if position.rules.kings_only
            else Message("table.space_takes")
        )
    if empty.kind == SEQUENCE:
        return unfinished_run_refusal(position.rules)
    if empty.kind == CELL:
        return Message("table.cell_takes")
    if empty.kind != FOUNDATION:
        return Message("table.waste_takes")
    ace, *others = aces_accepted(position, empty)
    return (
        refusals.OnlyAceStartsFoundation() if others else Message("table.foundation_takes", ace=ace)
    )


def why_not_to_foundation(position: Position, source: Place, size: int) -> Sayable:
    if stuck := why_not_movable(position, source, size):
        return stuck
    if source.kind == FOUNDATION:
        return refusals.BetweenFoundations()
    if position.rules.wins_by_runs_only:
        return unfinished_run_refusal(position.rules)
    if size > 1:
        return refusals.OneAtATime()
    return Message("table.not_up", card=position.rules.card_or_kind(position.face_up(source)[-1]))


def why_not_put_down(position: Position, selected: SelectedCards, target: Place) -> Sayable:
    source, size = selected.source, selected.size
    for each in _sizes(position, source) if selected.may_mean_more else ():
        if target in piles_out_of_reach(position, source, each):
            return why_not_accepted(position, source, each, target)
    return why_not_accepted(position, source, size, target)


def why_no_move(position: Position, source: Place, size: int | None) -> Sayable:
    """With no size, it explains why no card of the place can move."""
    for each in [size] if size else _sizes(position, source):
        if targets := piles_out_of_reach(position, source, each):
            # More cards can move onto a card than into a space.
            nearest = max(targets, key=lambda target: bool(position.face_up(target)))
            return why_not_accepted(position, source, each, nearest)
    return _why_cards_fit_nowhere(position, source, size or 1)


def _sizes(position: Position, source: Place) -> range:
    return range(1, len(position.movable(source)) + 1)


def _why_cards_fit_nowhere(position: Position, source: Place, size: int) -> Sayable:
    if stuck := why_not_movable(position, source, size):
        return stuck
    card = position.face_up(source)[-size]
    if card.rank == KING:
        settled = source.kind == TABLEAU and size == sum(map(len, position.tableau[source.slot]))
        return Message("table.king_settled" if settled else "table.king_nowhere")
    rules = position.rules
    could_go_up = card.rank == ACE and source.kind != FOUNDATION and not rules.wins_by_runs_only
    could_use_cell = rules.cells and size == 1 and source.kind not in (CELL, FOUNDATION)
    key = "table.nowhere_no_cell" if could_use_cell else "table.nowhere"
    key = "table.ace_nowhere" if could_go_up and size == 1 else key
    return Message(key, card=rules.card_or_kind(card), needs=required_parent(rules, card))


def places_at_fault(position: Position, refusal: refusals.Refusal) -> list[Place]:
    """The places to highlight, if the refusal is about other places than the one pressed."""
    if not isinstance(refusal, refusals.SpaceBeforeDeal):
        return []
    return [Place(TABLEAU, slot) for slot, pile in enumerate(position.tableau) if not pile.up]
