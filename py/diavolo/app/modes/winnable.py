"""Deals a game that is proven winnable. It comes from a list, or the solver searches for one."""

from __future__ import annotations

from diavolo.app.commands.dealing import deal, pick_unplayed_deal, random_deal
from diavolo.app.commands.solver_help import search_for_win
from diavolo.app.late_parts import SOLVER
from diavolo.app.modes.ask import start_solver_job
from diavolo.app.modes.mode import Job, Mode
from diavolo.app.modes.playing import Playing
from diavolo.app.session.session import Session
from diavolo.app.session.verdicts import WINNABLE
from diavolo.core import Game
from diavolo.deal_lists.proven import proven_deals
from diavolo.words import Message

_SECONDS_PER_CANDIDATE = 1.0
_MAX_CANDIDATES = 40
_DEALT_MESSAGE = Message("notices.dealt_winnable")


def enter(session: Session, current: Mode) -> Mode:
    rules = session.game.rules
    if listed := proven_deals(rules):
        deal(session, rules.id, pick_unplayed_deal(session, rules.id, listed), _DEALT_MESSAGE)
        return Playing(session)
    session.late_parts.require(*SOLVER)
    session.forget_position()
    return start_solver_job(session, "notices.seeking_deal", _find_winnable_deal(session, rules.id))


def _find_winnable_deal(session: Session, game_id: str) -> Job:
    for _ in range(_MAX_CANDIDATES):
        number = random_deal(session)
        found = yield from search_for_win(
            session, Game.deal(game_id, number), _SECONDS_PER_CANDIDATE
        )
        if found.verdict == WINNABLE:
            deal(session, game_id, number, _DEALT_MESSAGE)
            return None
    session.show_response_notice("notices.no_winnable_deal")
    return None
