"""A puzzle in play. The player makes the moves that matter, and the table plays out the rest."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from diavolo import puzzles
from diavolo.app.attempts import days
from diavolo.app.commands.moving import sound_of
from diavolo.app.commands.next_puzzle import next_puzzle, solved_puzzles
from diavolo.app.modes.hint import announce_moves
from diavolo.app.modes.mode import Job, Mode
from diavolo.app.modes.practice_table import BACK_TO_GAME, PracticeTable
from diavolo.app.modes.scene import Scene, WinCard
from diavolo.app.saves import puzzle_progress
from diavolo.app.session.notices import Button, Notice, dialog_button
from diavolo.app.session.session import Session
from diavolo.core import Game, Move
from diavolo.words import Message, Sayable

if TYPE_CHECKING:
    from diavolo.app.modes.mode import GameEvent
    from diavolo.app.protocol.events import CardEvent

_FAILURE_MS, _WIN_MS = 700, 110


class SolvingPuzzle(PracticeTable):
    name = "puzzle"

    def __init__(self, session: Session, number: int, day: str = "") -> None:
        self._puzzle, self._day = puzzles.puzzle(number), day
        super().__init__(session, Game(self._puzzle.position))
        self._games_after_each_move = [self.game]
        self._line: Sequence[Move] = ()  # a line that wins from this position
        # The level is 1 once the idea has been given in this position, and 2 once the move has.
        self._hint_level, self._was_hinted = 0, False
        self._rating_before = puzzle_progress.rating(session.store)
        puzzle_progress.mark_opened(session.store, number)
        days.note_puzzle_begun(session.store, day, session.clock.now, session.clock.today)
        self._begin(session)

    def scene(self, session: Session) -> Scene:
        puzzle, tried = self._puzzle, len(self._games_after_each_move) > 1
        label = "notices.todays_puzzle" if self._day == session.clock.today else "notices.puzzle"
        enabled = {"undo": tried, "restart": tried, "hint": not self._solved, "new": True}
        scene = self.practice_scene(
            Message(label, number=puzzle.number), shows_stock=True, **enabled
        )
        pace = _FAILURE_MS if self._failure else _WIN_MS
        return scene._replace(
            notice=None if self.game.won else self._notice(session),
            hint=self._line[:1] if self._hint_level > 1 and not session.selection.cards else (),
            tick_ms=pace if self._moves_to_animate and not session.dialog else None,
            win_card=self._win_card(session) if self.game.won else None,
            address=f"{self.name}={self._day or puzzle.number}",
            layout_id=f"{self.name} {puzzle.number}",
        )

    def on_card_event(self, event: CardEvent, session: Session) -> Mode:
        if self._solved:
            self._animate_moves(session, len(self._moves_to_animate))
        elif self._failure:
            session.outbox.refuse()
            session.outbox.announce(self._failure)
        else:
            return super().on_card_event(event, session)
        return self

    def try_move(self, move: Move, session: Session) -> Mode:
        self.play(move, session)
        self._games_after_each_move.append(self.game)
        self._start_judging(session)
        return self

    def on_game_event(self, event: GameEvent, session: Session) -> Mode:
        if event["type"] in ("undo", "restart") and len(self._games_after_each_move) > 1:
            del self._games_after_each_move[1 if event["type"] == "restart" else -1 :]
            self.show(self._games_after_each_move[-1], session)
            if len(self._games_after_each_move) > 1:
                self._start_judging(session)
            else:
                self._begin(session)
        return self

    def on_new(self, session: Session) -> Mode:
        return SolvingPuzzle(session, next_puzzle(session.store))

    def dismiss(self, session: Session) -> Mode:
        """Closing a message about a move leaves the puzzle open, and takes back a losing move."""
        if self._failure:
            return self.on_game_event({"type": "undo"}, session)
        if self._solved and self._moves_to_animate:
            self._animate_moves(session, len(self._moves_to_animate))
        elif session.notices.response:
            session.notices.set_response(None)
        else:
            return super().dismiss(session)
        return self

    def tick(self, session: Session) -> Mode:
        self._animate_moves(session, 1)
        return self

    def give_hint(self, session: Session) -> None:
        """The first hint gives the idea, and the second gives the move."""
        if self._failure:
            self.on_game_event({"type": "undo"}, session)
        session.selection.clear()
        self._hint_level, self._was_hinted = self._hint_level + 1, True
        session.show_response_notice(puzzles.THEMES[self._puzzle.theme].idea, tone="hint")
        if self._hint_level > 1:
            self._record_try(session, puzzle_progress.FAILED)
            announce_moves(session, self.game.position, self._line[:1])

    def _begin(self, session: Session) -> None:
        self._reset_judgement()
        self._line = self._puzzle.moves
        session.outbox.announce(self._title, "notices.puzzle_task", self._stock)

    def _reset_judgement(self) -> None:
        self._line = ()
        self._moves_to_animate: list[Move] = []  # the table plays these by itself
        self._failure: Sayable | None = None
        self._solved = False
        self._hint_level = int(len(self._games_after_each_move) > 1)

    def _start_judging(self, session: Session) -> None:
        self._reset_judgement()
        self._job = self._judge(session)

    def _judge(self, session: Session) -> Job:
        judgement = yield from puzzles.judge(self._puzzle, self.game)
        if judgement.verdict == "on":
            self._line = judgement.line
            session.outbox.announce("notices.puzzle_on")
        elif judgement.verdict == "fails":
            self._failure, self._moves_to_animate = judgement.why, list(judgement.line)
            self._record_try(session, puzzle_progress.FAILED)
            session.outbox.announce("notices.puzzle_fails", judgement.why)
            session.outbox.play_sound("refuse")
        else:
            self._solved, self._moves_to_animate = True, list(judgement.line)
            self._mark_solved(session)
            session.outbox.announce("notices.puzzle_solved", self._puzzle.lesson)
            session.outbox.announce(self._rating_message(session))
            self._animate_moves(session, 0 if session.animates else len(self._moves_to_animate))
        session.outbox.redraw()
        return None

    def _record_try(self, session: Session, percent: int) -> None:
        puzzle_progress.record_try(session.store, self._puzzle.number, percent)

    def _mark_solved(self, session: Session) -> None:
        unaided, with_idea = puzzle_progress.SOLVED_UNAIDED, puzzle_progress.SOLVED_WITH_IDEA
        self._record_try(session, with_idea if self._was_hinted else unaided)
        puzzle_progress.mark_solved(session.store, self._puzzle.number)
        if self._day:
            days.mark_puzzle_solved(
                session.store, self._day, session.clock.now, session.clock.today
            )

    def _rating_message(self, session: Session) -> Message:
        rating = puzzle_progress.rating(session.store) or puzzle_progress.FIRST_RATING
        change = rating - (self._rating_before or puzzle_progress.FIRST_RATING)
        way = "up" if change > 0 else "down" if change else "level"
        return Message("notices.rating_change", rating=rating, way=way, by=abs(change))

    def _animate_moves(self, session: Session, count: int) -> None:
        moves, self._moves_to_animate = (
            self._moves_to_animate[:count],
            self._moves_to_animate[count:],
        )
        if self._failure and moves:
            self.play(moves[0], session)
        elif moves:
            self.show(self.game.replay(moves), session)
            session.outbox.play_sound(sound_of(self.game))

    @property
    def _title(self) -> Message:
        """The theme would give the answer away, so the title names it only after a hint."""
        if not (self._was_hinted or self._solved):
            return Message("notices.find_the_win")
        theme = puzzles.THEMES[self._puzzle.theme].name
        return Message("notices.puzzle_title", number=self._puzzle.number, theme=theme)

    @property
    def _stock(self) -> Message | None:
        cards = list(self.game.position.stock[::-1])
        return Message("notices.puzzle_stock", cards=cards) if cards else None

    def _notice(self, session: Session) -> Notice:
        if self._failure:
            again = Button("notices.try_again_here", {"type": "undo"})
            return Notice(self._failure, (again,), "lost", title=Message("notices.puzzle_fails"))
        if self._solved:
            title = Message("notices.puzzle_solved")
            return Notice(self._puzzle.lesson, tone="winnable", title=title)
        if response := session.notices.response:
            return response._replace(title=self._title)
        going = len(self._games_after_each_move) > 1 and not self._job
        text = Message("notices.puzzle_on" if going else "notices.puzzle_task")
        return Notice(text, tone="winnable" if going else "tip", title=self._title)

    def _win_card(self, session: Session) -> WinCard:
        buttons = (
            Button("notices.next_puzzle", {"type": "new"}),
            dialog_button("dialogs.puzzles", "puzzles"),
            BACK_TO_GAME,
        )
        done = len(solved_puzzles(session.store))
        honours = [
            self._rating_message(session),
            Message("dialogs.puzzles_solved", count=done, of=puzzles.count()),
        ]
        today, is_recent = session.clock.date, session.clock.is_today_or_yesterday(self._day)
        if is_recent and days.marked(session.store, self._day, days.PUZZLE) == days.ON_TIME:
            streak = days.Calendar(session.store, session.page.games).streak(today)
            honours.append(Message("table.days_in_a_row", count=streak))
        return WinCard(
            "notices.puzzle_solved", self._puzzle.lesson, buttons, [self._title], honours
        )
