"""The block in which the player enters cards. Only the type checkers load this module."""

from __future__ import annotations

from typing import Literal, TypedDict

from diavolo.app.protocol.events import ModeEvent


class EditorButton(TypedDict):
    name: str  # for a screen reader
    text: str
    face: str  # the card that it shows in place of a text, if any
    event: ModeEvent | None  # None if it is disabled
    current: bool
    wrong: bool


class EditorRow(TypedDict):
    label: str
    detail: str
    slots: list[EditorButton]
    steppers: list[EditorButton]  # they change the number that `detail` gives
    faults: list[str]


class EditorField(TypedDict):
    label: str
    value: str  # text that was refused, for the player to mend
    submit: str
    event: ModeEvent  # the page adds the field's text before it sends this


class EditorBlock(TypedDict):
    kind: Literal["editor"]
    rows: list[EditorRow]
    error: str
    field: EditorField
    ranks: list[EditorButton]
    suits: list[EditorButton]
    actions: list[EditorButton]  # the last is the main one
