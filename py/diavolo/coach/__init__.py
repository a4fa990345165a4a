"""Advice from what the player has seen, and nothing else."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.coach.counter import Count, count_cards
from diavolo.coach.grades import GRADES, graded_deals
from diavolo.coach.knowledge import Knowledge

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
    """The search loads with the first hint, so the counter and the grades don't slow the boot."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from diavolo.coach import hints

    return getattr(hints, name)
