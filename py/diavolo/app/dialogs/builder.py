"""Helpers for making a dialog's blocks, with the state that a dialog may read."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from diavolo.app.session.notices import Button, dialog_button
from diavolo.app.session.open_dialog import OpenDialog
from diavolo.app.session.session import Session
from diavolo.core import Game
from diavolo.words import Sayable, Voice

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Block, ButtonView, FileButton, FullScreenButton


class DialogBuilder:
    def __init__(
        self,
        session: Session,
        dialog: OpenDialog,
        shown: Game,
        voice: Voice,
        menu_buttons: Sequence[Button] | None,
    ) -> None:
        self.menu_buttons = menu_buttons
        self.session, self.dialog, self.shown, self.voice = session, dialog, shown, voice
        self.say = voice.say

    def text(self, what: Sayable | str, tone: str = "plain", /, **values: object) -> Block:
        return {"kind": "text", "text": self.say(what, **values), "tone": tone}

    def heading(self, key: Sayable | str) -> Block:
        return {"kind": "heading", "text": self.say(key)}

    def button(self, button: Button, detail: Sayable | str = "") -> ButtonView:
        view = button.to_view(self.voice)
        return {**view, "detail": self.say(detail)} if detail else view

    def dialog_button(self, label: str, dialog: str) -> ButtonView:
        return self.button(dialog_button(label, dialog))


def buttons(*items: ButtonView | FileButton | FullScreenButton, style: str = "row") -> Block:
    """A block of buttons.

    The style `row` sets them side by side, `list` one to a line and `grid` two to a line. `lead` is
    for the few most important buttons, and `tabs` for the pages of one dialog. `pairs` sets a wide
    and a narrow button on each line, and `numbers` many small ones. The detail of a narrow or a
    small button is only for screen readers.
    """
    return {"kind": "buttons", "items": list(items), "style": style}


def primary(button: ButtonView) -> ButtonView:
    return {**button, "primary": True}
