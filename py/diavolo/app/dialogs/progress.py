"""The top of the statistics dialog, which shows progress even before the first win."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.attempts.statistics import Statistics, by_grade
from diavolo.app.dialogs.builder import DialogBuilder, buttons
from diavolo.app.late_parts import COACH
from diavolo.app.protocol.json_text import Json
from diavolo.app.saves import accuracy, course, habits, puzzle_progress
from diavolo.app.session.notices import Button, dialog_button
from diavolo.core.rules import TAUGHT_GAME
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Block

_GAMES_PER_AVERAGE = 5


def progress_blocks(builder: DialogBuilder, played: list[tuple[str, Json]]) -> list[Block]:
    """`played` has the results of the game on the table."""
    graded = {
        builder.say("dialogs.grade", grade=grade): record
        for grade, record in by_grade(played).items()
    }
    return [
        *_accuracy(builder),
        *_course_and_puzzles(builder),
        *[results_table(builder, "dialogs.by_grade", "dialogs.grade_heading", graded)]
        * bool(graded),
        *_habit(builder),
    ]


def results_table(
    builder: DialogBuilder, label: str, first_column: str, records: dict[str, Statistics]
) -> Block:
    """A table with a row for each record, under its name."""
    head = first_column, "dialogs.played", "dialogs.won", "dialogs.win_rate"
    return {
        "kind": "table",
        "label": builder.say(label),
        "head": [builder.say(key) for key in head],
        "rows": [
            [name, record.played, record.won, win_rate_text(builder, record)]
            for name, record in records.items()
        ],
        "style": "overview",
    }


def win_rate_text(builder: DialogBuilder, record: Statistics) -> str:
    rate = record.percent_won
    return builder.say("dialogs.nothing_yet" if rate is None else "dialogs.percent", percent=rate)


def _accuracy(builder: DialogBuilder) -> list[Block]:
    values = accuracy.recent(builder.session.store, builder.session.game.rules.id)
    if not values:
        return []
    about = builder.text("dialogs.accuracy_about", "soft")
    if len(values) == 1:
        return [builder.text("dialogs.accuracy_of_one", "lead", accuracy=values[0]), about]
    count = min(_GAMES_PER_AVERAGE, len(values) // 2)
    now, before = (
        round(sum(games) / count) for games in (values[-count:], values[-2 * count : -count])
    )
    way = "up" if now > before else "down" if now < before else "level"
    plot: Block = {
        "kind": "plot",
        "percents": values,
        "ticks": [builder.voice.format_number(tick) for tick in (100, 50, 0)],
        "ends": [
            builder.say("dialogs.games_ago", count=len(values) - 1),
            builder.say("dialogs.latest_game"),
        ],
        "label": builder.say("dialogs.accuracy_about"),
    }
    trend = Message("dialogs.accuracy_trend", count=count, accuracy=now, way=way, before=before)
    return [builder.text(trend, "lead"), plot]


def _course_and_puzzles(builder: DialogBuilder) -> list[Block]:
    """Under another game, each is shown only once the player has begun it."""
    session = builder.session
    if not session.page.has_lessons:
        return []
    done, rating = len(course.stages_done(session.store)), puzzle_progress.rating(session.store)
    is_taught, items = session.game.rules == TAUGHT_GAME, []
    if done or is_taught:
        stages = Message("dialogs.stages_done", count=done, of=len(course.STAGES))
        items.append(builder.button(dialog_button("dialogs.course", "learn"), stages))
    if rating or is_taught:
        key = "dialogs.puzzle_rating" if rating else "dialogs.no_puzzle_rating"
        puzzles = dialog_button("dialogs.puzzles", "puzzles")
        items.append(builder.button(puzzles, Message(key, rating=rating)))
    return [buttons(*items, style="grid")] if items else []


def _habit(builder: DialogBuilder) -> list[Block]:
    session = builder.session
    worst = list(habits.habits_by_attempt(session.store, session.game.rules.id).values())
    if not (any(worst) and session.late_parts.has(*COACH)):
        return []
    from diavolo.coach.review import HABITS

    habit = max(HABITS, key=worst.count)
    if habit not in worst:
        return []
    practise = builder.button(Button("dialogs.practise_habit", course.practice_event(habit)))
    return [
        builder.heading("dialogs.habit"),
        builder.text(f"review.habit_{habit}"),
        builder.text("dialogs.habit_count", "soft", count=worst.count(habit)),
        *[buttons(practise)] * session.page.has_lessons,
    ]
