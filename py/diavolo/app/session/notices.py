"""The one line of news under the cards."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from diavolo.core.moves import Place
from diavolo.words import Message, Sayable, Voice

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Action
    from diavolo.app.protocol.events import AppEvent, ModeEvent

# An alert outlasts the moves made while it could not yet have been read.
_READING_MS = 8000
NEWS = "news"


class Offer(NamedTuple):
    """A button: its label or that label's catalogue key, and the event that it sends."""

    label: Sayable | str
    event: AppEvent

    def spoken(self, voice: Voice) -> Action:
        return {"label": voice.say(self.label), "event": self.event}


class Flag(NamedTuple):
    """A point on a slider that is worth a look."""

    at: int
    sign: str
    tone: str


class Slider(NamedTuple):
    """A place in a game's moves, the stretches that are proven winnable and lost, and the chance
    of winning at each move, where that is known."""

    value: int
    last: int
    safe_to: int
    lost_from: int
    seek: ModeEvent
    earlier: Offer
    later: Offer
    chances: Sequence[float] = ()
    flags: Sequence[Flag] = ()


class Notice(NamedTuple):
    text: Sayable
    offers: tuple[Offer, ...] = ()
    tone: str = "plain"
    passing: bool = False  # it is about the game on the table, and goes when that game does
    slider: Slider | None = None
    lasting: bool = False  # no move takes it away
    own_tab: bool = False  # it offers a link to this game
    link: tuple[Sayable, str] | None = None  # the label and address of a link that it offers
    title: Sayable | None = None
    points_at: tuple[Place, ...] = ()
    language: str = ""  # of its words, if they are not in the page's

    @property
    def can_wait(self) -> bool:
        """Mere news, with nothing to beware of and nothing to do."""
        return self.tone == NEWS


def entering(label: str, mode: str) -> Offer:
    return Offer(label, {"type": "mode", "name": mode})


def linking(label: Sayable | str, mode: str, link: object = "") -> Offer:
    """Enters a mode as its address would."""
    return Offer(label, {"type": "mode", "name": mode, "link": str(link)})


def opening(label: str, dialog: str) -> Offer:
    return Offer(label, {"type": "dialog", "name": dialog})


def sayable(what: Sayable | str) -> Sayable:
    return Message(what) if isinstance(what, str) else what


EXPORT = Offer("dialogs.export", {"type": "export"})
LESSON = entering("dialogs.lesson", "lesson")
NEW_GAME = Offer("page.new", {"type": "new"})
OTHER_DEALS = opening("dialogs.new", "new")
REVIEW = entering("notices.review", "review")
SHOW_ME = entering("notices.show_me", "show")
TAKE_ME_BACK = entering("notices.take_me_back", "back")
WINNABLE_DEAL = entering("dialogs.winnable", "winnable")


class Notices:
    """A remark answers the last input and goes with the next move. Alerts wait their turn,
    warnings first and news last."""

    def __init__(self) -> None:
        self.remark: Notice | None = None
        self._alerts: list[Notice] = []
        self._shown_at: int | None = None

    @property
    def current(self) -> Notice | None:
        return self.remark or (self._alerts[0] if self._alerts else None)

    def set_remark(self, remark: Notice | None) -> None:
        self.remark = remark

    def alert(self, alert: Notice) -> None:
        if alert not in self._alerts:
            showing = self._alerts[:1]
            self._alerts.append(alert)
            self._alerts.sort(key=lambda waiting: (waiting.tone != "warning", waiting.can_wait))
            if self._alerts[:1] != showing:
                self._shown_at = None

    def note_shown(self, at: int) -> None:
        """The current notice is on screen."""
        if self._alerts and not self.remark and self._shown_at is None:
            self._shown_at = at

    def dismiss_alert(self) -> bool:
        """False if there was none."""
        dismissed, self._alerts = self._alerts[:1], self._alerts[1:]
        self._shown_at = None
        return bool(dismissed)

    def withdraw(self, alert: Notice) -> None:
        self._alerts = [waiting for waiting in self._alerts if waiting != alert]
        self._shown_at = None

    def drop_passing(self) -> None:
        self._alerts = [alert for alert in self._alerts if not alert.passing]
        self._shown_at = None

    def move_on(self, at: int) -> None:
        self.remark = None
        read = self._shown_at is not None and at - self._shown_at > _READING_MS
        if read and not self._alerts[0].lasting:
            self.dismiss_alert()
