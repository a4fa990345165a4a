"""What to do next, with enough of the grounds kept to say why."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from diavolo.coach.model.counts import (
    CHILD,
    DOWN,
    PARENT,
    RANK,
    SPACE,
    SUIT,
    TALON,
    TURNED,
    UP,
    Step,
    TableCounts,
)
from diavolo.coach.model.layout import Layout
from diavolo.coach.model.routes import Route, settled, shifted, sure_routes
from diavolo.coach.model.search import WON, Search, cycles_freely, options_now, turns_card, works
from diavolo.coach.model.steps import after, card_options, make_way
from diavolo.coach.model.tuning import tuning_for
from diavolo.core import Move
from diavolo.core.moves import DRAW
from diavolo.core.placing import turn_stock


class Decision(NamedTuple):
    move: Move | None
    plan: tuple[Step, ...] = ()  # its first step is what the move works towards
    shift: int = 0  # the shift that the move makes or prepares, if any
    spare: bool = False  # that shift is no part of the plan
    route: tuple[int, ...] = ()  # the shifts still to make for the step, from that one on


def decide(layout: Layout) -> Decision:
    table = layout.table
    home = settled(table)
    if home.redeals and not (home.talon or home.unseen_stock):
        home.redeals = 0  # with nothing to redeal, there is no later pass to wait for
    if harmless := _harmless(home):
        plan: tuple[Step, ...] = (harmless,)
    elif options_now(home):
        plan = _plan(_SearchKey(home), hasty=_cannot_wait(layout))
        if not plan and not (home.unseen_stock or home.redeals):
            return Decision(None)
        if cycles_freely(home) and home.rules.draw == 1:
            plan = _nearest_first(home, plan)
    elif table.unseen_stock or next_playable(home):
        plan = ()  # there is nothing to choose until the next card shows
    else:
        return Decision(None)
    return towards(layout, home, plan)


def towards(layout: Layout, home: TableCounts, plan: tuple[Step, ...]) -> Decision:
    """The next move on the way to the plan's first step; with no plan, to the next card."""
    table = layout.table
    if not plan or not _at_hand(table, plan[0]):
        if card := _never_needed(table, home):
            return Decision(layout.for_shift(card), plan, card, spare=True)
        return Decision(DRAW if table.unseen_stock else turn_stock(layout.position), plan)
    routes = sure_routes(table, plan[0])
    if not routes:
        # From the settled table the route is sure, so go there.
        card = table.copy().settle()[0]
        return Decision(layout.for_shift(card), plan, card, spare=True)
    shifts, step = (
        routes[0] if len(routes) == 1 or routes[0].shifts else _either(table, routes, plan)
    )
    plan = (step, *plan[1:])
    if shifts:
        return Decision(layout.for_shift(shifts[0]), plan, shifts[0], route=tuple(shifts))
    return Decision(layout.for_step(step), plan)


def _cannot_wait(layout: Layout) -> bool:
    """Whether to take a step now that would otherwise wait until the stock has been seen.

    With free redeals a bare position always looks like the first pass, so waiting would never end.
    Before the first draw there is no hurry: the same steps are open after it.
    """
    knowledge = layout.knowledge
    in_mid_pass = bool(knowledge.waste and knowledge.stock_unseen)
    return knowledge.bare and knowledge.redeals_left is None and in_mid_pass


def next_playable(home: TableCounts) -> Step | None:
    """The first card of a known talon that can be played, in this pass or at worst the next."""
    waste = len(home.talon) - home.ahead
    if home.redeals is None:
        return None
    for spot in [*range(waste, len(home.talon)), *(range(waste) if home.redeals else ())]:
        for step, _ in card_options(home, TALON, home.talon[spot], spot):
            return step
    return None


def to_come(table: TableCounts, kind: int) -> int:
    """How many cards of a rank and colour are unseen or in the talon."""
    return table.still_to_come(kind) + table.still_to_come(kind + SUIT)


def _wanted_down(table: TableCounts, step: Step) -> bool:
    """Whether the card would be the only place for a card to come that can't go up."""
    child = CHILD[step.card]
    if child < RANK or table.free[PARENT[child]] > (step.source != TALON):
        return False
    return any(
        table.still_to_come(each) and not table.takes(each) for each in (child, child + SUIT)
    )


def shifts_after(table: TableCounts, first: Step, second: Step) -> int:
    """How many shifts the second step needs, straight after the first."""
    counts = []
    for way in (UP, DOWN) if second.way in (UP, DOWN) else (second.way,):
        result = table.copy()
        result.play(first)
        shifts: list[int] = []
        if make_way(result, second._replace(way=way), shifts):
            counts.append(len(shifts))
    return min(counts, default=SPACE)


def _either(table: TableCounts, routes: list[Route], plan: tuple[Step, ...]) -> Route:
    """Up or down? Each can be undone, so go where the next step or the next card wants it."""
    up, down = routes
    if len(plan) > 1:
        saving = shifts_after(table, up.step, plan[1]) - shifts_after(table, down.step, plan[1])
        if saving:
            return down if saving > 0 else up
    return down if _wanted_down(table, up.step) else up


def _nearest_first(home: TableCounts, plan: tuple[Step, ...]) -> tuple[Step, ...]:
    """Where any card can be drawn to, save passes: of the steps that lead to the first card turned,
    begin with the one that comes round soonest."""
    top = max(len(home.talon) - home.ahead - 1, 0)
    coming = home.talon[top:] + home.talon[:top]
    length = next((at + 1 for at, step in enumerate(plan) if turns_card(home, step)), len(plan))
    draws = [coming.index(step.card) if step.source == TALON else -1 for step in plan[:length]]
    for first in sorted(range(length), key=draws.__getitem__):
        steps, talon = [plan[first], *plan[:first], *plan[first + 1 :]], list(home.talon)
        for at, step in enumerate(steps):
            if step.source == TALON:
                spot = talon.index(step.card) if at else (top + draws[first]) % len(talon)
                steps[at] = step._replace(spot=spot)
                del talon[spot]
        if works(home, tuple(steps[:length])) and sure_routes(home, steps[0]):
            return tuple(steps[:length])
    return plan


def _at_hand(table: TableCounts, step: Step) -> bool:
    return step.source != TALON or step.spot == len(table.talon) - table.ahead - 1


def _harmless(home: TableCounts) -> Step | None:
    """With free redeals the coach is slow to commit, but there is no need to pass over an ace.

    Drawing several at a time, even an ace taken from the waste changes what the next pass brings.
    """
    if home.redeals is not None:
        return None
    bare_heads = (slot for slot, head in enumerate(home.heads) if head > TURNED)
    steps = [Step(slot, home.heads[slot], UP) for slot in bare_heads if not home.covered[slot]]
    if home.rules.draw == 1 and home.unseen_stock and home.talon:
        steps.append(Step(TALON, home.talon[-1], UP, len(home.talon) - 1))
    safe = (step for step in steps if home.takes(step.card) and outlived(home, step.card))
    return next((step for step in safe if after(home, step)), None)


def _never_needed(table: TableCounts, home: TableCounts) -> int:
    """A card that can go up and that nothing will be built on; 0 if there is none."""
    for card in range(RANK, SPACE):
        if table.rises(card) and outlived(table, card):
            return card if settled(shifted(table, card)).up == home.up else 0
    return 0


def outlived(table: TableCounts, card: int) -> bool:
    """Whether every lower card still to be played can go straight up. Runs need every rank.

    This is not `core.safety`, which proves that a win is kept. With one deck it asks for more; with
    two it can ask for less, since it only spares the search and the player a wait.
    """
    lower = range(RANK, card - card % RANK)
    return not table.rules.sequences and all(
        table.takes(each) for each in lower if table.waiting[each] or table.loose[each]
    )


class _SearchKey:
    """A settled table, equal to any other that must get the same plan."""

    def __init__(self, home: TableCounts) -> None:
        self.home = home
        waste, draw = len(home.talon) - home.ahead, home.rules.draw
        in_stride = cycles_freely(home) and not (waste % draw and home.ahead)
        lists = (home.up, home.loose, home.free, home.waiting, home.heads)
        self.key = (
            *(home.rules, home.face_down, home.covered, home.runs, *map(tuple, lists)),
            *(home.talon, -1 if in_stride else home.ahead, home.unseen_stock, home.redeals),
        )

    def __hash__(self) -> int:
        return hash(self.key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _SearchKey) and self.key == other.key


@lru_cache(maxsize=1)
def _plan(key: _SearchKey, *, hasty: bool) -> tuple[Step, ...]:
    """The moves of one route, and free draws, all ask the same question."""
    home, tuning = key.home, tuning_for(key.home.rules)
    if hasty:
        tuning = tuning._replace(settings=tuning.settings._replace(patience=-WON))
    return Search(home, tuning, lambda step: bool(sure_routes(home, step))).best()
