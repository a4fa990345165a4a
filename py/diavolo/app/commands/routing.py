"""Passes each event that the mode doesn't handle itself to the command that does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.commands import (
    dealing,
    export_and_reset,
    host_commands,
    page_events,
    page_opening,
    storage_events,
)
from diavolo.app.session.session import Session
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.protocol.events import AppEvent


def route_event(event: AppEvent, session: Session) -> None:
    match event["type"]:
        case "open":
            page_opening.open_page(session, event)
        case "link":
            page_opening.follow_link(session, event)
        case "new":
            is_double_press = "grade" not in event and not session.selection.note_new_game_press(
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
            export_and_reset.export(session)
        case "host":
            host_commands.run_host_command(session, event["text"])
        case "dialog":
            page_events.open_dialog(session, event)
        case "reset":
            export_and_reset.reset_statistics(session)
        case "midnight":
            pass  # the clock has already taken the new date from the event
        case "import-entries":
            pass  # the import has been refused or stopped
        case "atomic-writes-done":  # the Python that began this import has been replaced since
            refused = Message("dialogs.bad_file", cause=Message("dialogs.no_room"))
            session.show_response_notice("dialogs.import_finished" if event["ok"] else refused)
        case "moved":
            page_events.site_moved(session)
        case "set":
            page_events.choose_setting(session, event["name"], event["value"])
        case "stored":
            storage_events.storage_changed(session, event)
        case "saving":
            storage_events.saving_changed(session, failing=event["failing"])
        case "persistence":
            session.note_page(session.page._replace(persisted=event["granted"]))
        case "visibility":
            page_events.visibility_changed(session, visible=event["visible"])
        case "offline":
            page_events.on_site_cached_for_offline(session, update=event["update"])
        case "motion":
            session.note_page(session.page._replace(reduced_motion=event["reducedMotion"]))
        case unknown:
            raise ValueError(f"No mode or command takes the event {unknown!r}")
