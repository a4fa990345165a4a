"""An opening's book: what the app replies to each touch and key, up to the third move.

The page answers from it until Python has started (`web/boot/replayer.js`).
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from diavolo.app.protocol.json_text import Json, encode
from diavolo.core import Rules
from diavolo.site.openings.inputs import Input, inputs
from diavolo.site.openings.rehearsal import UNHURRIED_MS, Moment, Rehearsal
from diavolo.words import ENGLISH, Voice

if TYPE_CHECKING:
    from diavolo.app.protocol.replies import RecordedReplies, RecordedState, View

MOVES = 3
Item = TypeVar("Item")


class _Numbered(Generic[Item]):
    """A list that holds each thing once."""

    def __init__(self) -> None:
        self.items: list[Item] = []
        self._numbers: dict[Hashable, int] = {}

    def find(self, key: Hashable) -> int | None:
        return self._numbers.get(key)

    def number(self, key: Hashable, item: Item) -> int:
        if key not in self._numbers:
            self._numbers[key] = len(self.items)
            self.items.append(item)
        return self._numbers[key]


class _State(NamedTuple):
    moment: Moment
    view: View
    parent: int  # the state that it was first reached from
    at_rest: int  # the state of the same position with nothing in hand
    steps: int


def book(rules: Rules, number: int, voice: Voice = ENGLISH) -> RecordedReplies:
    return _Writer(Rehearsal(rules, number, voice)).write()


class _Writer:
    def __init__(self, rehearsal: Rehearsal) -> None:
        self._rehearsal = rehearsal
        self._events: _Numbered[Json] = _Numbered()
        self._remarks: _Numbered[Json] = _Numbered()
        self._states: _Numbered[_State] = _Numbered()
        self._states.number(rehearsal.standing, _State(rehearsal.moment(), rehearsal.view, 0, 0, 0))
        # By all that an idle input's answer depends on: its remark, and whether it lets go.
        self._idle: dict[Hashable, tuple[int, bool]] = {}

    def write(self) -> RecordedReplies:
        # The list grows as it is read.
        states = [self._describe(nth, state) for nth, state in enumerate(self._states.items)]
        return {
            "view": self._states.items[0].view,
            "events": self._events.items,
            "extras": self._remarks.items,
            "states": states,
            "pauses": self._pauses(),
        }

    def _pauses(self) -> dict[str, int]:
        """For each event that makes no move if it comes too soon after itself: how soon."""
        rehearsal, dealt = self._rehearsal, self._states.items[0]

        def moves_twice(event: Json, pause: int) -> bool:
            rehearsal.go_back(dealt.moment)
            rehearsal.send(event)
            rehearsal.send(event, pause)
            return rehearsal.steps == 2

        pauses = {}
        for event, idle in inputs(dealt.view):
            if not idle and moves_twice(event, UNHURRIED_MS) and not moves_twice(event, 0):
                least = bisect_left(range(UNHURRIED_MS), True, key=partial(moves_twice, event))
                pauses[str(self._events.find(tuple(event.items())))] = least
        return pauses

    def _describe(self, nth: int, state: _State) -> RecordedState:
        answers = {
            self._events.number(tuple(each.event.items()), each.event): self._answer(nth, each)
            for each in (inputs(state.view) if state.steps < MOVES else ())
        }
        row = [answers.get(event, (-1, -1)) for event in range(max(answers, default=-1) + 1)]
        return {
            "parent": state.parent,
            "changes": changes(self._states.items[state.parent].view, state.view),
            "next": [following for following, _ in row],
            "extra": [remark for _, remark in row],
        }

    def _answer(self, nth: int, given: Input) -> tuple[int, int]:
        """The state that an input leads to, and what is remarked on the way."""
        state, rehearsal = self._states.items[nth], self._rehearsal
        if given.idle in self._idle:
            remark, lets_go = self._idle[given.idle]
            return state.at_rest if lets_go else nth, remark
        rehearsal.go_back(state.moment)
        reply = rehearsal.send(given.event)
        following = self._states.find(rehearsal.standing)
        if following is None:
            at_rest = (
                state.at_rest
                if "selected" in reply["view"]["highlights"]
                else len(self._states.items)
            )
            reached = _State(rehearsal.moment(), reply["view"], nth, at_rest, rehearsal.steps)
            following = self._states.number(rehearsal.standing, reached)
        usual: Any = self._states.items[following].view
        said = {
            "view": {name: part for name, part in reply["view"].items() if part != usual[name]},
            "spoken": reply["spoken"],
            "sound": reply["sound"],
            "refused": reply["refused"],
        }
        said = {name: part for name, part in said.items() if part}
        remark = self._remarks.number(encode(said), said)
        if given.idle and following in (nth, state.at_rest):
            self._idle[given.idle] = remark, following == state.at_rest
        return following, remark


def changes(old: Any, new: Any) -> Any:
    """What turns one into the other: the changes of each part that differs, or `[new]`."""
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    elif not (isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys()):
        return [new]
    return {name: changes(old[name], part) for name, part in new.items() if part != old[name]}
