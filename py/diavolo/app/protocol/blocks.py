"""Buttons, and the blocks that a dialog is made of. Only the type checkers load this module."""

from __future__ import annotations

from typing import Literal, NotRequired, TypedDict

from diavolo.app.protocol.editor import EditorBlock
from diavolo.app.protocol.events import AppEvent, ChooseDealEvent


class PictureCard(TypedDict):
    x: int
    y: int
    side: Literal["face", "back", "empty"]


class TablePicture(TypedDict):
    """A small picture of a game's table at the start."""

    width: int
    height: int
    cardWidth: int
    cardHeight: int
    cards: list[PictureCard]  # a later one lies over an earlier one


class ButtonView(TypedDict):
    label: str
    event: AppEvent
    href: NotRequired[str]  # if given, the button is a link that opens in a new tab
    detail: NotRequired[str]
    primary: NotRequired[bool]
    current: NotRequired[bool]  # it stands for what is on the table now
    status: NotRequired[str]  # how the player has done in the deal that it opens
    language: NotRequired[str]  # the language of the label, if that is not the page's


class FileButton(TypedDict):
    label: str
    limit: int  # in bytes; a larger file is not read at all


class PictureButton(ButtonView):
    picture: TablePicture


class FullScreenButton(TypedDict):
    """The page leaves this out if the browser has no full screen."""

    label: str
    exitLabel: str


class HeadingBlock(TypedDict):
    kind: Literal["heading"]
    text: str


class TextBlock(TypedDict):
    kind: Literal["text"]
    text: str
    tone: str


class ButtonsBlock(TypedDict):
    kind: Literal["buttons"]
    items: list[ButtonView | PictureButton | FileButton | FullScreenButton]
    style: str


class GameFamilyBlock(TypedDict):
    """The name of a game, over a button for each of its variants."""

    kind: Literal["family"]
    label: str
    detail: str
    items: list[ButtonView]
    picture: NotRequired[TablePicture]


class GuideBlock(TypedDict):
    kind: Literal["guide"]


class SwitchBlock(TypedDict):
    kind: Literal["switch"]
    label: str
    detail: str
    isOn: bool
    turnOn: AppEvent
    turnOff: AppEvent


class Option(TypedDict):
    value: str
    label: str


class ChoiceBlock(TypedDict):
    kind: Literal["choice"]
    name: str
    label: str
    value: str
    options: list[Option]


class Submit(TypedDict):
    label: str
    event: ChooseDealEvent  # the page adds the field's value before it sends this


class FieldBlock(TypedDict):
    kind: Literal["field"]
    label: str
    value: str
    error: str
    submit: Submit


class FiguresBlock(TypedDict):
    kind: Literal["figures"]
    items: list[list[str]]


class ChartBlock(TypedDict):
    kind: Literal["chart"]
    bars: list[str]  # the outcome of each game, oldest first
    slots: int  # how many bars there is room for
    legend: list[list[str]]
    label: str


class PlotBlock(TypedDict):
    kind: Literal["plot"]
    percents: list[int]
    ticks: list[str]  # the labels of the vertical axis, from the top down
    ends: list[str]  # the labels at the two ends of the horizontal axis
    label: str


class TableBlock(TypedDict):
    kind: Literal["table"]
    label: str
    head: list[str]
    rows: list[list[str | int]]
    style: str


class ColumnsBlock(TypedDict):
    kind: Literal["columns"]
    blocks: list[TableBlock]


class NamedCard(TypedDict):
    face: str
    name: str


class CardsBlock(TypedDict):
    kind: Literal["cards"]
    cards: list[NamedCard]
    marksFirst: bool  # the first card gets a ring, because it is the next to be drawn


class CalendarDay(TypedDict):
    label: str
    event: AppEvent
    text: str
    status: str
    chosen: bool
    today: bool
    enabled: bool


class CalendarBlock(TypedDict):
    kind: Literal["calendar"]
    label: str
    weekdays: list[str]
    leadingBlanks: int
    days: list[CalendarDay]
    earlier: ButtonView
    later: ButtonView
    isLatestMonth: bool


class Link(TypedDict):
    label: str
    href: str


class CopyBlock(TypedDict):
    kind: Literal["copy"]
    label: str
    text: str
    rows: int
    button: str
    copied: str
    failed: str
    share: NotRequired[str]  # the label of a button that opens the device's share sheet
    link: NotRequired[Link]


Block = (
    HeadingBlock
    | TextBlock
    | ButtonsBlock
    | GameFamilyBlock
    | GuideBlock
    | SwitchBlock
    | ChoiceBlock
    | FieldBlock
    | FiguresBlock
    | ChartBlock
    | PlotBlock
    | TableBlock
    | ColumnsBlock
    | CardsBlock
    | CalendarBlock
    | CopyBlock
    | EditorBlock
)
