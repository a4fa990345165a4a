"""A puzzle: the player makes the moves that matter, and the table plays out what follows."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from diavolo import puzzles
from diavolo.app.attempts import days
from diavolo.app.commands import solved
from diavolo.app.commands.steps import sound_of
from diavolo.app.modes.apart import LEAVE, TableApart
from diavolo.app.modes.hint import read_out
from diavolo.app.modes.mode import Apart, Job, Mode, Scene, WinCard
from diavolo.app.session.notices import Notice, Offer, linking, opening
from diavolo.app.session.session import Session
from diavolo.core import Game, Move
from diavolo.words import Message, Sayable

if TYPE_CHECKING:
    from diavolo.app.modes.mode import GameEvent
    from diavolo.app.protocol.events import CardEvent

_FAILURE_MS, _WIN_MS = 700, 110


class Puzzling(TableApart):
    name = "puzzle"

    def __init__(self, session: Session, number: int, day: str = "") -> None:
        self._puzzle, self._day = puzzles.puzzle(number), day
        super().__init__(session, Game(self._puzzle.position))
        self._tries = [self.game]  # after each of the player's moves
        self._line: Sequence[Move] = ()  # wins from here
        self._hints, self._hinted = 0, False  # in this position; in any
        days.note_puzzle_begun(session.store, day, session.clock.now, session.clock.today)
        self._begin(session)

    def scene(self, session: Session) -> Scene:
        puzzle, tried = self._puzzle, len(self._tries) > 1
        label = "notices.todays_puzzle" if self._day == session.clock.today else "notices.puzzle"
        apart = Apart(
            Message(label, number=puzzle.number),
            f"{self.name}={self._day or puzzle.number}",
            layout=f"{self.name} {puzzle.number}",
            open_stock=True,
            card=self._card(session) if self.game.won else None,
        )
        pace = _FAILURE_MS if self._failure else _WIN_MS
        return Scene(
            self.game,
            None if self.game.won else self._notice(session),
            self._line[:1] if self._hints > 1 and not session.grip.held else (),
            tick=pace if self._to_play and not session.dialog else None,
            own=False,
            apart=apart,
            enabled={"undo": tried, "restart": tried, "hint": not self._solved, "new": True},
        )

    def on_cards(self, event: CardEvent, session: Session) -> Mode:
        if self._solved:
            self._play_on(session, len(self._to_play))
        elif self._failure:
            session.outbox.refuse()
            session.outbox.announce(self._failure)
        else:
            return super().on_cards(event, session)
        return self

    def attempt(self, move: Move, session: Session) -> Mode:
        self.play(move, session)
        self._tries.append(self.game)
        self._weigh(session)
        return self

    def on_game(self, event: GameEvent, session: Session) -> Mode:
        if event["type"] in ("undo", "restart") and len(self._tries) > 1:
            del self._tries[1 if event["type"] == "restart" else -1 :]
            self.show(self._tries[-1], session)
            if len(self._tries) > 1:
                self._weigh(session)
            else:
                self._begin(session)
        return self

    def on_new(self, session: Session) -> Mode:
        return Puzzling(session, solved.next_unsolved(session.store, self._puzzle.number))

    def tick(self, session: Session) -> Mode:
        self._play_on(session, 1)
        return self

    def give_hint(self, session: Session) -> None:
        """First the idea, and then the move."""
        if self._failure:
            self.on_game({"type": "undo"}, session)
        session.grip.release()
        self._hints, self._hinted = self._hints + 1, True
        session.remark(puzzles.THEMES[self._puzzle.theme].idea, tone="hint")
        if self._hints > 1:
            read_out(session, self.game.position, self._line[:1])

    def _begin(self, session: Session) -> None:
        self._forget()
        self._line = self._puzzle.moves
        session.outbox.announce(self._title, "notices.puzzle_task", self._stock)

    def _forget(self) -> None:
        self._line = ()
        self._to_play: list[Move] = []  # by the table
        self._failure: Sayable | None = None
        self._solved = False
        self._hints = int(len(self._tries) > 1)

    def _weigh(self, session: Session) -> None:
        self._forget()
        self._job = self._judge(session)

    def _judge(self, session: Session) -> Job:
        judgement = yield from puzzles.judge(self._puzzle, self.game)
        if judgement.verdict == "on":
            self._line = judgement.line
            session.outbox.announce("notices.puzzle_on")
        elif judgement.verdict == "fails":
            self._failure, self._to_play = judgement.why, list(judgement.line)
            session.outbox.announce("notices.puzzle_fails", judgement.why)
            session.outbox.play_sound("refuse")
        else:
            self._solved, self._to_play = True, list(judgement.line)
            solved.note(session, self._puzzle.number, self._day)
            session.outbox.announce("notices.puzzle_solved", self._puzzle.lesson)
            self._play_on(session, len(self._to_play) if session.page.still else 0)
        session.outbox.redraw()
        return None

    def _play_on(self, session: Session, count: int) -> None:
        moves, self._to_play = self._to_play[:count], self._to_play[count:]
        if self._failure and moves:
            self.play(moves[0], session)
        elif moves:
            self.show(self.game.replay(moves), session)
            session.outbox.play_sound(sound_of(self.game))

    @property
    def _title(self) -> Message:
        """The theme would give the answer away, so it waits for a hint."""
        if not (self._hinted or self._solved):
            return Message("notices.find_the_win")
        theme = puzzles.THEMES[self._puzzle.theme].name
        return Message("notices.puzzle_title", number=self._puzzle.number, theme=theme)

    @property
    def _stock(self) -> Message | None:
        cards = list(self.game.position.stock[::-1])
        return Message("notices.puzzle_stock", cards=cards) if cards else None

    def _notice(self, session: Session) -> Notice:
        if self._failure:
            again = Offer("notices.try_again_here", {"type": "undo"})
            return Notice(self._failure, (again,), "lost", title=Message("notices.puzzle_fails"))
        if self._solved:
            title = Message("notices.puzzle_solved")
            return Notice(self._puzzle.lesson, tone="winnable", title=title)
        if remark := session.notices.remark:
            return remark._replace(title=self._title)
        going = len(self._tries) > 1 and not self._job
        text = Message("notices.puzzle_on" if going else "notices.puzzle_task")
        return Notice(text, tone="winnable" if going else "tip", title=self._title)

    def _card(self, session: Session) -> WinCard:
        following = solved.next_unsolved(session.store, self._puzzle.number)
        offers = (
            linking("notices.next_puzzle", self.name, following),
            opening("dialogs.puzzles", "puzzles"),
            LEAVE,
        )
        done = len(solved.numbers(session.store))
        honours = [Message("dialogs.puzzles_solved", count=done, of=puzzles.count())]
        today, is_recent = session.clock.date, session.clock.is_today_or_yesterday(self._day)
        if is_recent and days.marked(session.store, self._day, days.PUZZLE) == days.ON_TIME:
            streak = days.Calendar(session.store, session.page.games).streak(today)
            honours.append(Message("table.days_in_a_row", count=streak))
        return WinCard("notices.puzzle_solved", self._puzzle.lesson, offers, [self._title], honours)
