"""The base class of every mode, and how a mode is entered."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Generator, Sequence
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, ClassVar, TypeGuard

from diavolo.app.commands import background_check, languages, routing
from diavolo.app.input.card_events import is_card_event
from diavolo.app.input.gestures import put_cards_back
from diavolo.app.late_parts import SOLVER
from diavolo.app.modes.scene import Scene
from diavolo.app.session.address import address
from diavolo.app.session.session import Session
from diavolo.core import BadInput, addresses
from diavolo.generators import run_until
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.protocol.events import (
        AppEvent,
        CardEvent,
        GoBackToMoveEvent,
        HistoryEvent,
        ModeEvent,
        SendAnywayEvent,
    )

    GameEvent = HistoryEvent | SendAnywayEvent | GoBackToMoveEvent

# Work that a mode does in slices between events. It may return the mode to go on with.
Job = Generator[None, None, "Mode | None"]


class Mode:
    """Each method that takes input returns the mode to go on with, which is often this one."""

    name: ClassVar[str] = ""  # the name of its module, if it has buttons of its own
    stops_clock: ClassVar[bool] = False

    def __init__(self, session: Session, job: Job | None = None) -> None:
        self._mode_generation = session.mode_generation
        self._job = job

    def is_active(self, session: Session) -> bool:
        """This is asked after each event. If it is False, the table goes back to plain play."""
        return session.mode_generation == self._mode_generation

    def scene(self, session: Session) -> Scene:
        """What to show on the table. This must change nothing."""
        raise NotImplementedError

    def before_showing(self, session: Session) -> None:
        """Called just before the scene is shown."""

    def on_card_event(self, event: CardEvent, session: Session) -> Mode:
        raise NotImplementedError

    def on_game_event(self, event: GameEvent, session: Session) -> Mode:
        """Undo, Redo, Restart and the like."""
        raise NotImplementedError

    def dismiss(self, session: Session) -> Mode:
        """Close the notice, and with it whatever it was about."""
        raise NotImplementedError

    def command(self, event: ModeEvent, session: Session) -> Mode:
        """One of this mode's own buttons was pressed, or the button that enters it."""
        return enter(self.name, session, self)

    def event(self, do: str, value: int = 0) -> ModeEvent:
        """The event for one of this mode's own buttons. `command` receives it."""
        return {"type": "mode", "name": self.name, "do": do, "value": value}

    def tick(self, session: Session) -> Mode:
        """The time that the scene asked for has passed."""
        return self

    def on_hint(self, session: Session) -> Mode | None:
        """A mode that shows other cards than the player's game gives its own hint here."""
        return None

    def on_can_i_win(self, session: Session) -> Mode | None:
        """A mode that shows other cards than the player's game gives its own answer here."""
        return None

    def before_other_mode(self, session: Session) -> None:
        """The player has asked for another mode."""

    def go_to_shown_position(self, session: Session) -> None:
        """A mode that shows an earlier position of the player's game takes the game back there."""

    def handle(self, event: AppEvent, session: Session) -> Mode:
        if event["type"] == "key" and event.get("repeat"):
            return self
        if is_card_event(event):
            return self.on_card_event(event, session)
        if _is_game_event(event):
            return self.on_game_event(event, session)
        match event["type"]:
            case "mode" if "link" in event:
                return _enter_by_link(event["name"], event["link"], session) or self
            case "mode" if event["name"] == self.name:
                return self.command(event, session)
            case "mode" if "do" in event:
                return self  # a button of a mode that has ended
            case "mode":
                self.before_other_mode(session)
                return enter(event["name"], session, self)
            case "import":
                return enter("importing", session, self).handle(event, session)
            case "language":
                scene = self.scene(session)
                languages.change_language(
                    session, event, address(session, scene.shown, scene.address)
                )
                return self
            case "tick":
                return self.tick(session)
            case "escape" if session.selection.cards:
                put_cards_back(session)
                return self
            case "dismiss" | "escape":
                return self.dismiss(session)
        routing.route_event(event, session)
        return self

    def is_thinking(self, session: Session) -> bool:
        can_check = session.late_parts.has(*SOLVER)
        return self._job is not None or (
            can_check and session.dead_end_check.checked_game is not session.game
        )

    def think(self, session: Session, time_is_up: Callable[[], bool]) -> Mode:
        """Work for one slice on the mode's own job or, if it has none, on the background check."""
        check = session.dead_end_check
        job: Job = self._job or check.job or check.start(background_check.check_position(session))
        following = run_until(job, time_is_up, unfinished=False)
        if following is False:
            return self
        self._job = None
        return following if isinstance(following, Mode) else self


def _is_game_event(event: AppEvent) -> TypeGuard[GameEvent]:
    return event["type"] in ("undo", "redo", "restart", "finish", "send-anyway", "return")


def _import_mode_module(name: str) -> ModuleType:
    return import_module(f"{__package__}.{name}")


def enter(name: str, session: Session, current: Mode) -> Mode:
    session.dead_end_check.stop()  # it starts again once the new mode has no job of its own
    mode: Mode = _import_mode_module(name).enter(session, current)
    return mode


def linked_modes(among: Collection[str] | None = None) -> list[str]:
    """The names of the modes that an address can open."""
    folders = import_module(str(__package__)).__path__
    files = {name.partition(".")[0] for folder in folders for name in os.listdir(folder)}
    names = sorted(name for name in files if name.isalpha() and (among is None or name in among))
    return [name for name in names if hasattr(_import_mode_module(name), "from_link")]


def linked_mode_events(query_pairs: Sequence[Sequence[str]]) -> list[ModeEvent]:
    """The event that enters a mode, if the address names one, as `?puzzle=7` does."""
    query = addresses.parameters(query_pairs)
    return [{"type": "mode", "name": name, "link": query[name]} for name in linked_modes(query)[:1]]


def _enter_by_link(name: str, value: str, session: Session) -> Mode | None:
    try:
        mode: Mode = _import_mode_module(name).from_link(
            session, addresses.without_trailing_punctuation(value)
        )
    except BadInput as error:
        session.queue_notice(Message("notices.bad_link", cause=error.cause), about_game=True)
        return None
    return mode
