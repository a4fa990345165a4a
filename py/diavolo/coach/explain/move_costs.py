"""Say what is wrong with a move that the coach rejects.

The coach finds the cards whose share of the score the move lowers most, and then looks for a harm
to one of them that the player can see. The score belongs to the normalised table, but the sentence
must be true of the real one. So the score only picks the card, and the real table gives the fact.
"""

from __future__ import annotations

from diavolo.coach import reasons
from diavolo.coach.explain.player_terms import kind_from_number, needs_place_reason
from diavolo.coach.model.card_numbers import (
    CHILD_OF,
    EMPTY_PILE,
    FIRST_KING,
    KIND_OF,
    NUMBERS_PER_RANK,
    PARENT_OF,
    SUIT_BIT,
)
from diavolo.coach.model.counts import FROM_TALON, UNSEEN_COPY, IrreversibleStep, TableCounts
from diavolo.coach.model.visible_table import VisibleTable
from diavolo.coach.reasons import Reason
from diavolo.core import Move
from diavolo.core.cards import KING
from diavolo.core.moves import SEQUENCE, TABLEAU, Place

_MAX_CARDS_CHECKED_FOR_HARM = (
    3  # any other card affected the choice too little to be given as its reason
)


def visible_cost(
    visible: VisibleTable, move: Move, step: IrreversibleStep, score_changes: dict[int, int]
) -> Reason | None:
    """A visible harm to one of the cards whose score falls most, or None if there is none."""
    for harmed in sorted(score_changes, key=score_changes.__getitem__)[
        :_MAX_CARDS_CHECKED_FOR_HARM
    ]:
        if score_changes[harmed] < 0 and (cost := _harm_to_card(visible, move, step, harmed)):
            return cost
    return None


def useless_space_reason(visible: VisibleTable, step: IrreversibleStep) -> Reason | None:
    """A reason if the step would empty a pile that no king needs yet, and otherwise None."""
    if not visible.counts.empties_pile(step):
        return None
    place = Place(TABLEAU, step.source)
    if visible.counts.exposed_by_kind[EMPTY_PILE]:
        return reasons.AnotherPileAlreadyEmpty(place, visible.best_pile_for(FIRST_KING))
    if any(card >= FIRST_KING for card in _cards_waiting_to_move(visible.counts, step)):
        return None
    return reasons.NoKingReadyForSpace(place)


def _harm_to_card(
    visible: VisibleTable, move: Move, step: IrreversibleStep, harmed: int
) -> Reason | None:
    table, kind, goes_down = visible.counts, KIND_OF[harmed], step.destination == TABLEAU
    if step.destination == SEQUENCE:
        in_run = harmed in map(visible.card_number, visible.position.moved_cards(move))
        needed = in_run and _count_foundations_needing_card(table, harmed)
        return reasons.RunTakesCardFoundationNeeds(kind_from_number(harmed)) if needed else None
    if harmed >= FIRST_KING and (cost := useless_space_reason(visible, step)):
        return cost
    if goes_down and (cost := _cost_of_taking_place(table, move, step, kind)):
        return cost
    # In a game without runs to build, other harms matter less than seeing the whole stock first.
    if not table.rules.sequences:
        return None
    if goes_down:
        return _cost_of_going_down(visible, move, step, kind)
    return _cost_of_going_up(visible, step, harmed)


def _cost_of_taking_place(
    table: TableCounts, move: Move, step: IrreversibleStep, harmed: int
) -> Reason | None:
    parent = PARENT_OF[step.card]
    rival = KIND_OF[step.card] if harmed == parent else harmed
    is_only_place = PARENT_OF[rival] == parent and table.exposed_by_kind[parent] == 1
    if not (is_only_place and _has_unseen_copy(table, rival)):
        return None
    if parent == EMPTY_PILE:
        return reasons.FillsOnlyEmptyPile()
    return reasons.TakesAnotherCardsOnlyPlace(kind_from_number(rival), move.target)


def _cost_of_going_down(
    visible: VisibleTable, move: Move, step: IrreversibleStep, harmed: int
) -> Reason | None:
    table, kind, parent = visible.counts, KIND_OF[step.card], PARENT_OF[step.card]
    if harmed == kind and step.source == FROM_TALON:
        enough = 0 < _count_runs_needing_kind(table, kind) <= _count_on_tableau(visible, kind)
        if enough and _count_foundations_needing_card(table, kind):
            return reasons.RunsHaveEnoughCopies(kind_from_number(kind))
    if harmed == parent:
        covered = visible.position.face_up(move.target)[-1]
        if table.foundation_takes(visible.card_number(covered)):
            return reasons.CoversCardGoingUp(covered)
        if table.exposed_by_kind[parent] == 1 and _count_foundations_needing_card(table, parent):
            return reasons.CoversOnlyExposedCopy(kind_from_number(parent))
    waiting = (KIND_OF[card] for card in _cards_waiting_to_move(table, step))
    if harmed == CHILD_OF[kind] and harmed not in waiting:
        return reasons.NoCardNeedsItAsPlace(kind_from_number(harmed))
    return None


def _cost_of_going_up(visible: VisibleTable, step: IrreversibleStep, harmed: int) -> Reason | None:
    table, card = visible.counts, step.card
    if KIND_OF[harmed] == CHILD_OF[card]:
        # Drawing buries the waste's card, so that card would be no place for anything either way.
        return None if step.source == FROM_TALON else needs_place_reason(table, KIND_OF[harmed])
    if harmed == card:
        return _cost_to_other_copies(visible, step)
    if harmed > card and (harmed - card) % NUMBERS_PER_RANK == 0:
        successor = card + NUMBERS_PER_RANK
        waiting = successor in _cards_waiting_to_move(table, step)
        if not (waiting or _count_on_tableau(visible, KIND_OF[successor])):
            return reasons.NoCardReadyToGoUpNext(kind_from_number(successor))
    return None


def _cost_to_other_copies(visible: VisibleTable, step: IrreversibleStep) -> Reason | None:
    """Half the copies of a card must go up and half into runs, so sending one limits the others."""
    table, card, from_talon = visible.counts, step.card, step.source == FROM_TALON
    kind, others = kind_from_number(card), table.copies_of_kind_to_come(card) - from_talon
    foundations_ready = table.on_foundations[card - NUMBERS_PER_RANK] - table.on_foundations[card]
    if _has_unseen_copy(table, card) and foundations_ready == 1:
        return reasons.TakesAnotherCopysOnlyFoundation(kind)
    if _count_runs_needing_kind(table, card) and _count_on_tableau(visible, card) == (
        not from_talon
    ):
        return reasons.RunNeedsThisCard(kind)
    crowded = others >= _count_foundations_needing_card(table, card) == 2
    return reasons.OnlyTwoCopiesCanGoUp(kind, others) if crowded else None


def _has_unseen_copy(table: TableCounts, kind: int) -> bool:
    return any(table.unplayed_copies[card] >= UNSEEN_COPY for card in (kind, kind + SUIT_BIT))


def _cards_waiting_to_move(table: TableCounts, step: IrreversibleStep) -> list[int]:
    """The bases of the piles, and the card that would be on top of the waste after the step."""
    waste = table.talon[: table.waste_size - (step.source == FROM_TALON)]
    return [*table.bases, *waste[-1:]]


def _count_on_tableau(visible: VisibleTable, kind: int) -> int:
    """How many cards of the kind are face up on the tableau."""
    piles = visible.knowledge.face_up
    return sum(KIND_OF[visible.card_number(card)] == kind for cards in piles for card in cards)


def _count_foundations_needing_card(table: TableCounts, card: int) -> int:
    """How many foundations still lack the card."""
    return table.on_foundations[card % NUMBERS_PER_RANK] - table.on_foundations[card]


def _count_runs_needing_kind(table: TableCounts, kind: int) -> int:
    """How many of the runs that must still be sent contain a card of the kind."""
    return (
        table.rules.sequences // 2 - table.runs_sent[(kind + KING - kind // NUMBERS_PER_RANK) % 2]
    )
