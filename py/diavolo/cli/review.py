"""`diavolo review`."""

from __future__ import annotations

import argparse

from diavolo.cli.answers import Answer, add_record_arguments, print_answer_for_each_record
from diavolo.coach.review import HABITS, NotableMove, Review, studied
from diavolo.core import Game
from diavolo.words import Voice


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_record_arguments(parser)


def run(args: argparse.Namespace) -> int:
    return print_answer_for_each_record(args, _review_answer)


def _review_answer(game: Game, voice: Voice) -> Answer:
    review = studied(game)
    data = {
        "chances": review.chances,
        "mistakes": [_moment_to_json(each, voice) for each in review.mistakes],
        "best": review.best and _moment_to_json(review.best, voice),
        "bad_luck": review.bad_luck and _moment_to_json(review.bad_luck, voice),
        "habits": review.habits,
    }
    if not review.chances:
        why = voice.say("review.no_chances", game=game.rules)
        return Answer({**data, "why": why}, why)
    return Answer(data, "\n".join(_text_lines(review, voice)))


def _moment_to_json(moment: NotableMove, voice: Voice) -> dict[str, object]:
    number, played, better, cost, reason = moment
    why = voice.say(reason)
    return {"number": number, "played": played, "better": better, "cost": cost, "why": why}


def _text_lines(review: Review, voice: Voice) -> list[str]:
    def line(key: str, moment: NotableMove) -> str:
        number, points = moment.number + 1, round(100 * moment.cost)
        return voice.say(
            key, number=number, move=moment.played, points=points, reason=moment.reason
        )

    first, last = (round(100 * review.chances[at]) for at in (0, -1))
    lines = [voice.say("review.summary", first=first, last=last, count=len(review.chances) - 1)]
    lines += [line("review.lost_at", each) for each in review.mistakes]
    if not review.mistakes:
        lines.append(voice.say("review.no_mistakes"))
    if review.bad_luck:
        lines.append(line("review.lost_at", review.bad_luck))
    if review.best:
        lines.append(line("review.gained_at", review.best))
    if review.habits:
        lines.append(voice.say(HABITS[max(review.habits, key=review.habits.__getitem__)]))
    return lines
