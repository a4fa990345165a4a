"""The review's comments on single moves: mistakes, bad luck and the best decision."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from typing import Literal, NamedTuple

from diavolo import coach
from diavolo.app import narration
from diavolo.app.modes.review.turning_point import TurningPointSearch
from diavolo.app.session.notices import SliderFlag
from diavolo.app.session.verdicts import LOST, WINNABLE
from diavolo.coach.review import NotableMove, RepeatedMistake, Review
from diavolo.core import Game, Move
from diavolo.core.moves import DRAW
from diavolo.words import Message, Sayable

ADVICE_TONE = "hint"  # for the coach's opinion, where no cost has been measured
_MISTAKE_MEANING = "review.legend_mistake"


class Annotation(NamedTuple):
    flag: SliderFlag
    title: Message
    reason: Sayable
    played: Move | None
    better: Sequence[Move] = ()
    # What showed that `better` is better. The player's own try is judged in the same way.
    evidence: Literal["estimate", "solver", "coach"] = "estimate"


def annotations_of(
    review: Review, turning_point: TurningPointSearch, advice: Sequence[Annotation]
) -> list[Annotation]:
    """At most one for each position, with the costliest mistake first."""
    by_position: dict[int, Annotation] = {}
    for annotation in (*_mistakes(review, turning_point), *_others(review, turning_point), *advice):
        by_position.setdefault(annotation.flag.at, annotation)
    return list(by_position.values())


def _mistakes(review: Review, turning_point: TurningPointSearch) -> Iterator[Annotation]:
    """If the solver proves that a move lost the game, that replaces the coach's comment on it."""
    fatal = _turning_point(turning_point)
    for rank, moment in enumerate(review.mistakes, 1):
        flag = SliderFlag(moment.number, str(rank), LOST, _MISTAKE_MEANING)
        if fatal and fatal.flag.at == moment.number:
            yield fatal._replace(flag=flag)
        else:
            yield _annotation_of(moment, flag, "notices.review_mistake")
    if fatal:
        yield fatal
    yield from map(_repeated_mistake, review.repeated)


def _others(review: Review, turning_point: TurningPointSearch) -> Iterator[Annotation]:
    """Neither luck nor a good choice could change a game that was already lost, so these wait for
    the solver."""
    if not turning_point.done:
        return
    if (luck := review.bad_luck) and turning_point.verdict(luck.number) != LOST:
        # The flag is on the position after the move, where the unlucky card shows.
        flag = SliderFlag(luck.number + 1, "?", "luck", "review.legend_luck")
        yield _annotation_of(luck, flag, "notices.review_luck")._replace(played=None)
    if (best := review.best) and turning_point.verdict(best.number + 1) != LOST:
        flag = SliderFlag(best.number, "★", WINNABLE, "review.legend_best")
        yield _annotation_of(best, flag, "notices.review_best")


def rows_dealt_early(game: Game) -> Generator[None, None, list[Annotation]]:
    """Each time that the player dealt a row while the coach, who sees no more, still had a plan."""
    annotations = []
    for number, move in enumerate(game.moves):
        if move == DRAW and game.rules.deals_rows:
            plan = yield from coach.planning(game.at(number))
            if plan.moves and plan.moves[0] != DRAW:
                flag = SliderFlag(number, "!", ADVICE_TONE, "review.legend_early_deal")
                title = Message("notices.review_early_deal", number=number + 1)
                annotations.append(Annotation(flag, title, plan, DRAW, plan.moves, "coach"))
    return annotations


def _annotation_of(moment: NotableMove, flag: SliderFlag, key: str) -> Annotation:
    points = max(1, round(100 * moment.cost))
    title = Message(key, number=moment.number + 1, rank=flag.sign, points=points)
    return Annotation(flag, title, moment.reason, moment.played, moment.better)


def _repeated_mistake(repeated: RepeatedMistake) -> Annotation:
    moment = repeated.example
    flag = SliderFlag(moment.number, "!", LOST, _MISTAKE_MEANING)
    title = Message("review.repeated_title", number=moment.number + 1, count=repeated.times)
    return Annotation(flag, title, moment.reason, moment.played, moment.better)


def _turning_point(turning_point: TurningPointSearch) -> Annotation | None:
    played, number = turning_point.losing_move, turning_point.last_winnable
    if played is None:
        return None
    position, line = turning_point.game.at(number).position, turning_point.saving_line
    reason = narration.two_sentences(
        Message("notices.review_losing_move", played=narration.move_with_source(position, played)),
        narration.line_message("notices.keeps_win", position, line),
    )
    flag = SliderFlag(number, "×", LOST, "review.legend_turning_point")
    title = Message("notices.review_fatal", number=turning_point.first_lost)
    return Annotation(flag, title, reason, played, line, "solver")
