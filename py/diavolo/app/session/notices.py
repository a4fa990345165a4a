"""The notices that are shown under the cards, one at a time, and their buttons."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from diavolo.core.moves import Place
from diavolo.words import Message, Sayable, Voice

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Action
    from diavolo.app.protocol.events import AppEvent, ModeEvent

# A move closes a queued notice only after it has been on screen for this long.
_MIN_READING_MS = 8000
NEWS_TONE = "news"


class Offer(NamedTuple):
    """A button. Its label is a message or a catalogue key, and pressing it sends the event."""

    label: Sayable | str
    event: AppEvent

    def spoken(self, voice: Voice) -> Action:
        return {"label": voice.say(self.label), "event": self.event}


class Flag(NamedTuple):
    """Marks a move on the slider that is worth a look."""

    at: int
    sign: str
    tone: str


class Slider(NamedTuple):
    """A slider over a game's moves. It shows which positions are proven winnable and which lost,
    and the chance of winning after each move if that is known.
    """

    value: int
    last: int
    last_winnable: int
    first_lost: int
    seek: ModeEvent
    earlier: Offer
    later: Offer
    chances: Sequence[float] = ()
    flags: Sequence[Flag] = ()


class Notice(NamedTuple):
    text: Sayable
    offers: tuple[Offer, ...] = ()
    tone: str = "plain"
    about_game: bool = False  # it closes when another game is put on the table
    slider: Slider | None = None
    stays_after_moves: bool = False  # no move takes it away
    links_to_own_tab: bool = False  # it offers a link that opens this game in a tab of its own
    link: tuple[Sayable, str] | None = None  # the label and address of a link that it offers
    title: Sayable | None = None
    places_at_fault: tuple[Place, ...] = ()
    language: str = ""  # the language of its text, if that is not the page's

    @property
    def is_low_priority(self) -> bool:
        """Whether it is only news, so that a tip may be shown before it."""
        return self.tone == NEWS_TONE


def mode_action(label: str, mode: str) -> Offer:
    return Offer(label, {"type": "mode", "name": mode})


def mode_link_action(label: Sayable | str, mode: str, link: object = "") -> Offer:
    """A button that enters a mode as if the address had named it with that value."""
    return Offer(label, {"type": "mode", "name": mode, "link": str(link)})


def dialog_action(label: str, dialog: str) -> Offer:
    return Offer(label, {"type": "dialog", "name": dialog})


def as_message(what: Sayable | str) -> Sayable:
    return Message(what) if isinstance(what, str) else what


EXPORT = Offer("dialogs.export", {"type": "export"})
LESSON = mode_action("dialogs.lesson", "lesson")
NEW_GAME = Offer("page.new", {"type": "new"})
OTHER_DEALS = dialog_action("dialogs.new", "new")
REVIEW = mode_action("notices.review", "review")
SHOW_ME = mode_action("notices.show_me", "show")
TAKE_ME_BACK = mode_action("notices.take_me_back", "back")
WINNABLE_DEAL = mode_action("dialogs.winnable", "winnable")


class Notices:
    """A response answers the player's last input, and closes with the next move. Other notices wait
    in a queue behind it, with warnings first and news last.
    """

    def __init__(self) -> None:
        self.response: Notice | None = None
        self._queue: list[Notice] = []
        self._shown_at: int | None = None

    @property
    def current(self) -> Notice | None:
        return self.response or (self._queue[0] if self._queue else None)

    def set_response(self, response: Notice | None) -> None:
        self.response = response

    def enqueue(self, notice: Notice) -> None:
        if notice not in self._queue:
            showing = self._queue[:1]
            self._queue.append(notice)
            self._queue.sort(
                key=lambda waiting: (waiting.tone != "warning", waiting.is_low_priority)
            )
            if self._queue[:1] != showing:
                self._shown_at = None

    def note_shown(self, at: int) -> None:
        """Note when the first notice in the queue came on screen."""
        if self._queue and not self.response and self._shown_at is None:
            self._shown_at = at

    def dismiss_queued(self) -> bool:
        """Close the first notice in the queue. Returns False if the queue is empty."""
        dismissed, self._queue = self._queue[:1], self._queue[1:]
        self._shown_at = None
        return bool(dismissed)

    def withdraw(self, notice: Notice) -> None:
        self._queue = [waiting for waiting in self._queue if waiting != notice]
        self._shown_at = None

    def drop_those_about_game(self) -> None:
        self._queue = [notice for notice in self._queue if not notice.about_game]
        self._shown_at = None

    def after_position_change(self, at: int) -> None:
        self.response = None
        read = self._shown_at is not None and at - self._shown_at > _MIN_READING_MS
        if read and not self._queue[0].stays_after_moves:
            self.dismiss_queued()
