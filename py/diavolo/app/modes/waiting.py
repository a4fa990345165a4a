"""The player has asked for something whose code is still being downloaded. Play goes on."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from diavolo.app.modes.mode import Mode
from diavolo.app.modes.playing import Playing
from diavolo.app.session.session import Session

if TYPE_CHECKING:
    from diavolo.app.protocol.events import AppEvent


class WaitingForPart(Playing):
    """The event is tried again when the part arrives. A move, or closing the notice, cancels it."""

    def __init__(self, session: Session, event: AppEvent, packages: Sequence[str]) -> None:
        super().__init__(session)
        self._event, self._packages = event, packages
        session.late_parts.retry_failed()
        session.show_dialog(None)
        session.remark("notices.downloading", tone="busy")

    def dismiss(self, session: Session) -> Mode:
        return Playing(session).dismiss(session)

    def is_thinking(self, session: Session) -> bool:
        parts = session.late_parts
        return parts.has(*self._packages) or parts.has_failed(*self._packages)

    def think(self, session: Session, time_is_up: Callable[[], bool]) -> Mode:
        if not session.late_parts.has(*self._packages):
            session.remark("notices.not_fetched", tone="warning")
            return Playing(session)
        session.notices.set_remark(None)
        session.outbox.redraw()
        return Playing(session).handle(self._event, session)
