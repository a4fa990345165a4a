"""The statistics dialog."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.attempts import results
from diavolo.app.attempts.results import LOST, OUTCOMES, PLAYING, WON
from diavolo.app.attempts.statistics import Statistics, tally
from diavolo.app.dialogs.writer import Writer, buttons, primary
from diavolo.app.late_parts import COACH
from diavolo.app.narration import ago_name, clock_name, dated
from diavolo.app.protocol.wire import Json
from diavolo.app.saves import habits
from diavolo.app.session.notices import EXPORT, Offer
from diavolo.core import Rules
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Action, Block

_CHARTED = 30
_LISTED = 8
_PLOTTED = 120
_LATEST = 20


def statistics(write: Writer) -> list[Block]:
    session, rules = write.session, write.session.game.rules
    stored = results.outcomes_by_game(session.store)
    outcomes = {each: stored.get(each, []) for each in session.page.games}
    played, records = outcomes[rules.id], {each: tally(outcomes[each]) for each in outcomes}
    blocks = [write.text(write.dialog.done, "done")] if write.dialog.done else []
    known = {name: record for name, record in records.items() if record.played or name == rules.id}
    blocks += [_overview(write, known)] * (len(known) > 1)
    blocks += [write.heading(rules), *_plot(write, played), _figures(write, records[rules.id])]
    if recent := played[-_CHARTED:]:
        deals = [_deal_button(write, outcome, result) for outcome, result in recent[::-1][:_LISTED]]
        blocks += [
            *_habit(write),
            write.heading("dialogs.recent_results"),
            _chart(write, [outcome for outcome, _ in recent]),
            write.heading("dialogs.recent_deals"),
            buttons(*deals, style="list"),
        ]
    blocks.append(write.text("dialogs.how_counted" if recent else "dialogs.no_results", "soft"))
    if any(record.played for record in records.values()):
        blocks.append(buttons(write.opener("dialogs.reset", "reset")))
    return blocks


def reset(write: Writer) -> list[Block]:
    keep = write.opener("dialogs.keep_statistics", "statistics")
    return [
        write.text("dialogs.reset_about"),
        buttons(primary(write.button(EXPORT))),
        *map(write.text, write.dialog.notes),
        *([write.text(write.dialog.done, "done")] if write.dialog.done else []),
        buttons(keep, write.button(Offer("dialogs.reset_now", {"type": "reset"})), style="grid"),
    ]


def _overview(write: Writer, records: dict[str, Statistics]) -> Block:
    rows: list[list[str | int]] = [
        [write.say(Rules.named(game_id)), record.played, record.won, _rate(write, record)]
        for game_id, record in records.items()
    ]
    head = "dialogs.game", "dialogs.played", "dialogs.won", "dialogs.win_rate"
    return {
        "kind": "table",
        "label": write.say("dialogs.all_games"),
        "head": [write.say(key) for key in head],
        "rows": rows,
        "style": "overview",
    }


def _rate(write: Writer, record: Statistics) -> str:
    rate = record.percent_won
    return write.say("dialogs.nothing_yet" if rate is None else "dialogs.percent", percent=rate)


def _plot(write: Writer, played: list[tuple[str, Json]]) -> list[Block]:
    """The win rate of the latest games, as it stood after each."""
    ended = [(outcome == WON, result) for outcome, result in played if outcome in (WON, LOST)]
    if len(ended) < 2:
        return []
    last, points = len(ended) - 1, min(len(ended), _PLOTTED)
    ends = (round(nth * last / (points - 1)) + 1 for nth in range(points))
    stretches = ([won for won, _ in ended[max(0, end - _LATEST) : end]] for end in ends)
    percents = [round(100 * sum(stretch) / len(stretch)) for stretch in stretches]
    ages = (write.session.clock.now - ended[at][1]["started"] for at in (0, -1))
    count = min(_LATEST, len(ended))
    label = write.say("dialogs.rate_over_time", count=count, first=percents[0], last=percents[-1])
    ticks = [write.say("dialogs.percent", percent=percent) for percent in (100, 50, 0)]
    times = [write.say(ago_name(age)) for age in ages]
    return [{"kind": "plot", "percents": percents, "ticks": ticks, "ends": times, "label": label}]


def _habit(write: Writer) -> list[Block]:
    worst = list(habits.studied(write.session.store, write.session.game.rules.id).values())
    if not (any(worst) and write.session.late_parts.has(*COACH)):
        return []
    from diavolo.coach.review import HABITS

    habit = max(HABITS, key=worst.count)
    if habit not in worst:
        return []
    return [
        write.heading("dialogs.habit"),
        write.text(f"review.habit_{habit}"),
        write.text("dialogs.habit_count", "soft", count=worst.count(habit)),
    ]


def _figures(write: Writer, record: Statistics) -> Block:
    nothing = write.say("dialogs.nothing_yet")
    figures = {
        "dialogs.played": record.played,
        "dialogs.won": record.won,
        "dialogs.win_rate": _rate(write, record),
        "dialogs.streak": record.streak,
        "dialogs.best_streak": record.best_streak,
        "dialogs.won_without_undo": record.won_without_undo,
        "dialogs.best_time": nothing if record.best_ms is None else clock_name(record.best_ms),
        "dialogs.fewest_moves": record.fewest_moves or nothing,
        "dialogs.best_score": record.best_score or nothing,
        "dialogs.won_with_help": record.won_with_help,
    }
    items = [
        [write.say(key), write.voice.grouped(value) if isinstance(value, int) else str(value)]
        for key, value in figures.items()
    ]
    return {"kind": "figures", "items": items}


def _chart(write: Writer, outcomes: list[str]) -> Block:
    legend = [
        [outcome, write.say("dialogs.legend", outcome=outcome, count=count)]
        for outcome in OUTCOMES
        if (count := outcomes.count(outcome))
    ]
    label = ", ".join(write.say("dialogs.outcome", outcome=outcome) for outcome in outcomes)
    return {"kind": "chart", "bars": outcomes, "slots": _CHARTED, "legend": legend, "label": label}


def _deal_button(write: Writer, outcome: str, result: Json) -> Action:
    details = [write.say("dialogs.outcome", outcome=outcome)]
    if result["won"]:
        details += [write.say("table.moves", count=result["moves"]), clock_name(result["ms"])]
    details.append(write.say(ago_name(write.session.clock.now - result["started"])))
    key = "dialogs.resume_deal" if outcome in (PLAYING, LOST) else "table.deal"
    day = result["day"]
    return {
        "label": write.say(
            dated("dialogs.days_deal", day) if day else Message(key, deal=result["deal"])
        ),
        "event": {"type": "choose", "value": result["deal"], "day": day},
        "detail": " · ".join(details),
    }
