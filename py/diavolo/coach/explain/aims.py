"""What a route through the foundations is for: the card it makes way for, and what that wins."""

from __future__ import annotations

from diavolo.coach import plans, reasons
from diavolo.coach.explain.costs import empties
from diavolo.coach.explain.naming import told_plan
from diavolo.coach.model.counts import Step
from diavolo.coach.model.layout import Layout
from diavolo.coach.plans import Aim, PlanStep
from diavolo.coach.reasons import Reason


def for_route(layout: Layout, route: tuple[int, ...], plan: tuple[Step, ...]) -> Reason:
    """The count includes this move, so it runs down as the player follows the hints."""
    aim = _aim(layout, plan)
    if len(route) == 1:
        return reasons.MakesWay(aim)
    # A route either sends cards up or takes them back, never both.
    way = reasons.SendingUpMakesWay if route[0] > 0 else reasons.TakingBackMakesWay
    return way(len(route), aim)


def _aim(layout: Layout, plan: tuple[Step, ...]) -> Aim | PlanStep:
    first = told_plan(layout, plan)[0]
    if first.turns:
        return plans.ToTurn(first, first.turns)
    return plans.ToEmptyPile(first) if empties(layout, plan[0]) else first
