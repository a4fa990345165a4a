"""The card that ends a won game. Everything on it comes from the attempt's stored result."""

from __future__ import annotations

from collections.abc import Iterator
from operator import gt, lt

from diavolo.app.attempts import challenges, results, statistics
from diavolo.app.attempts.days import Calendar, wins_a_day
from diavolo.app.attempts.results import REPLAY, SHARED, WON, Win
from diavolo.app.commands.solver_help import grade_of
from diavolo.app.modes.scene import WinCard
from diavolo.app.narration import format_duration
from diavolo.app.protocol.json_text import Json
from diavolo.app.saves.entries import RESULTS
from diavolo.app.session.notices import REVIEW, Button, dialog_button
from diavolo.app.session.session import Session
from diavolo.words import Message

# For each field of a result that has a best: how to compare two, and what a new best is called.
_BEST_BY_FIELD = {
    "score": (gt, "table.best_score"),
    "ms": (lt, "table.best_time"),
    "moves": (lt, "table.best_moves"),
}


def win_card(session: Session) -> WinCard:
    win = results.win_of(session.store, session.attempt)
    figures, buttons = _figures(session, win.result), _buttons(session, win)
    if win.outcome == SHARED:
        return WinCard("table.shared", "table.shared_text", buttons, figures)
    return WinCard("table.won", _text(session, win), buttons, figures, list(_honours(session, win)))


def _figures(session: Session, result: Json) -> list[Message]:
    figures = [Message("table.moves", count=result["moves"])]
    if session.settings.is_on("score"):
        figures.insert(0, Message("table.score", score=result["score"]))
    if session.settings.is_on("timer"):
        figures.append(Message("input.as_given", text=format_duration(result["ms"])))
    if result["hints"]:
        figures.append(Message("table.hints", count=result["hints"]))
    if result["helped"]:
        figures.append(Message("table.with_help"))
    return figures


def _buttons(session: Session, win: Win) -> list[Button]:
    if win.outcome == SHARED:
        second = Button("table.play_from_start", {"type": "restart"})
    elif not session.just_won:
        second = Button("table.play_again", {"type": "restart"})
    elif win.result["day"]:
        second = dialog_button("dialogs.today", "daily")
    else:
        second = dialog_button("dialogs.statistics", "statistics")
    next_deal = Button("table.deal_again", {"type": "new"})
    return [next_deal, second, REVIEW, dialog_button("dialogs.share", "share")]


def _text(session: Session, win: Win) -> str:
    result = win.result
    if win.outcome == REPLAY:
        return "table.won_replay"
    if result["moves"] != session.game.move_count:
        return "table.first_win_stands"
    if not (result["day"] and result["ended"]):
        return "table.won_text" if session.page.is_branded else "notices.well_played"
    if not wins_a_day(result):
        return "table.won_shown"
    if not result["on_time"]:
        return "table.won_late"
    return "table.won_today" if result["day"] == session.clock.today else "table.won_in_time"


def _honours(session: Session, win: Win) -> Iterator[Message]:
    store, result = session.store, win.result
    if beat := challenges.score_to_beat(store, session.attempt.deal_id, result):
        lead = result["score"] - beat
        way = "beaten" if lead > 0 else "short" if lead else "tied"
        yield Message("table.against", way=way, beat=beat, by=abs(lead))
    if win.outcome == REPLAY:
        return
    if store.is_loaded(RESULTS):
        yield from _record_honours(session, result)
        if wins_a_day(result) and result["on_time"] and (streak := _day_streak(session, result)):
            yield Message("table.days_in_a_row", count=streak)
    if grade := grade_of(session, session.game):
        yield Message("table.graded", grade=grade)
    if win.outcome == WON and not result["hints"]:
        yield Message("table.without_hints")
    if win.outcome == WON and not result["undone"]:
        yield Message("table.without_undo")


def _day_streak(session: Session, result: Json) -> int:
    """The current streak, if the result is the win of today or yesterday."""
    today, is_recent = session.clock.date, session.clock.is_today_or_yesterday(result["day"])
    return Calendar(session.store, session.page.games).streak(today) if is_recent else 0


def _record_honours(session: Session, result: Json) -> Iterator[Message]:
    """Only the latest of a game's wins sets records."""
    played = results.outcomes_by_game(session.store).get(result["game"], [])
    wins = [each for outcome, each in played if outcome == WON]
    if result is not max(wins, key=lambda each: each["ended"], default=None):
        return
    if len(wins) == 1:
        yield Message("table.first_win")
    others = [each for each in wins if each is not result and statistics.counts_for_bests(each)]
    for field, (beats, key) in _BEST_BY_FIELD.items():
        earlier = [each[field] for each in others if each[field]]
        is_best = bool(earlier) and all(beats(result[field], each) for each in earlier)
        if is_best and statistics.counts_for_bests(result):
            yield Message(key)
    if (streak := statistics.tally(played).streak) > 1:
        yield Message("table.wins_in_a_row", count=streak)
