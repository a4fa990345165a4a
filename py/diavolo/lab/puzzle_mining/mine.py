"""Find the puzzles.

The deals are tried in order. Each has its own random seed, and gives at most one puzzle.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from diavolo.core.deals import deal
from diavolo.core.moves import FOUNDATION
from diavolo.core.rules import DIAVOLO
from diavolo.lab.batches import checkpointed, parallel_map, report_progress
from diavolo.lab.puzzle_mining.composer import PuzzleComposer
from diavolo.lab.puzzle_mining.endings import (
    Ending,
    explore_endings,
    random_ending,
    steps_to_ending,
)
from diavolo.lab.seeded_random import SeededRandom
from diavolo.puzzles import themes
from diavolo.puzzles.collection import PuzzleEntry
from diavolo.search_tools.card_numbers import FIRST_KING_KIND
from diavolo.solver.diavolo.states import RUNS_PER_COLOUR, State, state_of

FIRST_DEAL = 200_001
DEALS_PER_BATCH = 40
LessonType = type[themes.PuzzleLesson]
PUZZLES_PER_LESSON: dict[LessonType, int] = {
    themes.KeepCardDownLesson: 95,
    themes.TakeCardBackLesson: 90,
    themes.StockOrderLesson: 75,
    themes.AvoidThirdRunLesson: 45,
    themes.WhichRunToSendLesson: 30,
    themes.SavePlaceForTwinLesson: 25,
    themes.DelaySendingRunLesson: 40,
}
MAX_ONE_MOVE_PUZZLES = 20  # how many puzzles of each lesson may have a crux of one move
MAX_CARDS_SHOWN = 48  # on the tableau, including finished runs
_LESSONS_BY_TRAP_TYPE: dict[str | None, set[LessonType]] = {
    "draw": {themes.TakeCardBackLesson},
    "place": {themes.KeepCardDownLesson, themes.SavePlaceForTwinLesson},
    "order": {themes.StockOrderLesson},
}
_ENDINGS_PER_DEAL, _CANDIDATES_PER_TRAP_TYPE = 1000, 8


class Candidate(NamedTuple):
    """A puzzle whose ending is not yet known to be within reach of a real game."""

    lesson: LessonType
    entry: PuzzleEntry
    ending: Ending


def lesson_type_of(entry: PuzzleEntry) -> LessonType:
    lesson = entry.lesson(entry.encoded_position.position())
    assert lesson
    return type(lesson)


def cards_on_tableau(entry: PuzzleEntry) -> int:
    return sum(len(pile.up) for pile in entry.encoded_position.position().tableau)


def difficulty(entry: PuzzleEntry) -> int:
    """A rough measure of how much the player must find and read, which orders the puzzles."""
    taken_back = sum(move.source.kind == FOUNDATION for move in entry.crux)
    talon = entry.encoded_position.waste + entry.encoded_position.stock
    return 10 * (len(entry.crux) + taken_back) + 5 * len(talon) + cards_on_tableau(entry)


def duplicate_key(entry: PuzzleEntry) -> object:
    """A key that ignores the piles' order, suits, colours, and the cards already played."""
    state = state_of(entry.encoded_position.position())
    bases = b"".join(state.piles)
    forms = (
        (bytes(sorted(kind ^ swap for kind in bases)), bytes(kind ^ swap for kind in state.talon))
        for swap in (0, 1)
    )
    return min(forms)


def _candidate_endings(
    start: State, composer: PuzzleComposer, rng: SeededRandom, wanted: Collection[LessonType]
) -> Iterator[tuple[Ending, list[int], str]]:
    """Yield each ending that may hold a wanted trap, the runs to show, and the trap's type."""
    for ending in explore_endings(start, rng, _ENDINGS_PER_DEAL, composer.trap_score):
        if not composer.is_winnable(ending.state):
            continue
        trap = composer.trap_type(ending.state)
        if trap and not _LESSONS_BY_TRAP_TYPE[trap].isdisjoint(wanted):
            yield ending, [], trap
        if min(ending.state.runs_sent) < RUNS_PER_COLOUR and (
            themes.DelaySendingRunLesson in wanted or themes.WhichRunToSendLesson in wanted
        ):
            for king in composer.kings_of_losing_runs(ending.state):
                if (
                    themes.WhichRunToSendLesson in wanted
                    and max(ending.state.runs_sent) < RUNS_PER_COLOUR
                ):
                    yield ending, [king, king ^ 1], "runs"
                elif themes.DelaySendingRunLesson in wanted:
                    yield ending, [king], "run"
    if themes.AvoidThirdRunLesson in wanted:
        small = random_ending(start, rng, 1 + rng.int_below(6))
        if (
            small
            and max(small.state.runs_sent) == RUNS_PER_COLOUR
            and composer.is_winnable(small.state)
        ):
            third = FIRST_KING_KIND + small.state.runs_sent.index(RUNS_PER_COLOUR)
            yield (
                small,
                [third] if min(small.state.runs_sent) == RUNS_PER_COLOUR else [third, third ^ 1],
                "third",
            )


def _candidates_in_deal(
    wanted: Collection[LessonType], number: int
) -> tuple[list[Candidate], SeededRandom]:
    """The deal's candidates for those lessons, and its random generator as they left it."""
    start = state_of(deal(DIAVOLO, number))
    composer, rng = PuzzleComposer(number), SeededRandom(number)
    by_trap: dict[str, dict[object, tuple[Ending, list[int]]]] = defaultdict(dict)
    for ending, finished, trap in _candidate_endings(start, composer, rng, wanted):
        by_trap[trap][ending.state[:4]] = ending, finished
    found = []
    for candidates in by_trap.values():
        # Endings that were found one after another are much alike, so take an evenly spaced sample.
        spacing = len(candidates) // _CANDIDATES_PER_TRAP_TYPE + 1
        for ending, finished in list(candidates.values())[::spacing]:
            if entry := composer.make_puzzle(ending.state, finished, MAX_CARDS_SHOWN):
                lesson = lesson_type_of(entry)
                if lesson in wanted:
                    found.append(Candidate(lesson, entry, ending))
    return found, rng


def _best_candidate(
    candidates: Sequence[Candidate], rng: SeededRandom, wanted: Mapping[LessonType, float]
) -> Candidate | None:
    """The one for the most wanted lesson that a game reaches, preferring a stock and few cards."""
    ordered = sorted(
        candidates,
        key=lambda each: (
            -wanted[each.lesson],
            not each.entry.encoded_position.stock,
            cards_on_tableau(each.entry),
        ),
    )
    for each in ordered[:_CANDIDATES_PER_TRAP_TYPE]:
        if steps_to_ending(state_of(deal(DIAVOLO, each.entry.deal)), each.ending, rng):
            return each
    return None


class FoundPuzzles:
    """The puzzles so far, which decide what is still wanted."""

    def __init__(self, lines: Sequence[str]) -> None:
        self.lines: list[str] = []
        self._counts, self._one_move_counts = Counter[LessonType](), Counter[LessonType]()
        self._keys: set[object] = set()
        for line in lines:
            self.add_unless_duplicate(PuzzleEntry.parse(line))

    def add_unless_duplicate(self, entry: PuzzleEntry) -> None:
        if (key := duplicate_key(entry)) not in self._keys:
            lesson = lesson_type_of(entry)
            self._keys.add(key)
            self._counts[lesson] += 1
            self._one_move_counts[lesson] += len(entry.crux) == 1
            self.lines.append(str(entry))

    def wanted(self) -> dict[LessonType, float]:
        """For each lesson that needs more puzzles, the share of them that is still missing."""
        return {
            lesson: (quota - self._counts[lesson]) / quota
            for lesson, quota in PUZZLES_PER_LESSON.items()
            if self._counts[lesson] < quota
        }

    def is_too_short(self, candidate: Candidate) -> bool:
        has_enough = self._one_move_counts[candidate.lesson] == MAX_ONE_MOVE_PUZZLES
        return has_enough and len(candidate.entry.crux) == 1


def mine_batch(deals: range, lines: Sequence[str]) -> tuple[int, list[str]]:
    """Add to the lines of the puzzles so far. Return the next deal to try, and all the lines.

    The search of a deal depends on which lessons are wanted, so the batch ends when one is full.
    """
    found = FoundPuzzles(lines)
    lessons = set(found.wanted())
    searches = parallel_map(partial(_candidates_in_deal, lessons), deals)
    for number, (candidates, rng) in zip(deals, searches, strict=True):
        allowed = [each for each in candidates if not found.is_too_short(each)]
        if best := _best_candidate(allowed, rng, found.wanted()):
            found.add_unless_duplicate(best.entry)
        if set(found.wanted()) != lessons:
            return number + 1, found.lines
    return deals.stop, found.lines


def make_puzzles(work_folder: Path) -> bytes:
    first, lines, total = FIRST_DEAL, list[str](), sum(PUZZLES_PER_LESSON.values())
    while len(lines) < total:
        deals = range(first, first + DEALS_PER_BATCH)
        first, lines = checkpointed(mine_batch, work_folder)(deals, lines)
        report_progress(f"up to deal {first - 1}: {len(lines)} of {total} puzzles")
    ordered = sorted(lines, key=lambda line: difficulty(PuzzleEntry.parse(line)))
    return "".join(f"{line}\n" for line in ordered).encode()
