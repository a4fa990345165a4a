"""What the page is sent. Only the type checkers load this module."""

from __future__ import annotations

from typing import Literal, NotRequired, TypedDict

from diavolo.app.protocol.blocks import Action, Block
from diavolo.app.protocol.events import AppEvent, ModeEvent, SetEvent


class Pile(TypedDict):
    id: str
    area: Literal["stock", "waste", "goal", "tableau"]
    name: str
    cards: list[str]  # from the bottom; `?` is face down
    names: list[str]  # of the top cards, which are those that can be focused
    movable: int  # how many top cards can be picked up
    to: dict[str, list[str]]  # where the card at each index may go
    says: NotRequired[dict[str, dict[str, str]]]  # and its `Mark.says`
    mark: NotRequired[str]  # shown on the empty place
    style: NotRequired[str]
    group: NotRequired[str]  # neighbours in one group stand close together
    paired: NotRequired[bool]
    leads: NotRequired[bool]  # in a row with the goals, this stock stands first
    key: NotRequired[str]
    caption: NotRequired[str]
    count: NotRequired[int | None]
    fan: NotRequired[int]  # how many top cards are spread
    packet: NotRequired[int]  # the cards lie in packets of so many, and an edge of each shows
    front: NotRequired[int]  # the card on show, where that is not the top one
    glow: NotRequired[int]  # how many top cards glow


class Tallest(TypedDict):
    down: int
    up: int
    often: NotRequired[int]  # piles often grow to so many face up, and want all the height there is


class Board(TypedDict):
    """The part of a view that can be drawn before Python has started."""

    format: int
    game: str
    deal: int | None
    play: str
    name: str
    dealLabel: str
    scoreLabel: NotRequired[str]
    sharedLabel: NotRequired[str]  # says that this is a shared game, which counts for nothing
    apart: NotRequired[str]  # names a table that is not the player's game
    moves: int
    movesLabel: str
    won: bool
    ms: int
    fourColours: NotRequired[bool]
    tallest: Tallest  # the pile that must stay readable
    piles: list[Pile]


class Mark(TypedDict):
    pile: str
    size: int
    to: list[str]
    says: NotRequired[dict[str, str]]  # by pile: what the move would do there


class Arrow(TypedDict):
    """One move of a plan, from where its card lies now."""

    label: str
    pile: str
    index: int
    to: str  # nothing, for draws


class Marks(TypedDict, total=False):
    plan: list[Arrow]
    held: Mark
    hint: Mark
    alternative: Mark
    faults: list[str]  # the places that a refusal is about


class Flag(TypedDict):
    at: int
    sign: str
    tone: str


class Timeline(TypedDict):
    label: str
    chances: list[int]  # percent, by move
    flags: list[Flag]
    value: int
    last: int
    safe: int
    lost: int
    seek: ModeEvent  # to be sent with a value
    earlier: Action
    later: Action


class Notice(TypedDict):
    language: NotRequired[str]  # if it is not the page's
    title: NotRequired[str]
    text: str
    tone: str
    actions: list[Action]
    close: AppEvent
    timeline: NotRequired[Timeline]


class Banner(TypedDict):
    title: str
    text: str
    figures: str
    honours: list[str]
    actions: list[Action]


class Light(TypedDict):
    state: str
    label: str


class Today(TypedDict):
    label: str
    unplayed: bool


class SeenCards(TypedDict):
    label: str
    cards: list[str]  # in the order in which they will come
    covered: list[int]  # those that a draw of several won't leave on top


class Counter(TypedDict):
    head: list[str]
    red: list[bool]
    rows: list[list[str]]
    legend: list[list[str]]


class Aid(TypedDict):
    """Open if it has its contents."""

    name: str
    label: str
    toggle: SetEvent | None
    seen: NotRequired[list[SeenCards]]
    counter: NotRequired[Counter]


class Dialog(TypedDict):
    name: str
    title: str
    blocks: list[Block]


class View(TypedDict):
    board: Board
    ownBoard: bool  # the board is the player's game, so the next visit may start by drawing it
    look: dict[str, str]
    ownLook: dict[str, str]  # without what a link or a host page has chosen
    firmLooks: list[str]  # those that no link or host page may choose any more
    address: str
    state: Literal["playing", "won"]
    moves: int
    clockRuns: bool
    enabled: dict[str, bool]
    keys: str
    marks: Marks
    light: Light | None
    today: Today
    unsaved: str  # a label, for as long as moves are not being saved
    notice: Notice | None
    aids: list[Aid]
    finish: Action | None
    banner: Banner | None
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


class Departure(TypedDict):
    """The page is to give way to the same table in another language."""

    language: str
    address: str  # from the site's root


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
    departure: Departure | None


class BookState(TypedDict):
    """A position and what is in hand. Both lists go by event, and have -1 for no answer."""

    parent: int
    changes: object  # from the parent's view
    next: list[int]
    remark: list[int]


class Book(TypedDict):
    """The replies to an opening's first moves, which the build works out."""

    view: View
    events: list[dict[str, object]]
    remarks: list[dict[str, object]]  # what a reply has besides its state's view
    states: list[BookState]
    pauses: dict[str, int]  # by event: repeated within so many milliseconds, it does nothing
