"""Today: a day's deals and its puzzle, the streak of days, and a calendar of the earlier ones."""

from __future__ import annotations

from datetime import date, timedelta
from typing import TYPE_CHECKING

from diavolo.app.attempts.days import LATE, ON_TIME, PUZZLE, Calendar
from diavolo.app.dialogs.builder import DialogBuilder, buttons
from diavolo.app.dialogs.game_buttons import games_without_variants, variant_rows
from diavolo.app.narration import message_with_day
from diavolo.app.session.notices import Button, mode_link_button
from diavolo.core import Rules
from diavolo.core.daily import daily_deal
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Block, ButtonView, CalendarDay


def today(builder: DialogBuilder) -> list[Block]:
    session = builder.session
    days, now = Calendar(session.store, session.page.games), date.fromisoformat(session.clock.today)
    chosen = date.fromisoformat(builder.dialog.day or session.clock.today)
    streak = Message(
        "dialogs.day_streak", count=days.streak(now), won=days.best_state(now) == ON_TIME
    )
    proven = all(daily_deal(game_id, chosen).proven for game_id in session.page.games)
    return [
        builder.text(streak, "lead"),
        builder.heading(message_with_day("dialogs.day", str(chosen))),
        *_games_of(builder, days, chosen),
        _calendar(builder, days, now, chosen),
        builder.text("dialogs.dailies_about", "soft", proven=proven),
    ]


def _games_of(builder: DialogBuilder, days: Calendar, day: date) -> list[Block]:
    def with_status(what: str, button: Button) -> ButtonView:
        standing = days.state(day, what)
        item = builder.button(button, Message("dialogs.standing", standing=standing))
        next_up = what == builder.session.game.rules.id and standing not in (LATE, ON_TIME)
        return {**item, "status": standing, "primary": next_up}

    def deal_of(rules: Rules) -> ButtonView:
        number = daily_deal(rules.id, day).deal
        button = Button(
            rules, {"type": "choose", "game": rules.id, "value": number, "day": str(day)}
        )
        return with_status(rules.id, button)

    items = [deal_of(rules) for rules in games_without_variants(builder)]
    if builder.session.page.has_lessons:
        items.append(with_status(PUZZLE, mode_link_button("dialogs.puzzle", "puzzle", day)))
    grid = [buttons(*items, style="grid")] * bool(items)
    return grid + variant_rows(builder, deal_of, about=False)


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
