"""A plan in the player's terms: which cards to play, in order, and what that gains.

A plan lists only steps, which are the moves that can't be reversed. Drawing, splitting a run and
moving cards to or from the foundations only prepare for a step.
"""

from __future__ import annotations

from diavolo.core.cards import Card, RankAndColour
from diavolo.core.moves import Place
from diavolo.words import Fact


class PlanStep(Fact):
    card: (
        Card | RankAndColour
    )  # only the rank and colour where suits don't matter; for a run, its king
    unique: bool  # true if the pack has no other copy of the card
    # This is TABLEAU, FOUNDATION or SEQUENCE. If cards can be taken back, a later hint may swap the
    # first two.
    to: str
    turns: Place | None  # the pile in which the step turns a card, if it does


class PlayFromWaste(PlanStep, key="coach.from_waste"): ...


class PlayFromStock(PlanStep, key="coach.from_stock"): ...


class PlayPileBase(PlanStep, key="coach.from_pile"):
    place: Place


class SendUpCardFromRun(PlanStep, key="coach.from_tableau"):
    """Send up any copy of the card that lies on its parent, or a king that lies in a space."""


class SendFinishedRun(PlanStep, key="coach.finished_run"):
    place: Place | None  # if None, any pile that starts with such a king will do


Plan = tuple[PlanStep, ...]


class StepGoal(Fact):
    """The step that some moves prepare for, and what that step gains."""

    step: PlanStep


class ToTurnCard(StepGoal, key="coach.to_turn"):
    place: Place


class ToEmptyPile(StepGoal, key="coach.to_empty_pile"): ...
