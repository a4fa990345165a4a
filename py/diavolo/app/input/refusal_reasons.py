"""Explains why a tap or a key leads to no move, when the player has not named a target."""

from __future__ import annotations

from diavolo.app.move_choices import aces_accepted
from diavolo.core import Position, refusals
from diavolo.core.cards import ACE, KING
from diavolo.core.illegal_moves import required_parent, unfinished_run_refusal, why_not_movable
from diavolo.core.moves import FOUNDATION, SEQUENCE, TABLEAU, Place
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


def why_no_move(position: Position, source: Place, size: int) -> Sayable:
    if stuck := why_not_movable(position, source, size):
        return stuck
    card = position.face_up(source)[-size]
    if card.rank == KING:
        settled = source.kind == TABLEAU and size == sum(map(len, position.tableau[source.slot]))
        return Message("table.king_settled" if settled else "table.king_nowhere")
    rules = position.rules
    could_go_up = card.rank == ACE and source.kind != FOUNDATION and not rules.wins_by_runs_only
    key = "table.ace_nowhere" if could_go_up else "table.nowhere"
    return Message(key, card=rules.card_or_kind(card), needs=required_parent(rules, card))


def places_at_fault(position: Position, refusal: refusals.Refusal) -> list[Place]:
    """The places to highlight, if the refusal is about other places than the one pressed."""
    if not isinstance(refusal, refusals.SpaceBeforeDeal):
        return []
    return [Place(TABLEAU, slot) for slot, pile in enumerate(position.tableau) if not pile.up]
