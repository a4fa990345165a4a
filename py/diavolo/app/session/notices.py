"""The notices that are shown under the cards, one at a time, and their buttons."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from diavolo.app.session.verdicts import LOST, WINNABLE
from diavolo.core.moves import Place
from diavolo.words import Message, Sayable, Voice

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import ButtonView
    from diavolo.app.protocol.events import AppEvent, ModeEvent
    from diavolo.app.protocol.replies import Timeline, TimelineLegendItem

# A move closes a queued notice only after it has been on screen for this long.
_MIN_READING_MS = 8000
NEWS_TONE = "news"


class Button(NamedTuple):
    """A button. Its label is a message or a catalogue key, and pressing it sends the event."""

    label: Sayable | str
    event: AppEvent

    def to_view(self, voice: Voice) -> ButtonView:
        return {"label": voice.say(self.label), "event": self.event}


class SliderFlag(NamedTuple):
    """Marks a move on the slider that is worth a look."""

    at: int
    sign: str
    tone: str
    meaning: str  # the catalogue key of what the legend says of it


class Slider(NamedTuple):
    """A slider over a game's moves. It shows which positions are proven winnable and which lost,
    and the chance of winning after each move if that is known.
    """

    value: int
    last: int
    last_winnable: int
    first_lost: int
    seek: ModeEvent
    earlier: Button
    later: Button
    chances: Sequence[float] = ()
    flags: Sequence[SliderFlag] = ()

    def to_view(self, voice: Voice) -> Timeline:
        percents = (100, 50, 0) if self.chances else ()
        return {
            "label": voice.say("notices.timeline"),
            "chances": [round(100 * chance) for chance in self.chances],
            "flags": [{"at": at, "sign": sign, "tone": tone} for at, sign, tone, _ in self.flags],
            "axis": [voice.say("review.percent", percent=percent) for percent in percents],
            "legend": self._legend(voice),
            "value": self.value,
            "last": self.last,
            "lastWinnable": self.last_winnable,
            "firstLost": self.first_lost,
            "seek": self.seek,
            "earlier": self.earlier.to_view(voice),
            "later": self.later.to_view(voice),
        }

    def _legend(self, voice: Voice) -> list[TimelineLegendItem]:
        """One item for the graph, for each colour of the bar and for each kind of flag on show."""
        items: dict[str, tuple[str, str]] = {}
        if self.chances:
            items["review.legend_chance"] = "", "chance"
        if self.last_winnable >= 0:
            items["review.legend_winnable"] = "", WINNABLE
        if self.first_lost <= self.last:
            items["review.legend_lost"] = "", LOST
        for flag in self.flags:
            items.setdefault(flag.meaning, (flag.sign, flag.tone))
        return [
            {"label": voice.say(key), "sign": sign, "tone": tone}
            for key, (sign, tone) in items.items()
        ]


class Notice(NamedTuple):
    text: Sayable
    buttons: tuple[Button, ...] = ()  # three at most, with the main one last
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


def mode_button(label: Sayable | str, mode: str) -> Button:
    return Button(label, {"type": "mode", "name": mode})


def mode_link_button(label: Sayable | str, mode: str, link: object = "") -> Button:
    """A button that enters a mode as if the address had named it with that value."""
    return Button(label, {"type": "mode", "name": mode, "link": str(link)})


def past_game_event(attempt_id: str) -> ModeEvent:
    """Opens a stored attempt to be watched and reviewed, while the player's own game waits."""
    return {"type": "mode", "name": "review", "link": attempt_id}


def dialog_button(label: str, dialog: str) -> Button:
    return Button(label, {"type": "dialog", "name": dialog})


def as_message(what: Sayable | str) -> Sayable:
    return Message(what) if isinstance(what, str) else what


EXPORT = Button("dialogs.export", {"type": "export"})
LESSON = mode_button("dialogs.lesson", "lesson")
NEW_GAME = Button("page.new", {"type": "new"})
OTHER_DEALS = dialog_button("dialogs.new", "new")
REVIEW = mode_button("notices.review", "review")
SHOW_ME = mode_button("notices.show_me", "show")
TAKE_ME_BACK = mode_button("notices.take_me_back", "back")
WINNABLE_DEAL = mode_button("dialogs.winnable", "winnable")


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
