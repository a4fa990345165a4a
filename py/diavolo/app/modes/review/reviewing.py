"""What every review does. It opens with a summary, stops at each notable move, and ends.

A cursor picks the position shown, while the game is studied in the background.
"""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING

from diavolo.app import narration
from diavolo.app.commands import background_check
from diavolo.app.commands.moving import sound_of
from diavolo.app.commands.solver_help import search_for_win
from diavolo.app.input.card_events import chosen_move
from diavolo.app.modes.hint import PLANNING_NOTICE, Suggestion, announce_moves, suggestion
from diavolo.app.modes.mode import Job, Mode
from diavolo.app.modes.review.annotations import Annotation
from diavolo.app.modes.review.exercise import Exercise
from diavolo.app.modes.review.findings import Findings
from diavolo.app.modes.scene import LARGE_NOTICE_APPEARANCE, Scene
from diavolo.app.saves.course import practice_event
from diavolo.app.session.dead_end_check import SlicedWork
from diavolo.app.session.notices import Button, Notice, Slider
from diavolo.app.session.session import Session
from diavolo.app.session.verdicts import SECONDS_PER_QUESTION, UNKNOWN, WINNABLE
from diavolo.core import Game, Move
from diavolo.core.moves import DRAW
from diavolo.words import Message, Sayable

if TYPE_CHECKING:
    from diavolo.app.modes.mode import GameEvent
    from diavolo.app.protocol.events import CardEvent, ModeEvent

_MOVE_MS, _DRAW_MS = 800, 400  # how long playback waits before each
_SHORT_RETRY_LABEL = "review.retry"  # for a row of three buttons
_CHECKING_NOTICE = Notice(Message("review.checking"), tone="busy")


class Stage(Enum):
    SUMMARY = auto()
    POSITION = auto()  # the comment on the position at the cursor
    PLAYBACK = auto()
    WAITING = auto()  # the player has asked for the next stop, and the study may yet find one
    CONCLUSION = auto()


class Reviewing(Mode):
    """A subclass says what the player may do with the game besides looking at it."""

    name = "review"
    stops_clock = True

    def __init__(self, session: Session, game: Game) -> None:
        session.show_dialog(None)
        session.forget_position()
        super().__init__(session, self._run_jobs())
        self.findings = Findings(game)
        self.turning_point = self.findings.turning_point
        self._stage, self._cursor = Stage.SUMMARY, game.move_count
        self._has_watched = False  # if so, the button to watch on stays at hand
        self._exercise: Exercise | None = None  # for the position shown, until it is answered
        self._hint: Suggestion | None = None  # for the position shown
        self._visited: set[int] = set()  # the positions whose annotation has been on show
        self._answered: set[int] = set()  # those whose better move has been on show
        self._solved: set[int] = set()  # those whose better move the player found
        self._question_job: SlicedWork | None = None
        self._study_job: SlicedWork | None = self._study_game(session)
        session.notices.set_response(None)

    def on_move(self, move: Move, session: Session) -> Mode:
        """The player has made a move that is not a try at an exercise."""
        raise NotImplementedError

    def keep_coach_findings(self, session: Session) -> None:
        """The coach has studied the game."""

    def keep_solver_findings(self, session: Session) -> None:
        """The solver has looked for the turning point."""

    def retry_buttons(self, label: str, number: int) -> list[Button]:
        """The button that plays on after that many moves, if the player may."""
        return []

    def hint_buttons(self) -> list[Button]:
        return []

    @property
    def is_at_end(self) -> bool:
        return self._stage is Stage.CONCLUSION

    def scene(self, session: Session) -> Scene:
        hint, alternative = self._highlighted_moves()
        enabled = {"undo": self._cursor > 0, "redo": self._cursor < self._last}
        enabled |= dict.fromkeys(("hint", "ask"), not self._shown.won)
        proven = self.turning_point.verdict(self._cursor)
        return Scene(
            *(self._shown, self._notice(session), hint, alternative),
            tick_ms=self._ms_until_next_move(session),
            is_current_game=False,
            appearance=LARGE_NOTICE_APPEARANCE,
            aids="none",
            enabled=enabled,
            verdict=None if proven == UNKNOWN else proven,
        )

    def on_card_event(self, event: CardEvent, session: Session) -> Mode:
        if self._stage is Stage.PLAYBACK:
            self._seek(session, self._cursor)
        elif move := chosen_move(event, session, self._shown):
            if self._exercise is None:
                return self.on_move(move, session)
            self._ask(session, self._judge_try(session, self._exercise, move), _CHECKING_NOTICE)
        return self

    def on_game_event(self, event: GameEvent, session: Session) -> Mode:
        if event["type"] == "redo":
            self._seek(session, self._cursor + 1)
        elif event["type"] == "undo":
            takes_back_try = self._exercise and not self._exercise.is_at_start
            self._seek(session, self._cursor if takes_back_try else self._cursor - 1)
        return self

    def on_hint(self, session: Session) -> Mode:
        if self._exercise:
            self._show_answer(session)
        else:
            self._pause(session)
            self._ask(session, self._advise(session), PLANNING_NOTICE)
        return self

    def on_can_i_win(self, session: Session) -> Mode:
        self._pause(session)
        if self._exercise:
            self._exercise.start_again()
        session.show_response_notice("notices.thinking", tone="busy")
        self._start_question(self._answer_can_i_win(session))
        return self

    def command(self, event: ModeEvent, session: Session) -> Mode:
        match event.get("do"):
            case "seek":
                self._seek(session, event["value"])
            case "step":
                self._seek(session, self._cursor + event["value"])
            case "next":
                self._go_to_next_stop(session)
            case "answer" if self._exercise:
                self._show_answer(session)
            case "watch" if self._last:
                self._has_watched = True
                self._show(session, Stage.PLAYBACK, self._cursor % self._last)
                session.outbox.announce(self._title())
            case "pause":
                self._pause(session)
            case _:
                session.show_dialog(None)
        return self

    def tick(self, session: Session) -> Mode:
        if self._stage is Stage.PLAYBACK:
            if self._cursor + 1 == self._last:
                self._seek(session, self._last)
            else:
                self._show(session, Stage.PLAYBACK, self._cursor + 1)
                session.outbox.announce(narration.last_move_message(self._shown))
            session.outbox.play_sound(sound_of(self._shown))
        return self

    def is_thinking(self, session: Session) -> bool:
        return self._job is not None

    # Moving through the game

    def _show(self, session: Session, stage: Stage, number: int) -> None:
        self._stage, self._cursor = stage, max(0, min(self._last, number))
        self._hint = self._question_job = self._exercise = None
        self._note_annotation()
        session.selection.clear()
        session.notices.set_response(None)
        session.outbox.redraw()

    def _note_annotation(self) -> None:
        """If the annotation on show has a better move, the player looks for that first."""
        if annotation := self._annotation:
            self._visited.add(self._cursor)
            is_begun = self._exercise and self._exercise.annotation.better == annotation.better
            if annotation.better and not (is_begun or self._cursor in self._answered):
                self._exercise = Exercise(self.findings.game.at(self._cursor), annotation)

    def _seek(self, session: Session, number: int) -> None:
        self._show(session, Stage.POSITION, number)
        session.outbox.announce(narration.last_move_message(self._shown))
        self._announce_notice(session)
        if session.settings.is_on("light"):
            seconds = background_check.SECONDS_FOR_WINNABLE_LIGHT
            self._start_question(self._solve_shown(session, seconds))

    def _pause(self, session: Session) -> None:
        if self._stage is Stage.PLAYBACK:
            self._seek(session, self._cursor)

    def _go_to_next_stop(self, session: Session) -> None:
        """The annotation after this one, or else any that has not been shown, or else the end."""
        stops = [annotation.flag.at for annotation in self.findings.annotations]
        later = stops[stops.index(self._cursor) + 1 :] if self._annotation else []
        if following := later or self._unvisited_stops:
            self._seek(session, following[0])
        elif not self.findings.are_complete:
            self._show(session, Stage.WAITING, self._cursor)
            self._announce_notice(session)
        else:
            self._show(session, Stage.CONCLUSION, self._last)
            self._announce_notice(session)

    def _ms_until_next_move(self, session: Session) -> int | None:
        if self._stage is not Stage.PLAYBACK or session.dialog or not session.page.visible:
            return None
        is_draw = self.findings.game.at(self._cursor + 1).last_move == DRAW
        return _DRAW_MS if is_draw and self._shown.rules.has_waste else _MOVE_MS

    # The player's questions and tries

    def _judge_try(self, session: Session, exercise: Exercise, move: Move) -> SlicedWork:
        was_found = yield from exercise.try_move(move, session)
        session.selection.clear()
        session.notices.set_response(None)
        if was_found:
            session.outbox.play_sound("up")
            self._solved.add(self._cursor)
            self._show_answer(session)
            return
        if not exercise.is_at_start:
            session.outbox.announce(narration.last_move_message(exercise.shown))
        session.outbox.play_sound("refuse" if exercise.is_at_start else "move")
        session.outbox.announce(exercise.text)
        session.outbox.redraw()

    def _show_answer(self, session: Session) -> None:
        self._answered.add(self._cursor)
        self._show(session, Stage.POSITION, self._cursor)
        session.outbox.announce(self._text())
        announce_moves(session, self._shown.position, self._highlighted_moves()[0])

    def _advise(self, session: Session) -> SlicedWork:
        self._hint = hint = yield from suggestion(session, self._shown)
        buttons = self.hint_buttons() if hint.moves else []
        session.show_response_notice(hint.why, *buttons, tone="hint")
        announce_moves(session, self._shown.position, hint.moves)

    def _solve_shown(self, session: Session, seconds: float) -> SlicedWork:
        if self.turning_point.verdict(self._cursor) == UNKNOWN:
            yield from search_for_win(session, self._shown, seconds)
            session.outbox.redraw()

    def _answer_can_i_win(self, session: Session) -> SlicedWork:
        yield from self._solve_shown(session, SECONDS_PER_QUESTION)
        verdict = self.turning_point.verdict(self._cursor)
        if verdict == UNKNOWN and (known := session.verdicts.known(self._shown)):
            verdict = known.verdict
        self._hint = None
        session.show_response_notice(Message("notices.verdict", verdict=verdict), tone=verdict)

    # The work in the background

    def _ask(self, session: Session, question: SlicedWork, waiting: Notice) -> None:
        """If one slice answers the question, no notice asks the player to wait."""
        self._question_job = None
        if not next(question, True):
            session.notices.set_response(waiting)
            self._start_question(question)

    def _start_question(self, question: SlicedWork) -> None:
        self._question_job = question
        self._job = self._job or self._run_jobs()

    def _run_jobs(self) -> Job:
        """The player's question about the position shown is worked on before the study."""
        while task := self._question_job or self._study_job:
            if next(task, True):
                if task is self._study_job:
                    self._study_job = None
                else:
                    self._question_job = None
            yield
        return None

    def _study_game(self, session: Session) -> SlicedWork:
        yield from self.findings.ask_coach()
        self.keep_coach_findings(session)
        self._show_new_findings(session)
        if not self.turning_point.done:
            yield from self.turning_point.search(session, prove_loss=True)
            self.keep_solver_findings(session)
            self._show_new_findings(session)

    def _show_new_findings(self, session: Session) -> None:
        if self._stage is Stage.WAITING:
            self._go_to_next_stop(session)
            return
        is_new_annotation = self._annotation is not None and self._cursor not in self._visited
        self._note_annotation()
        if is_new_annotation or self._stage is Stage.SUMMARY:
            self._announce_notice(session)
        session.outbox.redraw()

    # What is on show

    @property
    def _last(self) -> int:
        return self.findings.game.move_count

    @property
    def _shown(self) -> Game:
        return self._exercise.shown if self._exercise else self.findings.game.at(self._cursor)

    @property
    def _annotation(self) -> Annotation | None:
        return self.findings.annotation_at(self._cursor) if self._stage is Stage.POSITION else None

    @property
    def _unvisited_stops(self) -> list[int]:
        stops = (annotation.flag.at for annotation in self.findings.annotations)
        return [stop for stop in stops if stop not in self._visited]

    def _highlighted_moves(self) -> tuple[Sequence[Move], Move | None]:
        """The moves to show as a hint, and a move to compare them with."""
        annotation = self._annotation
        if self._hint:
            return self._hint.moves, self._hint.alternative
        if annotation is None or annotation.played is None:
            return (), None
        if self._exercise:
            return (), annotation.played if self._exercise.is_at_start else None
        if annotation.better:
            return annotation.better, annotation.played
        return [annotation.played], None

    def _announce_notice(self, session: Session) -> None:
        session.outbox.announce(self._title(), self._text())

    def _title(self) -> Message:
        if self._stage is Stage.SUMMARY:
            return self.findings.summary_title()
        if self._stage is Stage.WAITING:
            return Message("notices.review")
        if self._stage is Stage.CONCLUSION:
            return Message("review.conclusion")
        annotation = self._annotation
        return annotation.title if annotation else self.findings.title_at(self._cursor)

    def _text(self) -> Sayable:
        if self._stage is Stage.SUMMARY:
            return self.findings.summary()
        if self._stage is Stage.WAITING:
            return Message("notices.reviewing")
        if self._stage is Stage.CONCLUSION:
            return self.findings.conclusion()
        if self._exercise:
            return self._exercise.text
        if (annotation := self._annotation) is None:
            return self.findings.text_at(self._cursor)
        text = annotation.reason
        if self._cursor in self._solved:
            text = narration.two_sentences(Message("review.found"), text)
        if self.findings.is_lost_at(self._cursor):
            text = narration.two_sentences(text, Message("review.already_lost"))
        return text

    def _tone(self) -> str:
        if self.findings.review is None or self._stage is Stage.WAITING:
            return "busy"
        if self._stage in (Stage.SUMMARY, Stage.CONCLUSION):
            return "plain" if self.turning_point.done else "busy"
        if annotation := self._annotation:
            return WINNABLE if self._cursor in self._solved else annotation.flag.tone
        return self.turning_point.verdict(self._cursor)

    def _buttons(self, session: Session) -> list[Button]:
        watch = [Button("review.watch", self.event("watch"))] * (self._last > 0)
        go_on = Button("notices.next_stop", self.event("next"))
        if self._stage is Stage.PLAYBACK:
            return [Button("notices.pause", self.event("pause"))]
        if self._stage is Stage.SUMMARY:
            return [*watch, *self._practice_buttons(session), go_on]
        if self._stage is Stage.WAITING:
            return [*watch, go_on]
        if self._stage is Stage.CONCLUSION:
            return self._closing_buttons(session)
        if self._exercise:
            return [go_on, Button("review.show_answer", self.event("answer"))]
        if self._has_watched and not self._annotation:
            return [*self.retry_buttons(_SHORT_RETRY_LABEL, self._cursor), go_on, *watch]
        return [*(self.retry_buttons("notices.try_again", self._cursor) or watch), go_on]

    def _practice_buttons(self, session: Session) -> list[Button]:
        habit = self.findings.costliest_habit
        if habit is None or not session.page.has_lessons:
            return []
        return [Button("review.practise", practice_event(habit))]

    def _closing_buttons(self, session: Session) -> list[Button]:
        number, was_lost = self.turning_point.last_winnable, self.turning_point.win_was_lost
        retry = self.retry_buttons(_SHORT_RETRY_LABEL, number) if was_lost else []
        return [
            Button("review.done", {"type": "dismiss"}),
            *retry,
            *self._practice_buttons(session),
        ]

    def _notice(self, session: Session) -> Notice:
        search, buttons = self.turning_point, tuple(self._buttons(session))
        slider = Slider(
            *(self._cursor, self._last, search.last_winnable, search.first_lost),
            seek=self.event("seek"),
            earlier=Button("notices.earlier", self.event("step", -1)),
            later=Button("notices.later", self.event("step", 1)),
            chances=self.findings.chances,
            flags=[annotation.flag for annotation in self.findings.annotations],
        )
        if response := session.notices.response:
            return response._replace(buttons=response.buttons or buttons, slider=slider)
        return Notice(self._text(), buttons, self._tone(), slider=slider, title=self._title())
