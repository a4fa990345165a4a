"""Exporting the saves, and resetting the statistics. Importing is a mode."""

from __future__ import annotations

from collections.abc import Iterator

from diavolo.app.attempts.days import Calendar
from diavolo.app.saves import accuracy, entries, exports, habits
from diavolo.app.session.open_dialog import OpenDialog
from diavolo.app.session.session import Session
from diavolo.words import Message

ALL_SAVED_GAMES_PREFIXES = entries.ATTEMPTS, entries.DEALS, entries.RESULTS


def export(session: Session) -> None:
    session.save()
    name = "reset" if session.dialog and session.dialog.name == "reset" else "data"
    waiting = OpenDialog(name, notes=[Message("dialogs.exporting")])
    session.show_dialog(waiting)
    session.tasks.add(_write_file(session, waiting), *ALL_SAVED_GAMES_PREFIXES)


def _write_file(session: Session, waiting: OpenDialog) -> Iterator[None]:
    is_branded = session.page.is_branded
    for piece in exports.file_pieces(session.store, is_branded=is_branded):
        session.outbox.add_to_file(piece)
        yield
    session.outbox.offer_file(exports.file_name(session.clock.today, is_branded=is_branded))
    done = "dialogs.exported_in_frame" if session.page.framed else "dialogs.exported"
    _show_task_done(session, waiting, Message(done))


def reset_statistics(session: Session) -> None:
    waiting = OpenDialog("statistics", notes=[Message("dialogs.resetting")])
    session.show_dialog(waiting)
    session.tasks.add(_erase_results(session, waiting), entries.RESULTS)


def _erase_results(session: Session, waiting: OpenDialog) -> Iterator[None]:
    """Only for this site's games. The results of others aren't shown, so they can't be meant."""
    store, game_ids = session.store, session.page.games
    keys = [
        key for key, result in store.under(entries.RESULTS).items() if result["game"] in game_ids
    ]
    yield from Calendar(store, game_ids).mark_all_wins(session.clock.date)
    for key in keys:
        store.remove(key)
        yield
    for game_id in game_ids:
        habits.forget(store, game_id)
        accuracy.forget(store, game_id)
    _show_task_done(session, waiting, Message("dialogs.reset_done"))


def _show_task_done(session: Session, waiting: OpenDialog, text: Message) -> None:
    if session.dialog == waiting:
        session.show_dialog(OpenDialog(waiting.name, done=text))
        session.outbox.redraw()
    else:
        session.show_response_notice(text)
