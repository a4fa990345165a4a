"""Which rule an illegal move breaks. `Position` alone decides that it is illegal."""

from __future__ import annotations

from typing import Protocol

from diavolo.core import refusals
from diavolo.core.cards import ACE, KING, Card, Cards, Kind, Order, Rank
from diavolo.core.games import Rules
from diavolo.core.moves import (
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

# For each order of a run: why other cards don't move together, and what a finished run is.
_RUN_RULES: dict[Order, tuple[Refusal, Refusal]] = {
    "alternate": (refusals.OutOfOrder(), refusals.OnlyRun()),
    "suit": (refusals.NotOneSuit(), refusals.OnlySuitRun()),
    "any": (refusals.NotDescending(), refusals.OnlyWholeRun()),
}


class InView(Protocol):
    """As much of a `Position` as a refusal may speak of: no hidden card."""

    @property
    def rules(self) -> Rules: ...
    def places(self) -> tuple[Place, ...]: ...
    def face_up(self, place: Place) -> Cards: ...
    def face_down(self, place: Place) -> int: ...
    def movable(self, place: Place) -> Cards: ...
    def space_to_fill(self) -> Place | None: ...


def why_illegal(position: InView, move: Move) -> Refusal:
    if move == DRAW:
        space = position.space_to_fill() if position.face_down(STOCK) else None
        return refusals.SpaceBeforeDeal(space) if space else refusals.StockEmpty()
    if move == REDEAL:
        return _why_no_redeal(position)
    for place in (move.source, move.target):
        if place not in position.places():
            return refusals.NoSuchPlace(place)
    count = 1
    run = position.movable(move.source)
    if move.target.kind == TABLEAU and run:
        # Speak of the card that comes closest to fitting.
        pile = position.face_up(move.target)
        count = (pile[-1].rank if pile else KING + 1) - run[-1].rank
        count = count if 0 < count <= len(run) else len(run)
    return why_not_carried(position, move.source, move.size or count, move.target)


def why_stuck(position: InView, source: Place, count: int) -> Refusal | None:
    """Why the top `count` cards of a place can't be picked up; None if they can."""
    if 0 < count <= len(position.movable(source)):
        return None
    if source == STOCK:
        return refusals.NotDrawn()
    if not position.face_up(source):
        return refusals.NoCard(source)
    if count > len(position.face_up(source)):
        return refusals.FaceDown()
    if source.kind == SEQUENCE:
        return refusals.RunStays()
    if source.kind == TABLEAU:
        return _RUN_RULES[position.rules.runs][0]
    if source.kind == FOUNDATION and not position.rules.take_back:
        return refusals.NoTakingBack()
    return refusals.OnlyTopCard(source)


def why_not_carried(position: InView, source: Place, count: int, target: Place) -> Refusal:
    """Why the top `count` cards of one place can't be put on another."""
    if stuck := why_stuck(position, source, count):
        return stuck
    card, pile = position.face_up(source)[-count], position.face_up(target)
    if source == target:
        return refusals.SamePile()
    if target in (STOCK, WASTE):
        return refusals.TakesNoCards(target)
    if target.kind == TABLEAU:
        return _why_not_built(position.rules, card, pile[-1]) if pile else refusals.OnlyKing()
    if source.kind == FOUNDATION:
        return refusals.BetweenFoundations()
    if target.kind == SEQUENCE:
        return refusals.SequenceTaken() if pile else what_a_run_is(position.rules)
    if count > 1:
        return refusals.OneAtATime()
    return why_not_up(position.rules, pile, card)


def what_a_run_is(rules: Rules) -> Refusal:
    """Why an empty sequence foundation refuses anything else."""
    return _RUN_RULES[rules.runs][1]


def goes_on(rules: Rules, card: Card) -> Card | Kind | Rank:
    """What a card below a king can be put on in the tableau."""
    if rules.builds == "alternate":
        return Kind(not card.red, card.rank + 1)
    return Rank(card.rank + 1) if rules.builds == "any" else Card.of(card.rank + 1, card.suit)


def why_not_up(rules: Rules, foundation: Cards, card: Card) -> Refusal:
    if len(foundation) == KING:
        return refusals.FoundationComplete()
    if not foundation:
        return refusals.PairTaken(card) if card.rank == ACE else refusals.OnlyAce()
    top = foundation[-1]
    cards = card, top, Card.of(top.rank + 1, top.suit)
    return refusals.WrongCardUp(*map(rules.told_apart, cards))


def _why_not_built(rules: Rules, card: Card, top: Card) -> Refusal:
    if top.rank == ACE:
        return refusals.NothingOnAce()
    if card.rank == KING:
        return refusals.KingNeedsSpace()
    needs = goes_on(rules, card)
    if isinstance(needs, Kind):
        return refusals.WrongCard(card, top, needs)
    return refusals.WrongRankOrSuit(card, top, needs)


def _why_no_redeal(position: InView) -> Refusal:
    if position.rules.redeals == 0:
        return refusals.NeverRedeals()
    if position.face_down(STOCK):
        return refusals.StockNotEmpty()
    return refusals.NoRedealsLeft() if position.face_up(WASTE) else refusals.WasteEmpty()
