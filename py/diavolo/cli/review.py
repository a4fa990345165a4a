"""`diavolo review`."""

from __future__ import annotations

import argparse

from diavolo.cli.answers import Answer, add_record_arguments, print_answer_for_each_record
from diavolo.coach.review import HABITS, NotableMove, RepeatedMistake, Review, studied
from diavolo.core import BadInput, Game
from diavolo.solver.solving import run_with_slice_limit, search
from diavolo.words import Voice

_SOLVER_SLICES = 3000  # the limit is not in seconds, so that every run gives the same answer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_record_arguments(parser)


def run(args: argparse.Namespace) -> int:
    return print_answer_for_each_record(args, _review_answer)


def _review_answer(game: Game, voice: Voice) -> Answer:
    review = _without_luck_after_loss(game, studied(game))
    data = {
        "chances": review.chances,
        "accuracy": review.accuracy,
        "mistakes": [_moment_to_json(each, voice) for each in review.mistakes],
        "repeated": [_repeated_to_json(each, voice) for each in review.repeated],
        "best": review.best and _moment_to_json(review.best, voice),
        "bad_luck": review.bad_luck and _moment_to_json(review.bad_luck, voice),
        "habits": review.habits,
    }
    if not review.chances:
        why = voice.say("review.no_chances", game=game.rules)
        return Answer({**data, "why": why}, why)
    return Answer(data, "\n".join(_text_lines(review, voice)))


def _without_luck_after_loss(game: Game, review: Review) -> Review:
    """No card can spoil a game that is already proven lost."""
    if review.bad_luck is None or game.won:
        return review
    position = game.at(review.bad_luck.number).position
    try:
        verdict = run_with_slice_limit(search(position), _SOLVER_SLICES).verdict
    except BadInput:  # the record doesn't say what every hidden card is
        return review
    return review._replace(bad_luck=None) if verdict == "lost" else review


def _repeated_to_json(repeated: RepeatedMistake, voice: Voice) -> dict[str, object]:
    habit, times, cost, example = repeated
    return {
        "habit": habit,
        "times": times,
        "cost": cost,
        "example": _moment_to_json(example, voice),
    }


def _moment_to_json(moment: NotableMove, voice: Voice) -> dict[str, object]:
    number, played, better, cost, reason, _ = moment
    why = voice.say(reason)
    return {"number": number, "played": played, "better": better, "cost": cost, "why": why}


def _text_lines(review: Review, voice: Voice) -> list[str]:
    def line(key: str, moment: NotableMove, **values: object) -> str:
        number, points = moment.number + 1, round(100 * moment.cost)
        return voice.say(
            key, number=number, move=moment.played, points=points, reason=moment.reason, **values
        )

    first, last = (round(100 * review.chances[at]) for at in (0, -1))
    lines = [voice.say("review.summary", first=first, last=last, count=len(review.chances) - 1)]
    lines.append(voice.say("review.accuracy", accuracy=review.accuracy))
    if not review.was_played_out:
        lines.append(voice.say("review.unfinished"))
    lines += [line("review.lost_at", each) for each in review.mistakes]
    if not review.mistakes:
        lines.append(voice.say("review.no_mistakes"))
    for _, times, cost, example in review.repeated:
        lines.append(line("review.repeated_at", example._replace(cost=cost), count=times))
    if review.bad_luck:
        lines.append(line("review.lost_at", review.bad_luck))
    if review.best:
        lines.append(line("review.gained_at", review.best))
    if review.costliest_habit:
        lines.append(voice.say(HABITS[review.costliest_habit]))
    return lines
