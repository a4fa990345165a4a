"""Handles events about the page itself: dialogs, settings, visibility and the offline copy."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.saves.entries import ATTEMPTS
from diavolo.app.session.notices import EXPORT, NEWS_TONE, Notice
from diavolo.app.session.open_dialog import OpenDialog
from diavolo.app.session.session import Session
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.protocol.events import DialogEvent


def open_dialog(session: Session, event: DialogEvent) -> None:
    name, month, day = event.get("name"), event.get("month", ""), event.get("day", "")
    session.show_dialog(OpenDialog(name, month, day, event.get("rows", 0)) if name else None)
    if name in ("new", "statistics"):  # they list unfinished games, and add up the time played
        session.store.request(f"{ATTEMPTS}{session.game.rules.id}/")
    if name == "statistics":
        session.dead_end_check.check_again()  # there may be games to study for their habits


def choose_setting(session: Session, name: str, value: str) -> None:
    if value in session.settings.choices[name]:
        session.settings[name] = value
        if session.dialog and session.dialog.name == "light":  # its question has been answered
            session.show_dialog(OpenDialog("settings"))
        session.dead_end_check.check_again()  # the light may be wanted now
        session.outbox.play_sound("up" if name == "sound" else "")


def visibility_changed(session: Session, *, visible: bool) -> None:
    if session.page.visible and session.attempt.is_unfinished:
        session.save()
    session.note_page(session.page._replace(visible=visible))


def on_site_cached_for_offline(session: Session, *, update: bool) -> None:
    session.note_page(session.page._replace(is_cached=True))
    if update:
        session.queue_notice("notices.update", tone=NEWS_TONE)


def site_moved(session: Session) -> None:
    """The host now redirects this address to another. The saves don't follow by themselves."""
    text, new_site = Message("notices.moved"), f"{session.page.site_url}?moved"
    link = Message("notices.to_new_site"), new_site
    session.notices.enqueue(Notice(text, (EXPORT,), "warning", stays_after_moves=True, link=link))
    session.outbox.announce(text)
