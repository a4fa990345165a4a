"""The card that ends a won game: its figures, and what was special."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date
from operator import gt, lt

from diavolo.app.grades import grade_of
from diavolo.app.modes.mode import WinCard
from diavolo.app.narration import clock_name
from diavolo.app.saves.days import BEGUN, Days, marked
from diavolo.app.saves.statistics import WON, counts_for_bests, results, tally
from diavolo.app.session.notices import REVIEW, Offer, opening
from diavolo.app.session.session import Session
from diavolo.core.scoring import score
from diavolo.words import Message

# By a result's field: when one beats another, and what a new best is called.
_BESTS = {
    "score": (gt, "table.best_score"),
    "ms": (lt, "table.best_time"),
    "moves": (lt, "table.best_moves"),
}


def win_card(session: Session) -> WinCard:
    sitting, game = session.sitting, session.game
    figures = [Message("table.moves", count=game.move_count)]
    if session.settings.on("score"):
        figures.insert(0, Message("table.score", score=score(game)))
    if session.settings.on("timer"):
        figures.append(Message("input.as_given", text=clock_name(sitting.ms)))
    if sitting.hints:
        figures.append(Message("table.hints", count=sitting.hints))
    if sitting.helped:
        figures.append(Message("table.with_help"))
    again = Offer("table.deal_again", {"type": "new"})
    share, statistics = (
        opening("dialogs.share", "share"),
        opening("dialogs.statistics", "statistics"),
    )
    offers = (
        again,
        opening("dialogs.today", "daily") if sitting.daily else statistics,
        REVIEW,
        share,
    )
    if sitting.linked:
        return WinCard("table.shared", "table.shared_text", offers, figures)
    text = "table.won_today" if _won_today(session) else "table.won_text"
    return WinCard("table.won", text, offers, figures, list(_honours(session)))


def _won_today(session: Session) -> bool:
    standing = marked(session.store, session.today, session.game.rules.id)
    return session.sitting.daily == session.today and standing != BEGUN


def _honours(session: Session) -> Iterator[Message]:
    sitting, game, store = session.sitting, session.game, session.store
    if sitting.beat:
        lead = score(game) - sitting.beat
        way = "beaten" if lead > 0 else "short" if lead else "tied"
        yield Message("table.against", way=way, beat=sitting.beat, by=abs(lead))
    if store.complete:
        yield from _records(session)
        if _won_today(session):
            streak = Days(store, session.page.games).streak(date.fromisoformat(session.today))
            yield Message("table.days_in_a_row", count=streak)
    if grade := grade_of(game):
        yield Message("table.graded", grade=grade)
    if not (sitting.hints or sitting.helped):
        yield Message("table.without_hints")
    if not (sitting.undone or sitting.helped):
        yield Message("table.without_undo")


def _records(session: Session) -> Iterator[Message]:
    """Only for the win that was counted, and not for one made again after an undo."""
    game_id, sitting = session.game.rules.id, session.sitting
    own = session.store.entries.get(sitting.result_key)
    if (
        not own
        or own["helped"]
        or (own["moves"], own["ms"]) != (session.game.move_count, sitting.ms)
    ):
        return
    wins = [r for outcome, r in results(session.store, game_id) if outcome == WON and r != own]
    if not wins:
        yield Message("table.first_win")
    rivals = list(filter(counts_for_bests, wins))
    for field, (beats, key) in _BESTS.items():
        earlier = [result[field] for result in rivals if result[field]]
        if earlier and counts_for_bests(own) and all(beats(own[field], each) for each in earlier):
            yield Message(key)
    if (streak := tally(session.store, game_id).streak) > 1:
        yield Message("table.wins_in_a_row", count=streak)
