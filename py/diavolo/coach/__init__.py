"""Hints and plans that use only the cards that the player has seen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.coach.card_counter import Count, count_cards
from diavolo.coach.knowledge import Knowledge
from diavolo.deal_lists.grades import GRADES, graded_deals

if TYPE_CHECKING:
    from diavolo.coach.advice import Advice, PlannedHint
    from diavolo.coach.hints import Hint, advise, follow, hint, plan, planning

__all__ = [
    "GRADES",
    "Advice",
    "Count",
    "Hint",
    "Knowledge",
    "PlannedHint",
    "advise",
    "count_cards",
    "follow",
    "graded_deals",
    "hint",
    "plan",
    "planning",
]


def __getattr__(name: str) -> object:
    """Import the search on first use, so that the card counter loads quickly."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from diavolo.coach import hints

    return getattr(hints, name)
