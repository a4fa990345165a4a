"""The app as the worker sees it: JSON events in, JSON replies out."""

from __future__ import annotations

import json
import os
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from diavolo.app.commands import host, keeping
from diavolo.app.input import keys
from diavolo.app.modes.mode import Mode
from diavolo.app.modes.playing import Playing
from diavolo.app.protocol.wire import encode
from diavolo.app.session.session import Session
from diavolo.app.view.view import view
from diavolo.words import ENGLISH, Voice, catalogue

if TYPE_CHECKING:
    from diavolo.app.protocol.events import AppEvent
    from diavolo.app.protocol.replies import Reply, View

# An event waits for one slice at most.
_SLICE_SECONDS = 0.003


def _random_below(bound: int) -> int:
    return int.from_bytes(os.urandom(16), "big") % bound


class App:
    def __init__(
        self,
        chance: Callable[[int], int] = _random_below,
        clock: Callable[[], float] = time.perf_counter,
        voice: Voice = ENGLISH,
    ) -> None:
        self.session = Session(chance)
        self.mode: Mode = Playing(self.session)
        self.voice = voice
        self._clock = clock
        self._put_off: dict[str, AppEvent] = {}  # until all results are here; one of each type

    @classmethod
    def speaking(cls, words: str) -> App:
        """In the language whose words a page has fetched."""
        return cls(voice=Voice(catalogue.take(words)))

    def handle(self, event_json: str) -> str:
        return encode(self.answer(json.loads(event_json)))

    def answer(self, stamped: Any) -> Reply:
        try:
            self._take(stamped)
        except ConnectionError:
            self._go_without()
        if answered := stamped.get("answered"):
            self._catch_up(answered)
            self.session.keep_time(stamped, stopped=False)
        return self._reply()

    def _take(self, stamped: Any) -> None:
        self.session.keep_time(stamped, stopped=self.mode.stops_clock)
        event, sitting = keys.command(stamped), self.session.sitting
        if keeping.needs_the_past(event) and not self.session.store.complete:
            self._put_off[event["type"]] = event
        else:
            self._go_on_with(self.mode.handle(event, self.session))
        while self._put_off and self.session.store.complete:
            event = self._put_off.pop(next(iter(self._put_off)))
            self._go_on_with(self.mode.handle(event, self.session))
        if self.session.sitting is not sitting and event["type"] not in ("open", "host"):
            host.tell_of_table(self.session)

    def _catch_up(self, answered: list[Any]) -> None:
        """Do in silence what the page has already shown, from an opening's book."""
        session = self.session
        for stamped in answered:
            self.mode.settle(session)
            session.grip.forget_pace()  # as the book has it
            self._take(stamped)
            self.mode = Playing(session)  # a step of several moves has been shown whole
        self.mode.settle(session)
        session.outbox.hush()

    @property
    def thinking(self) -> bool:
        return bool(self.session.sitting.name) and self.mode.is_thinking(self.session)

    def think(self) -> str | None:
        """Think for one slice. There is a reply only if the view has changed."""
        if not self.thinking:
            return None
        clock, session = self._clock, self.session
        start, sitting = clock(), session.sitting
        try:
            self._go_on_with(self.mode.think(session, lambda: clock() - start >= _SLICE_SECONDS))
        except ConnectionError:
            if session.lookout.looking:
                session.lookout.finish(session.game)  # nobody asked
            else:
                self._go_without()
        session.verdicts.spend(clock() - start)
        if session.sitting is not sitting:
            host.tell_of_table(session)
        return encode(self._reply()) if session.outbox.view_changed else None

    def _go_on_with(self, mode: Mode) -> None:
        self.mode = mode if mode.lasts(self.session) else Playing(self.session)

    def _go_without(self) -> None:
        """A part that the page fetches late is out of reach. Play goes on."""
        self.mode = Playing(self.session)
        self.session.show_dialog(None)
        self.session.remark("notices.not_fetched", tone="warning")

    def _view(self, voice: Voice) -> View:
        try:
            return view(self.session, self.mode, voice)
        except ConnectionError:
            self._go_without()
            return view(self.session, self.mode, voice)

    def _reply(self) -> Reply:
        session = self.session
        keeping.tell_of_bad_saves(session)
        keeping.tell_of_risk(session)
        self.mode.settle(session)
        voice = self.voice if session.settings.on("letters") else self.voice.with_english_letters
        shown, outbox = self._view(voice), session.take_outbox()
        writes, over = session.store.take_writes()
        return {
            "view": shown,
            "store": writes,
            "over": over,
            "whole": outbox.whole,
            "wholeOver": outbox.whole_over,
            "precious": keeping.is_precious(session),
            "spoken": " ".join(map(voice.say, outbox.spoken)),
            "sound": outbox.sound if session.settings.on("sound") else "",
            "refused": outbox.refused,
            "host": outbox.for_host,
            "download": outbox.download,
            "departure": outbox.departure,
        }
