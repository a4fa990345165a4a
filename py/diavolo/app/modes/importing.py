"""Importing a file. It is checked between events, and then stored whole or not at all."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.attempts import choosing
from diavolo.app.attempts.attempt import Attempt, is_unfinished
from diavolo.app.commands import dealing, storage_events
from diavolo.app.commands.export_and_reset import ALL_SAVED_GAMES_PREFIXES
from diavolo.app.modes.mode import Job, Mode
from diavolo.app.modes.playing import Playing
from diavolo.app.saves import entries
from diavolo.app.saves.imports import Import
from diavolo.app.saves.settings import OFF, ON, SWITCH_VALUES
from diavolo.app.session.notices import Button
from diavolo.app.session.open_dialog import OpenDialog
from diavolo.app.session.session import Session
from diavolo.core import BadInput
from diavolo.words import Message, Sayable

if TYPE_CHECKING:
    from diavolo.app.protocol.events import AppEvent, ImportEvent, ModeEvent

_MAX_FAULTS_LISTED = 5
_PROGRESS_STEP_PERCENT = 5
_WRITES_IN_A_REPLY = 500
# While the file is being stored, only these events are taken.
_EVENTS_ALLOWED_WHILE_STORING = "visibility", "offline", "motion", "saving", "persistence", "moved"


class Importing(Playing):
    """It lasts while its dialog is open. Closing that before the file is stored changes nothing."""

    name = "importing"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._file: Import | None = None
        self._storing = False

    def is_active(self, session: Session) -> bool:
        return self._storing or (session.dialog is not None and session.dialog.name == "data")

    def handle(self, event: AppEvent, session: Session) -> Mode:
        if event["type"] == "atomic-writes-done" and self._storing:
            self._stored(session, ok=event["ok"])
        elif event["type"] == "stored" and self._storing:
            storage_events.storage_changed(session, event, imported=True)
        elif event["type"] == "import" and not self._storing:
            self._begin(session, event)
        elif event["type"] == "import-entries" and self._file:
            self._file.receive(event["entries"], event["aside"])
        elif not self._storing or event["type"] in _EVENTS_ALLOWED_WHILE_STORING:
            following = super().handle(event, session)
            if self._job and not self.is_active(session):
                session.show_response_notice("dialogs.import_stopped")
            return following
        return self

    def is_thinking(self, session: Session) -> bool:
        is_received = self._file is not None and self._file.is_received
        return (
            self._job is not None
            and is_received
            and session.store.is_loaded(*ALL_SAVED_GAMES_PREFIXES)
        )

    def command(self, event: ModeEvent, session: Session) -> Mode:
        """The player has answered whether the file's settings are wanted."""
        wanted = bool(event.get("value"))
        for name, value in self._other_settings(session).items() if wanted else ():
            session.settings[name] = value
        session.dead_end_check.check_again()  # the light may be wanted now
        done = Message("dialogs.settings_taken" if wanted else "dialogs.settings_kept")
        session.show_dialog(OpenDialog("data", done=done))
        return Playing(session)

    def _begin(self, session: Session, event: ImportEvent) -> None:
        self._file = self._job = None
        try:
            self._file = Import(event["size"], event["header"])
        except BadInput as error:
            _refuse(session, error.cause)
        else:
            session.store.request(*ALL_SAVED_GAMES_PREFIXES)
            _show_progress(session, 0)
            self._job = self._check_and_store(session, self._file)

    def _check_and_store(self, session: Session, file: Import) -> Job:
        shown = 0
        for _ in file.check():
            if file.percent_checked >= shown + _PROGRESS_STEP_PERCENT:
                shown = file.percent_checked
                _show_progress(session, shown)
            yield
        draft = session.store.draft()
        yield from file.merge(draft)
        self._storing = True
        texts, expected = draft.take_writes()
        keys = list(texts)
        while True:
            batch, keys = keys[:_WRITES_IN_A_REPLY], keys[_WRITES_IN_A_REPLY:]
            session.outbox.store_atomically(
                {
                    "writes": {key: texts[key] for key in batch},
                    "expected": {key: expected[key] for key in batch},
                    "last": not keys,
                }
            )
            if not keys:
                return None
            yield

    def _stored(self, session: Session, *, ok: bool) -> None:
        self._storing, file = False, self._file
        if not ok or file is None:
            _refuse(session, Message("dialogs.no_room"))
            return
        saves = [save for key, save in file.added.items() if key.startswith(entries.ATTEMPTS)]
        for game_id in {save["game"] for save in saves if is_unfinished(save)}:
            _reveal_imported_game(session, game_id)
        if file.added:
            session.save()  # so that the next game comes after the file's, whatever the clocks say
        results = sum(key.startswith(entries.RESULTS) for key in file.added)
        done = "dialogs.imported" if saves or results else "dialogs.imported_nothing"
        notes, buttons = file.faults[:_MAX_FAULTS_LISTED], []
        if more := len(file.faults) - len(notes):
            notes.append(Message("dialogs.more_aside", count=more))
        if others := self._other_settings(session):
            notes += [Message("dialogs.other_settings"), *map(_setting_name, others.items())]
            buttons.append(Button("dialogs.take_settings", self.event("settings", 1)))
            buttons.append(Button("dialogs.keep_settings", self.event("settings", 0)))
        told = Message(done, games=len(saves), results=results)
        session.show_dialog(OpenDialog("data", done=told, notes=notes, buttons=buttons))

    def _other_settings(self, session: Session) -> dict[str, str]:
        return session.settings.differences(self._file.settings if self._file else {})


def enter(session: Session, current: Mode) -> Mode:
    return Importing(session)


def _show_progress(session: Session, percent: int) -> None:
    session.show_dialog(OpenDialog("data", notes=[Message("dialogs.importing", percent=percent)]))
    session.outbox.redraw()


def _refuse(session: Session, cause: Sayable) -> None:
    session.show_dialog(OpenDialog("data", error=Message("dialogs.bad_file", cause=cause)))


def _setting_name(setting: tuple[str, str]) -> Message:
    name, value = setting
    on, off = SWITCH_VALUES.get(name, (ON, OFF))
    key = {on: "settings.on", off: "settings.off"}.get(value, f"settings.{name}_{value}")
    return Message("dialogs.setting", name=Message(f"settings.{name}"), value=Message(key))


def _reveal_imported_game(session: Session, game_id: str) -> None:
    """A deal that was only looked at here must not hide an unfinished game from the file."""
    store, is_on_table = session.store, game_id == session.game.rules.id
    here = session.attempt if is_on_table else choosing.latest_attempt_of_game(store, game_id)
    if here and not here.is_untouched:
        return
    saves = choosing.saves_under(store, f"{game_id}/").items()
    unfinished = (each for each, save in saves if is_unfinished(save) and not save["shared"])
    imported = next(filter(None, (Attempt.load(store, each) for each in unfinished)), None)
    if imported and is_on_table:
        dealing.put_on_table(session, imported)
    elif imported:
        imported.save(store, session.clock.now)
