"""A deal that the solver can win: from the game's list, or else looked for now."""

from __future__ import annotations

from diavolo.app.commands.dealing import deal, random_deal, unplayed
from diavolo.app.commands.solver_help import solve
from diavolo.app.late_parts import SOLVER
from diavolo.app.modes.ask import Asking
from diavolo.app.modes.mode import Job, Mode
from diavolo.app.modes.playing import Playing
from diavolo.app.session.session import Session
from diavolo.app.session.verdicts import WINNABLE
from diavolo.core import Game
from diavolo.deal_lists.proven import proven_deals
from diavolo.words import Message

_SECONDS_A_CANDIDATE = 1.0
_CANDIDATES = 40
_DEALT = Message("notices.dealt_winnable")


def enter(session: Session) -> Mode:
    rules = session.game.rules
    if listed := proven_deals(rules):
        deal(session, rules.id, unplayed(session, rules.id, listed), _DEALT)
        return Playing(session)
    session.late_parts.require(*SOLVER)
    session.show_dialog(None)
    session.clear()
    return Asking(session, "notices.seeking_deal", _seek(session, rules.id))


def _seek(session: Session, game_id: str) -> Job:
    for _ in range(_CANDIDATES):
        number = random_deal(session)
        found = yield from solve(session, Game.deal(game_id, number), _SECONDS_A_CANDIDATE)
        if found.verdict == WINNABLE:
            deal(session, game_id, number, _DEALT)
            return None
    session.remark("notices.no_winnable_deal")
    return None
