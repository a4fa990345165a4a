"""What the page can send. Only the type checkers load this module."""

from __future__ import annotations

from typing import Literal, NotRequired, TypedDict


class EventTime(TypedDict):
    """The page adds these fields to every event as it sends it."""

    at: int  # a steady clock, in milliseconds
    now: int  # the time of day, in milliseconds since 1970
    today: str
    queued: NotRequired[bool]  # the player made it while Python was still starting
    recorded: NotRequired[bool]  # Python adds this when it records or replays a recorded reply


class PointedCard(TypedDict, total=False):
    """The card under the pointer or the focus, as the page showed it."""

    pile: str
    index: int
    card: str


class TapEvent(PointedCard):
    type: Literal["tap"]
    again: NotRequired[bool]  # it completes a double click, or repeats a key that is held down
    soon: NotRequired[bool]  # it may complete a slow double click, or may be a new tap
    at: NotRequired[int]


class SendUpEvent(PointedCard):
    type: Literal["up"]


class DropEvent(PointedCard):
    type: Literal["drop"]
    to: str


class PickUpEvent(PointedCard):
    type: Literal["pick"]


class KeyEvent(PointedCard):
    type: Literal["key"]
    key: str
    repeat: NotRequired[bool]  # the key is being held down


class HistoryEvent(TypedDict):
    type: Literal["undo", "redo", "restart", "finish"]


class SendAnywayEvent(TypedDict):
    type: Literal["send-anyway"]
    move: str


class GoBackToMoveEvent(TypedDict):
    type: Literal["return"]
    to: int


class ModeEvent(TypedDict):
    """Enters a mode. With `do`, it is instead a command for that mode, if the mode is still on."""

    type: Literal["mode"]
    name: str
    do: NotRequired[str]
    value: NotRequired[int]
    text: NotRequired[str]  # what the player has typed or picked, for a command that needs it
    link: NotRequired[str]  # enter the mode as if the address had named it with this value


class SimpleEvent(TypedDict):
    type: Literal["tick", "dismiss", "escape", "export", "reset", "midnight", "moved"]


class PreviewedDeal(TypedDict):
    game: str
    deal: int
    play: NotRequired[str]  # the attempt's id, if this is the stored board of an earlier visit


class RecordingKey(TypedDict):
    """What the recorded replies for a stored board depend on, besides the release and language."""

    play: str  # the id of the attempt
    history: str  # a checksum of its steps
    settings: str


class Language(TypedDict):
    """One of the site's languages. `name` and `offer` are written in that language."""

    code: str
    folder: str
    name: str
    offer: str  # the sentence that offers this language to a visitor


class OpenEvent(TypedDict):
    type: Literal["open"]
    restarted: bool  # Python has been restarted under a page that was already open
    stored: dict[str, str]
    loaded: NotRequired[list[str]]  # see `StoredEntriesEvent`
    eventDropped: NotRequired[
        bool
    ]  # the last Python died of an event, which will not be sent again
    storage: bool
    failing: NotRequired[bool]  # storage exists, but reading or writing it fails
    installed: NotRequired[bool]  # the site is running as an installed app
    crossOrigin: NotRequired[bool]  # the page is in a frame on another site
    query: list[list[str]]
    fragment: list[list[str]]
    play: NotRequired[str | None]  # the attempt that this tab last showed
    previewed: PreviewedDeal | None  # the deal that the page drew while Python was starting
    answered: NotRequired[list[object]]  # the events that it answered from recorded replies
    recordingKey: NotRequired[RecordingKey | None]  # of those replies, unless they are the build's
    earlyInputDropped: NotRequired[bool]  # input from before a reload has lost its recording
    game: str
    games: NotRequired[list[str]]
    felt: NotRequired[str | None]  # the felt that the site's owner chose
    language: NotRequired[str]
    languages: NotRequired[list[Language]]
    chosenLanguage: NotRequired[str | None]  # the language that the player last picked
    browserLanguages: NotRequired[list[str]]  # the preferred one first
    site: str  # the address of the site's home page in this language
    release: str
    contact: str | None
    browser: str
    framed: bool
    visible: bool
    reducedMotion: bool


class LinkEvent(TypedDict):
    type: Literal["link"]
    query: list[list[str]]
    fragment: list[list[str]]


class NewGameEvent(TypedDict):
    type: Literal["new"]
    grade: NotRequired[str]  # a grade or "random"; later new games are of the same kind


class ChooseDealEvent(TypedDict):
    type: Literal["choose"]
    value: NotRequired[int | str]
    day: NotRequired[str]  # the day whose deal this is
    game: NotRequired[str]


class ResumeEvent(TypedDict):
    type: Literal["resume"]
    play: str


class SwitchGameEvent(TypedDict):
    type: Literal["switch"]
    game: str


class StoredEntriesEvent(TypedDict):
    type: Literal["stored"]
    stored: dict[str, str | None]
    previous: NotRequired[dict[str, str | None]]  # what Python was last given for each key
    loaded: NotRequired[list[str]]  # the key prefixes that have now been sent in full


class SavingStatusEvent(TypedDict):
    type: Literal["saving"]
    failing: bool


class PersistenceEvent(TypedDict):
    type: Literal["persistence"]
    granted: bool


class AtomicWritesDoneEvent(TypedDict):
    type: Literal["atomic-writes-done"]
    ok: bool


class FileHeader(TypedDict):
    """What the page found in a JSON file. A field is None if it is missing or of the wrong type."""

    format: str | None
    version: int | None
    count: int | None  # of the items under `entries` and `aside` together


class ImportEvent(TypedDict):
    """The player has chosen a file. Its entries follow in `ImportEntriesEvent`s."""

    type: Literal["import"]
    size: int
    header: FileHeader | None  # None if the file is too large to read, or is not JSON


class ImportEntriesEvent(TypedDict):
    type: Literal["import-entries"]
    entries: list[list[str]]  # pairs of a key and a text
    aside: list[list[str]]


class HostEvent(TypedDict):
    type: Literal["host"]
    text: str


class DialogEvent(TypedDict):
    """Opens a dialog; with no name, closes it."""

    type: Literal["dialog"]
    name: NotRequired[str]
    month: NotRequired[str]
    day: NotRequired[str]
    rows: NotRequired[int]


class SettingEvent(TypedDict):
    type: Literal["set"]
    name: str
    value: str


class LanguageEvent(TypedDict):
    type: Literal["language"]
    code: str
    unreachable: NotRequired[bool]  # that language's page could not be fetched


class VisibilityEvent(TypedDict):
    type: Literal["visibility"]
    visible: bool


class OfflineEvent(TypedDict):
    type: Literal["offline"]
    update: bool


class ReducedMotionEvent(TypedDict):
    type: Literal["motion"]
    reducedMotion: bool


CardEvent = TapEvent | SendUpEvent | DropEvent | PickUpEvent | KeyEvent
AppEvent = (
    CardEvent
    | HistoryEvent
    | SendAnywayEvent
    | GoBackToMoveEvent
    | ModeEvent
    | SimpleEvent
    | OpenEvent
    | LinkEvent
    | NewGameEvent
    | ChooseDealEvent
    | ResumeEvent
    | SwitchGameEvent
    | StoredEntriesEvent
    | AtomicWritesDoneEvent
    | SavingStatusEvent
    | PersistenceEvent
    | ImportEvent
    | ImportEntriesEvent
    | HostEvent
    | DialogEvent
    | SettingEvent
    | LanguageEvent
    | VisibilityEvent
    | OfflineEvent
    | ReducedMotionEvent
)
