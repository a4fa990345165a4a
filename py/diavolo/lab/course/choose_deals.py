"""Choose each stage's whole deal.

The scripted student must win the deal with the stage's habit and lose it without, both when it
knows only the earlier stages and when it knows all the others. Where two moves are equal, it takes
the leftmost, but a person may not. So each such deal is also played with its piles in other orders,
and the deal whose outcome changes least is chosen.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from diavolo.app.saves.course import STAGES
from diavolo.coach.review.compact_table import PILE_INDEXES, CompactTable
from diavolo.core.deals import shuffled
from diavolo.lab.batches import checkpointed, parallel_map, report_progress
from diavolo.lab.course import student
from diavolo.lab.errors import RecipeError

FIRST_DEAL, DEALS = 300_001, 1500
_PILE_ORDERS = 8
_CANDIDATES_PER_STAGE = 20
HABITS = STAGES[1:]
_HABITS_THAT_WIN_ALONE = HABITS[:3]  # the later ones only refine the play of these


def outcomes_needed(stage: str) -> Iterator[tuple[tuple[str, ...], bool]]:
    """Sets of habits, each with whether the student must win with it."""
    earlier = HABITS[: HABITS.index(stage)]
    yield earlier, False
    yield (*earlier, stage), True
    yield (), False
    if stage in _HABITS_THAT_WIN_ALONE:
        yield (stage,), True
    yield tuple(habit for habit in HABITS if habit != stage), False
    yield HABITS, True


def needs_habit(table: CompactTable, stage: str) -> bool:
    return all(student.wins(table, habits) == wins for habits, wins in outcomes_needed(stage))


def steadiness(table: CompactTable, stage: str) -> float:
    """The share of other orders of the piles in which the deal still needs the habit."""
    orders = (_with_piles_shuffled(table, seed) for seed in range(1, _PILE_ORDERS + 1))
    return sum(needs_habit(each, stage) for each in orders) / _PILE_ORDERS


def _with_piles_shuffled(table: CompactTable, seed: int) -> CompactTable:
    order, copy = shuffled(list(PILE_INDEXES), seed), table.copy()
    copy.bases = [table.bases[pile] for pile in order]
    copy.pile_top_cards = [table.pile_top_cards[pile] for pile in order]
    copy.face_down = [table.face_down[pile] for pile in order]
    return copy


def choose_deal(stage: str, deals: range) -> tuple[int, float] | None:
    """The steadiest of the first deals that need the habit, and its steadiness."""
    found: dict[int, float] = {}
    for deal in deals:
        if needs_habit(table := student.dealt_table(deal), stage):
            found[deal] = steadiness(table, stage)
            if found[deal] == 1 or len(found) == _CANDIDATES_PER_STAGE:
                break
    return max(found.items(), key=lambda each: each[1], default=None)


def make_list(work_folder: Path) -> bytes:
    """The file has a line for each stage, with its name and its deal."""
    choose = checkpointed(choose_deal, work_folder)
    choices = parallel_map(partial(choose, deals=range(FIRST_DEAL, FIRST_DEAL + DEALS)), HABITS)
    lines = []
    for stage, chosen in zip(HABITS, choices, strict=True):
        if not chosen:
            raise RecipeError(f"None of {DEALS} deals needs the habit of the stage {stage}")
        report_progress(f"{stage}: deal {chosen[0]}, {chosen[1]:.0%} steady")
        lines.append(f"{stage} {chosen[0]}\n")
    return "".join(lines).encode()
