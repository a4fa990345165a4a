"""The editor, in which the player enters a table card by card or pastes a whole one."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING

from diavolo.app.modes.mode import Mode
from diavolo.app.modes.position import draft as drafts
from diavolo.app.modes.position.card_picker import CardPicker, editor_button
from diavolo.app.modes.position.changed_card import corrected_table
from diavolo.app.modes.position.draft import Slot
from diavolo.app.modes.position.editor_rows import editor_rows
from diavolo.app.modes.position.stored_table import StoredTable, open_event
from diavolo.app.saves import entered_tables
from diavolo.app.session.session import Session
from diavolo.core import BadPosition, Card, Game, Pile, Position
from diavolo.core.cards import UNKNOWN, Cards, top_run_length
from diavolo.core.moves import TABLEAU, Place
from diavolo.core.rules import parse_game_id
from diavolo.core.validation import MisplacedCards
from diavolo.formats import read_game
from diavolo.formats.entered_table import EnteredTable
from diavolo.formats.text_lines import parse_pile
from diavolo.words import Message, Voice

if TYPE_CHECKING:
    from diavolo.app.protocol.editor import EditorButton
    from diavolo.app.protocol.events import ModeEvent
    from diavolo.app.protocol.replies import Dialog

_MAX_TYPED_CARDS_LENGTH = 500


class Editing(CardPicker):
    def __init__(self, session: Session, stored: StoredTable) -> None:
        super().__init__(session, session.game, stored.table.start.rules)
        self._stored = stored
        self._cursor = next(iter(drafts.blanks(self._draft)), Slot(Place(TABLEAU)))

    @property
    def _draft(self) -> Position:
        return self._stored.table.start

    def dialog(self, session: Session, voice: Voice) -> Dialog:
        rows = editor_rows(self._draft, self._cursor, voice, self.event)
        block = self.editor_block(voice, "editor.type_or_paste", rows, self._actions(voice))
        title = voice.say("editor.title_cards", game=self._draft.rules)
        return {"name": "editor", "title": title, "blocks": [block]}

    def _actions(self, voice: Voice) -> list[EditorButton]:
        place, at = self._cursor
        has_card = drafts.slot_cards(self._draft, place)[at : at + 1] != ()
        return [
            editor_button(voice.say("editor.remove"), self.event("remove") if has_card else None),
            editor_button(voice.say("editor.start"), self.event("start")),
        ]

    def take_card(self, card: Card, session: Session) -> Mode:
        self._place(card, session)
        return self

    def take_text(self, text: str, session: Session) -> Mode:
        """One short line is cards for the chosen slots. Anything else is a whole table."""
        is_whole = any(mark in text.strip() for mark in "\n\r{=:")
        if is_whole or len(text) > _MAX_TYPED_CARDS_LENGTH:
            return self.handle(open_event(save_pasted_table(session, text).name), session)
        pile, place = parse_pile(text), self._cursor.place
        if pile.down and place.kind != TABLEAU:
            raise BadPosition(Message("reading.never_face_down", place=place))
        if pile.down:
            self._fill(drafts.with_pile(self._draft, place, pile), session)
        elif self._is_run_for_one_pile(pile.up):
            self._fill(drafts.with_slot_cards(self._draft, place, pile.up), session)
        else:
            for card in pile.up:
                self._place(card, session)
        return self

    def _is_run_for_one_pile(self, cards: Cards) -> bool:
        """Other cards go one to a blank, so that a fresh table can be typed on one line."""
        draft = self._draft
        is_run = 1 < len(cards) == top_run_length(cards, draft.rules.builds)
        is_blank = draft.face_up(self._cursor.place) == (UNKNOWN,)
        return is_run and is_blank and len(cards) != len(drafts.blanks(draft))

    def on_button(self, event: ModeEvent, session: Session) -> Mode:
        draft, value = self._draft, event.get("value", 0)
        place = Place.parse(event.get("text", "")) or self._cursor.place
        match event.get("do"):
            case "choose":
                self._cursor = Slot(place, value)
            case "remove":
                self._change(drafts.with_card(draft, self._cursor, None), session)
                self._cursor = Slot(place, max(self._cursor.at - 1, 0))
            case "face-down":
                down, up = draft.tableau[place.slot]
                pile = Pile((*down, UNKNOWN)[:value], up)
                self._change(drafts.with_pile(draft, place, pile), session)
                session.outbox.announce(Message("editor.face_down", count=value))
            case "redeals":
                self._change(draft._replace(redeals_left=value), session)
            case "start":
                self._check()
                return self.handle(open_event(self._save_for_play(session).name), session)
        self._cursor = min(self._cursor, drafts.slots(self._draft, self._cursor.place)[-1])
        return self

    def _save_for_play(self, session: Session) -> StoredTable:
        return self._stored.saved_as(session, self._stored.table)

    def _place(self, card: Card, session: Session) -> None:
        if card == UNKNOWN:
            raise BadPosition(Message("reading.unknown_face_up", place=self._cursor.place))
        self._cursor = drafts.slot_that_suits(self._draft, self._cursor, card)
        place = self._cursor.place
        self._fill(drafts.with_card(self._draft, self._cursor, card), session)
        faults = drafts.faults_by_place(self._draft)[place]
        said = (Message("table.refused", why=fault) for fault in faults)
        session.outbox.announce(Message("editor.placed", card=card, place=place), *said)

    def _fill(self, draft: Position, session: Session) -> None:
        """After filling a blank, go on to the next. A pile that has had a card added may be getting
        more, so the cursor stays at its end."""
        blanks, end = drafts.blanks(draft), drafts.slots(draft, self._cursor.place)[-1]
        later = [slot for slot in blanks if slot >= self._cursor]
        has_filled_blank = len(blanks) < len(drafts.blanks(self._draft))
        self._cursor = next(iter(later + blanks), end) if has_filled_blank else end
        self._change(draft, session)

    def _change(self, draft: Position, session: Session) -> None:
        self._stored = self._stored.saved_as(session, EnteredTable(draft))
        self.address = self._stored.address

    def _check(self) -> None:
        """Raise the first thing that keeps the table from being played, with the cursor on it."""
        draft = self._draft
        if blanks := drafts.blanks(draft):
            self._cursor = blanks[0]
            raise BadPosition(Message("editor.needs_card", place=blanks[0].place))
        for place, faults in drafts.faults_by_place(draft).items():
            if faults:
                self._cursor = Slot(place, max(len(drafts.slot_cards(draft, place)) - 1, 0))
                raise BadPosition(faults[0])
        if fault := drafts.total_fault(draft):
            raise BadPosition(fault)
        self._stored.table.starting_game()


class Correcting(Editing):
    """Edits a table that is being played, as it stands now.

    If only one card is changed, the table keeps its moves. Any other change makes a new table, and
    the old one stays saved.
    """

    def __init__(
        self,
        session: Session,
        draft: Position,
        played: StoredTable,
        shown: Game,
        go_back: Callable[[], Mode],
    ) -> None:
        super().__init__(session, StoredTable.new(session, EnteredTable(draft)))
        self.game, self.address, self.layout_id = shown, played.address, played.name
        self._played, self._go_back = played, go_back

    def dismiss(self, session: Session) -> Mode:
        return self._go_back()

    def _save_for_play(self, session: Session) -> StoredTable:
        table = self._played.table
        corrected = corrected_table(table, self._draft) if table.moves else self._stored.table
        if corrected is None:
            return super()._save_for_play(session)
        entered_tables.remove(session.store, self._stored.name)
        return self._played.saved_as(session, corrected)


def save_pasted_table(session: Session, text: str) -> StoredTable:
    """A table whose cards are wrong is saved too, so that the editor can point at them."""
    today = date.fromisoformat(session.clock.today)
    try:
        game = read_game(text, today=today)
        table = EnteredTable(game.at(0).position, tuple(game.moves))
    except MisplacedCards as error:
        table = EnteredTable(drafts.with_rest_in_stock(error.position))
    parse_game_id(table.start.rules.id, session.page.games)
    return StoredTable.new(session, table).saved_as(session, table)
