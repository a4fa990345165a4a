"""What every mode can do, and what it does unless it says otherwise."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Generator, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, ClassVar, NamedTuple, TypeGuard

from diavolo.app import links
from diavolo.app.commands import languages, routing, watching
from diavolo.app.input.cards import is_on_the_cards
from diavolo.app.input.gestures import let_go
from diavolo.app.late_parts import SOLVER
from diavolo.app.session.address import address
from diavolo.app.session.notices import Notice, Offer
from diavolo.app.session.session import Session
from diavolo.core import BadInput, Game, Move
from diavolo.words import Message, Sayable

if TYPE_CHECKING:
    from diavolo.app.protocol.events import (
        AppEvent,
        CardEvent,
        ModeEvent,
        ReturnEvent,
        SendAnywayEvent,
        StepEvent,
    )

    GameEvent = StepEvent | SendAnywayEvent | ReturnEvent

# Thinking that a mode does in slices between events. It may end by giving the next mode.
Job = Generator[None, None, "Mode | None"]


class WinCard(NamedTuple):
    title: Sayable | str
    text: Sayable | str
    offers: Sequence[Offer]  # the chief one first
    figures: Sequence[Sayable] = ()
    honours: Sequence[Sayable] = ()  # what was special


class Apart(NamedTuple):
    """Cards that have nothing to do with the player's game."""

    label: Sayable  # in place of the deal's number
    address: str
    layout: str  # when this changes, the cards are dealt anew
    open_stock: bool = False
    card: WinCard | None = None


class Scene(NamedTuple):
    """What a mode puts on the table."""

    shown: Game
    notice: Notice | None = None
    hint: Sequence[Move] = ()
    alternative: Move | None = None
    tick: int | None = None  # in how many milliseconds the mode wants `tick` called
    can_finish: bool = False
    own: bool = True  # the cards shown are where the player's game stands
    looks_back: bool = False  # they are where it once stood
    apart: Apart | None = None
    enabled: Mapping[str, bool] = {}  # the tools that differ from plain play
    verdict: str | None = None  # on the cards shown, where the mode knows it

    @property
    def address(self) -> str:
        return self.apart.address if self.apart else ""


class Mode:
    """Each method that takes input gives the mode to go on with, which is often this one."""

    name: ClassVar[str] = ""  # its file's, if it has commands of its own
    stops_clock: ClassVar[bool] = False

    def __init__(self, session: Session, job: Job | None = None) -> None:
        self._clearings = session.clearings
        self._job = job

    def lasts(self, session: Session) -> bool:
        """False hands the table back to plain play."""
        return session.clearings == self._clearings

    def scene(self, session: Session) -> Scene:
        """Changes nothing."""
        raise NotImplementedError

    def on_cards(self, event: CardEvent, session: Session) -> Mode:
        raise NotImplementedError

    def on_game(self, event: GameEvent, session: Session) -> Mode:
        """Undo, redo, restart and their like."""
        raise NotImplementedError

    def dismiss(self, session: Session) -> Mode:
        """Close the notice, and with it whatever it was about."""
        raise NotImplementedError

    def command(self, event: ModeEvent, session: Session) -> Mode:
        """An event that names this mode."""
        return enter(self.name, session)

    def hand_over(self, name: str, session: Session) -> Mode:
        """The player has asked for another mode."""
        return enter(name, session)

    def event(self, do: str, value: int = 0) -> ModeEvent:
        """What a button of this mode sends, for `command` to take."""
        return {"type": "mode", "name": self.name, "do": do, "value": value}

    def tick(self, session: Session) -> Mode:
        return self

    def settle(self, session: Session) -> None:
        """The scene is about to be shown."""

    def handle(self, event: AppEvent, session: Session) -> Mode:
        if event["type"] == "key" and event.get("repeat"):
            return self
        if is_on_the_cards(event):
            return self.on_cards(event, session)
        if _is_on_the_game(event):
            return self.on_game(event, session)
        match event["type"]:
            case "mode" if "link" in event:
                return _follow_link(event["name"], event["link"], session) or self
            case "mode" if event["name"] == self.name:
                return self.command(event, session)
            case "mode":
                return self if "do" in event else self.hand_over(event["name"], session)
            case "import":
                return enter("importing", session).handle(event, session)
            case "language":
                scene = self.scene(session)
                languages.change(session, event, address(session, scene.shown, scene.address))
                return self
            case "tick":
                return self.tick(session)
            case "escape" if session.grip.held:
                let_go(session)
                return self
            case "dismiss" | "escape":
                return self.dismiss(session)
        routing.obey(event, session)
        return self

    def is_thinking(self, session: Session) -> bool:
        can_look = session.late_parts.has(*SOLVER)
        return self._job is not None or (can_look and session.lookout.looked_at is not session.game)

    def think(self, session: Session, time_is_up: Callable[[], bool]) -> Mode:
        """Go on with the mode's own job, or else with the lookout's, for one slice."""
        lookout = session.lookout
        job = self._job or lookout.looking or lookout.start(watching.watch(session))
        try:
            next(job)
            while not time_is_up():
                next(job)
        except StopIteration as end:
            self._job = None
            following: Mode = end.value or self
            return following
        return self


def _is_on_the_game(event: AppEvent) -> TypeGuard[GameEvent]:
    return event["type"] in ("undo", "redo", "restart", "finish", "send-anyway", "return")


def enter(name: str, session: Session) -> Mode:
    session.lookout.stop()  # it starts again when the new mode has no thinking of its own
    mode: Mode = import_module(f"{__package__}.{name}").enter(session)
    return mode


def linked_modes(among: Collection[str] | None = None) -> list[str]:
    """The names of those that have an address."""
    folders = import_module(str(__package__)).__path__
    files = {name.partition(".")[0] for folder in folders for name in os.listdir(folder)}
    names = sorted(name for name in files if name.isalpha() and (among is None or name in among))
    return [name for name in names if hasattr(import_module(f"{__package__}.{name}"), "from_link")]


def linked_mode_events(query_pairs: Sequence[Sequence[str]]) -> list[ModeEvent]:
    """The event that enters a mode, if the address names one, as `?puzzle=7` does."""
    query = links.parameters(query_pairs)
    return [{"type": "mode", "name": name, "link": query[name]} for name in linked_modes(query)[:1]]


def _follow_link(name: str, value: str, session: Session) -> Mode | None:
    from_link = import_module(f"{__package__}.{name}").from_link
    try:
        mode: Mode = from_link(session, links.unpunctuated(value))
    except BadInput as error:
        session.alert(Message("notices.bad_link", cause=error.cause), passing=True)
        return None
    return mode
