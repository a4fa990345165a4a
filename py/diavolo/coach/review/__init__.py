"""A game looked back on, from only what the player had seen at each move."""

from diavolo.coach.review.estimate import has_chances
from diavolo.coach.review.reasons import HABITS
from diavolo.coach.review.studying import Moment, Review, chances, studied, study

__all__ = ["HABITS", "Moment", "Review", "chances", "has_chances", "studied", "study"]
