"""Review a game, judging each move only by what the player had seen at the time."""

from diavolo.coach.review.game_review import (
    NotableMove,
    RepeatedMistake,
    Review,
    is_as_good_as,
    studied,
    study,
    win_chances,
)
from diavolo.coach.review.reasons import HABITS
from diavolo.coach.review.win_chance import has_win_estimate

__all__ = [
    "HABITS",
    "NotableMove",
    "RepeatedMistake",
    "Review",
    "has_win_estimate",
    "is_as_good_as",
    "studied",
    "study",
    "win_chances",
]
