"""Deals a game that is proven winnable. It comes from a list, or the solver searches for one."""

from __future__ import annotations

from diavolo.app.commands.dealing import new_game
from diavolo.app.commands.next_deal import search_for_spare_deal
from diavolo.app.late_parts import SOLVER
from diavolo.app.modes.ask import start_solver_job
from diavolo.app.modes.mode import Job, Mode
from diavolo.app.modes.playing import Playing
from diavolo.app.saves.deal_kinds import WINNABLE_KIND, listed_deals, spare_deal
from diavolo.app.session.session import Session

_MAX_CANDIDATES = 40


def enter(session: Session, current: Mode) -> Mode:
    rules = session.game.rules
    if listed_deals(rules, WINNABLE_KIND) or spare_deal(session.store, rules):
        new_game(session, WINNABLE_KIND)
        return Playing(session)
    session.late_parts.require(*SOLVER)
    session.forget_position()
    return start_solver_job(session, "notices.seeking_deal", _find_winnable_deal(session))


def _find_winnable_deal(session: Session) -> Job:
    if (yield from search_for_spare_deal(session, _MAX_CANDIDATES)):
        new_game(session, WINNABLE_KIND)
    else:
        session.show_response_notice("notices.no_winnable_deal")
    return None
