"""Studying a game from what the player had seen, and noting the habit that cost most in it."""

from __future__ import annotations

from collections.abc import Generator

from diavolo.app.protocol.wire import Json
from diavolo.app.saves import entries, habits
from diavolo.app.saves.store import Store
from diavolo.app.session.lookout import Thinking
from diavolo.app.session.session import Session
from diavolo.coach.review import Review, has_win_estimate, study
from diavolo.core import BadInput, Game, History

_LATEST = 5
_FEWEST_MOVES = 30  # a game that was given up sooner shows no habit


def studied(session: Session, attempt_id: str, game: Game) -> Generator[None, None, Review]:
    review = yield from study(game)
    if review.chances and _shows_habits(session.store, attempt_id):
        habits.note(session.store, game.rules.id, attempt_id, review.habits)
    return review


def study_latest(session: Session) -> Thinking:
    """For the statistics, study the latest games that are over or left, and were not reviewed."""
    store, rules = session.store, session.game.rules
    if not has_win_estimate(rules):
        return
    results = store.under(f"{entries.RESULTS}{rules.id}/")
    for key in sorted(results, key=lambda each: results[each]["held"])[-_LATEST:]:
        attempt_id = key.removeprefix(entries.RESULTS)
        store.request(*entries.keys_of_deal(entries.deal_id_of(attempt_id)))
        is_over = session.game.won or session.lookout.dead_end
        is_in_play = attempt_id == session.attempt.id and not is_over
        is_known = habits.is_studied(store, rules.id, attempt_id)
        if is_in_play or is_known or not _shows_habits(store, attempt_id):
            continue
        save: Json = store.entries[entries.ATTEMPTS + attempt_id]
        history = History(Game.deal(rules.id, save["deal"]))
        try:
            yield from history.restore_in_slices(save["steps"], save["done"])
        except BadInput:
            continue
        yield from studied(session, attempt_id, history.game)
        session.outbox.redraw()


def _shows_habits(store: Store, attempt_id: str) -> bool:
    """Only the player's own moves do. Show me may have played those of a helped win."""
    save = store.entries.get(entries.ATTEMPTS + attempt_id)
    result = store.entries.get(entries.result_key(attempt_id), {})
    if save is None or save["shared"] or save["moves"] < _FEWEST_MOVES:
        return False
    return not (result.get("won") and result["helped"])
