"""The card that ends a won game. Everything on it comes from the attempt's stored result."""

from __future__ import annotations

from collections.abc import Iterator
from operator import gt, lt

from diavolo.app.attempts import challenges, results, statistics
from diavolo.app.attempts.days import Calendar, wins_a_day
from diavolo.app.attempts.results import REPLAY, SHARED, WON, Win
from diavolo.app.modes.scene import WinCard
from diavolo.app.narration import challenge_outcome_message, format_duration, score_label
from diavolo.app.protocol.json_text import Json
from diavolo.app.saves import course
from diavolo.app.saves.deal_kinds import current_kind, grades_of_game
from diavolo.app.saves.entries import RESULTS
from diavolo.app.session.notices import REVIEW, Button, dialog_button
from diavolo.app.session.session import Session
from diavolo.deal_lists.grades import grade_of
from diavolo.words import Message

# For each field of a result that has a best: how to compare two, and what a new best is called.
_BEST_BY_FIELD = {
    "score": (gt, "table.best_score"),
    "ms": (lt, "table.best_time"),
    "moves": (lt, "table.best_moves"),
}
_WINS_TO_EARN_NEXT_GRADE = 3


def win_card(session: Session) -> WinCard:
    win = results.win_of(session.store, session.attempt)
    figures, buttons = _figures(session, win.result), _buttons(session, win)
    if win.outcome == SHARED:
        return WinCard("table.shared", "table.shared_text", buttons, figures)
    card = WinCard("table.won", _text(session, win), buttons, figures, list(_honours(session, win)))
    if course.stage_of_deal(session.game):
        next_stage = Button("course.next_stage", course.next_stage_event())
        return card._replace(text="course.stage_won", buttons=[next_stage, *buttons[2:]])
    return _with_next_grade(session, win, card)


def _with_next_grade(session: Session, win: Win, card: WinCard) -> WinCard:
    """Suggest the next grade once it is earned, and until the player has won a deal of it.

    It is the main button only at the win that earns it, because some players like to stay.
    """
    store, rules = session.store, session.game.rules
    grade, grades = grade_of(rules.id, win.result["deal"]), grades_of_game(rules)
    can_count = win.outcome == WON and not win.result["day"] and store.is_loaded(RESULTS)
    if not (can_count and grade in grades[:-1] and grade == current_kind(store, rules)):
        return card
    harder = grades[grades.index(grade) + 1]
    records = statistics.by_grade(results.outcomes_by_game(store).get(rules.id, []))
    wins = {each: record.won for each, record in records.items()}
    if wins.get(grade, 0) < _WINS_TO_EARN_NEXT_GRADE or wins.get(harder):
        return card
    step_up = Button(Message("notices.try_grade", grade=harder), {"type": "new", "grade": harder})
    next_deal, _, *others = card.buttons
    is_just_earned = wins[grade] == _WINS_TO_EARN_NEXT_GRADE
    return card._replace(
        text=Message("notices.grade_earned", grade=grade, count=wins[grade]),
        buttons=[*((step_up, next_deal) if is_just_earned else (next_deal, step_up)), *others],
    )


def _figures(session: Session, result: Json) -> list[Message]:
    figures = [Message("table.moves", count=result["moves"])]
    if session.settings.is_on("score"):
        figures.insert(0, score_label(session.game.rules, result["score"]))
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
    if (beat := challenges.score_to_beat(store, session.attempt.deal_id, result)) is not None:
        yield challenge_outcome_message(session.game.rules, result["score"], beat)
    if win.outcome == REPLAY:
        return
    if store.is_loaded(RESULTS):
        yield from _record_honours(session, result)
        if wins_a_day(result) and result["on_time"] and (streak := _day_streak(session, result)):
            yield Message("table.days_in_a_row", count=streak)
    if grade := grade_of(result["game"], result["deal"]):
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
