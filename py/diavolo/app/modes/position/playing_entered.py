"""Plays an entered table, with hints and, once every card is known, the solver's answers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from diavolo.app.commands.moving import sound_of
from diavolo.app.commands.solver_help import shorten_line
from diavolo.app.modes.hint import PLANNING_NOTICE, announce_moves, play_label
from diavolo.app.modes.mode import Job, Mode
from diavolo.app.modes.position.asking import AskingForCards
from diavolo.app.modes.position.card_picker import TABLE_LABEL
from diavolo.app.modes.position.draft import draft_of
from diavolo.app.modes.position.editing import Correcting
from diavolo.app.modes.position.sharing import SharingTable
from diavolo.app.modes.position.stored_table import MODE_NAME, StoredTable, open_event
from diavolo.app.modes.position.turned_cards import HiddenCard, card_at, turned_by
from diavolo.app.modes.practice_table import BACK_TO_GAME, PracticeTable
from diavolo.app.modes.scene import Scene, WinCard
from diavolo.app.narration import last_move_message, move_with_source
from diavolo.app.session.notices import Button, Notice, mode_button
from diavolo.app.session.session import Session
from diavolo.app.session.verdicts import SECONDS_PER_QUESTION, WINNABLE
from diavolo.core import Game, IllegalMove, Move, Position, UnknownCard
from diavolo.core.autoplay import finished_runs
from diavolo.core.cards import UNKNOWN
from diavolo.core.endgame import sends_losing_run
from diavolo.core.moves import DRAW, REDEAL, SEQUENCE
from diavolo.core.unknown_cards import card_counts
from diavolo.formats.entered_table import EnteredTable
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.modes.mode import GameEvent
    from diavolo.app.protocol.events import ModeEvent

_SHOWN_MOVE_MS = 650
_BUTTON_LABELS = {"edit": "editor.edit", "share": "dialogs.share", "change": "editor.change_card"}


class PlayingEntered(PracticeTable):
    name = MODE_NAME

    def __init__(self, session: Session, stored: StoredTable, game: Game) -> None:
        super().__init__(session, game)
        self._stored = stored
        self._began_with_unknown_cards = UNKNOWN in card_counts(game.position)
        self._undone: list[Move] = []  # the moves that Redo plays, the next one first
        self._advice: Sequence[Move] = ()  # the coach's plan, or the solver's winning line
        self._is_winning_line = self._plays_by_itself = False
        self._notice_closed_at: Game | None = None

    def scene(self, session: Session) -> Scene:
        game, begun = self.game, bool(self.game.move_count)
        enabled = {"undo": begun, "restart": begun, "redo": bool(self._undone)}
        shown = self.practice_scene(
            TABLE_LABEL, new=True, hint=not game.won, ask=not game.won, **enabled
        )
        leave = BACK_TO_GAME._replace(event=self.event("leave"))
        shown = shown._replace(
            address=self._stored.address,
            layout_id=self._stored.name,
            menu_buttons=(self._button("edit"), self._button("share"), leave),
        )
        if game.won:
            buttons = Button("editor.another", open_event()), leave
            return shown._replace(win_card=WinCard("editor.won", "editor.not_counted", buttons))
        is_running = self._plays_by_itself and session.page.visible and not session.dialog
        return shown._replace(
            notice=session.notices.response or self._standing_notice(),
            hint=self._advice[:1] if self._is_winning_line else self._advice,
            tick_ms=_SHOWN_MOVE_MS if is_running else None,
        )

    def _button(self, do: str) -> Button:
        return Button(_BUTTON_LABELS[do], self.event(do))

    def _standing_notice(self) -> Notice | None:
        if self._notice_closed_at is self.game:
            return None
        edit, hint = self._button("edit"), mode_button("page.hint", "hint")
        if self._cards_just_turned():
            change = self._button("change")
            return Notice(last_move_message(self.game) or TABLE_LABEL, (edit, change, hint))
        return Notice(Message("editor.playing"), (edit, self._button("share"), hint))

    def command(self, event: ModeEvent, session: Session) -> Mode:
        match event.get("do"):
            case "edit":
                draft = draft_of(self.game.position)
                return Correcting(
                    session, draft, self._stored, self.game, lambda: self._again(session)
                )
            case "leave":
                session.show_dialog(None)
                return super().dismiss(session)
            case "share":
                return SharingTable(session, self._stored, self.game, lambda: self._again(session))
            case "change" if self.game.previous and self.game.last_move:
                hidden = self._cards_just_turned()
                return self._ask(session, self.game.previous, self.game.last_move, hidden)
            case "step" | "pause" if self._advice:
                self._plays_by_itself = event["do"] == "pause" and not self._plays_by_itself
                if event["do"] == "step":
                    return self._make_moves(session, self._advice[:1])
                self._show_line(session, self._advice)
            case "all":
                return self._make_moves(session, self._advice)
            case "show":
                self._job = self._solving(session, shows_line=True)
            case "send":
                return self._make_moves(session, [Move.parse(event.get("text"))])
        return self

    def tick(self, session: Session) -> Mode:
        return self._make_moves(session, self._advice[:1]) if self._plays_by_itself else self

    def on_new(self, session: Session) -> Mode:
        return self.handle(open_event(), session)

    def dismiss(self, session: Session) -> Mode:
        """This closes only the message. The way back to the player's own game is in the menu."""
        if not session.notices.response:
            self._notice_closed_at = self.game
        self._set_game(session, self.game)
        return self

    def on_game_event(self, event: GameEvent, session: Session) -> Mode:
        game, undone = self.game, self._undone
        if event["type"] == "redo":
            return self._make_moves(session, undone[:1])
        if event["type"] in ("undo", "restart"):
            earlier = game.at(0) if event["type"] == "restart" else _before_last_step(game)
            self._undone = game.moves[earlier.move_count :] + undone
            self._set_game(session, earlier)
            session.outbox.announce(Message("table.step_back", number=earlier.move_count))
        return self

    def try_move(self, move: Move, session: Session) -> Mode:
        if not sends_losing_run(self.game.position, move):
            return self._make_moves(session, [move])
        session.selection.clear()
        anyway = Button("editor.send_anyway", {**self.event("send"), "text": move})
        session.show_response_notice("editor.losing_run", anyway, tone="warning")
        return self

    def on_hint(self, session: Session) -> Mode:
        """A second press plays what the first one showed."""
        if self._advice:
            return self._make_moves(session, self._advice[: 1 if self._is_winning_line else None])
        return super().on_hint(session)

    def give_hint(self, session: Session) -> None:
        session.notices.set_response(PLANNING_NOTICE)
        self._job = self._planning(session)

    def on_can_i_win(self, session: Session) -> Mode:
        if count := card_counts(self.game.position)[UNKNOWN]:
            self._set_game(session, self.game)
            session.show_response_notice(Message("editor.needs_every_card", count=count))
        elif not self.game.won:
            self._set_game(session, self.game)
            session.show_response_notice("notices.thinking", tone="busy")
            self._job = self._solving(session, shows_line=False)
        return self

    def _planning(self, session: Session) -> Job:
        from diavolo.coach import planning

        plan = yield from planning(self.game)
        self._advice, several = plan.moves, len(plan.moves) > 1
        buttons = [Button("notices.one_move", self.event("step"))] * several
        if plan.moves:
            buttons.append(Button(play_label(plan.moves), self.event("all")))
        session.show_response_notice(plan, *buttons, tone="hint")
        announce_moves(session, self.game.position, plan.moves)
        return None

    def _solving(self, session: Session, *, shows_line: bool) -> Job:
        verdict, line, _ = yield from session.verdicts.solve(self.game, SECONDS_PER_QUESTION)
        if verdict == WINNABLE and shows_line:
            self._show_line(session, (yield from shorten_line(self.game.position, line)))
        else:
            show = [Button("notices.show_me", self.event("show"))] * (verdict == WINNABLE)
            said = Message("notices.verdict", verdict=verdict)
            session.show_response_notice(said, *show, tone=verdict)
        return None

    def _show_line(self, session: Session, line: Sequence[Move]) -> None:
        """The line waits at each move, so that the player can make it with real cards."""
        self._advice, self._is_winning_line = line, True
        label = "notices.pause" if self._plays_by_itself else "notices.play_on"
        buttons = Button(label, self.event("pause")), Button("notices.step", self.event("step"))
        move = move_with_source(self.game.position, line[0])
        said = Message("editor.next_move", move=move, count=len(line))
        session.show_response_notice(said, *buttons, tone=WINNABLE)

    def _make_moves(self, session: Session, moves: Sequence[Move]) -> Mode:
        game, start = self.game, self._stored.table.start
        for move in moves:
            try:
                game = game.play(move)
            except IllegalMove:
                break  # a button of an earlier view, or a redo that a changed card has spoilt
            except UnknownCard:
                self._advance_to(session, game)
                turned = turned_by(start, game.position, move)
                hidden = [each for each in turned if card_at(start, each) == UNKNOWN]
                return self._ask(session, game, move, hidden)
        self._advance_to(session, game)
        if not self._advice and (runs := self._runs_that_leave(session)):
            return self._make_moves(session, runs[:1])
        return self

    def _runs_that_leave(self, session: Session) -> list[Move]:
        leave = self.game.rules.runs_leave and session.settings.is_on("runs")
        return finished_runs(self.game.position) if leave else []

    def _advance_to(self, session: Session, game: Game) -> None:
        """Show a later game, and keep whatever is left of the advice and of the undone moves."""
        made = game.moves[self.game.move_count :]
        if not made:
            return
        advice, was_line, was_running = self._advice, self._is_winning_line, self._plays_by_itself
        rest = advice[len(made) :] if list(advice[: len(made)]) == made else ()
        self._undone = self._undone[len(made) :] if self._undone[: len(made)] == made else []
        self._set_game(session, game)
        session.outbox.play_sound(sound_of(game))
        session.outbox.announce(last_move_message(game))
        if rest and was_line:
            self._plays_by_itself = was_running
            self._show_line(session, rest)
        elif rest:
            self.give_hint(session)

    def _set_game(self, session: Session, game: Game) -> None:
        self._advice, self._is_winning_line, self._plays_by_itself = (), False, False
        table = self._stored.table._replace(moves=tuple(game.moves))
        self._stored = self._stored.saved_as(session, table)
        self.show(game, session)

    def _cards_just_turned(self) -> list[HiddenCard]:
        """Those that the last move showed for the first time, if the player gave them."""
        game, start = self.game, self._stored.table.start
        if not (game.previous and game.last_move and self._began_with_unknown_cards):
            return []
        if game.last_move == REDEAL or (game.last_move == DRAW and REDEAL in game.moves):
            return []
        return turned_by(start, game.previous.position, game.last_move)

    def _ask(self, session: Session, before: Game, move: Move, hidden: list[HiddenCard]) -> Mode:
        def resume(start: Position | None) -> Mode:
            self._again(session)
            if start is None:
                return self
            table = EnteredTable(start, tuple(before.moves))
            self._stored = self._stored._replace(table=table)
            self.game = table.starting_game().replay(table.moves)
            return self._make_moves(session, [move])

        return AskingForCards(session, self._stored, before, move, hidden, resume)

    def _again(self, session: Session) -> Mode:
        """Come back to this mode from one of its dialogs."""
        self._mode_generation = session.mode_generation
        self._set_game(session, self.game)
        return self


def _before_last_step(game: Game) -> Game:
    """A finished run that left by itself is undone with the move that finished it."""
    while game.previous and game.last_move:
        left_by_itself = game.rules.runs_leave and game.last_move.target.kind == SEQUENCE
        game = game.previous
        if not left_by_itself:
            break
    return game
