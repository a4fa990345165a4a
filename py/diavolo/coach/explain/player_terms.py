"""Convert the search's numbers for cards and steps into facts that a sentence can name."""

from __future__ import annotations

from typing import NamedTuple

from diavolo.coach import plans
from diavolo.coach.model.card_numbers import NUMBERS_PER_RANK, card_from_number
from diavolo.coach.model.counts import FROM_RUN, StepSequence, TableCounts
from diavolo.coach.model.visible_table import VisibleTable
from diavolo.coach.plans import Plan, PlanStep
from diavolo.coach.reasons import LowerCardMayNeedPlace, Reason
from diavolo.core import Move, Position, Rules
from diavolo.core.cards import Card, RankAndColour
from diavolo.core.moves import SEQUENCE, TABLEAU, Place


class Explanation(NamedTuple):
    reason: Reason
    alternative: Move | None = None  # the move that the reason compares this one with
    alternative_postponed: bool = False  # true if that move is not bad, but not needed yet


def kind_from_number(card: int) -> RankAndColour:
    return card_from_number(card).kind


def describe_card(rules: Rules, card: Card) -> tuple[Card | RankAndColour, bool]:
    """The card, or only its kind if suits don't matter, and whether it is unique in the pack."""
    return rules.card_or_kind(card), rules.decks == 1 and not rules.by_colour


def needs_place_reason(table: TableCounts, kind: int) -> LowerCardMayNeedPlace | None:
    """The reason that cards of this kind may need a place, or None if none is still to come."""
    count = table.copies_of_kind_to_come(kind) if kind >= NUMBERS_PER_RANK else 0
    return LowerCardMayNeedPlace(count, kind_from_number(kind)) if count else None


def describe_plan(visible: VisibleTable, steps: StepSequence) -> Plan:
    table, described = visible.counts, list[PlanStep]()
    original_indexes = list(range(len(table.talon)))  # of the cards still in the talon
    for step in steps:
        place = Place(TABLEAU, step.source) if step.source >= 0 else None
        turns = place if table.turns_card(step) else None
        fields = *describe_card(table.rules, card_from_number(step.card)), step.destination, turns
        if step.destination == SEQUENCE:
            described.append(plans.SendFinishedRun(*fields, place))
        elif place:
            described.append(plans.PlayPileBase(*fields, place))
        elif step.source == FROM_RUN:
            described.append(plans.SendUpCardFromRun(*fields))
        elif original_indexes.pop(step.talon_index) < table.waste_size:
            described.append(plans.PlayFromWaste(*fields))
        else:
            described.append(plans.PlayFromStock(*fields))
    return tuple(described)


def describe_finish(position: Position, moves: list[Move]) -> Plan:
    described = list[PlanStep]()
    for move in moves:
        fields = (
            *describe_card(position.rules, position.moved_cards(move)[0]),
            move.target.kind,
            None,
        )
        step = plans.SendFinishedRun if move.target.kind == SEQUENCE else plans.PlayPileBase
        described.append(step(*fields, move.source))
        position = position.play(move)
    return tuple(described)
