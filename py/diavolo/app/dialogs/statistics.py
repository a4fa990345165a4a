"""The statistics dialog."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.attempts import results
from diavolo.app.attempts.results import LOST, OUTCOMES, PLAYING, WON
from diavolo.app.attempts.running_total import running_total
from diavolo.app.attempts.statistics import best_dollars, tally, time_played
from diavolo.app.dialogs.builder import DialogBuilder, buttons, primary
from diavolo.app.dialogs.progress import progress_blocks, results_table, win_rate_text
from diavolo.app.narration import format_duration, message_with_day, score_message, time_ago_message
from diavolo.app.protocol.json_text import Json
from diavolo.app.saves.entries import ATTEMPTS, RESULTS
from diavolo.app.session.notices import EXPORT, Button, past_game_event
from diavolo.core import Rules
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Block, ButtonView

_RESULTS_IN_CHART = 30
_FIRST_ROWS, _MORE_ROWS = 8, 50  # how many past games are listed at first, and added
_POINTS_IN_PLOT = 120
_GAMES_PER_PLOT_POINT = 20


def statistics_dialog(builder: DialogBuilder) -> list[Block]:
    session, rules = builder.session, builder.session.game.rules
    stored = results.outcomes_by_game(session.store)
    records = {each: tally(stored[each]) for each in session.page.games if each in stored}
    records = {game_id: record for game_id, record in records.items() if record.played}
    played = stored.get(rules.id, [])
    blocks = [builder.text(builder.dialog.done, "done")] if builder.dialog.done else []
    blocks += progress_blocks(builder, played)
    if played:
        blocks += [
            builder.heading(rules),
            *_figures(builder, played),
            *_plot(builder, played),
            builder.heading("dialogs.recent_results"),
            _chart(builder, [outcome for outcome, _ in played[-_RESULTS_IN_CHART:]]),
            builder.heading("dialogs.recent_deals"),
            *_past_games(builder, played),
        ]
    else:
        blocks.append(builder.text("dialogs.no_results"))
    if records.keys() - {rules.id}:
        named = {builder.say(Rules.named(game_id)): each for game_id, each in records.items()}
        blocks.append(results_table(builder, "dialogs.all_games", "dialogs.game", named))
    if played:
        blocks.append(
            builder.text("dialogs.how_counted", "soft", dollars=results.is_for_dollars(rules))
        )
    if records:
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


def _plot(builder: DialogBuilder, played: list[tuple[str, Json]]) -> list[Block]:
    """Plots the win rate over time. Each point is the rate of the games just before it."""
    ended = [(outcome == WON, result) for outcome, result in played if outcome in (WON, LOST)]
    if len(ended) < 2 or not any(won for won, _ in ended):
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


def _figures(builder: DialogBuilder, played: list[tuple[str, Json]]) -> list[Block]:
    """A count that is zero, or a figure that has no value yet, is left out."""
    rules, record = builder.session.game.rules, tally(played)
    best_score = best_dollars(played) if results.is_for_dollars(rules) else record.best_score
    figures = {
        "dialogs.played": record.played,
        "dialogs.time_played": _time_played(builder),
        "dialogs.running_total": _running_total(builder) if record.played else "",
        "dialogs.won": record.won,
        "dialogs.win_rate": record.won and win_rate_text(builder, record),
        "dialogs.streak": record.streak,
        "dialogs.best_streak": record.best_streak,
        "dialogs.won_without_undo": record.won_without_undo,
        "dialogs.best_time": record.best_ms is not None and format_duration(record.best_ms),
        "dialogs.fewest_moves": record.fewest_moves,
        "dialogs.best_score": best_score is not None
        and builder.say(score_message(rules, best_score)),
        "dialogs.won_with_help": record.won_with_help,
    }
    items = [
        [
            builder.say(key),
            builder.voice.format_number(value) if isinstance(value, int) else str(value),
        ]
        for key, value in figures.items()
        if value
    ]
    return [{"kind": "figures", "items": items}] if items else []


def _running_total(builder: DialogBuilder) -> str:
    """A total of no dollars is shown too, because it means that the player has broken even."""
    store, rules = builder.session.store, builder.session.game.rules
    if not results.is_for_dollars(rules):
        return ""
    return builder.say(score_message(rules, running_total(store, rules.id)))


def _time_played(builder: DialogBuilder) -> str:
    store, attempt = builder.session.store, builder.session.attempt
    if not store.is_loaded(f"{ATTEMPTS}{attempt.game.rules.id}/"):
        return ""
    ms = time_played(store, attempt.game.rules.id)
    if results.has_result(store, attempt):  # its clock has run on since it was last saved
        ms += attempt.ms - store.entries.get(attempt.key, {"ms": attempt.ms})["ms"]
    return format_duration(ms) if ms >= 1000 else ""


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


def _past_games(builder: DialogBuilder, played: list[tuple[str, Json]]) -> list[Block]:
    """Each game has two buttons. One opens its deal, and the other its review."""
    rows, rules = builder.dialog.rows or _FIRST_ROWS, builder.session.game.rules
    stored = builder.session.store.under(f"{RESULTS}{rules.id}/")
    keys = {id(result): key for key, result in stored.items()}
    items = []
    for outcome, result in played[::-1][:rows]:
        deal = _deal_button(builder, outcome, result)
        review = past_game_event(keys[id(result)].removeprefix(RESULTS))
        which = Message("table.deal", deal=result["deal"])  # only a screen reader says this
        items += [deal, builder.button(Button("notices.review", review), which)]
    more = Button(
        Message("dialogs.more_saves", count=min(_MORE_ROWS, len(played) - rows)),
        {"type": "dialog", "name": "statistics", "rows": rows + _MORE_ROWS},
    )
    return [buttons(*items, *[builder.button(more)] * (len(played) > rows), style="pairs")]


def _deal_button(builder: DialogBuilder, outcome: str, result: Json) -> ButtonView:
    details = [builder.say("dialogs.outcome", outcome=outcome)]
    if result["won"]:
        details += [
            builder.say("table.moves", count=result["moves"]),
            format_duration(result["ms"]),
        ]
    begun = time_ago_message(builder.session.clock.now - result["started"])
    details.append(builder.say("dialogs.begun", when=begun))
    key = "dialogs.resume_deal" if outcome in (PLAYING, LOST) else "table.deal"
    day = result["day"]
    return {
        "label": builder.say(
            message_with_day("dialogs.days_deal", day) if day else Message(key, deal=result["deal"])
        ),
        "event": {"type": "choose", "value": result["deal"], "day": day},
        "detail": " · ".join(details),
    }
