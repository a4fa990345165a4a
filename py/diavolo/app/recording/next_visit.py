"""Records the first move of the player's next visit. It plays on a copy of the session."""

from __future__ import annotations

from collections.abc import Callable, Generator, Hashable
from typing import TYPE_CHECKING

from diavolo.app.attempts.attempt import Attempt
from diavolo.app.attempts.results import is_for_dollars
from diavolo.app.commands.early_input import recording_key
from diavolo.app.saves.entries import ATTEMPTS, DEALS, RESULTS, keys_of_deal
from diavolo.app.session.session import Session
from diavolo.core import History
from diavolo.generators import run_until

if TYPE_CHECKING:
    from diavolo.app.protocol.replies import Recording
    from diavolo.app.recording.rewindable_app import RecordableApp


class NextVisitRecorder:
    def __init__(self, session: Session, new_app: Callable[[], RecordableApp]) -> None:
        self._session, self._new_app = session, new_app
        self._subject: Hashable = None  # what the job records, or what the last one recorded
        self._job: Generator[None, None, Recording] | None = None

    @property
    def has_work(self) -> bool:
        session = self._session
        can_store = session.page.can_store and not session.page.storage_failing
        if not can_store or not session.attempt.id or session.attempt.shared or session.game.won:
            return False
        return self._job is not None or self._subject != self._current_subject()

    def run(self, time_is_up: Callable[[], bool]) -> Recording | None:
        """Work for one slice. If the table has changed since the last one, start again."""
        if (subject := self._current_subject()) != self._subject:
            self._subject, self._job = subject, self._record()
        job, self._job = self._job, None  # a job that raises an error is not resumed
        recording = run_until(job, time_is_up, unfinished=None) if job else None
        if recording is None:
            self._job = job
        return recording

    def _current_subject(self) -> Hashable:
        session = self._session
        labels = session.attempt.day, session.clock.today, session.tips.latest
        return *recording_key(session).values(), *labels

    def _record(self) -> Generator[None, None, Recording]:
        # These are imported only now, so that they don't slow Python's start.
        from diavolo.app.recording.recorder import record_replies
        from diavolo.app.recording.rewindable_app import RewindableApp

        yield
        app, key = self._new_app(), recording_key(self._session)
        yield from _copy_session(self._session, app.session)
        replies = yield from record_replies(RewindableApp(app), moves=1, every_input=False)
        return {"key": key, "replies": replies}


def _copy_session(source: Session, target: Session) -> Generator[None, None, None]:
    """Copy what the next visit will find in storage, except for the entries of other deals."""
    store, attempt = source.store, source.attempt
    keys = [key for key in store.entries if not key.startswith((ATTEMPTS, DEALS, RESULTS))]
    keys += [key for prefix in keys_of_deal(attempt.deal_id) for key in store.under(prefix)]
    if is_for_dollars(rules := attempt.game.rules):
        keys += store.under(f"{RESULTS}{rules.id}/")  # the header shows their running total
    for key, entry in [(key, store.entries[key]) for key in keys]:
        target.store.accept(key, entry)
        yield
    target.store.note_loaded([""])
    target.note_page(source.page._replace(visible=True, reduced_motion=True, persisted=None))
    target.clock.advance({"at": 0, "now": source.clock.now, "today": source.clock.today})
    # A game never changes, so the two histories need only lists of their own.
    history = History(attempt.game)
    for name, part in vars(attempt.history).items():
        setattr(history, name, part.copy() if isinstance(part, list) else part)
    target.set_attempt(Attempt(attempt.id, history))
    target.attempt.set_day(attempt.day)
    target.attempt.set_undo_attempt_ids(attempt.earlier.copy())
