"""Checks the input from before Python started, and tells the player of any that was not played."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from diavolo.app.protocol.json_text import Json
from diavolo.app.saves.settings import SETTINGS
from diavolo.app.session.notices import Notice
from diavolo.app.session.session import Session
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.protocol.events import OpenEvent, RecordingKey

_INPUT_DROPPED_NOTICE = Notice(Message("table.early_dropped"), tone="warning")


def recording_key(session: Session) -> RecordingKey:
    history, stored = session.attempt.history, session.settings.saved_appearance()
    values = (stored.get(name) or session.settings[name] for name in SETTINGS)
    return {
        "play": session.attempt.id,
        "history": f"{history.steps_done}-{crc32(' '.join(history.steps).encode()):x}",
        "settings": " ".join(values),
    }


class EarlyInput:
    def __init__(self) -> None:
        # Whether the page answered input on another table than the one that Python has opened.
        self.is_for_other_table = False
        self._unread_refusal: Notice | None = None

    def check_table(self, session: Session, event: OpenEvent) -> None:
        """Call this once the page has been opened."""
        if key := event.get("recordingKey"):
            self.is_for_other_table = key != recording_key(session)
        if event.get("earlyInputDropped") or (self.is_for_other_table and event.get("answered")):
            self.report_dropped(session)

    def must_drop(self, event: Json) -> bool:
        """Queued input was meant for the same table as the input that the page answered."""
        return self.is_for_other_table and "queued" in event and event["type"] != "dialog"

    def report_dropped(self, session: Session) -> None:
        session.notices.enqueue(_INPUT_DROPPED_NOTICE)
        session.outbox.announce(_INPUT_DROPPED_NOTICE.text)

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
