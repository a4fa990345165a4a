"""The guided first game: the start of a real deal, and then the end of another."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, NamedTuple

from diavolo.app.late_parts import COACH
from diavolo.app.modes.hint import announce_moves
from diavolo.app.modes.mode import Mode
from diavolo.app.modes.practice_table import BACK_TO_GAME, PracticeTable, require_site_has_lessons
from diavolo.app.modes.scene import Scene, WinCard
from diavolo.app.saves import course
from diavolo.app.session.notices import Button, Notice, mode_link_button
from diavolo.app.session.session import Session
from diavolo.core import Card, Game, Move, Pile, Position
from diavolo.core.cards import ACE, KING, Cards
from diavolo.core.moves import DRAW, FOUNDATION, SEQUENCE
from diavolo.core.rules import TAUGHT_GAME
from diavolo.words import Message, Sayable

if TYPE_CHECKING:
    from diavolo.app.modes.mode import GameEvent
    from diavolo.app.protocol.events import CardEvent, ModeEvent

# This deal shows a red ace and a black one, and then draws the 2 of the other red suit.
_DEAL = 13404


class LessonStep(NamedTuple):
    """Its words are the catalogue's `lesson.<name>`, with the attributes `.text` and `.task`."""

    name: str
    move: str = ""  # the move that it asks for
    has_wrong_move_text: bool = False  # `.wrong` explains the right card in a wrong place


STEPS = (
    LessonStep("build", "t7-t1"),
    LessonStep("ace", "t6-f1"),
    LessonStep("pair", "t9-f2", has_wrong_move_text=True),
    LessonStep("draw", "d"),
    LessonStep("suit", "w-f1"),
    LessonStep("jump"),
    LessonStep("run", "t2-s3", has_wrong_move_text=True),
    LessonStep("choice", "w-f1", has_wrong_move_text=True),
    LessonStep("next", "d"),
    LessonStep("back", "f1-t4"),
    LessonStep("place", "w-t4"),
    LessonStep("win"),
)
_JUMP_STEP = next(number for number, step in enumerate(STEPS) if not step.move)
_LAST_STEP = len(STEPS) - 1
_PROGRESS_MARKS = [f"{number:02}" for number in range(len(STEPS))]


def _foundation_cards(suit: str, top: int = KING) -> Cards:
    return tuple(Card.of(rank, suit) for rank in range(ACE, top + 1))


def _finished_run(odd: str, even: str) -> Cards:
    return tuple(Card.of(rank, odd if rank % 2 else even) for rank in range(KING, 0, -1))


def ending_position() -> Position:
    """A position that can be won only by taking a card back from a foundation.

    The black 10 must go on a red jack. One red jack is about to go to a foundation, and the only
    other lies under the 9 that needs this 10.
    """
    last = _finished_run("H", "S")
    jack, queen, king = _foundation_cards("D")[10:]
    piles = {
        1: Pile((), _finished_run("S", "H")),
        3: Pile((), last[:2]),
        5: Pile((jack,), last[4:]),
    }
    return Position(
        TAUGHT_GAME,
        tuple(piles.get(slot, Pile((), ())) for slot in range(len(TAUGHT_GAME.piles))),
        foundations=(
            _foundation_cards("D", 10),
            _foundation_cards("C"),
            _foundation_cards("D"),
            _foundation_cards("C"),
        ),
        sequences=(_finished_run("H", "S"), _finished_run("S", "H"), (), ()),
        stock=(king, queen, last[3]),
        waste=(last[2],),
        redeals_left=0,
    )


class Lesson(PracticeTable):
    name = "lesson"

    def __init__(self, session: Session, resumed_at: int, moves_made: Collection[str]) -> None:
        """`moves_made` has the marks of the earlier steps' moves, as `_marks` writes them."""
        super().__init__(session, Game.deal(TAUGHT_GAME.id, _DEAL))
        self._step = 0
        self._undo_stack: list[tuple[int, Game]] = []
        self._hint: Sequence[Move] = ()
        for step in STEPS[:resumed_at]:
            self._undo_stack.append((self._step, self.game))
            if step.move:
                expected = sorted(self._expected_moves(), key=step.move.__ne__)
                made = [move for move in expected if f"{self._step}={move}" in moves_made]
                self.game = self.game.play((made or expected)[0])
            else:
                self.game = Game(ending_position())
            self._step += 1
        self._begin_step(session)

    def scene(self, session: Session) -> Scene:
        label = Message("lesson.label", step=self._step + 1, steps=len(STEPS))
        layout = "lesson" if self._step <= _JUMP_STEP else "lesson's end"
        next_stage = Button("course.next_stage", course.next_stage_event())
        buttons = next_stage, mode_link_button("notices.try_a_puzzle", "puzzle", 1), BACK_TO_GAME
        card = WinCard("lesson.won", "lesson.won.text", buttons) if self.game.won else None
        can_undo = bool(self._undo_stack)
        scene = self.practice_scene(label, undo=can_undo, restart=can_undo, hint=not card)
        return scene._replace(
            notice=None if card else self._notice(session),
            hint=()
            if session.selection.cards
            else self._hint or self._expected_moves()[: self._step < _LAST_STEP],
            win_card=card,
            address=self.name,
            layout_id=layout,
        )

    def on_card_event(self, event: CardEvent, session: Session) -> Mode:
        """In the first steps a tap makes the expected move, without asking which target is
        meant."""
        mode, selected = super().on_card_event(event, session), session.selection.cards
        if selected and selected.by_tap and self._step < _JUMP_STEP:
            for move in self._expected_moves():
                if move in selected.moves:
                    return self.try_move(move, session)
        return mode

    def try_move(self, move: Move, session: Session) -> Mode:
        step = STEPS[self._step]
        if move in self._expected_moves():
            self._undo_stack.append((self._step, self.game))
            self.play(move, session)
            if self._step < _LAST_STEP:
                self._step += 1
                self._begin_step(session)
            elif self.game.won:
                session.store.put_marks(self.name, ())
                course.mark_stage_done(session.store, course.LESSON_STAGE)
                session.outbox.announce("lesson.won", "lesson.won.text")
            self._hint = ()
            return self
        if step.has_wrong_move_text and move.source == Move.parse(step.move).source:
            why = f"lesson.{step.name}.wrong"
        elif move.source.kind == FOUNDATION:
            why = "lesson.stays_up"
        else:
            why = "lesson.stock_waits" if move == DRAW else "lesson.not_yet"
        session.selection.clear()
        session.refuse(why)
        session.outbox.announce(self._task)
        return self

    def on_game_event(self, event: GameEvent, session: Session) -> Mode:
        if event["type"] in ("undo", "restart") and self._undo_stack:
            back_to = 0 if event["type"] == "restart" else len(self._undo_stack) - 1
            self._step, game = self._undo_stack[back_to]
            del self._undo_stack[back_to:]
            self.show(game, session)
            self._begin_step(session)
        return self

    def command(self, event: ModeEvent, session: Session) -> Mode:
        session.show_dialog(None)
        if event.get("do") == "jump" and self._step == _JUMP_STEP:
            self._undo_stack.append((self._step, self.game))
            self.show(Game(ending_position()), session)
            session.outbox.play_sound("deal")
            self._step += 1
            self._begin_step(session)
        return self

    def give_hint(self, session: Session) -> None:
        session.selection.clear()
        session.notices.set_response(None)
        if self._step == _LAST_STEP and session.late_parts.has(*COACH):
            from diavolo import coach

            self._hint = coach.plan(self.game).moves[:1]
        session.outbox.announce(self._task)
        announce_moves(session, self.game.position, self._hint or self._expected_moves()[:1])

    def dismiss(self, session: Session) -> Mode:
        mode = super().dismiss(session)
        if not self.game.won:
            session.show_response_notice(
                "lesson.left", mode_link_button("lesson.resume", self.name)
            )
        return mode

    def _expected_moves(self) -> list[Move]:
        """The moves that do what the step asks. The player may choose any foundation that fits."""
        step, position = STEPS[self._step], self.game.position
        legal = position.legal_moves()
        if self._step == _LAST_STEP:
            return [move for move in legal if move.source.kind != FOUNDATION]
        if not step.move:
            return []
        asked = Move.parse(step.move)
        moves = [m for m in legal if (m.source, m.target.kind) == (asked.source, asked.target.kind)]
        if step.name == "pair":
            return [move for move in moves if position.foundations[move.target.slot ^ 1]]
        return [m for m in moves if m.target.kind in (FOUNDATION, SEQUENCE) or m == asked]

    def _begin_step(self, session: Session) -> None:
        self._hint = ()
        session.store.put_marks(self.name, self._marks())
        if session.tips.showing:
            session.tips.mark_seen()
        key = f"lesson.{STEPS[self._step].name}"
        session.outbox.announce(key, f"{key}.text", self._task)
        announce_moves(
            session, self.game.position, self._expected_moves()[: self._step < _LAST_STEP]
        )

    def _marks(self) -> list[str]:
        """The step, and the move that ended each earlier one, since the player chose its place."""
        games = [game for _, game in self._undo_stack[1:]] + [self.game]
        made = [f"{step}={game.last_move}" for step, game in enumerate(games) if game.last_move]
        return [_PROGRESS_MARKS[self._step], *made]

    @property
    def _task(self) -> Message:
        return Message(f"lesson.{STEPS[self._step].name}.task")

    def _notice(self, session: Session) -> Notice:
        key, response = f"lesson.{STEPS[self._step].name}", session.notices.response
        text: Sayable = response.text if response else Message(f"{key}.text")
        buttons = (Button("lesson.go_on", self.event("jump")),) * (self._step == _JUMP_STEP)
        tone = "refusal" if response and response.tone == "refusal" else "hint"
        return Notice(
            Message("lesson.notice", text=text, task=self._task), buttons, tone, title=Message(key)
        )


def enter(session: Session, current: Mode) -> Mode:
    return from_link(session, "")


def from_link(session: Session, value: str) -> Mode:
    require_site_has_lessons(session)
    marks = session.store.marks(Lesson.name)
    reached = (int(mark) for mark in marks if mark in _PROGRESS_MARKS)
    return Lesson(session, max(reached, default=0), marks)
