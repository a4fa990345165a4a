"""The base class of the modes that take cards from the player in a dialog, by tap or by typing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.modes.mode import Mode
from diavolo.app.modes.position.stored_table import MODE_NAME
from diavolo.app.modes.practice_table import PracticeTable
from diavolo.app.modes.scene import Scene
from diavolo.app.session.session import Session
from diavolo.core import BadInput, Card, Game, Rules
from diavolo.core.cards import ACE, KING, SUITS
from diavolo.words import Message, Sayable, Voice, capital

if TYPE_CHECKING:
    from diavolo.app.protocol.editor import EditorBlock, EditorButton, EditorRow
    from diavolo.app.protocol.events import AppEvent, ModeEvent
    from diavolo.app.protocol.replies import Dialog

TABLE_LABEL = Message("editor.table_label")
_SUIT_SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))
_MAX_TEXT_SHOWN_AGAIN = 5000


def editor_button(
    text: str, event: ModeEvent | None, name: str = "", *, face: str = "", current: bool = False
) -> EditorButton:
    return {
        "name": name or text,
        "text": text,
        "face": face,
        "event": event,
        "current": current,
        "wrong": False,
    }


class WithOwnDialog(PracticeTable):
    """The dialog covers the table for as long as the mode is on."""

    name = MODE_NAME
    address = MODE_NAME
    layout_id = ""  # that of the table behind the dialog, so that its cards are not dealt anew

    def scene(self, session: Session) -> Scene:
        shown = self.practice_scene(TABLE_LABEL)
        return shown._replace(
            address=self.address,
            layout_id=self.layout_id,
            dialog=lambda voice: self.dialog(session, voice),
        )

    def dialog(self, session: Session, voice: Voice) -> Dialog:
        raise NotImplementedError

    def handle(self, event: AppEvent, session: Session) -> Mode:
        if event["type"] == "dialog" and not event.get("name") and not session.dialog:
            return self.dismiss(session)
        return super().handle(event, session)

    def on_card_event(self, event: object, session: Session) -> Mode:
        return self

    def on_game_event(self, event: object, session: Session) -> Mode:
        return self

    def on_hint(self, session: Session) -> Mode:
        return self


class CardPicker(WithOwnDialog):
    """A card takes two taps: one on its rank, and one on its suit."""

    def __init__(self, session: Session, shown: Game, rules: Rules) -> None:
        super().__init__(session, shown)
        self._rules = rules
        self._rank = 0
        self.error: Sayable | None = None
        self._refused_text = ""

    def take_card(self, card: Card, session: Session) -> Mode:
        raise NotImplementedError

    def take_text(self, text: str, session: Session) -> Mode:
        """It may raise `BadInput`, which is then shown beside the text."""
        raise NotImplementedError

    def on_button(self, event: ModeEvent, session: Session) -> Mode:
        raise NotImplementedError

    def command(self, event: ModeEvent, session: Session) -> Mode:
        do, value, text = event.get("do"), event.get("value", 0), event.get("text", "")
        rank, self._rank, self.error, self._refused_text = self._rank, 0, None, ""
        try:
            if do == "rank" and len(self._rules.suits) == 1:
                return self.take_card(Card.of(value, self._rules.suits), session)
            if do == "rank":
                self._rank = value
            elif do == "suit" and rank:
                return self.take_card(Card.of(rank, SUITS[value]), session)
            elif do == "text" and text.strip():
                return self.take_text(text, session)
            elif do not in ("suit", "text"):
                return self.on_button(event, session)
        except BadInput as error:
            self.error = error.cause
            self._refused_text = text if len(text) <= _MAX_TEXT_SHOWN_AGAIN else ""
        return self

    def editor_block(
        self, voice: Voice, field_label: str, rows: list[EditorRow], actions: list[EditorButton]
    ) -> EditorBlock:
        suits = [suit for suit in SUITS if suit in self._rules.suits]
        return {
            "kind": "editor",
            "rows": rows,
            "error": voice.say("table.refused", why=self.error) if self.error else "",
            "field": {
                "label": voice.say(field_label),
                "value": self._refused_text,
                "submit": voice.say("editor.enter_text"),
                "event": self.event("text"),
            },
            "ranks": [self._rank_button(rank, voice) for rank in range(ACE, KING + 1)],
            "suits": [self._suit_button(suit, voice) for suit in suits if len(suits) > 1],
            "actions": actions,
        }

    def _rank_button(self, rank: int, voice: Voice) -> EditorButton:
        name = capital(voice.say("cards.any_suit", rank=rank))
        text = voice.rank_letters.get(rank, str(rank))
        return editor_button(text, self.event("rank", rank), name, current=rank == self._rank)

    def _suit_button(self, suit: str, voice: Voice) -> EditorButton:
        """Once a rank has been chosen, the button shows the whole card."""
        if not self._rank:
            name = capital(voice.say("cards.suit", suit=suit))
            return editor_button(f"{_SUIT_SIGNS[suit]}\ufe0e", None, name)
        card, event = Card.of(self._rank, suit), self.event("suit", SUITS.index(suit))
        return editor_button("", event, capital(voice.say(card)), face=card.code)
