"""Mine the puzzles: `python -m diavolo.lab.mining`.

Deals are taken in turn, each with its own seed, and give one puzzle at most.
"""

from __future__ import annotations

import argparse
import sys
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from itertools import count

from diavolo.core.deals import deal
from diavolo.core.games import DIAVOLO
from diavolo.core.moves import FOUNDATION
from diavolo.core.numbering import KINGS
from diavolo.lab.composing import Composer
from diavolo.lab.endings import Ending, any_ending, game_to, tight_endings
from diavolo.lab.lots import Lots
from diavolo.puzzles import themes
from diavolo.puzzles.collection import PUZZLES_FILE, Entry
from diavolo.solver.diavolo.states import RUNS, State, state_of

FIRST_DEAL = 200_001
Idea = type[themes.Lesson]
QUOTAS: dict[Idea, int] = {
    themes.KeepDown: 95,
    themes.TakeBack: 90,
    themes.StockOrder: 75,
    themes.ThirdKing: 45,
    themes.WhichKing: 30,
    themes.SavePlace: 25,
    themes.KeepRun: 40,
}
ONE_MOVE = 20  # puzzles of an idea, at most, have a crux of a single move
MOST_CARDS = 48  # on the tableau, finished runs and all
_LURES: dict[str | None, set[Idea]] = {
    "draw": {themes.TakeBack},
    "place": {themes.KeepDown, themes.SavePlace},
    "order": {themes.StockOrder},
}
_CHANGES, _LAYOUTS = 1000, 8  # tried for each deal; the second, for each kind of trap


def idea_of(entry: Entry) -> Idea:
    lesson = entry.lesson(entry.table.position())
    assert lesson
    return type(lesson)


def cards_on(entry: Entry) -> int:
    return sum(len(pile.up) for pile in entry.table.position().tableau)


def difficulty(entry: Entry) -> int:
    """How much there is to find and to read."""
    taken_back = sum(move.source.kind == FOUNDATION for move in entry.crux)
    talon = entry.table.waste + entry.table.stock
    return 10 * (len(entry.crux) + taken_back) + 5 * len(talon) + cards_on(entry)


def likeness(entry: Entry) -> object:
    """The same for endings that differ only in pile order, suits, colours or in their loose
    cards."""
    state = state_of(entry.table.position())
    bases = b"".join(state.piles)
    forms = (
        (bytes(sorted(kind ^ swap for kind in bases)), bytes(kind ^ swap for kind in state.talon))
        for swap in (0, 1)
    )
    return min(forms)


def _layouts(
    start: State, composer: Composer, lots: Lots, wanted: Collection[Idea]
) -> Iterator[tuple[Ending, list[int], str]]:
    """Endings that may hold a wanted trap, the finished runs to show, and the kind of trap."""
    for ending in tight_endings(start, lots, _CHANGES, composer.tightness):
        if not composer.wins(ending.state):
            continue
        lure = composer.lure(ending.state)
        if lure and not _LURES[lure].isdisjoint(wanted):
            yield ending, [], lure
        if min(ending.state.runs) < RUNS and (
            themes.KeepRun in wanted or themes.WhichKing in wanted
        ):
            for king in composer.losing_runs(ending.state):
                if themes.WhichKing in wanted and max(ending.state.runs) < RUNS:
                    yield ending, [king, king ^ 1], "runs"
                elif themes.KeepRun in wanted:
                    yield ending, [king], "run"
    if themes.ThirdKing in wanted:
        small = any_ending(start, lots, 1 + lots.below(6))
        if small and max(small.state.runs) == RUNS and composer.wins(small.state):
            third = KINGS + small.state.runs.index(RUNS)
            yield small, [third] if min(small.state.runs) == RUNS else [third, third ^ 1], "third"


def mine_deal(
    number: int, wanted: Mapping[Idea, float], longer: Collection[Idea] = ()
) -> tuple[Idea, Entry] | None:
    """A deal's puzzle of the idea that is wanted most, with a stock if it can, and few cards.
    The ideas in `longer` need a crux of more than one move."""
    start, composer, lots = state_of(deal(DIAVOLO, number)), Composer(number), Lots(number)
    by_trap: dict[str, dict[object, tuple[Ending, list[int]]]] = defaultdict(dict)
    for ending, finished, trap in _layouts(start, composer, lots, wanted):
        by_trap[trap][ending.state[:4]] = ending, finished
    found = []
    for layouts in by_trap.values():
        # Neighbours in the walk are much alike, so they are sampled evenly.
        for ending, finished in list(layouts.values())[:: len(layouts) // _LAYOUTS + 1]:
            if entry := composer.entry(ending.state, finished, MOST_CARDS):
                idea = idea_of(entry)
                if idea in wanted and len(entry.crux) > (idea in longer):
                    found.append((idea, entry, ending))
    found.sort(key=lambda each: (-wanted[each[0]], not each[1].table.stock, cards_on(each[1])))
    return next((each[:2] for each in found[:_LAYOUTS] if game_to(start, each[2], lots)), None)


def mine(quotas: Mapping[Idea, int]) -> Iterator[Entry]:
    short, numbers = dict(quotas), count(FIRST_DEAL)
    met, one_move = set(), Counter[Idea]()
    while wanted := {idea: left / quotas[idea] for idea, left in short.items() if left}:
        longer = [idea for idea in wanted if one_move[idea] == ONE_MOVE]
        if found := mine_deal(next(numbers), wanted, longer):
            idea, entry = found
            if likeness(entry) not in met:
                met.add(likeness(entry))
                short[idea] -= 1
                one_move[idea] += len(entry.crux) == 1
                yield entry


def main() -> None:
    argparse.ArgumentParser(description="Mine the puzzles, and write their file.").parse_args()
    entries = []
    for entry in mine(QUOTAS):
        entries.append(entry)
        print(len(entries), idea_of(entry).__name__, entry, file=sys.stderr)
    with open(PUZZLES_FILE, "w", encoding="utf-8") as file:
        file.writelines(f"{entry}\n" for entry in sorted(entries, key=difficulty))


if __name__ == "__main__":
    main()
