"""Before the solver first helps with a deal, the player is told what that does to a win."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from diavolo.app.modes.mode import Mode
from diavolo.app.modes.with_notice import UntilCardsAreTouched
from diavolo.app.narration import help_warning
from diavolo.app.session.notices import Notice, mode_button
from diavolo.app.session.session import Session
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.protocol.events import AppEvent


class ConfirmingHelp(UntilCardsAreTouched):
    """Asking for the same mode again accepts the warning, and `give_help` is then called."""

    def __init__(
        self,
        session: Session,
        mode_name: str,
        give_help: Callable[[Session], Mode],
        label: str = "notices.help_anyway",
        warning: str | None = None,
    ) -> None:
        warning = warning or help_warning(session.game.rules)
        super().__init__(session, Notice(Message(warning), (mode_button(label, mode_name),), "tip"))
        self._mode_name, self._give_help = mode_name, give_help
        session.show_dialog(None)
        session.selection.clear()
        session.outbox.announce(warning)

    def is_active(self, session: Session) -> bool:
        return super().is_active(session) and not session.notices.response

    def handle(self, event: AppEvent, session: Session) -> Mode:
        if event["type"] != "mode" or event["name"] != self._mode_name or "do" in event:
            return super().handle(event, session)
        # A press made while Python was starting came before the warning could be read.
        return self if session.clock.input_was_queued else self._give_help(session)
