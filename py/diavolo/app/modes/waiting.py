"""The player has asked for something whose code is still being downloaded. Play goes on."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from diavolo.app.modes.mode import Mode
from diavolo.app.modes.playing import Playing
from diavolo.app.modes.with_notice import WithNotice
from diavolo.app.session.notices import Notice
from diavolo.app.session.session import Session
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.protocol.events import AppEvent

_DOWNLOADING = Notice(Message("notices.downloading"), tone="busy")


class WaitingForPart(WithNotice):
    """The event is tried again when the part arrives."""

    def __init__(self, session: Session, event: AppEvent, packages: Sequence[str]) -> None:
        super().__init__(session, _DOWNLOADING)
        self._event, self._packages = event, packages
        session.late_parts.retry_failed()
        session.show_dialog(None)
        session.outbox.announce(_DOWNLOADING.text)

    def is_thinking(self, session: Session) -> bool:
        parts = session.late_parts
        return parts.has(*self._packages) or parts.has_failed(*self._packages)

    def think(self, session: Session, time_is_up: Callable[[], bool]) -> Mode:
        if not session.late_parts.has(*self._packages):
            session.show_response_notice("notices.not_fetched", tone="warning")
            return Playing(session)
        session.notices.set_response(None)
        session.outbox.redraw()
        return Playing(session).handle(self._event, session)
