"""Which command each event stands for, where the mode has no use of its own for it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.commands import dealing, host, keeping, opening, page, transfer
from diavolo.app.session.session import Session

if TYPE_CHECKING:
    from diavolo.app.protocol.events import AppEvent


def obey(event: AppEvent, session: Session) -> None:
    match event["type"]:
        case "open":
            opening.open_page(session, event)
        case "link":
            opening.follow_link(session, event)
        case "new":
            if session.grip.note_new_game(session.at) or session.game.move_count:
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
        case "set":
            page.choose_setting(session, event["name"], event["value"])
        case "stored":
            keeping.storage_changed(session, event)
        case "saving":
            keeping.saving_changed(session, failing=event["failing"])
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
