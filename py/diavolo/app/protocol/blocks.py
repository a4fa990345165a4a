"""Buttons, and the blocks that a dialog is made of. Only the type checkers load this module."""

from __future__ import annotations

from typing import Literal, NotRequired, TypedDict

from diavolo.app.protocol.events import AppEvent, ChooseEvent


class Action(TypedDict):
    label: str
    event: AppEvent
    href: NotRequired[str]  # it is a link too, which opens in a new tab
    detail: NotRequired[str]
    primary: NotRequired[bool]
    current: NotRequired[bool]
    standing: NotRequired[str]
    language: NotRequired[str]  # the label's, if it is not the page's


class Upload(TypedDict):
    label: str
    limit: int  # a larger file is not read at all


class HeadingBlock(TypedDict):
    kind: Literal["heading"]
    text: str


class TextBlock(TypedDict):
    kind: Literal["text"]
    text: str
    tone: str


class ButtonsBlock(TypedDict):
    kind: Literal["buttons"]
    items: list[Action | Upload]
    style: str


class FamilyBlock(TypedDict):
    """One name over a row of buttons that choose among its kinds."""

    kind: Literal["family"]
    label: str
    detail: str
    items: list[Action]


class GuideBlock(TypedDict):
    kind: Literal["guide"]


class SwitchBlock(TypedDict):
    kind: Literal["switch"]
    name: str
    label: str
    value: str
    detail: str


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
    event: ChooseEvent  # to be sent with the field's value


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
    bars: list[str]
    slots: int
    legend: list[list[str]]
    label: str


class PlotBlock(TypedDict):
    kind: Literal["plot"]
    percents: list[int]
    ticks: list[str]  # from the top down
    ends: list[str]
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


class Face(TypedDict):
    face: str
    name: str


class CardsBlock(TypedDict):
    kind: Literal["cards"]
    cards: list[Face]


class Day(TypedDict):
    label: str
    event: AppEvent
    text: str
    standing: str
    chosen: bool
    today: bool
    open: bool


class CalendarBlock(TypedDict):
    kind: Literal["calendar"]
    label: str
    weekdays: list[str]
    blanks: int
    days: list[Day]
    earlier: Action
    later: Action
    latest: bool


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
    share: NotRequired[str]  # the label of a button for the device's own sharing, if it has that
    link: NotRequired[Link]


Block = (
    HeadingBlock
    | TextBlock
    | ButtonsBlock
    | FamilyBlock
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
)
