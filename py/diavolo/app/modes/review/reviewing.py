"""The review mode. A cursor picks the position shown, while the game is studied in the
background."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from diavolo.app import narration
from diavolo.app.commands import background_check, moving
from diavolo.app.commands.habit_study import record_costliest_habit
from diavolo.app.commands.solver_help import search_for_win
from diavolo.app.input.card_events import chosen_move
from diavolo.app.modes.hint import (
    PLANNING_NOTICE,
    ShowingHint,
    Suggestion,
    announce_moves,
    suggestion,
)
from diavolo.app.modes.mode import Job, Mode
from diavolo.app.modes.playing import Playing, make_and_animate
from diavolo.app.modes.review.annotations import (
    ADVICE_TONE,
    Annotation,
    annotations_of,
    rows_dealt_early,
)
from diavolo.app.modes.review.turning_point import TurningPointSearch
from diavolo.app.modes.scene import LARGE_NOTICE_APPEARANCE, Scene
from diavolo.app.session.dead_end_check import SlicedWork
from diavolo.app.session.notices import Button, Notice, Slider
from diavolo.app.session.session import Session
from diavolo.app.session.verdicts import LOST, SECONDS_PER_QUESTION, UNKNOWN
from diavolo.coach.review import Review, study
from diavolo.core import Game, Move
from diavolo.words import Message, Sayable

if TYPE_CHECKING:
    from diavolo.app.modes.mode import GameEvent
    from diavolo.app.protocol.events import CardEvent, ModeEvent


class Reviewing(Mode):
    name = "review"
    stops_clock = True

    def __init__(self, session: Session) -> None:
        super().__init__(session, self._run_jobs())
        self.turning_point = TurningPointSearch(session.game)
        self._review: Review | None = None
        self._advice: list[Annotation] = []
        self._cursor = self.turning_point.last_move_number
        self._cursor_was_moved = False  # by the player, so the study must not move it
        self._hint: Suggestion | None = None  # for the position shown
        self._question_job: SlicedWork | None = None
        self._study_job: SlicedWork | None = self._study_game(session)
        session.notices.set_response(None)

    def scene(self, session: Session) -> Scene:
        annotation, cursor, shown = self._current_annotation, self._cursor, self._shown
        hint: Sequence[Move] = ()
        alternative = None
        if self._hint:
            hint, alternative = self._hint.moves, self._hint.alternative
        elif annotation and annotation.played:
            hint, alternative = (
                (annotation.better, annotation.played)
                if annotation.better
                else ([annotation.played], None)
            )
        enabled = {"undo": cursor > 0, "redo": cursor < self.turning_point.last_move_number}
        enabled |= dict.fromkeys(("hint", "ask"), not shown.won)
        proven = self.turning_point.verdict(cursor)
        return Scene(
            *(shown, self._notice(session), hint, alternative),
            is_current_game=False,
            counted_game=session.game,
            appearance=LARGE_NOTICE_APPEARANCE,
            aids="none",
            enabled=enabled,
            verdict=None if proven == UNKNOWN else proven,
        )

    def on_card_event(self, event: CardEvent, session: Session) -> Mode:
        """A move plays on from the position shown, and ends the review."""
        move = chosen_move(event, session, self._shown)
        if move is None:
            return self
        self.go_to_shown_position(session)
        return Playing(session).make_chosen_move(move, session)

    def on_game_event(self, event: GameEvent, session: Session) -> Mode:
        if event["type"] in ("undo", "redo"):
            self._seek(session, self._cursor + (1 if event["type"] == "redo" else -1))
            return self
        return self.dismiss(session).on_game_event(event, session)

    def on_hint(self, session: Session) -> Mode:
        """The first press shows a hint for the position shown, and the second plays on with it."""
        if self._hint and self._hint.moves:
            self.go_to_shown_position(session)
            return make_and_animate(session, self._hint.moves)
        self._give_hint(session)
        return self

    def on_can_i_win(self, session: Session) -> Mode:
        session.show_response_notice("notices.thinking", tone="busy")
        self._start_question(self._answer(session))
        return self

    def go_to_shown_position(self, session: Session) -> None:
        moving.play_from(session, self._cursor)

    def dismiss(self, session: Session) -> Mode:
        session.dead_end_check.stop()
        session.selection.clear()
        session.notices.set_response(None)
        annotation = self._current_annotation or next(iter(self._annotations), None)
        if (
            annotation
            and annotation.better
            and annotation.flag.tone != ADVICE_TONE
            and not session.game.won
        ):
            back = Button("notices.try_it", {"type": "return", "to": annotation.flag.at})
            session.show_response_notice(
                Message("notices.better_kept", number=annotation.flag.at + 1), back
            )
        return Playing(session)

    def command(self, event: ModeEvent, session: Session) -> Mode:
        match event.get("do"):
            case "seek":
                self._seek(session, event["value"])
            case "step":
                self._seek(session, self._cursor + event["value"])
            case "branch":
                self.go_to_shown_position(session)
                if (annotation := self._current_annotation) and annotation.better:
                    better = Suggestion(annotation.better, annotation.reason)
                    return ShowingHint(session, better, moving.UNDO_THAT)
            case _:
                session.show_dialog(None)
        return self

    def is_thinking(self, session: Session) -> bool:
        return self._job is not None

    def _seek(self, session: Session, wanted: int) -> None:
        self._cursor = max(0, min(self.turning_point.last_move_number, wanted))
        self._cursor_was_moved, self._hint, self._question_job = True, None, None
        session.selection.clear()
        session.notices.set_response(None)
        session.outbox.announce(narration.last_move_message(self._shown))
        self._announce_position(session)
        if session.settings.is_on("light"):
            self._start_question(
                self._solve_shown(session, background_check.SECONDS_FOR_WINNABLE_LIGHT)
            )

    def _announce_position(self, session: Session) -> None:
        session.outbox.announce(self._title(), self._text())
        session.outbox.redraw()

    def _give_hint(self, session: Session) -> None:
        self._cursor_was_moved, advising = True, self._advise(session)
        if not next(advising, True):
            session.notices.set_response(PLANNING_NOTICE)
            self._start_question(advising)

    def _advise(self, session: Session) -> SlicedWork:
        self._hint = hint = yield from suggestion(session, self._shown)
        play = [Button("notices.play_hint", {"type": "mode", "name": "hint"})] * bool(hint.moves)
        session.show_response_notice(hint.why, *play, tone="hint")
        announce_moves(session, self._shown.position, hint.moves)

    def _start_question(self, question: SlicedWork) -> None:
        self._question_job, self._cursor_was_moved = question, True
        self._job = self._job or self._run_jobs()

    def _run_jobs(self) -> Job:
        """The player's question about the position shown is worked on before the study of the
        game."""
        while task := self._question_job or self._study_job:
            if next(task, True):
                self._question_job, self._study_job = (
                    None,
                    None if task is self._study_job else self._study_job,
                )
            yield
        return None

    def _solve_shown(self, session: Session, seconds: float) -> SlicedWork:
        if self.turning_point.verdict(self._cursor) == UNKNOWN:
            yield from search_for_win(session, self._shown, seconds)
            session.outbox.redraw()

    def _answer(self, session: Session) -> SlicedWork:
        yield from self._solve_shown(session, SECONDS_PER_QUESTION)
        verdict, known = (
            self.turning_point.verdict(self._cursor),
            session.verdicts.known(self._shown),
        )
        verdict = known.verdict if known and verdict == UNKNOWN else verdict
        self._hint = None
        session.show_response_notice(Message("notices.verdict", verdict=verdict), tone=verdict)

    def _study_game(self, session: Session) -> SlicedWork:
        game = self.turning_point.game
        self._review = yield from study(game)
        record_costliest_habit(session.store, session.attempt.id, self._review)
        for moment in self._review.mistakes:
            session.attempt.corrections.note_better(game.at(moment.number).position, moment.better)
        session.save()
        self._advice = yield from rows_dealt_early(game)
        self._go_to_first_annotation(session)
        yield from self.turning_point.run(session, prove_loss=True)
        if not self._review.mistakes:
            self._go_to_first_annotation(session)
        session.outbox.redraw()

    def _go_to_first_annotation(self, session: Session) -> None:
        if not self._cursor_was_moved:
            self._cursor = self._annotations[0].flag.at if self._annotations else self._cursor
            self._announce_position(session)

    @property
    def _shown(self) -> Game:
        return self.turning_point.game.at(self._cursor)

    @property
    def _annotations(self) -> list[Annotation]:
        return (
            list(annotations_of(self._review, self.turning_point, self._advice))
            if self._review
            else []
        )

    @property
    def _current_annotation(self) -> Annotation | None:
        return next(
            (annotation for annotation in self._annotations if annotation.flag.at == self._cursor),
            None,
        )

    def _title(self) -> Message:
        if annotation := self._current_annotation:
            return annotation.title
        if self._review and self._review.chances:
            possible = self.turning_point.verdict(self._cursor) != LOST
            percent = max(round(100 * self._review.chances[self._cursor]), int(possible))
            return Message("notices.review_chance", number=self._cursor, percent=percent)
        return Message("notices.review_at", number=self._cursor)

    def _text(self) -> Sayable:
        turning_point, number = self.turning_point, self._cursor
        if annotation := self._current_annotation:
            return annotation.reason
        if not (self._review and (turning_point.done or self._review.chances)):
            return Message("notices.reviewing")
        if turning_point.first_lost == 0:
            return Message("notices.never_winnable")
        if number == turning_point.last_move_number == turning_point.last_winnable:
            return Message("notices.review_never_slipped")
        if turning_point.verdict(number) == UNKNOWN and not turning_point.done:
            return Message("notices.review_graph")
        return Message("notices.review_verdict", verdict=turning_point.verdict(number))

    def _notice(self, session: Session) -> Notice:
        turning_point, cursor, annotations, annotation = (
            self.turning_point,
            self._cursor,
            self._annotations,
            self._current_annotation,
        )
        buttons = [Button("notices.try_again", self.event("branch"))] * (
            cursor < turning_point.last_move_number
        )
        following = (
            annotations[(annotations.index(annotation) + 1) % len(annotations) if annotation else 0]
            if annotations
            else None
        )
        if following and following != annotation:
            buttons.append(Button("notices.next_stop", self.event("seek", following.flag.at)))
        slider = Slider(
            *(
                cursor,
                turning_point.last_move_number,
                turning_point.last_winnable,
                turning_point.first_lost,
            ),
            seek=self.event("seek"),
            earlier=Button("notices.earlier", self.event("step", -1)),
            later=Button("notices.later", self.event("step", 1)),
            chances=self._review.chances if self._review else (),
            flags=[each.flag for each in annotations],
        )
        if response := session.notices.response:
            return response._replace(buttons=response.buttons or tuple(buttons), slider=slider)
        tone = (
            annotation.flag.tone
            if annotation
            else turning_point.verdict(cursor)
            if self._review
            else "busy"
        )
        return Notice(self._text(), tuple(buttons), tone, slider=slider, title=self._title())
