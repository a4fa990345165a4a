"""The kinds of drill: a shipped one, a stage's drill or example, and a player's own mistake."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo import course as drills
from diavolo.app.commands import course_path
from diavolo.app.commands.course_path import DEAL_STEP, LEARN, OWN_MISTAKES
from diavolo.app.modes.drill.solving import SolvingDrill
from diavolo.app.modes.mode import Mode
from diavolo.app.narration import move_with_source, two_sentences
from diavolo.app.saves import course
from diavolo.app.session.notices import Button, Notice, mode_link_button
from diavolo.app.session.session import Session
from diavolo.words import Message, Sayable

if TYPE_CHECKING:
    from diavolo.app.protocol.events import ModeEvent


class ShippedDrill(SolvingDrill):
    name = "drill"

    def __init__(self, session: Session, number: int) -> None:
        self._number = number
        label = Message("course.drill", number=number)
        super().__init__(session, drills.drill(number), label, f"{self.name}={number}")

    def record_solved(self, session: Session) -> None:
        course.mark_drill_solved(session.store, self._number)

    def next_buttons(self, session: Session) -> tuple[Button, ...]:
        following = course_path.next_drill(session.store, self.drill.theme, self._number)
        if following in course.solved_drills(session.store):
            return (LEARN._replace(label="course.next"),)
        return LEARN, mode_link_button("course.next_drill", self.name, following)


class StageDrill(SolvingDrill):
    name = "stage"

    def __init__(self, session: Session, stage: str, step: int) -> None:
        self._stage, self._step = stage, step
        self._number = course_path.stage_drills(stage)[step]
        address = f"{self.name}={course_path.step_link(stage, step)}"
        super().__init__(session, drills.drill(self._number), course_path.step_name(step), address)

    def record_solved(self, session: Session) -> None:
        course.mark_drill_solved(session.store, self._number)

    def next_buttons(self, session: Session) -> tuple[Button, ...]:
        stage, following = self._stage, self._step + 1
        if following < DEAL_STEP:
            return (course_path.step_button("course.next_drill", stage, following),)
        play = course_path.step_button("course.play_deal", stage, following)
        return course_path.skip_deal_button(stage), play


class GuidedExample(StageDrill):
    """It gives the rule, names the tempting move, and marks the better one for the player."""

    _is_guiding = False

    @property
    def task(self) -> Sayable:
        if not self._is_guiding:
            return drills.THEMES[self.drill.theme].rule
        if self.game is not self.drill.game:
            return super().task
        tempting = move_with_source(self.game.position, self.drill.tempting[0])
        return Message("course.guided", reason=self.reason(self.drill.best), tempting=tempting)

    @property
    def _instruction(self) -> Sayable:
        """The task without the tempting move, which leaves room for a refusal before it."""
        is_first_move = self._is_guiding and self.game is self.drill.game
        return self.reason(self.drill.best) if is_first_move else self.task

    def notice(self, session: Session) -> Notice:
        notice = super().notice(session)
        if self.is_solved:
            return notice
        if notice.tone == "refusal":
            notice = notice._replace(text=two_sentences(notice.text, self._instruction))
        show_me = Button("course.show_how", self.event("guide"))
        return notice._replace(buttons=() if self._is_guiding else (show_me,))

    def command(self, event: ModeEvent, session: Session) -> Mode:
        if event.get("do") != "guide":
            return super().command(event, session)
        self.give_hint(session)
        return self

    def give_hint(self, session: Session) -> None:
        if not self.is_solved:
            self._is_guiding = True
            self.show_moves(session, self.task)

    def next_buttons(self, session: Session) -> tuple[Button, ...]:
        return (super().next_buttons(session)[-1]._replace(label="course.your_turn"),)


class OwnMistakeDrill(SolvingDrill):
    """It comes back on a later day, unless the player's first answer is right."""

    name = "drill"

    def __init__(self, session: Session, drill: drills.Drill, mistake_id: str) -> None:
        self._mistake_id, self._is_mended = mistake_id, False
        label = Message("course.own_label")
        super().__init__(session, drill, label, f"{self.name}={OWN_MISTAKES}")

    @property
    def title(self) -> Message:
        game = self.drill.game
        return Message("course.own_title", deal=game.number, number=game.move_count + 1)

    def why_not(self, verdict: str) -> Message:
        return Message("course.same_again") if verdict == "tempting" else super().why_not(verdict)

    def record_help(self, session: Session) -> None:
        super().record_help(session)
        course.mark_mistake_missed(session.store, self._mistake_id, session.clock.today)

    def record_solved(self, session: Session) -> None:
        self._is_mended = self._is_mended or not self.needed_help
        if self._is_mended:
            course.mark_mistake_mended(session.store, self._mistake_id)

    def conclusion(self) -> Sayable:
        fate = Message("course.mended" if self._is_mended else "course.comes_back")
        return two_sentences(super().conclusion(), fate)

    def next_buttons(self, session: Session) -> tuple[Button, ...]:
        if course.due_mistakes(session.store, session.clock.today):
            return LEARN, mode_link_button("course.next_drill", self.name, OWN_MISTAKES)
        return (LEARN._replace(label="course.next"),)
