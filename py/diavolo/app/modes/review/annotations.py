"""The review's comments on single moves: mistakes, bad luck and the best decision."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from diavolo import coach
from diavolo.app import narration
from diavolo.app.modes.review.turning_point import TurningPointSearch
from diavolo.app.session.notices import SliderFlag
from diavolo.app.session.verdicts import LOST, WINNABLE
from diavolo.coach.review import NotableMove, Review
from diavolo.core import Game, Move
from diavolo.core.moves import DRAW
from diavolo.words import Message, Sayable

ADVICE_TONE = "hint"  # for the coach's opinion, where no cost has been measured


class Annotation(NamedTuple):
    flag: SliderFlag
    title: Message
    reason: Sayable
    played: Move | None
    better: Sequence[Move] = ()


def annotations_of(
    review: Review, turning_point: TurningPointSearch, advice: Sequence[Annotation]
) -> Iterator[Annotation]:
    """The costliest mistake comes first. If the solver proves that a move lost the game, that
    replaces the coach's comment on the move.
    """
    fatal = _turning_point(turning_point)
    for rank, moment in enumerate(review.mistakes, 1):
        flag = SliderFlag(moment.number, str(rank), LOST)
        if fatal and fatal.flag.at == moment.number:
            yield fatal._replace(flag=flag)
        else:
            yield _annotation_of(moment, flag, "notices.review_mistake")
    taken = {moment.number for moment in review.mistakes}
    if fatal and fatal.flag.at not in taken:
        taken.add(fatal.flag.at)
        yield fatal
    if (luck := review.bad_luck) and luck.number + 1 not in taken:
        taken.add(luck.number + 1)  # the position after the move, where the unlucky card shows
        flag = SliderFlag(luck.number + 1, "?", "luck")
        yield _annotation_of(luck, flag, "notices.review_luck")._replace(played=None)
    if (best := review.best) and best.number not in taken:
        yield _annotation_of(best, SliderFlag(best.number, "★", WINNABLE), "notices.review_best")
    yield from (annotation for annotation in advice if annotation.flag.at not in taken)


def rows_dealt_early(game: Game) -> Generator[None, None, list[Annotation]]:
    """Each time that the player dealt a row while the coach, who sees no more, still had a plan."""
    annotations = []
    for number, move in enumerate(game.moves):
        if move == DRAW and game.rules.deals_rows:
            plan = yield from coach.planning(game.at(number))
            if plan.moves and plan.moves[0] != DRAW:
                title = Message("notices.review_early_deal", number=number + 1)
                annotations.append(
                    Annotation(SliderFlag(number, "!", ADVICE_TONE), title, plan, DRAW, plan.moves)
                )
    return annotations


def _annotation_of(moment: NotableMove, flag: SliderFlag, key: str) -> Annotation:
    points = max(1, round(100 * moment.cost))
    title = Message(key, number=moment.number + 1, rank=flag.sign, points=points)
    return Annotation(flag, title, moment.reason, moment.played, moment.better)


def _turning_point(turning_point: TurningPointSearch) -> Annotation | None:
    played = turning_point.losing_move
    if played is None:
        return None
    position, line = (
        turning_point.game.at(turning_point.last_winnable).position,
        turning_point.saving_line,
    )
    reason = narration.two_sentences(
        Message("notices.review_losing_move", played=narration.move_with_source(position, played)),
        narration.line_message("notices.keeps_win", position, line),
    )
    title = Message("notices.review_fatal", number=turning_point.first_lost)
    return Annotation(
        SliderFlag(turning_point.last_winnable, "×", LOST), title, reason, played, line
    )
