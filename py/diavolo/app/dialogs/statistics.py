"""The statistics dialog."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.attempts import results
from diavolo.app.attempts.results import LOST, OUTCOMES, PLAYING, WON
from diavolo.app.attempts.statistics import Statistics, tally
from diavolo.app.dialogs.builder import DialogBuilder, buttons, primary
from diavolo.app.late_parts import COACH
from diavolo.app.narration import format_duration, message_with_day, time_ago_message
from diavolo.app.protocol.json_text import Json
from diavolo.app.saves import habits
from diavolo.app.session.notices import EXPORT, Button
from diavolo.core import Rules
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Block, ButtonView

_RESULTS_IN_CHART = 30
_RESULTS_IN_LIST = 8
_POINTS_IN_PLOT = 120
_GAMES_PER_PLOT_POINT = 20


def statistics_dialog(builder: DialogBuilder) -> list[Block]:
    session, rules = builder.session, builder.session.game.rules
    stored = results.outcomes_by_game(session.store)
    outcomes = {each: stored.get(each, []) for each in session.page.games}
    played, records = outcomes[rules.id], {each: tally(outcomes[each]) for each in outcomes}
    blocks = [builder.text(builder.dialog.done, "done")] if builder.dialog.done else []
    known = {name: record for name, record in records.items() if record.played or name == rules.id}
    blocks += [_overview(builder, known)] * (len(known) > 1)
    blocks += [
        builder.heading(rules),
        *_plot(builder, played),
        _figures(builder, records[rules.id]),
    ]
    if recent := played[-_RESULTS_IN_CHART:]:
        deals = [
            _deal_button(builder, outcome, result)
            for outcome, result in recent[::-1][:_RESULTS_IN_LIST]
        ]
        blocks += [
            *_habit(builder),
            builder.heading("dialogs.recent_results"),
            _chart(builder, [outcome for outcome, _ in recent]),
            builder.heading("dialogs.recent_deals"),
            buttons(*deals, style="list"),
        ]
    blocks.append(builder.text("dialogs.how_counted" if recent else "dialogs.no_results", "soft"))
    if any(record.played for record in records.values()):
        blocks.append(buttons(builder.dialog_button("dialogs.reset", "reset")))
    return blocks


def reset_dialog(builder: DialogBuilder) -> list[Block]:
    keep = builder.dialog_button("dialogs.keep_statistics", "statistics")
    return [
        builder.text("dialogs.reset_about", puzzles=builder.session.page.has_lessons),
        buttons(primary(builder.button(EXPORT))),
        *map(builder.text, builder.dialog.notes),
        *([builder.text(builder.dialog.done, "done")] if builder.dialog.done else []),
        buttons(keep, builder.button(Button("dialogs.reset_now", {"type": "reset"})), style="grid"),
    ]


def _overview(builder: DialogBuilder, records: dict[str, Statistics]) -> Block:
    rows: list[list[str | int]] = [
        [builder.say(Rules.named(game_id)), record.played, record.won, _rate(builder, record)]
        for game_id, record in records.items()
    ]
    head = "dialogs.game", "dialogs.played", "dialogs.won", "dialogs.win_rate"
    return {
        "kind": "table",
        "label": builder.say("dialogs.all_games"),
        "head": [builder.say(key) for key in head],
        "rows": rows,
        "style": "overview",
    }


def _rate(builder: DialogBuilder, record: Statistics) -> str:
    rate = record.percent_won
    return builder.say("dialogs.nothing_yet" if rate is None else "dialogs.percent", percent=rate)


def _plot(builder: DialogBuilder, played: list[tuple[str, Json]]) -> list[Block]:
    """Plots the win rate over time. Each point is the rate of the games just before it."""
    ended = [(outcome == WON, result) for outcome, result in played if outcome in (WON, LOST)]
    if len(ended) < 2:
        return []
    last, points = len(ended) - 1, min(len(ended), _POINTS_IN_PLOT)
    ends = (round(nth * last / (points - 1)) + 1 for nth in range(points))
    stretches = (
        [won for won, _ in ended[max(0, end - _GAMES_PER_PLOT_POINT) : end]] for end in ends
    )
    percents = [round(100 * sum(stretch) / len(stretch)) for stretch in stretches]
    ages = (builder.session.clock.now - ended[at][1]["started"] for at in (0, -1))
    count = min(_GAMES_PER_PLOT_POINT, len(ended))
    label = builder.say("dialogs.rate_over_time", count=count, first=percents[0], last=percents[-1])
    ticks = [builder.say("dialogs.percent", percent=percent) for percent in (100, 50, 0)]
    times = [builder.say(time_ago_message(age)) for age in ages]
    return [{"kind": "plot", "percents": percents, "ticks": ticks, "ends": times, "label": label}]


def _habit(builder: DialogBuilder) -> list[Block]:
    worst = list(
        habits.habits_by_attempt(builder.session.store, builder.session.game.rules.id).values()
    )
    if not (any(worst) and builder.session.late_parts.has(*COACH)):
        return []
    from diavolo.coach.review import HABITS

    habit = max(HABITS, key=worst.count)
    if habit not in worst:
        return []
    return [
        builder.heading("dialogs.habit"),
        builder.text(f"review.habit_{habit}"),
        builder.text("dialogs.habit_count", "soft", count=worst.count(habit)),
    ]


def _figures(builder: DialogBuilder, record: Statistics) -> Block:
    nothing = builder.say("dialogs.nothing_yet")
    figures = {
        "dialogs.played": record.played,
        "dialogs.won": record.won,
        "dialogs.win_rate": _rate(builder, record),
        "dialogs.streak": record.streak,
        "dialogs.best_streak": record.best_streak,
        "dialogs.won_without_undo": record.won_without_undo,
        "dialogs.best_time": nothing if record.best_ms is None else format_duration(record.best_ms),
        "dialogs.fewest_moves": record.fewest_moves or nothing,
        "dialogs.best_score": record.best_score or nothing,
        "dialogs.won_with_help": record.won_with_help,
    }
    items = [
        [
            builder.say(key),
            builder.voice.format_number(value) if isinstance(value, int) else str(value),
        ]
        for key, value in figures.items()
    ]
    return {"kind": "figures", "items": items}


def _chart(builder: DialogBuilder, outcomes: list[str]) -> Block:
    legend = [
        [outcome, builder.say("dialogs.legend", outcome=outcome, count=count)]
        for outcome in OUTCOMES
        if (count := outcomes.count(outcome))
    ]
    label = ", ".join(builder.say("dialogs.outcome", outcome=outcome) for outcome in outcomes)
    return {
        "kind": "chart",
        "bars": outcomes,
        "slots": _RESULTS_IN_CHART,
        "legend": legend,
        "label": label,
    }


def _deal_button(builder: DialogBuilder, outcome: str, result: Json) -> ButtonView:
    details = [builder.say("dialogs.outcome", outcome=outcome)]
    if result["won"]:
        details += [
            builder.say("table.moves", count=result["moves"]),
            format_duration(result["ms"]),
        ]
    details.append(builder.say(time_ago_message(builder.session.clock.now - result["started"])))
    key = "dialogs.resume_deal" if outcome in (PLAYING, LOST) else "table.deal"
    day = result["day"]
    return {
        "label": builder.say(
            message_with_day("dialogs.days_deal", day) if day else Message(key, deal=result["deal"])
        ),
        "event": {"type": "choose", "value": result["deal"], "day": day},
        "detail": " · ".join(details),
    }
