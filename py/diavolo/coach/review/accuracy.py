"""A game's accuracy: how well the player chose, from 0 to 100, with luck left out.

Each draw, and each move that can't be reversed, is compared with the coach's best plan. Both are
valued before any card that they show is known. The ordinary player's chance is no use here, because
it would mark down every player who is better than ordinary.

Giving up is no way to a good figure. A game earns only the share of it that was played, and what it
has earned never falls as play goes on.
"""

from __future__ import annotations

import math
from collections.abc import Generator
from typing import NamedTuple

from diavolo.coach.knowledge import Knowledge
from diavolo.coach.model.counts import FROM_TALON, IrreversibleStep, StepSequence, TableCounts
from diavolo.coach.model.decision import drawing_may_help
from diavolo.coach.model.features import stage_of
from diavolo.coach.model.search import WIN_SCORE, BeamSearch, shared_scores
from diavolo.coach.model.steps import available_options, equivalent_steps, table_after
from diavolo.coach.model.tuning import POINTS_PER_LOG_ODDS, SearchSettings, Tuning, tuning_for
from diavolo.coach.model.visible_table import VisibleTable
from diavolo.core import Game, Move, Rules
from diavolo.core.endgame import too_many_runs
from diavolo.core.moves import DRAW, REDEAL

# The coach's weights are too rough to tell choices apart that differ by less than this in the log
# odds of winning. At even chances, that is 1 percentage point.
_ALLOWED_LOSS = 0.04
_ALLOWED_LOSS_OF_DRAW = 0.06  # most moves that a draw passes over can still be made after it
# A choice that loses this much more is wholly wrong. A larger loss counts no more, so that one move
# doesn't decide the figure.
_WHOLE_ERROR = 0.16
_SMALLEST_CHANCE = 0.01  # this is added to both sides of the odds, so that they stay finite
_LATER_PASS_WEIGHT = 0.5  # a choice after the first pass counts for this much
_EXPONENT = 8  # even a beginner gets most choices right, so this spreads the players out
_SHARES_OF_PASSES = 0.6, 0.3, 0.1  # how much of a game each pass through the stock is
# This is narrower than the search for a hint, because a whole game must be rated in a moment.
_SEARCH = SearchSettings(width=1, budget=60, step_cost=0, turn_bonus=0, patience=0)


class Accuracy(NamedTuple):
    score: int
    was_played_out: bool  # the game is decided, or its last card has been drawn


def measure_accuracy(game: Game) -> Generator[None, None, Accuracy]:
    evaluator = _MoveEvaluator(game.rules)
    errors = choices = earned = 0.0
    before = VisibleTable(Knowledge.of(game.at(0)))
    share = share_at_start = _share_played(before)
    for count, move in enumerate(game.moves, 1):
        after = VisibleTable(Knowledge.of(game.at(count)))
        if share_at_start < 1 and not _is_decided(before):
            step = None if move in (DRAW, REDEAL) else before.step_of(move)
            error = 1.0 if too_many_runs(after.position) else evaluator.error_of(before, move, step)
            weight = (
                1 if before.knowledge.redeals_left == game.rules.redeals else _LATER_PASS_WEIGHT
            )
            errors += weight * error
            choices += weight * (1 if step else error)  # a draw that loses nothing earns nothing
            share = _share_played(after)
            played = (share - share_at_start) / (1 - share_at_start)
            earned = max(earned, played * (1 - errors / choices) ** _EXPONENT if choices else 0)
        before = after
        yield
    return Accuracy(round(100 * earned), share == 1)


class _MoveEvaluator:
    """Takes a game's moves in order. It keeps the coach's plan until a card shows or the player
    departs from it, which saves most of the searches."""

    def __init__(self, rules: Rules) -> None:
        self._tuning = tuning_for(rules)._replace(settings=_SEARCH)
        self._plan: StepSequence | None = None

    def error_of(self, visible: VisibleTable, move: Move, step: IrreversibleStep | None) -> float:
        """How wrong a move is, from 0 to 1. A move that can be reversed is never wrong."""
        if step is None and move not in (DRAW, REDEAL):
            return 0
        table = visible.counts.normalised_copy()
        error = self._compare_with_plan(visible, table, step)
        if table.turns_card(step) if step else not table.known_stock_size:
            self._plan = None
        return error

    def _compare_with_plan(
        self, visible: VisibleTable, table: TableCounts, step: IrreversibleStep | None
    ) -> float:
        if step is None and not available_options(table):
            return 0
        tuning, stage = self._tuning, stage_of(table)
        plan = self._best_plan(table) if self._plan is None else self._plan
        if _begins_with(plan, step, table):
            self._plan = (plan[1:] or None) if step else plan
            return 0
        after = visible.counts.copy()
        if step:
            after.play(step)
        elif after.known_stock_size:
            after.known_stock_size -= 1
        after.normalise()
        # A draw of an unseen card, or a redeal, leaves the table as it is to whatever comes next.
        goes_on = step or table.known_stock_size
        self._plan = self._best_plan(after) if goes_on else ()
        best = _log_odds(_score_of_plan(table, plan, tuning, stage))
        loss = best - _log_odds(_score_of_plan(after, self._plan, tuning, stage))
        allowed = _ALLOWED_LOSS if step else _ALLOWED_LOSS_OF_DRAW
        return min(1, max(0, round((loss - allowed) / _WHOLE_ERROR, 3)))

    def _best_plan(self, table: TableCounts) -> StepSequence:
        return BeamSearch(table, self._tuning, known_scores=shared_scores(table)).best_plan()


def _begins_with(plan: StepSequence, step: IrreversibleStep | None, table: TableCounts) -> bool:
    """Whether the plan begins with that step or, if there is none, with a draw."""
    if not plan:
        return step is None
    first = plan[0]
    needs_draw = first.source == FROM_TALON and first.talon_index != table.waste_size - 1
    return needs_draw if step is None else first in equivalent_steps(table, step)


def _score_of_plan(table: TableCounts, plan: StepSequence, tuning: Tuning, stage: int) -> int:
    """The score of the plan's end, or of the table as it is if that is better."""
    end = table
    for step in plan:
        end = table_after(end, step) or end
    if end.finish_is_certain:
        return WIN_SCORE
    return max(tuning.score(table, stage), tuning.score(end, stage))


def _log_odds(score: int) -> float:
    chance = 0.5 + 0.5 * math.tanh(score / POINTS_PER_LOG_ODDS / 2)
    return math.log((chance + _SMALLEST_CHANCE) / (1 - chance + _SMALLEST_CHANCE))


def _is_decided(visible: VisibleTable) -> bool:
    return visible.counts.finish_is_certain or bool(too_many_runs(visible.position))


def _share_played(visible: VisibleTable) -> float:
    """How far the player has come through the passes. It is 1 if nothing is left to play for."""
    if _is_decided(visible):
        return 1
    table = visible.counts.normalised_copy()
    stock = table.unseen_stock_size + table.known_stock_size
    if not (stock or table.redeals) or not (drawing_may_help(table) or available_options(table)):
        return 1
    this_pass, *later_passes = _SHARES_OF_PASSES[-1 - (table.redeals or 0) :]
    return 1 - sum(later_passes) - this_pass * stock / max(1, stock + table.waste_size)
