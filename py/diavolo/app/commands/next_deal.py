"""Picks the number of a new deal of the kind that the player wants."""

from __future__ import annotations

from collections.abc import Generator
from typing import NamedTuple

from diavolo.app.commands.solver_help import search_for_win
from diavolo.app.saves import deal_kinds
from diavolo.app.saves.deal_kinds import RANDOM_KIND, WINNABLE_KIND
from diavolo.app.saves.entries import RESULTS
from diavolo.app.session.session import Session
from diavolo.app.session.verdicts import WINNABLE
from diavolo.core import Game, Rules
from diavolo.core.deals import LAST_RANDOM_DEAL

_SECONDS_PER_CANDIDATE = 1.0


class PickedDeal(NamedTuple):
    number: int
    kind: str  # it differs from the player's kind if no deal of that kind was to be had


def pick_deal(session: Session, rules: Rules) -> PickedDeal:
    """This never waits, for a download or for the solver.

    A deal counts only once in the statistics. So a player who has played every deal of a grade gets
    other winnable deals, and a deal comes again only when those have all been played too.
    """
    store = session.store
    wanted = deal_kinds.current_kind(store, rules)
    if listed := deal_kinds.listed_deals(rules, wanted):
        played = {each["deal"] for each in store.under(f"{RESULTS}{rules.id}/").values()}
        played.add(session.game.number)
        for kind in (wanted, WINNABLE_KIND):
            fresh = [each for each in deal_kinds.listed_deals(rules, kind) if each not in played]
            if fresh:
                return PickedDeal(fresh[session.random_below(len(fresh))], kind)
        return PickedDeal(listed[session.random_below(len(listed))], wanted)
    if wanted == WINNABLE_KIND and (spare := deal_kinds.spare_deal(store, rules)):
        deal_kinds.set_spare_deal(store, rules, None)
        return PickedDeal(spare, WINNABLE_KIND)
    return PickedDeal(random_deal(session), RANDOM_KIND)


def random_deal(session: Session) -> int:
    """Any short number except that of the deal on the table."""
    offset = session.random_below(LAST_RANDOM_DEAL - 1)
    return ((session.game.number or 0) + offset) % LAST_RANDOM_DEAL + 1


def search_for_spare_deal(session: Session, candidates: int) -> Generator[None, None, bool]:
    """Have the solver try random deals until it wins one, which `pick_deal` will then give."""
    rules = session.game.rules
    for _ in range(candidates):
        game = Game.deal(rules.id, random_deal(session))
        found = yield from search_for_win(session, game, _SECONDS_PER_CANDIDATE)
        if found.verdict == WINNABLE:
            deal_kinds.set_spare_deal(session.store, rules, game.number)
            return True
    return False
