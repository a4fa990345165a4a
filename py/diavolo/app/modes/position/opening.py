"""Opens the table that a link names, or the dialog in which the player chooses what to enter."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.modes.mode import Mode
from diavolo.app.modes.position import draft as drafts
from diavolo.app.modes.position.card_picker import WithOwnDialog
from diavolo.app.modes.position.editing import Editing
from diavolo.app.modes.position.playing_entered import PlayingEntered
from diavolo.app.modes.position.stored_table import StoredTable, open_event
from diavolo.app.narration import time_ago_message
from diavolo.app.saves import entered_tables
from diavolo.app.saves.entered_tables import SavedTable
from diavolo.app.session.session import Session
from diavolo.core import BadInput, BadNotation, BadPosition, Rules
from diavolo.core.rules import parse_game_id
from diavolo.formats.entered_table import FIELD_SEPARATOR, EnteredTable
from diavolo.words import Message, Voice

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Block, ButtonView
    from diavolo.app.protocol.events import ModeEvent
    from diavolo.app.protocol.replies import Dialog

_FIRST_SAVED_TABLES = 3  # how many are listed until the player asks for all


def open_link(session: Session, value: str) -> Mode:
    if not value:
        return ChoosingGame(session, session.game)
    saved = entered_tables.saved_tables(session.store)
    if FIELD_SEPARATOR not in value and value not in saved:
        raise BadNotation(Message("editor.not_saved_here"))
    table = EnteredTable.decode(saved[value].text if value in saved else value)
    parse_game_id(table.start.rules.id, session.page.games)
    # A link that is opened twice is saved once.
    names = [value] if value in saved else [each for each in saved if saved[each].text == value]
    stored = StoredTable(names[0], table) if names else StoredTable.new(session, table)
    try:
        start = table.starting_game()
    except BadPosition:
        return Editing(session, stored.saved_as(session, table))
    game = start.replay(table.moves)
    session.outbox.announce("editor.playing")
    return PlayingEntered(session, stored.saved_as(session, table), game)


class ChoosingGame(WithOwnDialog):
    _lists_every_table = False

    def dialog(self, session: Session, voice: Voice) -> Dialog:
        current = session.game.rules.id
        games: list[ButtonView] = [
            {
                "label": voice.say(Rules.named(game_id)),
                "event": self.event("game", number),
                "primary": game_id == current,
            }
            for number, game_id in enumerate(session.page.games)
        ]
        blocks: list[Block] = [{"kind": "text", "text": voice.say("editor.about"), "tone": "plain"}]
        if saved := self._saved_buttons(session, voice):
            blocks += [_heading("editor.saved", voice), _buttons(saved, "list")]
        blocks += [_heading("editor.which_game", voice), _buttons(games, "grid")]
        return {"name": "editor-games", "title": voice.say("editor.title"), "blocks": blocks}

    def _saved_buttons(self, session: Session, voice: Voice) -> list[ButtonView]:
        saved = reversed(entered_tables.saved_tables(session.store).items())
        found = [shown for each in saved if (shown := _saved_button(session, voice, *each))]
        if self._lists_every_table or len(found) <= _FIRST_SAVED_TABLES + 1:
            return found
        label = voice.say("dialogs.more_saves", count=len(found) - _FIRST_SAVED_TABLES)
        return [*found[:_FIRST_SAVED_TABLES], {"label": label, "event": self.event("more")}]

    def command(self, event: ModeEvent, session: Session) -> Mode:
        if event.get("do") != "game":
            self._lists_every_table = event.get("do") == "more"
            return self
        draft = drafts.fresh_draft(Rules.named(session.page.games[event["value"]]))
        return Editing(session, StoredTable.new(session, EnteredTable(draft)))


def _saved_button(
    session: Session, voice: Voice, name: str, saved: SavedTable
) -> ButtonView | None:
    """None for a table that this site can't open. It stays saved."""
    try:
        start, moves = EnteredTable.decode(saved.text)
    except BadInput:
        return None
    if start.rules.id not in session.page.games:
        return None
    details = (
        Message("table.moves", count=len(moves)),
        time_ago_message(session.clock.now - saved.changed),
    )
    detail = " · ".join(map(voice.say, details))
    return {"label": voice.say(start.rules), "event": open_event(name), "detail": detail}


def _heading(key: str, voice: Voice) -> Block:
    return {"kind": "heading", "text": voice.say(key)}


def _buttons(items: list[ButtonView], style: str) -> Block:
    return {"kind": "buttons", "items": list(items), "style": style}
