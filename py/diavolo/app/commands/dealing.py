"""Putting a game on the table: dealing a new one, or going back to a saved one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.attempts import choosing, days, results
from diavolo.app.attempts.attempt import Attempt, is_unfinished
from diavolo.app.commands.next_deal import pick_deal
from diavolo.app.commands.next_deal import random_deal as random_deal
from diavolo.app.narration import message_with_day, score_message, two_sentences
from diavolo.app.saves import deal_kinds, entries
from diavolo.app.saves.deal_kinds import RANDOM_KIND, WINNABLE_KIND
from diavolo.app.session.notices import OTHER_DEALS, Button, past_game_event
from diavolo.app.session.open_dialog import OpenDialog
from diavolo.app.session.session import Session
from diavolo.core import BadInput, BadNotation, Rules
from diavolo.core.daily import daily_deal
from diavolo.core.deals import LAST_DEAL, parse_deal_number
from diavolo.core.rules import parse_game_id
from diavolo.deal_lists.grades import GRADED_GAMES
from diavolo.words import Message, Sayable

if TYPE_CHECKING:
    from diavolo.app.protocol.events import ChooseDealEvent

# Undo leads back through this many deals that were only looked at, and then to the game before.
_UNTOUCHED_DEALS_KEPT = 3
# A game that is left sooner than this has nothing to review.
_MIN_MOVES_FOR_REVIEW = 5

# The marks that stand between groups of three digits, in Latin, Arabic and Japanese text.
_GROUP_SEPARATORS = dict.fromkeys(map(ord, ",.'\u2019\u066c\u060c\uff0c"), " ")


def resume_button(attempt_id: str) -> Button:
    return Button("notices.resume", {"type": "resume", "play": attempt_id})


def put_on_table(session: Session, attempt: Attempt, day: str = "") -> None:
    """The attempt that it replaces stays saved. `day` is the day whose deal it is, if known."""
    store, clock, game = session.store, session.clock, attempt.game
    if session.attempt.is_unfinished:
        session.save()
    if attempt.id == session.attempt.id:
        attempt = session.attempt
    session.show_dialog(None)
    session.dead_end_check.warn_again()
    session.notices.drop_those_about_game()
    session.set_attempt(attempt)
    deal_kinds.note_game_opened(store, game.rules)
    note_daily_deal_date(session, day)
    if attempt.is_untouched:
        attempt.note_beginning(clock.now, clock.today)
    session.save()
    results.mark_as_in_play(store, attempt, clock.now)
    _remove_untouched_saves(session)
    for attempt_id in (attempt.id, *attempt.earlier[:1]):
        store.request(*entries.keys_of_deal(entries.deal_id_of(attempt_id)))
    session.outbox.play_sound("deal")
    session.outbox.announce(Message("table.seated", game=game.rules, deal=game.number))


def note_daily_deal_date(session: Session, day: str = "") -> None:
    """Work out which day's deal is on the table, if it is a daily deal and that isn't known yet."""
    attempt, game = session.attempt, session.game
    if not (attempt.day or attempt.shared):
        attempt.set_day(
            day or days.recent_day_of_deal(game.rules.id, game.number, session.clock.today)
        )


def _remove_untouched_saves(session: Session) -> None:
    """A deal that was only looked at stays saved for as long as it is the latest of its game."""
    store, game_id = session.store, session.game.rules.id
    latest = store.entries.get(entries.LATEST + game_id, {}).get("attempt")
    for key, save in store.under(f"{entries.ATTEMPTS}{game_id}/").items():
        if not save["steps"] and key != f"{entries.ATTEMPTS}{latest}":
            store.remove(key)


def new_attempt(session: Session, game_id: str, number: int, replacing: Attempt | None) -> Attempt:
    """Until its first move, Undo leads back to the attempt that it replaces."""
    now, random_below = session.clock.now, session.random_below
    attempt = choosing.new_attempt(session.store, game_id, number, now, random_below)
    if replacing:
        first, *later = [
            *(replacing.earlier if replacing.is_untouched else []),
            replacing.id,
        ]
        attempt.set_undo_attempt_ids([first, *later[-_UNTOUCHED_DEALS_KEPT:]])
    return attempt


def deal(
    session: Session,
    game_id: str,
    number: int,
    about: Sayable | None = None,
    *buttons: Button,
    day: str = "",
) -> None:
    """Start a new attempt, even if the player already has one at that deal."""
    attempt = new_attempt(session, game_id, number, session.attempt)
    put_on_table(session, attempt, day)
    about = earlier_win_message(session) or about
    if offers := _buttons_for_game_left(session, attempt.earlier[0]):
        kept = Message("notices.kept")
        text = two_sentences(about, kept) if about else kept
        # Three buttons are crowded on a phone, so those for the game that was left come first.
        session.show_response_notice(text, *(offers if len(offers) > 1 else (*buttons, *offers)))
    elif about:
        session.show_response_notice(about, *buttons)


def _buttons_for_game_left(session: Session, attempt_id: str) -> list[Button]:
    """A game that was played and not won can be resumed or reviewed."""
    left = session.store.entries.get(entries.ATTEMPTS + attempt_id)
    if not (left and is_unfinished(left)):
        return []
    review = Button("notices.review_it", past_game_event(attempt_id))
    return [resume_button(attempt_id), *[review] * (left["moves"] >= _MIN_MOVES_FOR_REVIEW)]


def earlier_win_message(session: Session) -> Message | None:
    """Says that the attempt on the table is a replay, if it is one."""
    attempt = session.attempt
    scores = [win["score"] for win in results.wins_of_deal(session.store, attempt.deal_id)]
    if not scores or attempt.shared or results.has_been_won(session.store, attempt):
        return None
    best = score_message(attempt.game.rules, max(scores))
    return Message("notices.won_before", score=best, scored=max(scores) > 0)


def open_deal(session: Session, game_id: str, number: int, day: str = "") -> None:
    """Open the player's own attempt at a deal, or start one."""
    if own := choosing.own_attempt_at_deal(session.store, game_id, number):
        left_id = session.attempt.id
        put_on_table(session, own, day)
        offers = _buttons_for_game_left(session, left_id)
        if offers and left_id != own.id and not own.game.won:
            session.show_response_notice("notices.kept", *offers)
    else:
        deal(
            session,
            game_id,
            number,
            message_with_day("dialogs.dealt_day", day) if day else None,
            day=day,
        )


def new_game(session: Session, kind: str | None) -> None:
    """Deal a game of that kind, and remember the kind. With none, it is the kind remembered."""
    store, rules = session.store, session.game.rules
    if kind:
        deal_kinds.remember_kind(store, rules, kind)
    picked = pick_deal(session, rules)
    if picked.kind == WINNABLE_KIND:
        about = Message("notices.dealt_winnable")
    elif picked.kind != RANDOM_KIND:
        about = Message("notices.dealt_graded", grade=picked.kind)
    elif deal_kinds.current_kind(store, rules) == RANDOM_KIND:
        about = Message("notices.dealt_random")
    else:
        about = Message("notices.dealt_unproven")
    deal(session, rules.id, picked.number, about, *([] if kind else [OTHER_DEALS]))


def has_grades(game_id: str) -> bool:
    return game_id in GRADED_GAMES


def choose_deal(session: Session, event: ChooseDealEvent) -> None:
    """A deal chosen by its number, in the calendar or in the statistics."""
    typed = str(event.get("value", ""))
    try:
        if not typed:
            raise BadNotation(Message("dialogs.type_a_number", last=LAST_DEAL))
        number = parse_deal_number(_in_plain_digits(typed))
    except BadInput as error:
        session.show_dialog(OpenDialog("new", typed=typed[:40], error=error.cause))
        return
    open_deal(session, event.get("game", session.game.rules.id), number, event.get("day", ""))


def requested_deal_number(session: Session, game_id: str, asked: object) -> int:
    """The deal number that a link or a host page means. It may say `daily`."""
    if isinstance(asked, str) and asked.strip().lower() == "daily":
        return daily_deal(game_id, session.clock.date).deal
    return parse_deal_number(asked)


def _in_plain_digits(typed: str) -> str:
    """People also write 1234 as 1,234, 1.234 or 1 234, and in the digits of their own script."""
    first, *groups = typed.translate(_GROUP_SEPARATORS).split() or [typed]
    digits = first + "".join(groups)
    is_number = digits.isdecimal() and all(len(group) == 3 for group in groups)
    return "".join(str(int(digit)) for digit in digits) if is_number else typed


def resume(session: Session, attempt_id: str) -> None:
    attempt, earlier = choosing.by_id(session.store, attempt_id), session.attempt.earlier
    if attempt is None or attempt.game.rules.id not in session.page.games:
        session.refuse("notices.save_gone")
        return
    if attempt.is_untouched and attempt_id in earlier:
        attempt.set_undo_attempt_ids(earlier[: earlier.index(attempt_id)])
    put_on_table(session, attempt)


def switch_game(session: Session, name: str) -> None:
    game_id = parse_game_id(name, session.page.games)
    is_on_table = game_id == session.game.rules.id and not session.attempt.shared
    attempt = (
        session.attempt if is_on_table else choosing.latest_attempt_of_game(session.store, game_id)
    )
    if attempt is None:
        number = pick_deal(session, Rules.named(game_id)).number
        attempt = new_attempt(session, game_id, number, None)
    put_on_table(session, attempt)
