"""The guided first game: the start of a real deal, and then the end of another."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from diavolo.app.late_parts import COACH
from diavolo.app.modes.apart import LEAVE, TableApart, check_offered
from diavolo.app.modes.hint import read_out
from diavolo.app.modes.mode import Apart, Mode, Scene, WinCard
from diavolo.app.session.notices import Notice, Offer, linking
from diavolo.app.session.session import Session
from diavolo.core import Card, Game, Move, Pile, Position
from diavolo.core.cards import ACE, KING, Cards
from diavolo.core.moves import DRAW, FOUNDATION, SEQUENCE
from diavolo.core.rules import TAUGHT_GAME
from diavolo.words import Message, Sayable

if TYPE_CHECKING:
    from diavolo.app.modes.mode import GameEvent
    from diavolo.app.protocol.events import CardEvent, ModeEvent

_DEAL = 13404  # shows a red ace and a black one, and then draws the 2 of the other red suit


class Step(NamedTuple):
    """`lesson.<name>` is its title, with a `.text` and a `.task`, and perhaps a `.wrong`."""

    name: str
    move: str = ""  # as it is made when the lesson is resumed
    has_wrong: bool = False  # words of its own for the right card in a wrong place


STEPS = (
    Step("build", "t7-t1"),
    Step("ace", "t6-f1"),
    Step("pair", "t9-f2", has_wrong=True),
    Step("draw", "d"),
    Step("suit", "w-f1"),
    Step("jump"),
    Step("run", "t2-s3", has_wrong=True),
    Step("choice", "w-f1", has_wrong=True),
    Step("next", "d"),
    Step("back", "f1-t4"),
    Step("place", "w-t4"),
    Step("win"),
)
_JUMP = next(number for number, step in enumerate(STEPS) if not step.move)
_LAST = len(STEPS) - 1
_MARKS = [f"{number:02}" for number in range(len(STEPS))]


def _climb(suit: str, top: int = KING) -> Cards:
    return tuple(Card.of(rank, suit) for rank in range(ACE, top + 1))


def _run(odd: str, even: str) -> Cards:
    return tuple(Card.of(rank, odd if rank % 2 else even) for rank in range(KING, 0, -1))


def ending() -> Position:
    """The black 10 needs a red jack, and the only other one lies under the 9 that needs the 10."""
    last = _run("H", "S")
    jack, queen, king = _climb("D")[10:]
    piles = {1: Pile((), _run("S", "H")), 3: Pile((), last[:2]), 5: Pile((jack,), last[4:])}
    return Position(
        TAUGHT_GAME,
        tuple(piles.get(slot, Pile((), ())) for slot in range(len(TAUGHT_GAME.piles))),
        foundations=(_climb("D", 10), _climb("C"), _climb("D"), _climb("C")),
        sequences=(_run("H", "S"), _run("S", "H"), (), ()),
        stock=(king, queen, last[3]),
        waste=(last[2],),
        redeals_left=0,
    )


class Learning(TableApart):
    name = "lesson"

    def __init__(self, session: Session, resumed_at: int) -> None:
        super().__init__(session, Game.deal(TAUGHT_GAME.id, _DEAL))
        self._step = 0
        self._earlier: list[tuple[int, Game]] = []
        self._hint: Sequence[Move] = ()
        for step in STEPS[:resumed_at]:
            self._earlier.append((self._step, self.game))
            self.game = self.game.play(step.move) if step.move else Game(ending())
            self._step += 1
        self._arrive(session)

    def scene(self, session: Session) -> Scene:
        label = Message("lesson.label", step=self._step + 1, steps=len(STEPS))
        layout = "lesson" if self._step <= _JUMP else "lesson's end"
        offers = LEAVE, linking("notices.try_a_puzzle", "puzzle", 1)
        card = WinCard("lesson.won", "lesson.won.text", offers) if self.game.won else None
        can_undo = bool(self._earlier)
        return Scene(
            self.game,
            None if card else self._notice(session),
            () if session.grip.held else self._hint or self._wanted()[: self._step < _LAST],
            own=False,
            apart=Apart(label, self.name, layout, card=card),
            enabled={"undo": can_undo, "restart": can_undo, "hint": not card},
        )

    def on_cards(self, event: CardEvent, session: Session) -> Mode:
        """A tap asks which way only once the either-or is being taught."""
        mode, held = super().on_cards(event, session), session.grip.held
        if held and held.by_tap and self._step < _JUMP:
            for move in self._wanted():
                if move in held.moves:
                    return self.attempt(move, session)
        return mode

    def attempt(self, move: Move, session: Session) -> Mode:
        step = STEPS[self._step]
        if move in self._wanted():
            self._earlier.append((self._step, self.game))
            self.play(move, session)
            if self._step < _LAST:
                self._step += 1
                self._arrive(session)
            elif self.game.won:
                session.store.put_marks(self.name, ())
                session.outbox.announce("lesson.won", "lesson.won.text")
            self._hint = ()
            return self
        if step.has_wrong and move.source == Move.parse(step.move).source:
            why = f"lesson.{step.name}.wrong"
        elif move.source.kind == FOUNDATION:
            why = "lesson.stays_up"
        else:
            why = "lesson.stock_waits" if move == DRAW else "lesson.not_yet"
        session.grip.release()
        session.refuse(why)
        session.outbox.announce(self._task)
        return self

    def on_game(self, event: GameEvent, session: Session) -> Mode:
        if event["type"] in ("undo", "restart") and self._earlier:
            back_to = 0 if event["type"] == "restart" else len(self._earlier) - 1
            self._step, game = self._earlier[back_to]
            del self._earlier[back_to:]
            self.show(game, session)
            self._arrive(session)
        return self

    def command(self, event: ModeEvent, session: Session) -> Mode:
        session.show_dialog(None)
        if event.get("do") == "jump" and self._step == _JUMP:
            self._earlier.append((self._step, self.game))
            self.show(Game(ending()), session)
            session.outbox.play_sound("deal")
            self._step += 1
            self._arrive(session)
        return self

    def give_hint(self, session: Session) -> None:
        session.grip.release()
        session.notices.set_remark(None)
        if self._step == _LAST and session.late_parts.has(*COACH):
            from diavolo import coach

            self._hint = coach.plan(self.game).moves[:1]
        session.outbox.announce(self._task)
        read_out(session, self.game.position, self._hint or self._wanted()[:1])

    def dismiss(self, session: Session) -> Mode:
        mode = super().dismiss(session)
        if not self.game.won:
            session.remark("lesson.left", linking("lesson.resume", self.name))
        return mode

    def _wanted(self) -> list[Move]:
        """The moves that do what the step asks, to whichever places the player has chosen."""
        step, position = STEPS[self._step], self.game.position
        legal = position.legal_moves()
        if self._step == _LAST:
            return [move for move in legal if move.source.kind != FOUNDATION]
        if not step.move:
            return []
        asked = Move.parse(step.move)
        moves = [m for m in legal if (m.source, m.target.kind) == (asked.source, asked.target.kind)]
        if step.name == "pair":
            return [move for move in moves if position.foundations[move.target.slot ^ 1]]
        return [m for m in moves if m.target.kind in (FOUNDATION, SEQUENCE) or m == asked]

    def _arrive(self, session: Session) -> None:
        self._hint = ()
        session.store.put_marks(self.name, [_MARKS[self._step]])
        if session.tips.showing:
            session.tips.retire()
        key = f"lesson.{STEPS[self._step].name}"
        session.outbox.announce(key, f"{key}.text", self._task)
        read_out(session, self.game.position, self._wanted()[: self._step < _LAST])

    @property
    def _task(self) -> Message:
        return Message(f"lesson.{STEPS[self._step].name}.task")

    def _notice(self, session: Session) -> Notice:
        key, remark = f"lesson.{STEPS[self._step].name}", session.notices.remark
        text: Sayable = remark.text if remark else Message(f"{key}.text")
        offers = (Offer("lesson.go_on", self.event("jump")),) * (self._step == _JUMP)
        tone = "refusal" if remark and remark.tone == "refusal" else "hint"
        return Notice(
            Message("lesson.notice", text=text, task=self._task), offers, tone, title=Message(key)
        )


def enter(session: Session) -> Mode:
    reached = (int(mark) for mark in session.store.marks(Learning.name) if mark in _MARKS)
    return Learning(session, max(reached, default=0))


def from_link(session: Session, value: str) -> Mode:
    check_offered(session)
    return enter(session)
