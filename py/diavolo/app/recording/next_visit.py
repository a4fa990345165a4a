"""Records the first move of the player's next visit, while the worker has nothing else to do."""

from __future__ import annotations

import time
from collections.abc import Generator, Hashable

from diavolo.app.app import SLICE_SECONDS, App
from diavolo.app.attempts.results import is_for_dollars
from diavolo.app.commands.early_input import recording_key
from diavolo.app.protocol.json_text import encode
from diavolo.app.recording.recorder import Recorder
from diavolo.app.recording.rewindable_app import RewindableApp
from diavolo.app.saves.entries import ATTEMPTS, DEALS, RESULTS, keys_of_deal
from diavolo.generators import run_until

_PAUSE_MS = 2000  # recording begins once the player has done nothing for this long


class NextVisitRecorder:
    def __init__(self, app: App) -> None:
        self._app, self._session = app, app.session
        self._subject: Hashable = None  # what the job records, or what the last one recorded
        self._job: Generator[None, None, str] | None = None

    def delay(self) -> int | None:
        """How many milliseconds after the last event the worker should start to call `record`, or
        None if it should not. A hidden page may soon be closed, so it doesn't wait."""
        session, page, attempt = self._session, self._session.page, self._session.attempt
        is_saved = attempt.id and page.can_store and not page.storage_failing
        if self._app.thinking or not is_saved or attempt.shared or attempt.game.won:
            return None
        subject = *recording_key(session).values(), session.clock.today, session.tips.latest
        if subject != self._subject:
            self._subject, self._job = subject, self._record_visit()
        return (_PAUSE_MS if page.visible else 0) if self._job else None

    def record(self) -> str | None:
        """Work for one slice. The last slice returns the `Recording`."""
        if self.delay() is None or not (job := self._job):
            return None
        end = time.perf_counter() + SLICE_SECONDS
        self._job = None  # a job that raises an error is not resumed
        recording = run_until(job, lambda: time.perf_counter() >= end, unfinished=None)
        self._job = None if recording else job
        return recording

    def _record_visit(self) -> Generator[None, None, str]:
        """Open a second app on what the next visit will find in storage, less the other deals."""
        session, attempt, rules = self._session, self._session.attempt, self._session.game.rules
        app = RewindableApp(self._app.voice, session.clock.today)
        wanted = keys_of_deal(attempt.deal_id)
        if is_for_dollars(rules):
            wanted.append(f"{RESULTS}{rules.id}/")  # the header shows their running total
        for key, entry in session.store.entries.copy().items():
            if key.startswith(tuple(wanted)) or not key.startswith((ATTEMPTS, DEALS, RESULTS)):
                app.session.store.accept(key, entry)
            yield
        app.open(game=rules.id, games=session.page.games, play=attempt.id)
        replies = yield from Recorder(app).record(moves=1, every_input=False)
        return encode({"key": recording_key(session), "replies": replies})
