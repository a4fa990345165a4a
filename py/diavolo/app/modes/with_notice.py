"""Base classes for the modes that show one notice of their own while the player can play on."""

from __future__ import annotations

from diavolo.app.modes.mode import Job, Mode
from diavolo.app.modes.playing import Playing
from diavolo.app.modes.scene import Scene
from diavolo.app.session.notices import Notice
from diavolo.app.session.session import Session


class WithNotice(Playing):
    """A move, or closing the notice, ends the mode. A response to other input covers it."""

    def __init__(self, session: Session, notice: Notice, job: Job | None = None) -> None:
        super().__init__(session, job)
        self._notice, self._has_job = notice, job is not None
        session.notices.set_response(None)
        session.outbox.redraw()

    def is_active(self, session: Session) -> bool:
        is_done = self._has_job and self._job is None
        return not is_done and super().is_active(session)

    def scene(self, session: Session) -> Scene:
        return super().scene(session)._replace(notice=session.notices.response or self._notice)

    def before_showing(self, session: Session) -> None:
        """No tip or queued notice is on show, so none is noted as seen."""

    def dismiss(self, session: Session) -> Mode:
        if session.notices.response:
            return super().dismiss(session)
        return Playing(session)


class UntilCardsAreTouched(WithNotice):
    """It also ends when the player selects cards, or makes a move that is refused."""

    def is_active(self, session: Session) -> bool:
        return super().is_active(session) and not (
            session.selection.cards or session.outbox.refused
        )
