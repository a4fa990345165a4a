"""Choose between the best few plans by trying each unseen card as the one that they turn.

A score can only guess what a turned card will be worth. Here every card that it could be is turned
up in turn, and a small search plays on from there. The real card is never looked at.

For example, one plan turns a card and leaves a black 7 free, and another covers that 7. If both red
6s are unseen, the first plan does better for those two cards, and its average shows it.
"""

from __future__ import annotations

import math
from functools import lru_cache

from diavolo.coach.model.card_numbers import CARD_NUMBERS
from diavolo.coach.model.counts import UNSEEN_COPY, StepSequence, TableCounts
from diavolo.coach.model.search import WIN_SCORE, BeamSearch
from diavolo.coach.model.steps import table_after
from diavolo.coach.model.table_key import TableKey
from diavolo.coach.model.tuning import POINTS_PER_LOG_ODDS, SearchSettings, tuning_for

_MAX_POINTS_BEHIND = 600  # a plan that scores further than this below the best is not compared
_AFTER_TURN = SearchSettings(width=2, budget=30, step_cost=0, turn_bonus=0, patience=None)
_CERTAIN = 1_000_000  # chances are integers up to this, so that every Python chooses alike


def best_plan_over_turned_cards(search: BeamSearch) -> StepSequence:
    """Run the search, and return the plan that does best on average over the card that it turns."""
    best = search.best_plan()
    candidates = _plans_by_turn(search) if best and search.settings.turns_compared > 1 else {}
    if len(candidates) < 2:
        return best
    return candidates[max(candidates, key=lambda turn: _summed_chance(*turn))]


def _plans_by_turn(search: BeamSearch) -> dict[tuple[TableKey, int], StepSequence]:
    """The best plans, by the table and the pile at which each first turns a card.

    There are none if the very best plan wins, or turns no card.
    """
    best, *_ = plans = sorted(search.plans_by_table.values(), key=lambda plan: -plan.score)
    found: dict[tuple[TableKey, int], StepSequence] = {}
    if best.score > WIN_SCORE // 2 or not best.turned_card:
        return found
    for plan in plans:
        is_enough = len(found) == search.settings.turns_compared
        if is_enough or plan.score < best.score - _MAX_POINTS_BEHIND:
            break
        steps = search.with_card_turned_first(plan.steps)
        if turn := _first_turn(search.table, steps):
            found.setdefault(turn, steps)
    return found


def _first_turn(table: TableCounts, steps: StepSequence) -> tuple[TableKey, int] | None:
    for step in steps:
        following = table_after(table, step)
        if following is None:
            break
        if table.turns_card(step):
            return TableKey(following), step.source
        table = following
    return None


@lru_cache(maxsize=16)
def _summed_chance(key: TableKey, slot: int) -> int:
    """The chances of winning with each unseen card turned in that pile, added up.

    It is cached because the search after a plan's first step finds the same turns again.
    """
    table = key.table
    copies = {card: table.unplayed_copies[card] // UNSEEN_COPY for card in CARD_NUMBERS}
    return sum(
        count * _chance_of_winning(table.with_card_turned(slot, card))
        for card, count in copies.items()
        if count
    )


def _chance_of_winning(table: TableCounts) -> int:
    if table.finish_is_certain:
        return _CERTAIN
    search = BeamSearch(table, tuning_for(table.rules)._replace(settings=_AFTER_TURN))
    search.best_plan()
    score = max((plan.score for plan in search.plans_by_table.values()), default=-WIN_SCORE)
    return round(_CERTAIN * (1 + math.tanh(score / POINTS_PER_LOG_ODDS / 2)) / 2)
