"""Works out the page's address, so that a reload comes back to the same table."""

from __future__ import annotations

from urllib.parse import quote

from diavolo.app.session.session import Session
from diavolo.core import Game


def address(session: Session, shown: Game, mode_query: str) -> str:
    """The address names a deal only if a link did. So a bookmark opens the game in progress."""
    game, page, parts = session.game, session.page, []
    linked_attempt, linked_deal = session.linked_deal
    if linked_attempt == session.attempt.id:
        daily = linked_deal == "daily" and session.attempt.day == session.clock.today
        parts.append(f"game={game.rules.public_id}&deal={'daily' if daily else game.number}")
    elif game.rules.id != page.game or shown.rules.id != page.game:
        parts.append(f"game={game.rules.public_id}")
    if mode_query:
        parts.append(mode_query)
    if page.embedded:
        parts.append("embed")
    parts += [f"{name}={value}" for name, value in session.settings.overrides.items()]
    if page.share_url:
        parts.append(f"share={quote(page.share_url, safe='')}")
    return f"?{'&'.join(parts)}" if parts else ""
