"""The app as the worker sees it: JSON events in, JSON replies out."""

from __future__ import annotations

import json
import os
import time
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from diavolo.app.commands import host_messages, page_opening, storage_events
from diavolo.app.commands.early_input import EarlyInput, recording_key
from diavolo.app.input import keys
from diavolo.app.late_parts import LateParts, PartMissing
from diavolo.app.modes.mode import Mode, linked_mode_events
from diavolo.app.modes.playing import Playing
from diavolo.app.modes.waiting import WaitingForPart
from diavolo.app.protocol.json_text import encode
from diavolo.app.saves.store import NotLoaded
from diavolo.app.session.session import Session
from diavolo.app.view.view import view
from diavolo.words import ENGLISH, Message, Voice, catalogue

if TYPE_CHECKING:
    from diavolo.app.protocol.events import AppEvent
    from diavolo.app.protocol.replies import ReadFirst, Reply

# An event waits for one slice of thinking at most.
SLICE_SECONDS = 0.003
# After one of these events, a download that has failed is worth another try.
_EVENTS_THAT_RETRY_DOWNLOADS = "mode", "dialog", "set", "new", "offline", "visibility"


def _random_below(bound: int) -> int:
    return int.from_bytes(os.urandom(16), "big") % bound


class App:
    def __init__(
        self,
        random_below: Callable[[int], int] = _random_below,
        timer: Callable[[], float] = time.perf_counter,
        voice: Voice = ENGLISH,
        missing_parts: Iterable[str] = (),
    ) -> None:
        self.session = Session(random_below, LateParts(missing_parts))
        self.mode: Mode = Playing(self.session)
        self.voice = voice
        self._timer = timer
        self._early_input = EarlyInput()
        self._paused_event: Any = None  # it waits for the page to read some entries

    @classmethod
    def speaking(cls, words: str, missing_parts: Iterable[str] = ()) -> App:
        """An app in the language whose words the page has fetched."""
        return cls(voice=Voice(catalogue.load_bundle(words)), missing_parts=missing_parts)

    def handle(self, event_json: str) -> str:
        return encode(self.answer(json.loads(event_json)))

    def answer(self, event: Any) -> Reply | ReadFirst:
        """After a `ReadFirst`, the page sends nothing until it has sent the entries asked for.
        The reply to those is then the reply to the event that needed them."""
        if self._paused_event:
            storage_events.storage_changed(self.session, event)
            event, self._paused_event = self._paused_event, None
        elif event["type"] == "open":
            page_opening.note_page(self.session, event)
        if self._early_input.must_drop(event):
            self._early_input.report_dropped(self.session)
            return self._reply()
        try:
            self._process(event)
        except NotLoaded as missing:
            self._paused_event = event
            return {"readFirst": list(missing.args)}
        if event["type"] == "open":
            self._early_input.check_table(self.session, event)
        if (answered := event.get("answered")) and not self._early_input.is_for_other_table:
            self._replay_answered_events(answered)
            self._advance_clock(event)
        return self._reply()

    def _process(self, stamped: Any) -> None:
        session = self.session
        self._advance_clock(stamped)
        event, attempt = keys.event_for_shortcut(stamped), session.attempt
        if event["type"] in _EVENTS_THAT_RETRY_DOWNLOADS:
            session.late_parts.retry_failed()
        if stamped.get("queued") or stamped.get("recorded"):
            session.tips.extend_welcome()
        self._dispatch(event)
        if stamped.get("queued"):
            self._early_input.keep_refusal(session)
        if event["type"] == "open" or event["type"] == "link":
            for following in linked_mode_events([*event["fragment"], *event["query"]]):
                self._dispatch(following)
        if session.attempt is not attempt and event["type"] not in ("open", "host"):
            host_messages.tell_host_of_table(session)

    def _advance_clock(self, stamped: Any) -> None:
        session = self.session
        passed = session.clock.advance(stamped)
        if session.clock_runs and not self.mode.stops_clock:
            session.attempt.add_time(passed)

    def _dispatch(self, event: AppEvent) -> None:
        try:
            self._set_mode(self.mode.handle(event, self.session))
        except PartMissing as missing:
            self.mode = WaitingForPart(self.session, event, missing.args)

    def _replay_answered_events(self, answered: list[Any]) -> None:
        """Repeat in silence the events that the page answered by itself while Python started."""
        session = self.session
        for stamped in answered:
            self.mode.before_showing(session)
            session.selection.forget_stock_tap()  # the page has dropped taps that were too quick
            self._process({**stamped, "recorded": True})
            self.mode = Playing(session)  # the page showed every move of a step at once
        self.mode.before_showing(session)
        session.outbox.silence()

    def wanted_parts(self) -> str:
        """The names of the late parts that the worker should start to download, between spaces."""
        return " ".join(self.session.late_parts.take_wanted())

    def part_downloaded(self, name: str, arrived: bool) -> str | None:
        """The worker has unpacked a late part, or has given up on it."""
        self.session.late_parts.download_ended(name, arrived=arrived)
        self.session.outbox.redraw()  # an aid or a dialog may have been waiting for it
        return self._reply_if_needed()

    @property
    def thinking(self) -> bool:
        session = self.session
        is_free = bool(session.attempt.id) and not self._paused_event
        return is_free and (session.tasks.can_run or self.mode.is_thinking(session))

    def think(self) -> str | None:
        """Think for one slice. There is a reply only if the page has something to do."""
        if not self.thinking:
            return None
        session, start = self.session, self._timer()
        attempt = session.attempt

        def time_is_up() -> bool:
            return session.outbox.is_full or self._timer() - start >= SLICE_SECONDS

        if session.tasks.can_run:
            session.tasks.run(time_is_up)
        else:
            self._set_mode(self.mode.think(session, time_is_up))
            session.verdicts.add_time_spent(self._timer() - start)
        if session.attempt is not attempt:
            host_messages.tell_host_of_table(session)
        return self._reply_if_needed()

    def _set_mode(self, mode: Mode) -> None:
        self.mode = mode if mode.is_active(self.session) else Playing(self.session)

    def _reply_if_needed(self) -> str | None:
        session = self.session
        is_needed = session.outbox.view_changed or session.store.has_work_for_page
        is_free = session.attempt.id and not self._paused_event
        return encode(self._reply()) if is_needed and is_free else None

    def _reply(self) -> Reply:
        session = self.session
        storage_events.report_unreadable_saves(session)
        storage_events.warn_of_storage_risk(session)
        self.mode.before_showing(session)
        voice = self.voice if session.settings.is_on("letters") else self.voice.with_english_letters
        shown, outbox = view(session, self.mode, voice), session.take_outbox()
        writes, expected = session.store.take_writes()
        return {
            "view": shown,
            "writes": writes,
            "expected": expected,
            "reads": session.store.take_requests(),
            "atomicWrites": outbox.atomic_writes,
            "wantsPersistence": storage_events.wants_persistence(session),
            "spoken": " ".join(map(voice.say, outbox.spoken)),
            "sound": outbox.sound if session.settings.is_on("sound") else "",
            "refused": outbox.refused,
            "host": [_with_messages_said(message, voice) for message in outbox.for_host],
            "download": outbox.download,
            "languageChange": outbox.language_change,
            "recordingKey": recording_key(session),
        }


def _with_messages_said(for_host: dict[str, object], voice: Voice) -> dict[str, object]:
    return {
        name: voice.say(value) if isinstance(value, Message) else value
        for name, value in for_host.items()
    }
