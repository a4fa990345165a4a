"""What storage holds and how safe it is there, as the page reports it."""

from __future__ import annotations

from contextlib import nullcontext
from typing import TYPE_CHECKING

from diavolo.app.saves import merging, rivals
from diavolo.app.saves.sittings import Sitting
from diavolo.app.session.notices import EXPORT, Notice, opening
from diavolo.app.session.session import Session
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.protocol.events import AppEvent, OpenEvent, StoredEvent

# After this many steps a game is worth keeping; after that many, worth an interruption.
_WORTH_KEEPING, _WORTH_A_WORD = 5, 20
_NOT_SAVED = Notice(Message("notices.disk_full"), (EXPORT,), "warning", lasting=True)
_SEVEN_DAYS = Notice(Message("notices.seven_days"), (EXPORT,))
_FRAME_FORGETS = Notice(Message("notices.frame_forgets"), own_tab=True)
_EMPTY_APP = Notice(Message("notices.empty_app"), (opening("notices.import", "data"),))


def open_store(session: Session, event: OpenEvent) -> None:
    session.store.load(event["stored"])
    session.store.note_complete(event.get("complete", True))
    rivals.settle(session.store)


def tell_of_storage(session: Session, event: OpenEvent) -> None:
    """Once the page is known, and its game is on the table."""
    installed, foreign = event.get("installed", False), event.get("foreign", False)
    session.note_page(session.page._replace(installed=installed, foreign=foreign))
    if event.get("failing"):
        saving_changed(session, failing=True)
    elif installed and _is_apple(session) and not any(session.store.under("result")):
        _tell_once(session, "empty-app", _EMPTY_APP)


def storage_changed(session: Session, event: StoredEvent, *, imported: bool = False) -> None:
    """Others have written. If another tab has played on in this very game, follow it."""
    store, sitting = session.store, session.sitting
    news = store.still_news(event["stored"], event.get("was", {}))
    ways = merging.ways(store, sitting.key)
    # A file's results are no other tab's play, so they keep nothing here in play.
    others_played = not imported and any(key.startswith("result/") for key in news)
    with session.keeping_in_play() if others_played else nullcontext():
        store.load(news)
    store.note_complete(event.get("complete", store.complete))
    settled = rivals.settle(store)
    if not imported and len(merging.ways(store, sitting.key)) > len(ways) > 0:
        session.alert("notices.two_ways", opening("notices.show_both", "new"), tone="plain")
    save = store.entries.get(sitting.key)
    if save is None or sitting.key not in {*news, *settled} or sitting.catch_up(save):
        return
    if further := Sitting.load(store, sitting.name):
        session.take_up(further)
        if session.dialog and session.dialog.move:
            session.show_dialog(None)


def needs_the_past(event: AppEvent) -> bool:
    """Whether the event must wait until every result has arrived."""
    return event["type"] in ("export", "reset") or (event["type"] == "new" and "grade" in event)


def saving_changed(session: Session, *, failing: bool) -> None:
    was_failing = session.page.failing
    session.note_page(session.page._replace(failing=failing))
    if failing:
        session.notices.set_remark(None)
        session.notices.alert(_NOT_SAVED)
        session.outbox.announce(_NOT_SAVED.text)
    elif was_failing:
        session.notices.withdraw(_NOT_SAVED)
        session.remark("notices.saved_again")


def tell_of_bad_saves(session: Session) -> None:
    for fault in session.store.take_new_faults():
        session.alert(Message("notices.bad_save", fault=fault), EXPORT)


def is_precious(session: Session) -> bool:
    """Whether the player has something to lose."""
    return session.page.can_store and _has_gone(session, _WORTH_KEEPING)


def tell_of_risk(session: Session) -> None:
    """Safari drops what a site has stored after a week away, and what a frame has when it quits."""
    page = session.page
    if page.persisted is None or page.installed or not _is_webkit(session):
        return
    if page.foreign:
        _tell_once(session, "frame-forgets", _FRAME_FORGETS)
    elif not page.persisted and _has_gone(session, _WORTH_A_WORD):
        _tell_once(session, "seven-days", _SEVEN_DAYS)


def _has_gone(session: Session, steps: int) -> bool:
    sitting = session.sitting
    far = session.game.won or len(sitting.history.steps) >= steps
    return far and sitting.is_counted(session.store)


def _tell_once(session: Session, name: str, notice: Notice) -> None:
    if not session.store.has_seen(name):
        session.store.mark_seen(name)
        session.notices.alert(notice)
        session.outbox.announce(notice.text)


def _is_webkit(session: Session) -> bool:
    """Chrome and its kin also say AppleWebKit; on iOS, where it is true, they don't say Chrome."""
    browser = session.page.browser
    return "AppleWebKit" in browser and "Chrome/" not in browser


def _is_apple(session: Session) -> bool:
    return _is_webkit(session) and "Mac OS X" in session.page.browser
