"""Opens the drill, or the step of a stage, that a link or a button names."""

from __future__ import annotations

from diavolo import course as drills
from diavolo.app.commands import course_path, dealing
from diavolo.app.commands.course_path import DEAL_STEP, EXAMPLE_STEP, OWN_MISTAKES, SKIP_DEAL_STEP
from diavolo.app.modes.drill.kinds import GuidedExample, OwnMistakeDrill, ShippedDrill, StageDrill
from diavolo.app.modes.mode import Mode
from diavolo.app.modes.playing import Playing
from diavolo.app.saves import course
from diavolo.app.session.open_dialog import OpenDialog
from diavolo.app.session.session import Session
from diavolo.core import BadInput, BadNotation, Game
from diavolo.core.deals import parse_deal_number
from diavolo.core.rules import TAUGHT_GAME
from diavolo.course.drills import parse_way
from diavolo.words import Message, quoted


def open_drill(session: Session, value: str) -> Mode:
    store = session.store
    if value in ("", OWN_MISTAKES) and (own := _first_due_mistake(session)):
        return own
    if value == OWN_MISTAKES:
        return open_learn_screen(session)
    theme = value or course_path.least_practised_theme(store)
    if theme in drills.THEMES:
        return ShippedDrill(session, course_path.next_drill(store, theme))
    if value not in map(str, range(1, drills.count() + 1)):
        raise BadNotation(Message("course.bad_drill", text=quoted(value), last=drills.count()))
    return ShippedDrill(session, int(value))


def _first_due_mistake(session: Session) -> Mode | None:
    """A stored mistake that can't be replayed is damaged, so it is put away."""
    for mistake in course.due_mistakes(session.store, session.clock.today):
        try:
            deal = Game.deal(TAUGHT_GAME.id, parse_deal_number(mistake.id.partition("@")[0]))
            game = deal.replay(filter(None, mistake.moves.split(",")))
            ways = parse_way(mistake.best), parse_way(mistake.tempting)
            drill = drills.drill_from_mistake(mistake.habit, game, *ways)
        except BadInput:
            course.mark_mistake_mended(session.store, mistake.id)
        else:
            return OwnMistakeDrill(session, drill, mistake.id)
    return None


def open_stage(session: Session, value: str) -> Mode:
    stage, dash, step_text = value.partition("-")
    is_step = not dash or step_text in map(str, range(SKIP_DEAL_STEP + 1))
    if stage not in course.DEAL_BY_STAGE or not is_step:
        raise BadNotation(Message("course.bad_stage", text=quoted(value)))
    step = int(step_text) if dash else course_path.step_to_resume(session.store, stage)
    if step == EXAMPLE_STEP:
        return GuidedExample(session, stage, step)
    if step < DEAL_STEP:
        return StageDrill(session, stage, step)
    if step == DEAL_STEP:
        return _open_whole_deal(session, stage)
    if course_path.step_to_resume(session.store, stage) == DEAL_STEP:
        course.mark_stage_done(session.store, stage)
    return open_learn_screen(session)


def _open_whole_deal(session: Session, stage: str) -> Mode:
    """It is a game like any other, so it is saved, and has hints and a review."""
    dealing.open_deal(session, TAUGHT_GAME.id, course.DEAL_BY_STAGE[stage])
    if session.game.won:
        course.note_win(session.store, session.game)
    else:
        about = Message("course.about_deal", rule=drills.THEMES[stage].rule)
        session.show_response_notice(about, tone="tip")
    return Playing(session)


def open_learn_screen(session: Session) -> Mode:
    session.forget_position()
    session.show_dialog(OpenDialog("learn"))
    return Playing(session)
