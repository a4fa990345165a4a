"""Work out what one extra step would do to the rest of a plan, and to each card's score."""

from __future__ import annotations

from typing import NamedTuple

from diavolo.coach.model.counts import FROM_TALON, IrreversibleStep, StepSequence, TableCounts
from diavolo.coach.model.features import features_by_card, stage_of
from diavolo.coach.model.steps import reachable_talon_indexes, table_after_equivalent_step
from diavolo.coach.model.tuning import tuning_for


class PlanOutcome(NamedTuple):
    final_table: TableCounts
    skipped_a_step: bool  # true if some step of the plan was impossible


def try_plan_after_step(
    start: TableCounts, plan: StepSequence, extra: IrreversibleStep
) -> PlanOutcome | None:
    """Make an extra step and then the plan.

    The result is None if the step is impossible, or if it only makes a step of the plan early.
    """
    table = table_after_equivalent_step(start, extra)
    if table is None:
        return None
    removed = extra.talon_index if extra.source == FROM_TALON else None
    same = next((at for at, step in enumerate(plan) if step[:2] == extra[:2]), None)
    outcome = try_plan(table, plan[:same], removed)
    return outcome if outcome.skipped_a_step or same is None else None


def try_plan(table: TableCounts, plan: StepSequence, removed: int | None = None) -> PlanOutcome:
    """Make every step of the plan that is possible.

    `removed` is the index of a card that has left the talon since the plan was made, if any has.
    """
    # Both lists hold original indexes: of the talon that the plan expects, and of the real one.
    expected = list(range(len(table.talon) + (removed is not None)))
    actual, skipped = [index for index in expected if index != removed], False
    for step in plan:
        origin = expected.pop(step.talon_index) if step.source == FROM_TALON else None
        adjusted = step if origin is None else step._replace(talon_index=actual.index(origin))
        if result := _card_is_in_reach(table, adjusted) and table_after_equivalent_step(
            table, adjusted
        ):
            table, actual = result, [index for index in actual if index != origin]
        else:
            skipped = True
    return PlanOutcome(table, skipped)


def _card_is_in_reach(table: TableCounts, step: IrreversibleStep) -> bool:
    if step.source == FROM_TALON and table.talon_cycles_freely and table.rules.draw > 1:
        return step.talon_index in reachable_talon_indexes(table)
    return step.source < 0 or table.bases[step.source] == step.card


def score_change(start: TableCounts, old: TableCounts, new: TableCounts) -> int:
    """How much better `new` scores than `old`, in a search that began at `start`."""
    tuning, stage = tuning_for(start.rules), stage_of(start)
    return tuning.score(new, stage) - tuning.score(old, stage)


def score_change_by_card(start: TableCounts, old: TableCounts, new: TableCounts) -> dict[int, int]:
    """Each card's share of `score_change`."""
    weights, stage = tuning_for(start.rules).weights, stage_of(start)
    changes: dict[int, int] = {}
    for sign, table in ((-1, old), (1, new)):
        for card, features in features_by_card(table, stage).items():
            changes[card] = changes.get(card, 0) + sign * sum(weights[each] for each in features)
    return changes
