"""Asks which card a move has turned up, on a table whose face-down cards are not all known."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from diavolo.app.modes.mode import Mode
from diavolo.app.modes.position import draft as drafts
from diavolo.app.modes.position.card_picker import CardPicker, editor_button
from diavolo.app.modes.position.editing import Correcting
from diavolo.app.modes.position.stored_table import StoredTable
from diavolo.app.modes.position.turned_cards import HiddenCard, with_hidden_card
from diavolo.app.session.session import Session
from diavolo.core import BadNotation, BadPosition, Card, Game, Move, Position
from diavolo.core.cards import UNKNOWN
from diavolo.core.moves import STOCK, WASTE
from diavolo.formats.text_lines import parse_cards
from diavolo.words import Message, Voice, capital

if TYPE_CHECKING:
    from diavolo.app.protocol.editor import EditorRow
    from diavolo.app.protocol.events import ModeEvent
    from diavolo.app.protocol.replies import Dialog


class AskingForCards(CardPicker):
    """The move is made only once every card has been given. Closing the dialog gives it up."""

    def __init__(
        self,
        session: Session,
        stored: StoredTable,
        before: Game,
        move: Move,
        hidden: Sequence[HiddenCard],
        resume: Callable[[Position | None], Mode],
    ) -> None:
        super().__init__(session, before, before.rules)
        self.address, self.layout_id = stored.address, stored.name
        self._stored, self._move, self._hidden, self._resume = stored, move, hidden, resume
        self._answers: list[Card] = []
        self._refused_card: Card | None = None

    def dialog(self, session: Session, voice: Voice) -> Dialog:
        back = self.event("back") if self._answers else None
        actions = [editor_button(voice.say("editor.remove"), back)] * (len(self._hidden) > 1)
        if self.error and self._refused_card:
            actions.append(editor_button(voice.say("editor.other_is_wrong"), self.event("edit")))
        rows = [self._answers_row(voice)] * (len(self._hidden) > 1)
        block = self.editor_block(voice, "editor.type_card", rows, actions)
        return {"name": "editor-question", "title": voice.say(self._question), "blocks": [block]}

    @property
    def _question(self) -> Message:
        number, count = len(self._answers) + 1, len(self._hidden)
        place, _, shown_on = self._hidden[number - 1]
        if place != STOCK:
            return Message("editor.which_turned", place=shown_on)
        if shown_on != WASTE:
            return Message("editor.which_dealt", place=shown_on)
        key = "editor.which_drawn" if count == 1 else "editor.which_of_drawn"
        return Message(key, number=number, count=count)

    def _answers_row(self, voice: Voice) -> EditorRow:
        given = [
            editor_button("", None, capital(voice.say(card)), face=card.code)
            for card in self._answers
        ]
        label = voice.say("editor.given")
        return {"label": label, "detail": "", "slots": given, "steppers": [], "faults": []}

    def dismiss(self, session: Session) -> Mode:
        return self._resume(None)

    def take_card(self, card: Card, session: Session) -> Mode:
        start = self._start_with([*self._answers, card])
        for extra, count in drafts.extra_cards(start).items():
            self._refused_card = card
            raise BadPosition(drafts.too_often(start.rules, extra, count))
        self._answers.append(card)
        if len(self._answers) == len(self._hidden):
            return self._resume(start)
        session.outbox.announce(self._question)
        return self

    def take_text(self, text: str, session: Session) -> Mode:
        cards, wanted = parse_cards(text), len(self._hidden) - len(self._answers)
        if UNKNOWN in cards or len(cards) > wanted:
            raise BadNotation(Message("editor.cards_wanted", count=wanted))
        mode: Mode = self
        for card in cards:
            mode = self.take_card(card, session)
        return mode

    def command(self, event: ModeEvent, session: Session) -> Mode:
        if event.get("do") != "edit":
            self._refused_card = None
        return super().command(event, session)

    def on_button(self, event: ModeEvent, session: Session) -> Mode:
        if event.get("do") == "edit" and self._refused_card:
            draft = self._table_after_move([*self._answers, self._refused_card])
            return Correcting(session, draft, self._stored, self.game, lambda: self._resume(None))
        if event.get("do") == "back":
            del self._answers[-1:]
        return self

    def _start_with(self, answers: Sequence[Card]) -> Position:
        return self._with_answers(self._stored.table.start, answers)

    def _table_after_move(self, answers: Sequence[Card]) -> Position:
        return drafts.draft_of(self._with_answers(self.game.position, answers).play(self._move))

    def _with_answers(self, position: Position, answers: Sequence[Card]) -> Position:
        """A face-down card keeps its place until it is turned, so any earlier position will do."""
        cards = [*answers, *[UNKNOWN] * (len(self._hidden) - len(answers))]
        for hidden, card in zip(self._hidden, cards, strict=True):
            position = with_hidden_card(position, hidden, card)
        return position
