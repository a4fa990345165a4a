"""Records the app's reply to each touch and key on its table, a given number of moves deep.

The page looks its answers up in the recording until Python has started. A *state* is a position and
a selection. The recorder tries every input in every state, and notes the next state and the
*extras*: the sound, the spoken text, and whatever differs from that state's usual view.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Generator, Hashable
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from diavolo.app.protocol.json_text import Json, encode
from diavolo.app.recording.inputs import Input, likely_inputs, possible_inputs
from diavolo.app.recording.rewindable_app import LONG_PAUSE_MS, RewindableApp, Snapshot

if TYPE_CHECKING:
    from diavolo.app.protocol.replies import RecordedReplies, RecordedState, View

_NOT_RECORDED = -1, -1
Item = TypeVar("Item")


class _IndexedList(Generic[Item]):
    """A list in which each item has a unique key, and is added only once."""

    def __init__(self) -> None:
        self.items: list[Item] = []
        self._indexes: dict[Hashable, int] = {}

    def index_of(self, key: Hashable) -> int | None:
        return self._indexes.get(key)

    def add(self, key: Hashable, item: Item) -> int:
        if key not in self._indexes:
            self._indexes[key] = len(self.items)
            self.items.append(item)
        return self._indexes[key]


class _State(NamedTuple):
    snapshot: Snapshot
    view: View
    parent: int  # the state that it was first reached from
    unselected: int  # the state with the same position and no selection
    steps: int


def record_replies(
    app: RewindableApp, *, moves: int, every_input: bool
) -> Generator[None, None, RecordedReplies]:
    """It yields after each input. Without `every_input`, it leaves out the unlikely ones."""
    return _Recorder(app, moves, every_input=every_input).record()


class _Recorder:
    def __init__(self, app: RewindableApp, moves: int, *, every_input: bool) -> None:
        self._app, self._moves = app, moves
        self._inputs = possible_inputs if every_input else likely_inputs
        self._events: _IndexedList[Json] = _IndexedList()
        self._extras: _IndexedList[Json] = _IndexedList()
        self._states: _IndexedList[_State] = _IndexedList()
        self._states.add(app.state_key, _State(app.snapshot(), app.view, 0, 0, 0))
        # For each `Input.reply_cache_key`: its extras, and whether it clears the selection.
        self._no_move_answers: dict[Hashable, tuple[int, bool]] = {}

    def record(self) -> Generator[None, None, RecordedReplies]:
        # Recording a state appends the states that it leads to, so this visits them all.
        states = []
        for nth, state in enumerate(self._states.items):
            recorded = yield from self._record_state(nth, state)
            states.append(recorded)
        return {
            "view": self._states.items[0].view,
            "events": self._events.items,
            "extras": self._extras.items,
            "states": states,
            "pauses": self._min_pauses() if self._moves > 1 else {},
        }

    def _min_pauses(self) -> dict[str, int]:
        """The shortest pause that works, for each event that is ignored if repeated quickly."""
        app, dealt = self._app, self._states.items[0]

        def moves_twice(event: Json, pause: int) -> bool:
            app.restore(dealt.snapshot)
            app.send(event)
            app.send(event, pause)
            return app.steps == 2

        pauses = {}
        for event, reply_cache_key in possible_inputs(dealt.view):
            if (
                not reply_cache_key
                and moves_twice(event, LONG_PAUSE_MS)
                and not moves_twice(event, 0)
            ):
                least = bisect_left(range(LONG_PAUSE_MS), True, key=partial(moves_twice, event))
                pauses[str(self._events.index_of(tuple(event.items())))] = least
        return pauses

    def _record_state(self, nth: int, state: _State) -> Generator[None, None, RecordedState]:
        answers = {}
        yield
        for each in self._inputs(state.view) if state.steps < self._moves else ():
            number = self._events.add(tuple(each.event.items()), each.event)
            answers[number] = self._answer(nth, each)
            yield
        row = [answers.get(event, _NOT_RECORDED) for event in range(max(answers, default=-1) + 1)]
        return {
            "parent": state.parent,
            "changes": json_diff(self._states.items[state.parent].view, state.view),
            "next": [next_state for next_state, _ in row],
            "extra": [extras for _, extras in row],
        }

    def _answer(self, nth: int, given: Input) -> tuple[int, int]:
        """The index of the state that an input leads to, and the index of the reply's extras."""
        state, app = self._states.items[nth], self._app
        if given.reply_cache_key in self._no_move_answers:
            extras, deselects = self._no_move_answers[given.reply_cache_key]
            return state.unselected if deselects else nth, extras
        app.restore(state.snapshot)
        reply = app.send(given.event)
        if reply["view"]["dialog"] or reply["view"]["winCard"]:
            return _NOT_RECORDED  # their buttons need Python, and a win needs the statistics
        next_state = self._states.index_of(app.state_key)
        if next_state is None:
            has_selection = "selected" in reply["view"]["highlights"]
            unselected = state.unselected if has_selection else len(self._states.items)
            reached = _State(app.snapshot(), reply["view"], nth, unselected, app.steps)
            next_state = self._states.add(app.state_key, reached)
        usual: Any = self._states.items[next_state].view
        parts = {
            "view": {name: part for name, part in reply["view"].items() if part != usual[name]},
            "spoken": reply["spoken"],
            "sound": reply["sound"],
            "refused": reply["refused"],
        }
        parts = {name: part for name, part in parts.items() if part}
        extras = self._extras.add(encode(parts), parts)
        if given.reply_cache_key and next_state in (nth, state.unselected):
            self._no_move_answers[given.reply_cache_key] = extras, next_state == state.unselected
        return next_state, extras


def json_diff(old: Any, new: Any) -> Any:
    """The difference between two JSON values: a dict of the parts that differ, or `[new]`."""
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    elif not (isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys()):
        return [new]
    return {name: json_diff(old[name], part) for name, part in new.items() if part != old[name]}
