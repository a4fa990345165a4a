"""What difference one step makes: to the rest of a plan, and to each card's part of the score."""

from __future__ import annotations

from typing import NamedTuple

from diavolo.coach.model.counts import TALON, Step, TableCounts
from diavolo.coach.model.features import cells_by_card, stage_of
from diavolo.coach.model.search import cycles_freely
from diavolo.coach.model.steps import after, reachable, ways
from diavolo.coach.model.tuning import tuning_for


class Trial(NamedTuple):
    end: TableCounts
    stuck: list[int]  # which steps of the plan could not be taken


def taken(home: TableCounts, step: Step) -> TableCounts | None:
    """Like `after`, for a step that may have been worked out on a table not yet settled."""
    for way in ways(home, step):
        if result := after(home, step._replace(way=way)):
            return result
    return None


def with_extra(home: TableCounts, plan: tuple[Step, ...], extra: Step) -> Trial | None:
    """The plan with another step before it; None if that only does early what the plan does."""
    table = taken(home, extra)
    if table is None:
        return None
    gone = extra.spot if extra.source == TALON else None
    same = [at for at, step in enumerate(plan) if step[:2] == extra[:2]]
    trial = _go_through(home, table, plan[: same[0]] if same else plan, gone)
    return trial if trial.stuck or not same else None


def end_of(home: TableCounts, plan: tuple[Step, ...]) -> TableCounts:
    return _go_through(home, home, plan).end


def _go_through(
    home: TableCounts, table: TableCounts, plan: tuple[Step, ...], gone: int | None = None
) -> Trial:
    """Take all that can be taken of a plan for `home`, on a table that lacks the spot `gone`."""
    planned = list(range(len(home.talon)))  # where each card of the talon began
    left = [spot for spot in planned if spot != gone]
    stuck = []
    for at, step in enumerate(plan):
        origin = planned.pop(step.spot) if step.source == TALON else None
        moved = step if origin is None else step._replace(spot=left.index(origin))
        if result := _within_reach(table, moved) and taken(table, moved):
            table, left = result, [spot for spot in left if spot != origin]
        else:
            stuck.append(at)
    return Trial(table, stuck)


def _within_reach(table: TableCounts, step: Step) -> bool:
    if step.source == TALON and cycles_freely(table) and table.rules.draw > 1:
        return step.spot in reachable(table)
    return step.source < 0 or table.heads[step.source] == step.card


def gain(home: TableCounts, before: TableCounts, then: TableCounts) -> int:
    """How much better the second table scores, in a search that began at `home`."""
    tuning, stage = tuning_for(home.rules), stage_of(home)
    return tuning.score(then, stage) - tuning.score(before, stage)


def gains_by_card(home: TableCounts, before: TableCounts, then: TableCounts) -> dict[int, int]:
    """Each card's share of that gain."""
    weights, stage = tuning_for(home.rules).weights, stage_of(home)
    gains: dict[int, int] = {}
    for sign, table in ((-1, before), (1, then)):
        for card, cells in cells_by_card(table, stage).items():
            gains[card] = gains.get(card, 0) + sign * sum(weights[cell] for cell in cells)
    return gains
