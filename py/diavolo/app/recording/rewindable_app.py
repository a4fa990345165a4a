"""Drives an app that no page is using, with snapshots so that other inputs can be tried."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import Any

from diavolo.app.app import App
from diavolo.app.late_parts import PACKAGES
from diavolo.app.protocol.json_text import Json
from diavolo.app.saves.entries import SEEN
from diavolo.core import History
from diavolo.core.scoring import score
from diavolo.words import Voice

# Every dict, list and set in the app, each with a copy of its contents.
Snapshot = list[tuple[Any, Any]]

_LONG_PAUSE_MS = 2000  # after this long, an input never counts as part of the one before
_PLAIN_VISIT: Json = {"type": "open", "stored": {}, "loaded": [""], "query": [], "fragment": []}
_PLAIN_VISIT |= dict.fromkeys(("site", "release", "browser"), "")
_PLAIN_VISIT |= dict.fromkeys(("restarted", "framed", "contact", "previewed"))
_PLAIN_VISIT |= dict.fromkeys(("storage", "visible", "reducedMotion"), True)


class RewindableApp:
    def __init__(self, voice: Voice, today: str = "2000-01-01") -> None:
        self._app, self._today = App(lambda _: 0, voice=voice, missing_parts=PACKAGES), today
        self.session = self._app.session

    def open(self, **fields: object) -> None:
        """The fields are those of the `open` event that differ from a plain visit's."""
        self.view = self.send(_PLAIN_VISIT | fields)["view"]

    def send(self, event: Json) -> Any:
        at = self.session.clock.at + _LONG_PAUSE_MS
        stamp = {"at": at, "now": at, "today": self._today, "recorded": True}
        reply: Any = self._app.answer(event | stamp)
        reply["view"]["board"].update({"ms": 0, "play": ""})  # the page supplies both
        return reply

    @property
    def state_key(self) -> Hashable:
        """Two states with the same key give the same replies to all further events."""
        session, game = self.session, self.session.game
        shown = session.selection.cards, session.tips.latest, frozenset(session.store.under(SEEN))
        return game.position, game.move_count, score(game), *shown

    def snapshot(self) -> Snapshot:
        """A deep copy would take a hundred times as long to make and to restore."""
        return [(each, each.copy()) for each in containers(self._app)]

    def restore(self, snapshot: Snapshot) -> None:
        for container, contents in snapshot:
            container.clear()
            (container.extend if isinstance(container, list) else container.update)(contents)


def containers(part: object) -> Iterator[Any]:
    is_app_object = isinstance(part, History) or type(part).__module__.startswith("diavolo.app.")
    if isinstance(part, dict | list | set):
        yield part
    elif is_app_object and hasattr(part, "__dict__"):
        yield vars(part)
        for field in vars(part).values():
            yield from containers(field)
