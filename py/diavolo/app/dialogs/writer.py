"""What a dialog is written from, and the blocks that several of them use."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.session.notices import Offer, opening
from diavolo.app.session.open_dialog import OpenDialog
from diavolo.app.session.session import Session
from diavolo.core import Game
from diavolo.words import Sayable, Voice

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Action, Block, Upload


class Writer:
    def __init__(
        self, session: Session, dialog: OpenDialog, shown: Game, voice: Voice, apart: bool = False
    ) -> None:
        self.apart = apart  # the cards shown have nothing to do with the player's game
        self.session, self.dialog, self.shown, self.voice = session, dialog, shown, voice
        self.say = voice.say

    def text(self, what: Sayable | str, tone: str = "plain", /, **values: object) -> Block:
        return {"kind": "text", "text": self.say(what, **values), "tone": tone}

    def heading(self, key: Sayable | str) -> Block:
        return {"kind": "heading", "text": self.say(key)}

    def button(self, offer: Offer, detail: Sayable | str = "") -> Action:
        button = offer.spoken(self.voice)
        return {**button, "detail": self.say(detail)} if detail else button

    def opener(self, label: str, dialog: str) -> Action:
        return self.button(opening(label, dialog))


def buttons(*items: Action | Upload, style: str = "row") -> Block:
    """`row` sets them side by side, `list` one to a line and `grid` two to a line. `lead`
    is for the few that people come for, and `links` for the quiet rest."""
    return {"kind": "buttons", "items": list(items), "style": style}


def primary(button: Action) -> Action:
    return {**button, "primary": True}
