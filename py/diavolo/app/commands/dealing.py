"""Which game is on the table: dealing, choosing and resuming."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING

from diavolo.app.narration import dated, in_turn
from diavolo.app.saves import sittings
from diavolo.app.saves.sittings import UNFINISHED, Sitting
from diavolo.app.session.notices import OTHER_DEALS, Offer
from diavolo.app.session.session import OpenDialog, Session
from diavolo.core import BadInput, BadNotation
from diavolo.core.daily import daily_deal
from diavolo.core.deals import LAST_DEAL, deal_number
from diavolo.core.games import game_among
from diavolo.core.grades import GRADED_GAMES
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.protocol.events import ChooseEvent


def resuming(name: str) -> Offer:
    return Offer("notices.resume", {"type": "resume", "play": name})


def latest_sitting(session: Session, game_id: str) -> Sitting | None:
    if session.sitting.name and session.game.rules.id == game_id:
        return session.sitting
    return _first_loaded(session, [name for name, _ in sittings.saves(session.store, game_id)])


def saved_sitting(
    session: Session, game_id: str, number: int, own: str | None = None
) -> Sitting | None:
    """This tab's own game of that deal, even a won one; else the latest one under way."""
    saves = [each for each in sittings.saves(session.store, game_id) if each[1]["deal"] == number]
    names = [name for name, _ in saves if name == own]
    names += [name for name, save in saves if sittings.standing(save) == UNFINISHED]
    return _first_loaded(session, names)


def _first_loaded(session: Session, names: list[str]) -> Sitting | None:
    return next(filter(None, (Sitting.load(session.store, name) for name in names)), None)


def deal(
    session: Session,
    game_id: str,
    number: int,
    about: Message | None = None,
    *offers: Offer,
    day: str = "",
) -> None:
    """Start a fresh game, in a way that can be taken back. `day` is the one whose deal it is."""
    sitting = session.new_sitting(game_id, number)
    sitting.mark_daily(day)
    session.sit_at(sitting, undoable=True)
    if left := session.left_unfinished:
        kept = Message("notices.kept")
        session.remark(in_turn(about, kept) if about else kept, resuming(left), *offers)
    elif about:
        session.remark(about, *offers)


def new_game(session: Session, grade: str | None) -> None:
    game_id = session.game.rules.id
    if grade:
        about = Message("notices.dealt_graded", grade=grade)
        deal(session, game_id, graded_deal(session, game_id, grade), about)
    else:
        deal(session, game_id, session.random_deal(), Message("notices.dealt_random"), OTHER_DEALS)


def has_grades(game_id: str) -> bool:
    return game_id in GRADED_GAMES


def graded_deal(session: Session, game_id: str, grade: str) -> int:
    from diavolo.coach import graded_deals

    return unplayed(session, game_id, graded_deals(game_id, grade))


def unplayed(session: Session, game_id: str, deals: Sequence[int]) -> int:
    """Any one of them, and one that has been played only when all have."""
    played = {r["deal"] for _, r in session.store.under("result") if r["game"] == game_id}
    fresh = [number for number in deals if number not in played] or deals
    return fresh[session.chance(len(fresh))]


def choose_deal(session: Session, event: ChooseEvent) -> None:
    """A deal by number, from the calendar or from the statistics: resumed if it is under way."""
    typed = str(event.get("value", ""))
    try:
        if not typed:
            raise BadNotation(Message("dialogs.type_a_number", last=LAST_DEAL))
        number = deal_number(_ungrouped(typed))
    except BadInput as error:
        session.show_dialog(OpenDialog("new", typed=typed[:40], error=error.cause))
        return
    game_id, day = event.get("game", session.game.rules.id), event.get("day", "")
    saved = None if event.get("afresh") else saved_sitting(session, game_id, number)
    if saved and saved.name == session.sitting.name:
        session.show_dialog(None)
        session.clear()
    elif saved:
        session.sit_at(saved)
    else:
        deal(session, game_id, number, dated("dialogs.dealt_day", day) if day else None, day=day)


def asked_deal(session: Session, game_id: str, asked: object) -> int:
    """The number that a link or a host page means, which may say `daily`."""
    if isinstance(asked, str) and asked.strip().lower() == "daily":
        return daily_deal(game_id, date.fromisoformat(session.today)).deal
    return deal_number(asked)


def _ungrouped(typed: str) -> str:
    """People write 1234 as 1,234 or 1 234 too."""
    first, *groups = typed.replace(",", " ").split() or [typed]
    digits = first + "".join(groups)
    return digits if digits.isdigit() and all(len(group) == 3 for group in groups) else typed


def resume(session: Session, name: str) -> None:
    if sitting := Sitting.load(session.store, name):
        session.sit_at(sitting)
    else:
        session.refuse("notices.save_gone")


def switch_game(session: Session, name: str) -> None:
    game_id = game_among(name, session.page.games)
    latest = latest_sitting(session, game_id)
    session.sit_at(latest or session.new_sitting(game_id, session.random_deal()))
