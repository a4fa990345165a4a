"""Which command each event stands for, where the mode has no use of its own for it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.commands import dealing, host, opening, page, storage_events, transfer
from diavolo.app.session.session import Session
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.protocol.events import AppEvent


def obey(event: AppEvent, session: Session) -> None:
    match event["type"]:
        case "open":
            opening.open_page(session, event)
        case "link":
            opening.follow_link(session, event)
        case "new":
            is_double_press = "grade" not in event and not session.grip.note_new_game(
                session.clock.at
            )
            if session.game.move_count or not is_double_press:
                dealing.new_game(session, event.get("grade"))
        case "choose":
            dealing.choose_deal(session, event)
        case "resume":
            dealing.resume(session, event["play"])
        case "switch":
            dealing.switch_game(session, event["game"])
        case "export":
            transfer.export(session)
        case "host":
            host.obey(session, event["text"])
        case "dialog":
            page.open_dialog(session, event)
        case "reset":
            transfer.reset_statistics(session)
        case "midnight":
            pass  # its stamp has brought the new day
        case "import-entries":
            pass  # the import has been refused or stopped
        case "stored-whole":  # the Python that began this import has been replaced since
            refused = Message("dialogs.bad_file", cause=Message("dialogs.no_room"))
            session.remark("dialogs.import_finished" if event["ok"] else refused)
        case "moved":
            page.site_moved(session)
        case "set":
            page.choose_setting(session, event["name"], event["value"])
        case "stored":
            storage_events.storage_changed(session, event)
        case "saving":
            storage_events.saving_changed(session, failing=event["failing"])
        case "persistence":
            session.note_page(session.page._replace(persisted=event["granted"]))
        case "visibility":
            page.visibility_changed(session, visible=event["visible"])
        case "offline":
            page.cached(session, update=event["update"])
        case "motion":
            session.note_page(session.page._replace(still=event["still"]))
        case unknown:
            raise ValueError(f"No mode or command takes the event {unknown!r}")
