"""Choose a plan by a beam search over steps, using only the cards that the player knows.

The search tries every step, scores the resulting tables, keeps the best few, and tries every step
from those. A card that a plan turns over stays unknown, so the plan never builds on it. The search
is limited by the number of tables that it scores, never by time, so the same table always gets the
same plan.

For example, in Diavolo a 6♥ lies on three face-down cards, the top of the waste is a 7♠, and no
black 7 is on the tableau, though an 8♦ is. The first layer holds the plan "7♠ to the tableau". The
second extends it with "6♥ to the tableau", which earns the bonus for turning a card. The search
then stops at that pile, because it doesn't know the turned card.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from diavolo.coach.model.counts import (
    FROM_TALON,
    UNSEEN_COPY,
    IrreversibleStep,
    StepSequence,
    TableCounts,
)
from diavolo.coach.model.features import stage_of
from diavolo.coach.model.steps import (
    StepAndNextTable,
    available_options,
    options_for_card,
    table_after,
)
from diavolo.coach.model.tuning import Tuning
from diavolo.core import Rules

WIN_SCORE = 10**9

# Searches may share these if they have the same weights and stage, and the same cards are unseen.
ScoresByTable = dict[tuple[int, ...], int]


class CandidatePlan:
    __slots__ = ("bonus", "score", "steps", "table", "turned_card")

    def __init__(
        self, steps: StepSequence, table: TableCounts, score: int, bonus: int, turned_card: bool
    ) -> None:
        self.steps, self.table, self.score, self.turned_card = steps, table, score, turned_card
        self.bonus = bonus  # the part of the score that is for the steps, not the table reached


class BeamSearch:
    """One search from a normalised table. Only a step that passes `may_begin` can start a plan."""

    def __init__(
        self,
        table: TableCounts,
        tuning: Tuning,
        may_begin: Callable[[IrreversibleStep], bool] = lambda _: True,
        known_scores: ScoresByTable | None = None,
    ) -> None:
        self.known_scores = {} if known_scores is None else known_scores
        self.table, self.tuning, self.may_begin = table, tuning, may_begin
        self.settings, self.stage = tuning.settings, stage_of(table)
        self.plans_by_table: dict[tuple[int, ...], CandidatePlan] = {}

    def best_plan(self) -> StepSequence:
        """The steps of the best plan, or none if it is better to draw or redeal."""
        table, tuning, settings = self.table, self.tuning, self.settings
        if table.unseen_stock_size and settings.patience is None:
            return ()
        options = available_options(table)
        plans_pass = table.known_stock_size and not table.talon_cycles_freely
        if not options and not plans_pass:
            return ()
        start = CandidatePlan((), table, tuning.score(table, self.stage), 0, False)
        plans = self._extend_best_plans_repeatedly(
            self._extend_plan_with_options(start, options), settings.width
        )
        if plans_pass:
            plans = self._plan_rest_of_pass(start, plans)
        if not plans:
            return ()
        best = plans[0]
        if table.unseen_stock_size and best.score <= start.score + (settings.patience or 0):
            return ()
        if table.redeals and not table.unseen_stock_size and best.score <= start.score:
            return ()
        return self.with_card_turned_first(best.steps)

    def _plan_rest_of_pass(
        self, start: CandidatePlan, plans: list[CandidatePlan]
    ) -> list[CandidatePlan]:
        """Go through the known stock card by card, adding each card's steps to the best plans."""
        width = max(
            self.settings.width, self.settings.budget // (2 * self.table.known_stock_size + 4)
        )
        for left_in_stock in range(self.table.known_stock_size - 1, -1, -1):
            if plans and plans[0].score > WIN_SCORE // 2:
                break
            del plans[1 if self._budget_is_spent() else width :]
            extended: list[CandidatePlan] = []
            for plan in [start, *plans]:
                index = len(plan.table.talon) - left_in_stock - 1
                options = options_for_card(plan.table, FROM_TALON, plan.table.talon[index], index)
                extended += self._extend_plan_with_options(plan, options)
            plans = _sorted_best_first(plans + self._extend_best_plans_repeatedly(extended, width))
        return plans

    def _extend_best_plans_repeatedly(
        self, layer: list[CandidatePlan], width: int
    ) -> list[CandidatePlan]:
        """Extend the best plans repeatedly with available steps. Return all plans, best first."""
        found: list[CandidatePlan] = []
        while layer:
            found += layer
            spent = self._budget_is_spent()
            kept, layer = _sorted_best_first(layer)[: 1 if spent else width], []
            if (spent and self.table.talon_cycles_freely) or kept[0].score > WIN_SCORE // 2:
                break
            for plan in kept:
                layer += self._extend_plan_with_options(plan, available_options(plan.table))
        return _sorted_best_first(found)

    def _budget_is_spent(self) -> bool:
        return len(self.plans_by_table) >= self.settings.budget

    def _extend_plan_with_options(
        self, plan: CandidatePlan, options: list[StepAndNextTable]
    ) -> list[CandidatePlan]:
        """Add each option to the plan, and return the results that reach a table not yet seen."""
        plans = []
        for step, table in options:
            if not (plan.steps or self.may_begin(step)):
                continue
            turned_card, bonus, steps = plan.turned_card, plan.bonus, (*plan.steps, step)
            if plan.table.turns_card(step):
                turned_card, bonus = True, bonus + self.settings.turn_bonus
            elif not turned_card:
                bonus -= self.settings.step_cost
            key = _transposition_key(table)
            known = self.plans_by_table.get(key)
            if known is None:
                won = table.finish_is_certain
                score = WIN_SCORE if won else self._score(table, key) + bonus
                plans.append(CandidatePlan(steps, table, score, bonus, turned_card))
                self.plans_by_table[key] = plans[-1]
            elif bonus > known.bonus:
                known.steps, known.table = steps, table
                known.score, known.bonus = known.score + bonus - known.bonus, bonus
        return plans

    def _score(self, table: TableCounts, key: tuple[int, ...]) -> int:
        score = self.known_scores.get(key)
        if score is None:
            score = self.known_scores[key] = self.tuning.score(table, self.stage)
        return score

    def with_card_turned_first(self, steps: StepSequence) -> StepSequence:
        """Move a step that turns a card to the front if possible, since that card may matter."""
        for at, step in enumerate(steps):
            if self.table.turns_card(step):
                reordered = (step, *steps[:at], *steps[at + 1 :])
                if not at or (can_play_in_order(self.table, reordered) and self.may_begin(step)):
                    return reordered
        return steps


def shared_scores(table: TableCounts) -> ScoresByTable:
    """The scores that earlier searches with the shipped weights found for tables like this one.

    Until another card shows, each search meets many of the tables that the last one scored.
    """
    unseen_copies = tuple(code // UNSEEN_COPY for code in table.unplayed_copies)
    return _scores_for(table.rules, stage_of(table), table.face_down, unseen_copies)


@lru_cache(maxsize=1)
def _scores_for(
    rules: Rules, stage: int, face_down: tuple[int, ...], unseen_copies: tuple[int, ...]
) -> ScoresByTable:
    return {}


def can_play_in_order(table: TableCounts, steps: StepSequence) -> bool:
    for step in steps:
        result = table_after(table, step)
        if result is None:
            return False
        table = result
    return True


def _sorted_best_first(plans: list[CandidatePlan]) -> list[CandidatePlan]:
    return sorted(plans, key=lambda plan: -plan.score)


def _transposition_key(table: TableCounts) -> tuple[int, ...]:
    """A key that is equal for two tables that were reached by the same steps in any order."""
    draw = table.rules.draw
    # When drawing several at a time, the stock's position can decide which cards this pass shows.
    stock_position = table.known_stock_size if draw > 1 and table.waste_size % draw else 0
    return (*table.bases, *table.talon, *table.on_foundations, *table.runs_sent, stock_position)
