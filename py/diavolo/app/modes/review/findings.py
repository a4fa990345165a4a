"""All that is known about the game under review, and the words that sum it up."""

from __future__ import annotations

from functools import reduce

from diavolo.app.modes.review.annotations import Annotation, annotations_of, rows_dealt_early
from diavolo.app.modes.review.turning_point import TurningPointSearch
from diavolo.app.narration import two_sentences
from diavolo.app.session.dead_end_check import SlicedWork
from diavolo.app.session.verdicts import LOST, UNKNOWN
from diavolo.coach.review import HABITS, Review, study
from diavolo.core import Game
from diavolo.words import Message, Sayable

_SEARCHING = Message("notices.reviewing")


class Findings:
    """The coach's findings come first, and the solver's follow."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.turning_point = TurningPointSearch(game)
        self.review: Review | None = None
        self._advice: list[Annotation] = []

    def ask_coach(self) -> SlicedWork:
        review = yield from study(self.game)
        self._advice = yield from rows_dealt_early(self.game)
        self.review = review

    @property
    def are_complete(self) -> bool:
        return self.review is not None and self.turning_point.done

    @property
    def annotations(self) -> list[Annotation]:
        return annotations_of(self.review, self.turning_point, self._advice) if self.review else []

    def annotation_at(self, number: int) -> Annotation | None:
        return next((each for each in self.annotations if each.flag.at == number), None)

    def is_lost_at(self, number: int) -> bool:
        return self.turning_point.verdict(number) == LOST

    @property
    def chances(self) -> list[float]:
        return self.review.chances if self.review else []

    @property
    def costliest_habit(self) -> str | None:
        return self.review.costliest_habit if self.review else None

    def summary_title(self) -> Message:
        if self.review is None or self.review.accuracy is None:
            return Message("notices.review")
        return Message("review.accuracy", accuracy=self.review.accuracy)

    def summary(self) -> Sayable:
        """What cost most, and then how the game was decided."""
        if self.review is None:
            return _SEARCHING
        sentences: list[Sayable] = []
        if habit := self.costliest_habit:
            sentences.append(Message("review.cost_most", habit=habit))
        elif self._advice:
            sentences.append(Message("review.early_deals", count=len(self._advice)))
        elif self.chances and self.game.move_count:
            sentences.append(Message("review.no_mistakes"))
        is_unfinished = self.review.accuracy is not None and not self.review.was_played_out
        if is_unfinished and self.turning_point.done and not self.turning_point.losing_move:
            sentences.append(Message("review.unfinished"))
        else:
            sentences.append(self._outcome())
        return reduce(two_sentences, sentences)

    def conclusion(self) -> Sayable:
        habit = self.costliest_habit
        return Message(HABITS[habit]) if habit else self._outcome()

    def _outcome(self) -> Message:
        search = self.turning_point
        if not search.done:
            return _SEARCHING
        if self.game.won:
            return Message("review.won", count=self.game.move_count)
        if search.losing_move:
            return Message("review.lost_by_move", number=search.first_lost)
        if search.first_lost == 0:
            return Message("notices.never_winnable")
        if search.win_was_lost:
            number = search.last_winnable
            return Message("review.winnable_until", number=number, next=number + 1)
        if search.last_winnable < 0:
            return Message("notices.none_known")
        return Message("review.still_winnable")

    def title_at(self, number: int) -> Message:
        if not self.chances:
            return Message("notices.review_at", number=number)
        is_lost = self.is_lost_at(number)
        percent = max(round(100 * self.chances[number]), int(not is_lost))
        return Message("notices.review_chance", number=number, percent=percent)

    def text_at(self, number: int) -> Message:
        search = self.turning_point
        if not (self.review and (search.done or self.chances)):
            return _SEARCHING
        if search.first_lost == 0:
            return Message("notices.never_winnable")
        if number == search.last_move_number == search.last_winnable:
            return Message("notices.review_never_slipped")
        if search.verdict(number) == UNKNOWN and not search.done:
            return Message("notices.review_graph")
        if self.is_lost_at(number) and self.chances and round(100 * self.chances[number]):
            return Message("review.lost_unseen")
        return Message("notices.review_verdict", verdict=search.verdict(number))
