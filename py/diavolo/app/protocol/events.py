"""What the page can send. Only the type checkers load this module."""

from __future__ import annotations

from typing import Literal, NotRequired, TypedDict


class Stamp(TypedDict):
    """Added to every event as it is sent."""

    at: int  # a steady clock, in milliseconds
    now: int  # the time of day, in milliseconds since 1970
    today: str
    held: NotRequired[bool]  # made during a start, before the answers to earlier input were shown


class Pointed(TypedDict, total=False):
    """The card under the pointer or the focus, as the page showed it."""

    pile: str
    index: int
    card: str


class TapEvent(Pointed):
    type: Literal["tap"]
    again: NotRequired[bool]  # the second half of a double click; on the stock, a key kept down
    soon: NotRequired[bool]  # slower than that: either the second half, or the next tap
    at: NotRequired[int]


class UpEvent(Pointed):
    type: Literal["up"]


class DropEvent(Pointed):
    type: Literal["drop"]
    to: str


class PickEvent(Pointed):
    type: Literal["pick"]


class KeyEvent(Pointed):
    type: Literal["key"]
    key: str
    repeat: NotRequired[bool]  # it is being kept down


class StepEvent(TypedDict):
    type: Literal["undo", "redo", "restart", "finish"]


class SendAnywayEvent(TypedDict):
    type: Literal["send-anyway"]
    move: str


class ReturnEvent(TypedDict):
    type: Literal["return"]
    to: int


class ModeEvent(TypedDict):
    """Enters a mode; or, with `do`, is for that mode alone, if it is still on."""

    type: Literal["mode"]
    name: str
    do: NotRequired[str]
    value: NotRequired[int]
    link: NotRequired[str]  # enters it as this value in the address would


class PlainEvent(TypedDict):
    type: Literal["tick", "dismiss", "escape", "export", "reset", "midnight", "moved"]


class Opening(TypedDict):
    game: str
    deal: int
    play: NotRequired[str]  # the attempt's id, if this is the stored board of an earlier visit


class Language(TypedDict):
    """One that the site speaks. Its name and its offer to a visitor are in its own words."""

    code: str
    folder: str
    name: str
    offer: str


class OpenEvent(TypedDict):
    type: Literal["open"]
    again: bool  # Python has been restarted under a page that was already open
    stored: dict[str, str]
    loaded: NotRequired[list[str]]  # see `StoredEvent`
    dropped: NotRequired[bool]  # the last Python died of an event, which will not be sent again
    storage: bool
    failing: NotRequired[bool]  # storage is there, but takes no writes
    installed: NotRequired[bool]  # as an app, on a home screen or in a dock
    foreign: NotRequired[bool]  # in a frame of another origin's page
    query: list[list[str]]
    fragment: list[list[str]]
    play: NotRequired[str | None]  # the attempt that this tab last showed
    opening: Opening | None  # the deal that the page has drawn meanwhile
    answered: NotRequired[list[object]]  # stamped events that it has answered from that deal's book
    game: str
    games: NotRequired[list[str]]
    felt: NotRequired[str | None]  # the site's own
    language: NotRequired[str]
    languages: NotRequired[list[Language]]
    chosen: NotRequired[str | None]  # the language that the player last picked
    liked: NotRequired[list[str]]  # the browser's languages, the best first
    site: str  # in this language
    release: str
    contact: str | None
    browser: str
    framed: bool
    visible: bool
    still: bool


class LinkEvent(TypedDict):
    type: Literal["link"]
    query: list[list[str]]
    fragment: list[list[str]]


class NewEvent(TypedDict):
    type: Literal["new"]
    grade: NotRequired[str]


class ChooseEvent(TypedDict):
    type: Literal["choose"]
    value: NotRequired[int | str]
    day: NotRequired[str]  # the day whose deal this is
    game: NotRequired[str]


class ResumeEvent(TypedDict):
    type: Literal["resume"]
    play: str


class SwitchEvent(TypedDict):
    type: Literal["switch"]
    game: str


class StoredEvent(TypedDict):
    type: Literal["stored"]
    stored: dict[str, str | None]
    was: NotRequired[dict[str, str | None]]  # what the page took Python to have under each key
    loaded: NotRequired[list[str]]  # the key prefixes that have now been sent in full


class SavingEvent(TypedDict):
    type: Literal["saving"]
    failing: bool


class PersistenceEvent(TypedDict):
    type: Literal["persistence"]
    granted: bool


class StoredWholeEvent(TypedDict):
    type: Literal["stored-whole"]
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


class SetEvent(TypedDict):
    type: Literal["set"]
    name: str
    value: str


class LanguageEvent(TypedDict):
    type: Literal["language"]
    code: str
    unreached: NotRequired[bool]  # its page could not be fetched


class VisibilityEvent(TypedDict):
    type: Literal["visibility"]
    visible: bool


class OfflineEvent(TypedDict):
    type: Literal["offline"]
    update: bool


class MotionEvent(TypedDict):
    type: Literal["motion"]
    still: bool


CardEvent = TapEvent | UpEvent | DropEvent | PickEvent | KeyEvent
AppEvent = (
    CardEvent
    | StepEvent
    | SendAnywayEvent
    | ReturnEvent
    | ModeEvent
    | PlainEvent
    | OpenEvent
    | LinkEvent
    | NewEvent
    | ChooseEvent
    | ResumeEvent
    | SwitchEvent
    | StoredEvent
    | StoredWholeEvent
    | SavingEvent
    | PersistenceEvent
    | ImportEvent
    | ImportEntriesEvent
    | HostEvent
    | DialogEvent
    | SetEvent
    | LanguageEvent
    | VisibilityEvent
    | OfflineEvent
    | MotionEvent
)
