"""Find the puzzles and write their file: `python -m diavolo.lab.puzzle_mining.mine`.

The deals are tried in order. Each has its own random seed, and gives at most one puzzle.
"""

from __future__ import annotations

import argparse
import sys
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from itertools import count

from diavolo.core.deals import deal
from diavolo.core.moves import FOUNDATION
from diavolo.core.rules import DIAVOLO
from diavolo.lab.puzzle_mining.composer import PuzzleComposer
from diavolo.lab.puzzle_mining.endings import (
    Ending,
    explore_endings,
    random_ending,
    steps_to_ending,
)
from diavolo.lab.seeded_random import SeededRandom
from diavolo.puzzles import themes
from diavolo.puzzles.collection import PUZZLES_FILE, PuzzleEntry
from diavolo.search_tools.card_numbers import FIRST_KING_KIND
from diavolo.solver.diavolo.states import RUNS_PER_COLOUR, State, state_of

FIRST_DEAL = 200_001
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


def mine_deal(
    number: int, wanted: Mapping[LessonType, float], longer: Collection[LessonType] = ()
) -> tuple[LessonType, PuzzleEntry] | None:
    """The deal's puzzle for the most wanted lesson, preferring one with a stock and few cards.

    The lessons in `longer` need a crux of more than one move.
    """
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
                if lesson in wanted and len(entry.crux) > (lesson in longer):
                    found.append((lesson, entry, ending))
    found.sort(
        key=lambda each: (
            -wanted[each[0]],
            not each[1].encoded_position.stock,
            cards_on_tableau(each[1]),
        )
    )
    best = found[:_CANDIDATES_PER_TRAP_TYPE]
    return next((each[:2] for each in best if steps_to_ending(start, each[2], rng)), None)


def mine_puzzles(quotas: Mapping[LessonType, int]) -> Iterator[PuzzleEntry]:
    still_needed, numbers = dict(quotas), count(FIRST_DEAL)
    seen_keys, one_move = set(), Counter[LessonType]()
    while wanted := {each: left / quotas[each] for each, left in still_needed.items() if left}:
        longer = [lesson for lesson in wanted if one_move[lesson] == MAX_ONE_MOVE_PUZZLES]
        if found := mine_deal(next(numbers), wanted, longer):
            lesson, entry = found
            if duplicate_key(entry) not in seen_keys:
                seen_keys.add(duplicate_key(entry))
                still_needed[lesson] -= 1
                one_move[lesson] += len(entry.crux) == 1
                yield entry


def main() -> None:
    argparse.ArgumentParser(description="Mine the puzzles, and write their file.").parse_args()
    entries = []
    for entry in mine_puzzles(PUZZLES_PER_LESSON):
        entries.append(entry)
        print(len(entries), lesson_type_of(entry).__name__, entry, file=sys.stderr)
    with open(PUZZLES_FILE, "w", encoding="utf-8") as file:
        file.writelines(f"{entry}\n" for entry in sorted(entries, key=difficulty))


if __name__ == "__main__":
    main()
