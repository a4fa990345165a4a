"""Drives an app that no page is using, with snapshots so that other inputs can be tried."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import TYPE_CHECKING, Any, Protocol

from diavolo.app.protocol.json_text import Json
from diavolo.app.saves.entries import SEEN
from diavolo.app.session.notices import Notice
from diavolo.app.session.session import Session
from diavolo.core import History
from diavolo.core.scoring import score
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.protocol.replies import ReadFirst, Reply

# Every dict, list and set in the session, each with a copy of its contents.
Snapshot = list[tuple[Any, Any]]

LONG_PAUSE_MS = 2000  # after this long, an input never counts as part of the one before


class RecordableApp(Protocol):
    session: Session

    def answer(self, event: Any) -> Reply | ReadFirst: ...


class RewindableApp:
    def __init__(self, app: RecordableApp) -> None:
        """The app must have a game on its table, and all its entries loaded."""
        self._app, self._first_step = app, app.session.attempt.history.steps_done
        self.view = self.send({"type": "tick"})["view"]

    def send(self, event: Json, pause: int = LONG_PAUSE_MS) -> Reply:
        if event.get("afterRefusal"):  # the event comes while a refusal is on show
            self._app.session.notices.set_response(Notice(Message("page.held")))
        at = self._app.session.clock.at + pause
        stamp = {"at": at, "now": at, "today": self._app.session.clock.today, "recorded": True}
        reply = self._app.answer({**event, **stamp})
        assert "readFirst" not in reply  # everything is loaded, so no event waits for storage
        reply["view"]["board"].update({"ms": 0, "play": ""})  # the page supplies both
        return reply

    @property
    def steps(self) -> int:
        return self._app.session.attempt.history.steps_done - self._first_step

    @property
    def state_key(self) -> Hashable:
        """Two states with the same key give the same replies to all further events."""
        session = self._app.session
        seen = frozenset(session.store.under(SEEN))
        game = session.game
        played = game.position, game.move_count, score(game)
        return *played, session.selection.cards, session.tips.latest, seen

    def snapshot(self) -> Snapshot:
        """A deep copy would take a hundred times as long to make and to restore."""
        containers = {id(each): each for each in _containers(self._app.session)}
        return [(each, each.copy()) for each in (vars(self._app), *containers.values())]

    def restore(self, snapshot: Snapshot) -> None:
        for container, contents in snapshot:
            container.clear()
            (container.extend if isinstance(container, list) else container.update)(contents)


def _containers(part: object) -> Iterator[Any]:
    is_app_object = isinstance(part, History) or type(part).__module__.startswith("diavolo.app.")
    if isinstance(part, dict | list | set):
        yield part
    elif is_app_object and hasattr(part, "__dict__"):
        yield vars(part)
        for field in vars(part).values():
            yield from _containers(field)
