"""Explain which rule an illegal move breaks. Only `Position` decides whether a move is legal."""

from __future__ import annotations

from typing import Protocol

from diavolo.core import refusals
from diavolo.core.cards import ACE, KING, BuildOrder, Card, Cards, Rank, RankAndColour
from diavolo.core.moves import (
    CELL,
    DRAW,
    FOUNDATION,
    REDEAL,
    SEQUENCE,
    STOCK,
    TABLEAU,
    WASTE,
    Move,
    Place,
)
from diavolo.core.refusals import Refusal
from diavolo.core.rules import Rules

# For each order of a run, two refusals: of cards that don't move together, and of a run that is not
# finished.
_REFUSALS_BY_RUN_ORDER: dict[BuildOrder, tuple[Refusal, Refusal]] = {
    "alternate": (refusals.NotAlternatingRun(), refusals.OnlyFinishedAlternatingRun()),
    "suit": (refusals.NotOneSuit(), refusals.OnlyFinishedSuitRun()),
    "any": (refusals.NotDescending(), refusals.OnlyFinishedRun()),
}


class VisiblePosition(Protocol):
    """The parts of a `Position` that a refusal may mention. They include no hidden card."""

    @property
    def rules(self) -> Rules: ...
    def places(self) -> tuple[Place, ...]: ...
    def face_up(self, place: Place) -> Cards: ...
    def face_down_count(self, place: Place) -> int: ...
    def movable(self, place: Place) -> Cards: ...
    def carry_limit(self, target: Place) -> int | None: ...
    def space_to_fill(self) -> Place | None: ...


def why_illegal(position: VisiblePosition, move: Move) -> Refusal:
    if move in (DRAW, REDEAL) and not position.rules.has_stock:
        return refusals.NoSuchPlace(STOCK)
    if move == DRAW:
        space = position.space_to_fill() if position.face_down_count(STOCK) else None
        return refusals.SpaceBeforeDeal(space) if space else refusals.StockEmpty()
    if move == REDEAL:
        return _why_no_redeal(position)
    for place in (move.source, move.target):
        if place not in position.places():
            return refusals.NoSuchPlace(place)
    count = 1
    run = position.movable(move.source)
    if move.target.kind == TABLEAU and run:
        # Explain the refusal for the card of the run that comes closest to fitting.
        pile = position.face_up(move.target)
        rank = pile[-1].rank - 1 if pile else KING
        count = next((len(run) - at for at, card in enumerate(run) if card.rank == rank), len(run))
    return why_not_accepted(position, move.source, move.card_count or count, move.target)


def why_not_movable(position: VisiblePosition, source: Place, count: int) -> Refusal | None:
    """Why the top `count` cards of a place can't be picked up; None if they can."""
    if 0 < count <= len(position.movable(source)):
        return None
    if source == STOCK:
        return refusals.StockCardNotDrawn()
    if not position.face_up(source):
        return refusals.SourceIsEmpty(source)
    if count > len(position.face_up(source)):
        return refusals.FaceDown()
    if source.kind == SEQUENCE:
        return refusals.SentRunCannotReturn()
    if source.kind == TABLEAU:
        return _REFUSALS_BY_RUN_ORDER[position.rules.runs][0]
    if source.kind == FOUNDATION and not position.rules.take_back:
        return refusals.NoTakingBack()
    return refusals.OnlyTopCardMoves(source)


def why_not_accepted(
    position: VisiblePosition, source: Place, count: int, target: Place
) -> Refusal:
    """Why the top `count` cards of one place can't be put on another."""
    if stuck := why_not_movable(position, source, count):
        return stuck
    card, pile = position.face_up(source)[-count], position.face_up(target)
    if source == target:
        return refusals.SamePile()
    if target in (STOCK, WASTE):
        return refusals.TakesNoCards(target)
    if target.kind == CELL:
        return _why_cell_refuses(source)
    if target.kind == TABLEAU:
        limit = position.carry_limit(target)
        if limit and count > limit and position.rules.takes(pile, card):
            refusal = (
                refusals.TooFewCellsAndSpaces if position.rules.cells else refusals.TooFewSpaces
            )
            return refusal(count, limit)
        return (
            _why_tableau_pile_refuses(position.rules, card, pile[-1])
            if pile
            else refusals.OnlyKingFillsSpace()
        )
    if source.kind == FOUNDATION:
        return refusals.BetweenFoundations()
    if target.kind == SEQUENCE:
        return (
            refusals.SequenceFoundationOccupied()
            if pile
            else unfinished_run_refusal(position.rules)
        )
    if count > 1:
        return refusals.OneAtATime()
    return why_foundation_refuses(position.rules, pile, card)


def unfinished_run_refusal(rules: Rules) -> Refusal:
    """The refusal that says that a sequence foundation accepts only a finished run."""
    return _REFUSALS_BY_RUN_ORDER[rules.runs][1]


def required_parent(rules: Rules, card: Card) -> Card | RankAndColour | Rank:
    """What a card can be put on in the tableau. The card must not be a king."""
    if rules.builds == "alternate":
        return RankAndColour(not card.red, card.rank + 1)
    return Rank(card.rank + 1) if rules.builds == "any" else Card.of(card.rank + 1, card.suit)


def why_foundation_refuses(rules: Rules, foundation: Cards, card: Card) -> Refusal:
    if len(foundation) == KING:
        return refusals.FoundationComplete()
    if not foundation:
        return (
            refusals.FoundationPairAlreadyHasColour(card)
            if card.rank == ACE
            else refusals.OnlyAceStartsFoundation()
        )
    top = foundation[-1]
    cards = card, top, Card.of(top.rank + 1, top.suit)
    return refusals.WrongFoundationCard(*map(rules.card_or_kind, cards))


def _why_tableau_pile_refuses(rules: Rules, card: Card, top: Card) -> Refusal:
    if top.rank == ACE:
        return refusals.NothingOnAce()
    if card.rank == KING:
        return refusals.KingNeedsSpace()
    needs = required_parent(rules, card)
    if isinstance(needs, RankAndColour):
        return refusals.WrongCard(card, top, needs)
    return refusals.WrongRankOrSuit(card, top, needs)


def _why_cell_refuses(source: Place) -> Refusal:
    if source.kind == CELL:
        return refusals.BetweenCells()
    return refusals.FoundationToCell() if source.kind == FOUNDATION else refusals.CellHoldsOneCard()


def _why_no_redeal(position: VisiblePosition) -> Refusal:
    if position.rules.redeals == 0:
        return refusals.NeverRedeals()
    if position.face_down_count(STOCK):
        return refusals.StockNotEmpty()
    return refusals.NoRedealsLeft() if position.face_up(WASTE) else refusals.WasteEmpty()
