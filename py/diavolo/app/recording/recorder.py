"""Records the app's reply to each touch and key on its table, a given number of moves deep.

The page looks its answers up in the recording until Python has started. A *state* is a position and
a selection. The recorder tries every input in every state, and notes the next state and the
*extras*: the sound, the spoken text, and whatever differs from that state's usual view.
"""

from __future__ import annotations

import json
from collections.abc import Generator, Hashable
from typing import TYPE_CHECKING, Any

from diavolo.app.input.gestures import RAPID_TAP_MS
from diavolo.app.protocol.json_text import Json, encode
from diavolo.app.recording.inputs import possible_inputs
from diavolo.app.recording.rewindable_app import RewindableApp

if TYPE_CHECKING:
    from diavolo.app.protocol.replies import RecordedReplies, RecordedState


class Recorder:
    def __init__(self, app: RewindableApp) -> None:
        self._app = app
        self._snapshots, self._views = [app.snapshot()], [app.view]  # of each state
        # Each of these three numbers its keys in the order in which they came.
        self._state_numbers = {app.state_key: 0}
        self._events: dict[str, int] = {}
        self._extras: dict[str, int] = {}
        self._stray_extras: dict[Hashable, int] = {}  # by each stray input's cache key

    def record(self, moves: int, *, every_input: bool) -> Generator[None, None, RecordedReplies]:
        """It yields after each input. Without `every_input`, only taps and moves are recorded."""
        recorded: list[RecordedState] = []
        # Answering an input appends the state that it leads to, so this visits them all.
        for nth, view in enumerate(self._views):
            answers, is_last = {}, view["moves"] >= self._app.view["moves"] + moves
            for event, cache_key in () if is_last else possible_inputs(view):
                # A second tap is likely only once the first has selected some cards.
                is_likely = nth > 0 or not event.keys() & {"again", "soon"}
                if every_input or (is_likely and (not cache_key or event["type"] == "tap")):
                    number = self._events.setdefault(encode(event), len(self._events))
                    answers[str(number)] = self._answer(nth, event, cache_key)
                    yield
            recorded.append({"changes": json_diff(self._app.view, view), "answers": answers})
        return {
            "view": self._app.view,
            "events": [json.loads(text) for text in self._events],
            "extras": [json.loads(text) for text in self._extras],
            "states": recorded,
            "repeatPause": RAPID_TAP_MS if self._app.session.game.rules.deals_rows else 0,
        }

    def _answer(self, nth: int, event: Json, cache_key: Hashable) -> list[int] | None:
        """The number of the state that an input leads to, and the number of the reply's extras."""
        if cache_key in self._stray_extras:
            return [nth, self._stray_extras[cache_key]]
        app = self._app
        app.restore(self._snapshots[nth])
        reply = app.send(event)
        view = reply["view"]
        if view["dialog"] or view["winCard"]:
            return None  # their buttons need Python, and a win needs the statistics
        reached = self._state_numbers.setdefault(app.state_key, len(self._views))
        if reached == len(self._views):
            self._snapshots.append(app.snapshot())
            self._views.append(view)
        parts = {name: reply[name] for name in ("spoken", "sound", "refused") if reply[name]}
        if changes := json_diff(self._views[reached], view):
            parts["changes"] = changes
        extras = self._extras.setdefault(encode(parts), len(self._extras))
        if cache_key and reached == nth:
            self._stray_extras[cache_key] = extras
        return [reached, extras]


def json_diff(old: Any, new: Any) -> Any:
    """The difference between two JSON values: a dict of the parts that differ, or `[new]`."""
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    elif not (isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys()):
        return [new]
    return {name: json_diff(old[name], part) for name, part in new.items() if part != old[name]}
