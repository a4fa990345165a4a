"""Handles the page's reports about storage, and warns the player when the saves are at risk."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from diavolo.app.attempts import results
from diavolo.app.attempts.attempt import Attempt
from diavolo.app.saves import conflicts, entries, merging
from diavolo.app.saves.migration import migrate
from diavolo.app.saves.store import Store
from diavolo.app.session.notices import EXPORT, Notice, dialog_button
from diavolo.app.session.session import Session
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.protocol.events import OpenEvent, StoredEntriesEvent

# How many steps the player must have made before the page asks the browser to keep the saves, and
# before it warns that the browser may delete them.
_STEPS_BEFORE_PERSISTENCE, _STEPS_BEFORE_WARNING = 5, 20
_NOT_SAVED_NOTICE = Notice(
    Message("notices.disk_full"), (EXPORT,), "warning", stays_after_moves=True
)
_DELETED_AFTER_A_WEEK_NOTICE = Notice(Message("notices.seven_days"), (EXPORT,))
_FRAME_FORGETS_NOTICE = Notice(Message("notices.frame_forgets"), links_to_own_tab=True)
_EMPTY_APP_NOTICE = Notice(Message("notices.empty_app"), (dialog_button("notices.import", "data"),))


def load(store: Store, texts: Mapping[str, str | None], loaded_prefixes: Iterable[str]) -> None:
    store.load(texts)
    store.note_loaded(loaded_prefixes)
    migrate(store)
    conflicts.resolve_all(store)


def report_storage_at_start(session: Session, event: OpenEvent, *, is_first_visit: bool) -> None:
    if event.get("failing"):
        saving_changed(session, failing=True)
    elif is_first_visit and session.page.installed and _is_apple(session):
        _show_notice_once(session, "empty-app", _EMPTY_APP_NOTICE)


def storage_changed(session: Session, event: StoredEntriesEvent, *, imported: bool = False) -> None:
    """Take in entries that were asked for, or that another tab or an import has written.

    If another tab has played on in the attempt on this table, this tab follows it.
    """
    store, attempt = session.store, session.attempt
    before, forks = store.entries.get(attempt.key), merging.forks(store, attempt.key)
    texts = store.without_overwritten(event["stored"], event.get("previous", {}))
    load(store, texts, event.get("loaded", ()))
    if event.get("loaded") and session.dialog:
        session.dead_end_check.check_again()  # the statistics may now have games to study
    if not imported and len(merging.forks(store, attempt.key)) > len(forks) > 0:
        session.queue_notice(
            "notices.two_ways", dialog_button("notices.show_both", "new"), tone="plain"
        )
    save = store.entries.get(attempt.key)
    has_moved = save is not None and save is not before and not attempt.catch_up(save)
    if has_moved and (further := Attempt.load(store, attempt.id)):
        session.set_attempt(further)
        if session.dialog and session.dialog.move:
            session.show_dialog(None)
    if any(key.startswith(entries.RESULTS) for key in texts):
        results.mark_as_in_play(store, session.attempt, session.clock.now)


def saving_changed(session: Session, *, failing: bool) -> None:
    was_failing = session.page.storage_failing
    session.note_page(session.page._replace(storage_failing=failing))
    if failing:
        session.notices.set_response(None)
        session.notices.enqueue(_NOT_SAVED_NOTICE)
        session.outbox.announce(_NOT_SAVED_NOTICE.text)
    elif was_failing:
        session.notices.withdraw(_NOT_SAVED_NOTICE)
        session.show_response_notice("notices.saved_again")


def report_unreadable_saves(session: Session) -> None:
    """The player is told once of each unreadable entry, and of each game whose rules are gone."""
    store, new_faults = session.store, set()
    for key, fault in store.take_faults().items():
        if fault == entries.OTHER_RULES and not key.startswith(entries.RESULTS):
            continue  # a deal that has no result was only looked at
        name = entries.game_id_of_key(key) if fault == entries.OTHER_RULES else key
        if not store.has_seen(name):
            store.mark_seen(name)
            new_faults.add(fault)
    for fault in sorted(new_faults):
        if fault == entries.OTHER_RULES:
            session.queue_notice("own_games.saves_kept", tone="plain")
        else:
            session.queue_notice(Message("notices.bad_save", fault=fault), EXPORT)


def wants_persistence(session: Session) -> bool:
    """Whether the player has something to lose."""
    return session.page.can_store and _has_played(session, _STEPS_BEFORE_PERSISTENCE)


def warn_of_storage_risk(session: Session) -> None:
    """Safari deletes a site's data after a week without a visit, and a frame's when it quits."""
    page = session.page
    if page.persisted is None or page.installed or not _is_webkit(session):
        return
    if page.in_foreign_frame:
        _show_notice_once(session, "frame-forgets", _FRAME_FORGETS_NOTICE)
    elif not page.persisted and _has_played(session, _STEPS_BEFORE_WARNING):
        _show_notice_once(session, "seven-days", _DELETED_AFTER_A_WEEK_NOTICE)


def _has_played(session: Session, steps: int) -> bool:
    is_far = session.game.won or len(session.attempt.history.steps) >= steps
    return is_far and results.has_result(session.store, session.attempt)


def _show_notice_once(session: Session, name: str, notice: Notice) -> None:
    if not session.store.has_seen(name):
        session.store.mark_seen(name)
        session.notices.enqueue(notice)
        session.outbox.announce(notice.text)


def _is_webkit(session: Session) -> bool:
    """Chrome also names AppleWebKit. On iOS, where it really is WebKit, it doesn't name Chrome."""
    browser = session.page.browser
    return "AppleWebKit" in browser and "Chrome/" not in browser


def _is_apple(session: Session) -> bool:
    return _is_webkit(session) and "Mac OS X" in session.page.browser
