"""Finds the habit that cost the player most in each recent game, for the statistics."""

from __future__ import annotations

from diavolo.app.protocol.json_text import Json
from diavolo.app.saves import entries, habits
from diavolo.app.saves.store import Store
from diavolo.app.session.dead_end_check import SlicedWork
from diavolo.app.session.session import Session
from diavolo.coach.review import Review, has_win_estimate, study
from diavolo.core import BadInput, Game, History

_GAMES_TO_STUDY = 5
_MIN_MOVES_FOR_HABITS = 30  # a game that was given up sooner shows no habit


def record_costliest_habit(store: Store, attempt_id: str, review: Review) -> None:
    if review.chances and _was_played_by_hand(store, attempt_id):
        habits.record(store, attempt_id.partition("/")[0], attempt_id, review.habits)


def analyse_recent_games_for_habits(session: Session) -> SlicedWork:
    """For the statistics, study the latest games that are over or left, and were not reviewed."""
    store, rules = session.store, session.game.rules
    if not has_win_estimate(rules):
        return
    results = store.under(f"{entries.RESULTS}{rules.id}/")
    for key in sorted(results, key=lambda each: results[each]["held"])[-_GAMES_TO_STUDY:]:
        attempt_id = key.removeprefix(entries.RESULTS)
        store.request(*entries.keys_of_deal(entries.deal_id_of(attempt_id)))
        is_over = session.game.won or session.dead_end_check.is_dead_end
        is_in_play = attempt_id == session.attempt.id and not is_over
        is_known = habits.is_studied(store, rules.id, attempt_id)
        if is_in_play or is_known or not _was_played_by_hand(store, attempt_id):
            continue
        save: Json = store.entries[entries.ATTEMPTS + attempt_id]
        history = History(Game.deal(rules.id, save["deal"]))
        try:
            yield from history.restore_in_slices(save["steps"], save["done"])
        except BadInput:
            continue
        record_costliest_habit(store, attempt_id, (yield from study(history.game)))
        session.outbox.redraw()


def _was_played_by_hand(store: Store, attempt_id: str) -> bool:
    """Only a game that the player played shows habits. Show me may have played a helped win."""
    save = store.entries.get(entries.ATTEMPTS + attempt_id)
    result = store.entries.get(entries.result_key(attempt_id), {})
    if save is None or save["shared"] or save["moves"] < _MIN_MOVES_FOR_HABITS:
        return False
    return not (result.get("won") and result["helped"])
