"""Export and reset, as the player sees them. An import is a mode."""

from __future__ import annotations

from datetime import date

from diavolo.app.saves import exports, habits, statistics
from diavolo.app.saves.days import Days
from diavolo.app.session.session import OpenDialog, Session
from diavolo.words import Message


def export(session: Session) -> None:
    session.save()
    session.outbox.offer_file(f"diavolo-{session.today}.json", exports.write(session.store))
    done = "dialogs.exported_in_frame" if session.page.framed else "dialogs.exported"
    before_a_reset = session.dialog is not None and session.dialog.name == "reset"
    session.show_dialog(OpenDialog("reset" if before_a_reset else "data", done=Message(done)))


def reset_statistics(session: Session) -> None:
    """Of this site's games only: another's results are not on show, so they can't be meant."""
    Days(session.store, session.page.games).mark_all(date.fromisoformat(session.today))
    for game_id in session.page.games:
        statistics.reset(session.store, game_id)
        habits.forget(session.store, game_id)
    session.show_dialog(OpenDialog("statistics", done=Message("dialogs.reset_done")))
