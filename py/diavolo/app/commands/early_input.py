"""Tells the player what became of the input that they gave while Python was starting."""

from __future__ import annotations

from diavolo.app.session.notices import Notice
from diavolo.app.session.session import Session
from diavolo.words import Message


class EarlyInput:
    def __init__(self) -> None:
        self._unread_refusal: Notice | None = None

    def keep_refusal(self, session: Session) -> None:
        """Call this after each queued event. The page shows no notice until the last of them, so
        a refusal that a later one has cleared is put in the queue of notices."""
        unread, response = self._unread_refusal, session.notices.response
        if session.outbox.refused:
            self._unread_refusal = response
        elif unread and response is not unread:
            self._unread_refusal = None
            text = Message("table.early_refused", reason=unread.text)
            session.notices.enqueue(Notice(text, tone="refusal", about_game=True))
