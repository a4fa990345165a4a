"""The query that brings a reload back to the table on show."""

from __future__ import annotations

from urllib.parse import quote

from diavolo.app.session.session import Session
from diavolo.core import Game


def address(session: Session, shown: Game, apart: str) -> str:
    """Only a link names a deal, so that a bookmark opens the game in progress."""
    game, page, parts = session.game, session.page, []
    linked_attempt, linked_deal = session.linked_deal
    if linked_attempt == session.attempt.id:
        daily = linked_deal == "daily" and session.attempt.day == session.clock.today
        parts.append(f"game={game.rules.id}&deal={'daily' if daily else game.number}")
    elif game.rules.id != page.game or shown.rules.id != page.game:
        parts.append(f"game={game.rules.id}")
    if apart:
        parts.append(apart)
    if page.embedded:
        parts.append("embed")
    parts += [f"{name}={value}" for name, value in session.settings.overrides.items()]
    if page.share:
        parts.append(f"share={quote(page.share, safe='')}")
    return f"?{'&'.join(parts)}" if parts else ""
