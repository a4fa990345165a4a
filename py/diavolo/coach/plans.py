"""A plan in the player's terms: the cards to be played for good, in order, and what that wins.

Draws, splits of a run and trips to the foundations only make way for a step, so they aren't steps.
"""

from __future__ import annotations

from diavolo.core.cards import Card, Kind
from diavolo.core.moves import Place
from diavolo.words import Fact


class PlanStep(Fact):
    card: Card | Kind  # as much of it as the game tells apart; of a run, the king
    unique: bool  # the pack holds no other
    # TABLEAU, FOUNDATION or SEQUENCE. Where cards come back, a later step may go the other way.
    to: str
    turns: Place | None  # the pile in which it turns a card


class FromWaste(PlanStep, key="coach.from_waste"): ...


class FromStock(PlanStep, key="coach.from_stock"): ...


class FromPile(PlanStep, key="coach.from_pile"):
    place: Place


class FromTableau(PlanStep, key="coach.from_tableau"):
    """Any copy that lies in a run, or a king that lies in a space."""


class FinishedRun(PlanStep, key="coach.finished_run"):
    place: Place | None  # None for whichever pile starts with such a king


Plan = tuple[PlanStep, ...]


class Aim(Fact):
    """The step that some moves make way for, and what taking it wins."""

    step: PlanStep


class ToTurn(Aim, key="coach.to_turn"):
    place: Place


class ToEmptyPile(Aim, key="coach.to_empty_pile"): ...
