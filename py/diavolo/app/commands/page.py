"""What happens to the page itself: dialogs, settings, visibility and the offline copy."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.saves.settings import SETTINGS
from diavolo.app.session.notices import NEWS
from diavolo.app.session.session import OpenDialog, Session

if TYPE_CHECKING:
    from diavolo.app.protocol.events import DialogEvent


def open_dialog(session: Session, event: DialogEvent) -> None:
    name, month, day = event.get("name"), event.get("month", ""), event.get("day", "")
    everything = event.get("everything", False)
    session.show_dialog(OpenDialog(name, month, day, everything) if name else None)
    if name == "statistics":
        session.lookout.look_again()  # there may be games to study for their habits


def choose_setting(session: Session, name: str, value: str) -> None:
    if value in SETTINGS[name]:
        session.settings[name] = value
        session.lookout.look_again()  # the light may be wanted now
        session.outbox.play_sound("up" if name == "sound" else "")


def visibility_changed(session: Session, *, visible: bool) -> None:
    if session.page.visible and session.sitting.under_way:
        session.save()
    session.note_page(session.page._replace(visible=visible))


def cached(session: Session, *, update: bool) -> None:
    session.note_page(session.page._replace(offline=True))
    if update:
        session.alert("notices.update", tone=NEWS)
    elif not session.store.has_seen("offline") and not session.page.embedded:
        session.store.mark_seen("offline")
        session.alert("notices.offline", tone=NEWS)
