"""Stores how far the player is in the course, and their own mistakes that come back as drills."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from diavolo.app.saves.entries import is_day
from diavolo.app.saves.store import Store
from diavolo.core import Game
from diavolo.core.rules import TAUGHT_GAME
from diavolo.deal_lists.course import course_deals

if TYPE_CHECKING:
    from diavolo.app.protocol.events import ModeEvent

LESSON_STAGE = "lesson"
STAGES = LESSON_STAGE, "keep_down", "take_back", "dig_deep", "third_run", "plan_pass"
DEAL_BY_STAGE = course_deals()  # for each later stage, a deal that its habit wins

_COURSE_MARKS, _DRILL_MARKS = "course", "drills"
_MISTAKE_MARKS, _MISSED_MARKS, _MENDED_MARKS = "mistakes", "mistakes-missed", "mistakes-mended"
_MISTAKES_KEPT = 60  # the page reads them all at the start, so the oldest make way after this many


class OwnMistake(NamedTuple):
    """It is stored as one mark. Each list of moves has commas between them."""

    day: str  # when it was found
    id: str  # the deal number and the number of moves, as in `123@60`
    habit: str
    best: str
    tempting: str
    moves: str  # from the deal to the decision


def stages_done(store: Store) -> list[str]:
    marks = store.marks(_COURSE_MARKS)
    return [stage for stage in STAGES if stage in marks]


def first_stage_to_do(store: Store) -> str | None:
    done = stages_done(store)
    return next((stage for stage in STAGES if stage not in done), None)


def mark_stage_done(store: Store, stage: str) -> None:
    store.add_marks(_COURSE_MARKS, stage)


def stage_of_deal(game: Game) -> str | None:
    """The stage that ends with this game's deal, if there is one."""
    stages = (stage for stage, deal in DEAL_BY_STAGE.items() if deal == game.number)
    return next(stages, None) if game.rules == TAUGHT_GAME else None


def note_win(store: Store, game: Game) -> None:
    if stage := stage_of_deal(game):
        mark_stage_done(store, stage)


def next_stage_event() -> ModeEvent:
    """The event that goes on with the first stage that is not done."""
    return {"type": "mode", "name": "stage", "link": ""}


def solved_drills(store: Store) -> set[int]:
    marks = store.marks(_DRILL_MARKS)
    return {int(mark) for mark in marks if mark.isascii() and mark.isdigit() and len(mark) < 9}


def mark_drill_solved(store: Store, number: int) -> None:
    store.add_marks(_DRILL_MARKS, str(number))


def practice_event(habit: str) -> ModeEvent:
    """The event that starts the drills for one of the review's habits."""
    return {"type": "mode", "name": "drill", "link": habit}


def add_own_mistake(
    store: Store, game: Game, best: Sequence[str], tempting: Sequence[str], habit: str, today: str
) -> None:
    """`game` is the game just before the decision. A mistake that is known already is ignored."""
    if game.rules != TAUGHT_GAME or game.number is None or not (best and tempting):
        return
    mistake_id, waiting = f"{game.number}@{game.move_count}", own_mistakes(store)
    if mistake_id not in [*store.marks(_MENDED_MARKS), *(each.id for each in waiting)]:
        lines = (",".join(moves) for moves in (best, tempting, game.moves))
        added = OwnMistake(today, mistake_id, habit, *lines)
        _put_mistakes(store, [*waiting[1 - _MISTAKES_KEPT :], added])


def own_mistakes(store: Store) -> list[OwnMistake]:
    """The mistakes that the player has yet to get right, oldest first."""
    mended = set(store.marks(_MENDED_MARKS))
    by_id: dict[str, OwnMistake] = {}
    for mark in store.marks(_MISTAKE_MARKS):
        fields = mark.split("|")
        if len(fields) == len(OwnMistake._fields) and is_day(fields[0]):
            by_id.setdefault(fields[1], OwnMistake(*fields))
    return [each for each in by_id.values() if each.id not in mended]


def due_mistakes(store: Store, today: str) -> list[OwnMistake]:
    """The mistakes that were found before today, and have not been missed again today."""
    missed = store.marks(_MISSED_MARKS)
    waiting = own_mistakes(store)
    return [each for each in waiting if each.day < today and f"{each.id}|{today}" not in missed]


def mark_mistake_missed(store: Store, mistake_id: str, today: str) -> None:
    todays = [mark for mark in store.marks(_MISSED_MARKS) if mark.endswith(today)]
    store.put_marks(_MISSED_MARKS, [*todays, f"{mistake_id}|{today}"])


def mark_mistake_mended(store: Store, mistake_id: str) -> None:
    """Its id stays, so that neither another device nor another review brings it back."""
    store.add_marks(_MENDED_MARKS, mistake_id)
    _put_mistakes(store, own_mistakes(store))


def _put_mistakes(store: Store, mistakes: Sequence[OwnMistake]) -> None:
    store.put_marks(_MISTAKE_MARKS, map("|".join, mistakes))
