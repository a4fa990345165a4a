"""Today: a day's deals and its puzzle, the streak of days, and a calendar of the earlier ones."""

from __future__ import annotations

from datetime import date, timedelta
from typing import TYPE_CHECKING

from diavolo.app.attempts.days import BEGUN, ON_TIME, PUZZLE, UNPLAYED, Calendar
from diavolo.app.dialogs.builder import DialogBuilder, buttons, primary
from diavolo.app.dialogs.game_buttons import games_without_variants, variant_rows
from diavolo.app.narration import message_with_day
from diavolo.app.session.notices import Button, mode_link_button
from diavolo.core import Rules
from diavolo.core.daily import daily_deal
from diavolo.words import Message, Sayable

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Block, ButtonView, CalendarDay


def today_dialog(builder: DialogBuilder) -> list[Block]:
    session, chosen = builder.session, _chosen_day(builder)
    days, now = Calendar(session.store, session.page.games), session.clock.date
    streak = Message(
        "dialogs.day_streak", count=days.streak(now), won=days.best_state(now) == ON_TIME
    )
    proven = all(daily_deal(game_id, chosen).proven for game_id in session.page.games)
    others = Button(
        "dialogs.other_dailies", {"type": "dialog", "name": "daily-games", "day": str(chosen)}
    )
    return [
        builder.text(streak, "lead"),
        buttons(*_deal_and_puzzle(builder, days, chosen), style="lead"),
        *[buttons(builder.button(others))] * (len(session.page.games) > 1),
        _calendar(builder, days, now, chosen),
        builder.text("dialogs.dailies_about", "soft", proven=proven),
    ]


def every_games_deal_dialog(builder: DialogBuilder) -> list[Block]:
    day = _chosen_day(builder)
    days = Calendar(builder.session.store, builder.session.page.games)

    def deal_of(rules: Rules) -> ButtonView:
        return _with_status(
            builder, _deal_button(rules, rules, day), days.state_of_deal(day, rules.id)
        )

    items = [deal_of(rules) for rules in games_without_variants(builder)]
    return [
        builder.heading(message_with_day("dialogs.day", str(day))),
        *[buttons(*items, style="list")] * bool(items),
        *variant_rows(builder, deal_of, about=False),
    ]


def _chosen_day(builder: DialogBuilder) -> date:
    return date.fromisoformat(builder.dialog.day or builder.session.clock.today)


def _deal_and_puzzle(builder: DialogBuilder, days: Calendar, day: date) -> list[ButtonView]:
    """The deal is of the game on the table. The first that is not yet won is the main button."""
    rules, is_today = builder.session.game.rules, day == builder.session.clock.date
    label = message_with_day("table.todays_deal" if is_today else "dialogs.days_deal", str(day))
    deal = _deal_button(label, rules, day)
    items = [_with_status(builder, deal, days.state_of_deal(day, rules.id), rules)]
    if builder.session.page.has_lessons:
        key = "dialogs.todays_puzzle" if is_today else "dialogs.puzzle"
        puzzle = mode_link_button(key, "puzzle", day)
        items.append(_with_status(builder, puzzle, days.state(day, PUZZLE)))
    next_up = next((item for item in items if item["status"] in (UNPLAYED, BEGUN)), None)
    return [primary(item) if item is next_up else item for item in items]


def _deal_button(label: Sayable, rules: Rules, day: date) -> Button:
    number = daily_deal(rules.id, day).deal
    return Button(label, {"type": "choose", "game": rules.id, "value": number, "day": str(day)})


def _with_status(
    builder: DialogBuilder, button: Button, standing: str, *details: Sayable
) -> ButtonView:
    if standing != UNPLAYED:
        details = (*details, Message("dialogs.standing", standing=standing))
    detail = " · ".join(map(builder.say, details))
    return {**builder.button(button), "detail": detail, "status": standing}


def _calendar(builder: DialogBuilder, days: Calendar, now: date, chosen: date) -> Block:
    first = date.fromisoformat(builder.dialog.month or str(chosen)).replace(day=1)
    following = (first + timedelta(days=31)).replace(day=1)
    cells: list[CalendarDay] = []
    for day in (first + timedelta(days=offset) for offset in range((following - first).days)):
        standing = days.best_state(day)
        cells.append(
            {
                "label": builder.say(
                    message_with_day("dialogs.day_standing", str(day), standing=standing)
                ),
                "event": {"type": "dialog", "name": "daily", "day": str(day)},
                "text": str(day.day),
                "status": standing,
                "chosen": day == chosen,
                "today": day == now,
                "enabled": day <= now,
            }
        )

    def turning(label: str, month: date) -> ButtonView:
        return builder.button(
            Button(
                label, {"type": "dialog", "name": "daily", "month": str(month), "day": str(chosen)}
            )
        )

    return {
        "kind": "calendar",
        "label": builder.say(message_with_day("dialogs.month", str(first))),
        "weekdays": [*builder.voice.weekday_names.values()],
        "leadingBlanks": [*builder.voice.weekday_names].index(first.weekday()),
        "days": cells,
        "earlier": turning("dialogs.earlier_month", first - timedelta(days=1)),
        "later": turning("dialogs.later_month", following),
        "isLatestMonth": following > now,
    }
