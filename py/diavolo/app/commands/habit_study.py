"""Studies the games that are over or left, for their accuracy, bad habits and mistakes to drill."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.late_parts import COACH
from diavolo.app.protocol.json_text import Json
from diavolo.app.saves import accuracy, course, entries, habits
from diavolo.app.saves.store import Store
from diavolo.app.session.dead_end_check import SlicedWork
from diavolo.app.session.session import Session
from diavolo.core import BadInput, Game, History
from diavolo.core.rules import TAUGHT_GAME

if TYPE_CHECKING:
    from diavolo.coach.review import Review

_GAMES_TO_STUDY = 10
_MIN_MOVES_FOR_HABITS = 30  # a game that was given up sooner shows no habit


def analyse_recent_games_for_habits(session: Session) -> SlicedWork:
    """Study the latest games that have not been studied, newest first.

    A move would interrupt the work, so it is done only between games, or under the statistics.
    """
    store, game = session.store, session.game
    is_over = game.won or session.dead_end_check.is_dead_end
    shows_statistics = session.dialog is not None and session.dialog.name == "statistics"
    is_wanted = is_over or shows_statistics or not game.move_count
    if not (is_wanted and game.rules == TAUGHT_GAME and session.late_parts.has(*COACH)):
        return
    results = store.under(f"{entries.RESULTS}{game.rules.id}/")
    latest = sorted(results, key=lambda key: results[key]["held"], reverse=True)[:_GAMES_TO_STUDY]
    for attempt_id in (key.removeprefix(entries.RESULTS) for key in latest):
        if is_over or attempt_id != session.attempt.id.rstrip(entries.FORK):
            yield from _study_if_needed(session, attempt_id)


def record_habit_and_mistakes(
    session: Session, attempt_id: str, game: Game, review: Review
) -> None:
    store = session.store
    if not (review.chances and _was_played_by_hand(store, attempt_id)):
        return
    if game.move_count >= _MIN_MOVES_FOR_HABITS:
        habits.record(store, game.rules.id, attempt_id, review.costliest_habit)
    for mistake in review.mistakes:
        before, today = game.at(mistake.number), session.clock.today
        course.add_own_mistake(
            store, before, mistake.better, [mistake.played], mistake.habit, today
        )


def _study_if_needed(session: Session, attempt_id: str) -> SlicedWork:
    store = session.store
    if accuracy.of_attempt(store, attempt_id) is None:
        store.request(*entries.keys_of_deal(entries.deal_id_of(attempt_id)))
    if not _was_played_by_hand(store, attempt_id):
        return
    save: Json = store.entries[entries.ATTEMPTS + attempt_id]
    if accuracy.is_up_to_date(store, attempt_id, save["moves"]):
        return
    from diavolo.coach.review import study

    history = History(Game.deal(save["game"], save["deal"]))
    try:
        yield from history.restore_in_slices(save["steps"], save["done"])
    except BadInput:
        return
    review = yield from study(history.game)
    is_still_listed = entries.result_key(attempt_id) in store.entries  # a reset may have come since
    if review.accuracy is not None and is_still_listed:
        accuracy.record(store, attempt_id, save["moves"], review.accuracy)
        record_habit_and_mistakes(session, attempt_id, history.game, review)
        session.outbox.redraw()


def _was_played_by_hand(store: Store, attempt_id: str) -> bool:
    """Only what the player played shows their skill. Show me may have played a helped win."""
    save = store.entries.get(entries.ATTEMPTS + attempt_id)
    result = store.entries.get(entries.result_key(attempt_id), {})
    if save is None or save["shared"] or not save["moves"]:
        return False
    return not (result.get("won") and result["helped"])
