"""Translate between the search's steps, which know only counts, and moves between real piles.

For example, a step may say only that a red 6 goes from the waste to the tableau. This module finds
a pile that ends in a black 7, and makes the step into a move such as `w-t4`.
"""

from __future__ import annotations

from diavolo.coach.knowledge import Knowledge, face_up_position
from diavolo.coach.model.card_numbers import CHILD_OF, PARENT_OF, card_from_number, card_number
from diavolo.coach.model.counts import FROM_RUN, FROM_TALON, NO_BASE, IrreversibleStep, TableCounts
from diavolo.core import Card, Move
from diavolo.core.cards import KING
from diavolo.core.endgame import certain_finish, sends_losing_run
from diavolo.core.move_lookup import (
    draw_or_redeal,
    move_to_foundation,
    move_to_sequence,
    piles_accepting,
)
from diavolo.core.moves import DRAW, FOUNDATION, SEQUENCE, TABLEAU, WASTE, Place


class VisibleTable:
    """What the player can see, both as a position and as the counts that the search uses."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge, self.counts = knowledge, TableCounts.of(knowledge)
        self.position = face_up_position(knowledge)
        self._runs = [[*map(self.card_number, cards)] for cards in knowledge.face_up]

    def card_number(self, card: Card) -> int:
        return card_number(card, self.knowledge.rules)

    def draw_or_redeal(self) -> Move:
        return DRAW if self.counts.unseen_stock_size else draw_or_redeal(self.position)

    def finishing_moves(self) -> list[Move] | None:
        """The moves that win, if no card is left face down or in the stock or waste."""
        return certain_finish(self.position) if self.counts.finish_is_certain else None

    def move_to_or_from_foundation(self, move: int) -> Move:
        """The real move for a foundation move, or one that first uncovers its card."""
        if move > 0:
            return self._send_up_from(self._piles_holding(move)[0], move)
        tops = [self.card_number(cards[-1]) if cards else 0 for cards in self.knowledge.foundations]
        return Move.between(Place(FOUNDATION, tops.index(-move)), self.best_pile_for(-move))

    def move_for_step(self, step: IrreversibleStep) -> Move:
        """The real move for a step, or one that first shifts part of a run to another pile."""
        source, card, destination, _ = step
        if destination == SEQUENCE:
            return self._build_or_send_run(step)
        if source == FROM_RUN:
            return self.move_to_or_from_foundation(card)
        place = WASTE if source == FROM_TALON else Place(TABLEAU, source)
        if destination == TABLEAU:
            return Move.between(place, self.best_pile_for(card))
        return (
            move_to_foundation(self.position, place)
            if place == WASTE
            else self._send_up_from(source, card)
        )

    def best_pile_for(self, card: int, except_slot: int | None = None) -> Place:
        """Of the piles that take the card, the one with the fewest face-down cards."""
        choices = [
            (self.knowledge.face_down[slot], -len(self._runs[slot]), slot)
            for slot in piles_accepting(self.position, card_from_number(card))
            if slot != except_slot
        ]
        return Place(TABLEAU, min(choices)[-1])

    def step_of(self, move: Move) -> IrreversibleStep | None:
        """The step that a legal move makes, or None if the move can be reversed."""
        cards, (source_kind, slot) = self.position.moved_cards(move), move.source
        if not cards or source_kind == FOUNDATION:
            return None
        card, destination = self.card_number(cards[0]), move.target.kind
        if move.source == WASTE:
            return IrreversibleStep(FROM_TALON, card, destination, len(self.knowledge.waste) - 1)
        if self.counts.bases[slot] == card:
            return IrreversibleStep(slot, card, destination)
        can_return = destination == FOUNDATION and self.counts.rules.take_back
        reversible = destination == TABLEAU or can_return
        return None if reversible else IrreversibleStep(FROM_RUN, card, destination)

    def legal_steps(self) -> list[tuple[Move, IrreversibleStep]]:
        """The legal moves that can't be reversed, except for sending a run that loses the game."""
        position = self.position
        moves = [move for move in position.legal_moves() if not sends_losing_run(position, move)]
        return [(move, step) for move in moves if (step := self.step_of(move))]

    def move_to_other_destination(self, move: Move) -> Move | None:
        """The move of the same card to the tableau instead of a foundation, or the reverse."""
        cards = self.position.moved_cards(move)
        if len(cards) > 1 or move.source.kind == FOUNDATION:
            return None
        card, source = self.card_number(cards[0]), move.source
        if move.target.kind == TABLEAU:
            return (
                move_to_foundation(self.position, source)
                if self.counts.foundation_takes(card)
                else None
            )
        # A king that already lies in a space gains nothing by moving to another.
        in_space = (
            cards[0].rank == KING and source != WASTE and self._pile_has_only_one_card(source)
        )
        if in_space or not self.counts.exposed_by_kind[PARENT_OF[card]]:
            return None
        return Move.between(source, self.best_pile_for(card))

    def _pile_has_only_one_card(self, place: Place) -> bool:
        return self.knowledge.face_down[place.slot] + len(self.position.face_up(place)) == 1

    def _piles_holding(self, card: int) -> list[int]:
        """The piles in which the card lies on its parent, those with fewest cards on it first."""
        bases, runs = self.counts.bases, self._runs
        slots = [slot for slot, run in enumerate(runs) if card in run and bases[slot] != card]
        return sorted(slots, key=lambda slot: -runs[slot][-1])

    def _send_up_from(self, slot: int, card: int) -> Move:
        """Send the card up from that pile or, if it is covered, move the cards that cover it."""
        place = Place(TABLEAU, slot)
        if self._runs[slot][-1] == card:
            return move_to_foundation(self.position, place)
        return Move.between(place, self.best_pile_for(CHILD_OF[card]))

    def _build_or_send_run(self, step: IrreversibleStep) -> Move:
        slot = step.source
        if slot == FROM_RUN:
            bases = self.counts.bases
            slots = [slot for slot in self._piles_holding(step.card) if bases[slot] == NO_BASE]
            slot = max(slots, key=lambda slot: len(self._runs[slot]))
        run, place = self._runs[slot], Place(TABLEAU, slot)
        if len(run) == KING:
            return move_to_sequence(self.position, place)
        return Move.between(Place(TABLEAU, self._piles_holding(CHILD_OF[run[-1]])[-1]), place)
