"""The decisions that a review has something to say about."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from diavolo import coach
from diavolo.app import narration
from diavolo.app.commands.tracing import Trace
from diavolo.app.session.notices import Flag
from diavolo.app.session.verdicts import LOST, WINNABLE
from diavolo.coach.review import NotableMove, Review
from diavolo.core import Game, Move
from diavolo.core.moves import DRAW
from diavolo.words import Message, Sayable

ADVICE = "hint"  # the tone of a stop that is the coach's opinion, with no cost measured


class Stop(NamedTuple):
    flag: Flag
    title: Message
    reason: Sayable
    played: Move | None
    better: Sequence[Move] = ()


def stops_of(review: Review, trace: Trace, advice: Sequence[Stop]) -> Iterator[Stop]:
    """The costliest first. Where the solver convicts a move, its word takes the coach's place."""
    fatal = _fatal(trace)
    for rank, moment in enumerate(review.mistakes, 1):
        flag = Flag(moment.number, str(rank), LOST)
        if fatal and fatal.flag.at == moment.number:
            yield fatal._replace(flag=flag)
        else:
            yield _stop_at(moment, flag, "notices.review_mistake")
    taken = {moment.number for moment in review.mistakes}
    if fatal and fatal.flag.at not in taken:
        taken.add(fatal.flag.at)
        yield fatal
    if (luck := review.bad_luck) and luck.number + 1 not in taken:
        taken.add(luck.number + 1)  # after the move, where the card that it turned shows
        flag = Flag(luck.number + 1, "?", "luck")
        yield _stop_at(luck, flag, "notices.review_luck")._replace(played=None)
    if (best := review.best) and best.number not in taken:
        yield _stop_at(best, Flag(best.number, "★", WINNABLE), "notices.review_best")
    yield from (stop for stop in advice if stop.flag.at not in taken)


def early_deals(game: Game) -> Generator[None, None, list[Stop]]:
    """Each row that was dealt while the coach, seeing no more than the player, still had a plan."""
    stops = []
    for number, move in enumerate(game.moves):
        if move == DRAW and game.rules.deals_rows:
            plan = yield from coach.planning(game.at(number))
            if plan.moves and plan.moves[0] != DRAW:
                title = Message("notices.review_early_deal", number=number + 1)
                stops.append(Stop(Flag(number, "!", ADVICE), title, plan, DRAW, plan.moves))
    return stops


def _stop_at(moment: NotableMove, flag: Flag, key: str) -> Stop:
    points = max(1, round(100 * moment.cost))
    title = Message(key, number=moment.number + 1, rank=flag.sign, points=points)
    return Stop(flag, title, moment.reason, moment.played, moment.better)


def _fatal(trace: Trace) -> Stop | None:
    played = trace.losing_move
    if played is None:
        return None
    position, line = trace.game.at(trace.safe_to).position, trace.saving_line
    reason = narration.in_turn(
        Message("notices.review_losing_move", played=narration.move_in_full(position, played)),
        narration.line_told("notices.keeps_win", position, line),
    )
    title = Message("notices.review_fatal", number=trace.lost_from)
    return Stop(Flag(trace.safe_to, "×", LOST), title, reason, played, line)
