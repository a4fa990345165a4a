"""What the page is sent. Only the type checkers load this module."""

from __future__ import annotations

from typing import Literal, NotRequired, TypedDict

from diavolo.app.protocol.blocks import Block, ButtonView
from diavolo.app.protocol.events import AppEvent, ModeEvent, RecordingKey, SettingEvent


class Pile(TypedDict):
    id: str
    area: Literal["stock", "waste", "cell", "goal", "tableau"]
    name: str
    cards: list[str]  # from the bottom; `?` is face down
    names: list[str]  # the spoken names of the top cards, which are those that can be focused
    movable: int  # how many top cards can be picked up
    inOrder: NotRequired[int]  # how many of those form a run, if not all of them do
    foldable: NotRequired[list[list[int]]]  # the indexes of the cards in the middle of each run
    limited: NotRequired[
        bool
    ]  # some of them fit a pile, but too few free cells and spaces are left
    to: dict[str, list[str]]  # where the card at each index may go
    effects: NotRequired[dict[str, dict[str, str]]]  # and its `Highlight.says`
    mark: NotRequired[str]  # the text or symbol that is shown when the pile is empty
    style: NotRequired[str]
    group: NotRequired[str]  # neighbours in one group stand close together
    paired: NotRequired[bool]  # a frame is drawn round it and the first pile of its group
    leads: NotRequired[bool]  # this stock stands to the left of the goals
    key: NotRequired[str]  # the number or letter that is shown over it for keyboards and hints
    shortcut: NotRequired[str]  # the name of its key, if that is not `key`
    caption: NotRequired[str]
    count: NotRequired[int | None]
    fan: NotRequired[int]  # how many top cards are spread
    packet: NotRequired[int]  # the cards lie in packets of this size, whose edges show
    front: NotRequired[int]  # the index of the card that is shown, if that is not the top one
    glow: NotRequired[int]  # how many top cards glow


class TallestPile(TypedDict):
    """The numbers of cards in the tallest pile that the layout must keep readable."""

    down: int
    up: int
    often: NotRequired[int]  # in a game of long piles, how many face-up cards they often reach


class Board(TypedDict):
    """The part of a view that can be drawn before Python has started.

    The page stores it between visits. If you rename a field here or in `Pile`, raise
    `BOARD_FORMAT`, so that the boards of earlier releases are not drawn.
    """

    format: int
    game: str
    deal: int | None
    play: str  # the id of the attempt
    name: str
    dealLabel: str
    scoreLabel: NotRequired[str]
    totalLabel: NotRequired[str]  # the running total of a game for dollars
    sharedLabel: NotRequired[str]  # says that this is a shared game, which counts for nothing
    layoutId: NotRequired[str]  # names a lesson's or a puzzle's table
    moves: int
    movesLabel: str
    won: bool
    ms: int  # the time on the clock
    fourColours: NotRequired[bool]
    tallest: TallestPile
    piles: list[Pile]


class Highlight(TypedDict):
    """The top `size` cards of a pile, and the piles that they can go to."""

    pile: str
    size: int
    to: list[str]
    effects: NotRequired[dict[str, str]]  # for each target, what the move would do there


class Arrow(TypedDict):
    """One move of a plan, from where its card lies now."""

    label: str
    pile: str
    index: int
    to: str  # empty if the move is a draw


class Highlights(TypedDict, total=False):
    plan: list[Arrow]
    selected: Highlight
    hint: Highlight
    alternative: Highlight
    blocking: list[str]  # the piles that stand in the way of a refused move


class TimelineFlag(TypedDict):
    at: int
    sign: str
    tone: str


class TimelineLegendItem(TypedDict):
    label: str
    sign: str  # a flag's sign, or empty for a stretch of the graph or of the bar under it
    tone: str


class Timeline(TypedDict):
    label: str
    chances: list[int]  # the chance of winning after each move, in percent
    flags: list[TimelineFlag]
    axis: list[str]  # the labels of the graph's vertical axis, from the top
    legend: list[TimelineLegendItem]
    value: int
    last: int
    lastWinnable: int
    firstLost: int
    seek: ModeEvent  # the page adds the slider's value before it sends this
    earlier: ButtonView
    later: ButtonView


class Notice(TypedDict):
    language: NotRequired[str]  # the language of the text, if that is not the page's
    title: NotRequired[str]
    text: str
    tone: str
    buttons: list[ButtonView]
    close: AppEvent
    timeline: NotRequired[Timeline]


class WinCardView(TypedDict):
    title: str
    text: str
    figures: str
    honours: list[str]
    buttons: list[ButtonView]


class WinnableLight(TypedDict):
    state: str
    label: str


class TodayButton(TypedDict):
    label: str
    unplayed: bool


class SeenCards(TypedDict):
    label: str
    cards: list[str]  # in the order in which they will come
    covered: list[int]  # the indexes of the cards that a draw of several won't leave on top


class Counter(TypedDict):
    head: list[str]
    red: list[bool]
    rows: list[list[str]]
    legend: list[list[str]]


class Aid(TypedDict):
    """The seen cards or the card counter. It is open if it has `seen` or `counter`."""

    name: str
    label: str
    toggle: SettingEvent | None
    seen: NotRequired[list[SeenCards]]
    counter: NotRequired[Counter]


class Dialog(TypedDict):
    name: str
    title: str
    blocks: list[Block]


class View(TypedDict):
    board: Board
    isPlayersBoard: bool  # if so, the next visit may start by drawing this board
    appearance: dict[str, str]
    savedAppearance: dict[str, str]  # the same, without what a link or host page chose
    lockedAppearance: list[str]  # the settings that no link or host page may override
    address: str
    state: Literal["playing", "won"]
    moves: int
    clockRuns: bool
    enabled: dict[str, bool]
    keys: str  # the keyboard shortcuts that work now, with spaces between them
    highlights: Highlights
    winnableLight: WinnableLight | None
    today: TodayButton
    unsaved: str  # the warning to show while moves are not being saved
    notice: Notice | None
    aids: list[Aid]
    finish: ButtonView | None
    winCard: WinCardView | None
    dialog: Dialog | None
    tick: int | None  # in how many milliseconds the page is to send a tick


class Download(TypedDict):
    """The next piece of a file. Only the last piece has the file's name."""

    text: str
    name: str


class AtomicWrites(TypedDict):
    """The next batch of some writes that are to be stored all together, or not at all."""

    writes: dict[str, str | None]
    expected: dict[str, str | None]
    last: bool


class ReadFirst(TypedDict):
    """In place of a reply: the event can't be answered until the page has sent these entries."""

    readFirst: list[str]  # key prefixes


class LanguageChange(TypedDict):
    """The page is to open the same game in another language."""

    language: str
    address: str  # relative to the site's root


class Reply(TypedDict):
    view: View
    writes: dict[str, str | None]  # texts to store, by key; None removes the key
    expected: dict[str, str | None]  # the text that each of those is meant to replace
    reads: list[str]  # key prefixes whose entries the page should send while play goes on
    atomicWrites: AtomicWrites | None
    wantsPersistence: bool  # the player has something to lose
    spoken: str
    sound: str
    refused: bool
    host: list[dict[str, object]]
    download: Download | None
    languageChange: LanguageChange | None
    recordingKey: RecordingKey  # a recording is right for this view's board only if it has this key


class RecordedState(TypedDict):
    """A position and a selection."""

    changes: object  # how its view differs from the first one
    answers: dict[str, list[int] | None]  # by event number: the next state's and the extras'


class RecordedReplies(TypedDict):
    """The replies to the first moves on a board."""

    view: View
    events: list[dict[str, object]]
    extras: list[dict[str, object]]  # what a reply has besides its state's view
    states: list[RecordedState]
    repeatPause: int  # an event is ignored if it repeats within this many milliseconds


class Recording(TypedDict):
    """Sent in place of a reply. The page stores it, to answer the next visit's first move."""

    key: RecordingKey
    replies: RecordedReplies
