"""Studying a game from what the player had seen, and noting the habit that cost most in it."""

from __future__ import annotations

from collections.abc import Generator

from diavolo.app.protocol.wire import Json
from diavolo.app.saves import habits, sittings
from diavolo.app.session.lookout import Thinking
from diavolo.app.session.session import Session
from diavolo.coach.review import Review, has_chances, study
from diavolo.core import BadInput, Game, History

_LATEST = 5
_FEWEST_MOVES = 30  # a game given up sooner shows no habit


def studied(session: Session, name: str, game: Game) -> Generator[None, None, Review]:
    review = yield from study(game)
    save = session.store.entries.get(f"game/{name}")
    if review.chances and game.move_count >= _FEWEST_MOVES and save and _is_own(save):
        habits.note(session.store, game.rules.id, name, review.habits)
    return review


def study_latest(session: Session) -> Thinking:
    """For the statistics: the latest games that are over or put aside, and were not reviewed."""
    rules = session.game.rules
    if not has_chances(rules):
        return
    for name, save in sittings.saves(session.store, rules.id)[:_LATEST]:
        in_play = name == session.sitting.name and not (save["won"] or session.lookout.dead_end)
        known = name in habits.studied(session.store, rules.id)
        if in_play or known or not _is_own(save) or save["moves"] < _FEWEST_MOVES:
            continue
        history = History(Game.deal(rules.id, save["deal"]))
        try:
            yield from history.retrace(save["steps"], save["done"])
        except BadInput:
            continue
        yield from studied(session, name, history.game)
        session.outbox.redraw()


def _is_own(save: Json) -> bool:
    """A helped win may be Show me's play."""
    return not (save["linked"] or (save["won"] and save["helped"]))
