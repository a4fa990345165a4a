"""Mine the puzzles: `python -m diavolo.lab.mining`.

Deals are taken in turn, each with its own seed, and give one puzzle at most.
"""

from __future__ import annotations

import argparse
import sys
from collections import Counter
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
    themes.SavePlace: 30,
    themes.KeepRun: 35,
}
ONE_MOVE = 30  # puzzles, at most, have a crux of a single move
MOST_CARDS = 48  # on the tableau, finished runs and all
_LURES: dict[str | None, set[Idea]] = {
    "draw": {themes.TakeBack},
    "up": {themes.KeepDown, themes.StockOrder, themes.SavePlace},
    "lay": {themes.StockOrder, themes.SavePlace},
}
_CHANGES, _LAYOUTS = 1000, 10  # tried for each deal; the second, for each kind of trap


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
    for ending in tight_endings(start, lots, _CHANGES, composer.wins):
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
    number: int, wanted: Mapping[Idea, float], shortest: int = 1
) -> tuple[Idea, Entry] | None:
    """A deal's puzzle of the idea that is wanted most, with a stock if it can, and few cards."""
    start, composer, lots = state_of(deal(DIAVOLO, number)), Composer(number), Lots(number)
    found, met, tried = [], set(), Counter[str]()
    for ending, finished, trap in _layouts(start, composer, lots, wanted):
        if tried[trap] < _LAYOUTS and (key := (ending.state[:4], trap)) not in met:
            met.add(key)
            entry = composer.entry(ending.state, finished, MOST_CARDS)
            tried[trap] += 1
            lesson = entry and entry.lesson(entry.table.position())
            if entry and lesson and type(lesson) in wanted and len(entry.crux) >= shortest:
                found.append((type(lesson), entry, ending))
    found.sort(key=lambda each: (-wanted[each[0]], not each[1].table.stock, cards_on(each[1])))
    return next((each[:2] for each in found[:3] if game_to(start, each[2], lots)), None)


def mine(quotas: Mapping[Idea, int], first: int = FIRST_DEAL) -> list[Entry]:
    mined: dict[object, Entry] = {}
    short, numbers = dict(quotas), count(first)
    while wanted := {idea: left / quotas[idea] for idea, left in short.items() if left}:
        enough = sum(len(entry.crux) == 1 for entry in mined.values()) == ONE_MOVE
        found = mine_deal(number := next(numbers), wanted, 1 + enough)
        if found and mined.setdefault(likeness(found[1]), found[1]) is found[1]:
            short[found[0]] -= 1
            print(
                f"deal {number}: {found[0].__name__}, {len(mined)} in all",
                found[1],
                file=sys.stderr,
            )
    return sorted(mined.values(), key=difficulty)


def main() -> None:
    argparse.ArgumentParser(description="Mine the puzzles, and write their file.").parse_args()
    entries = mine(QUOTAS)
    with open(PUZZLES_FILE, "w", encoding="utf-8") as file:
        file.writelines(f"{entry}\n" for entry in entries)


if __name__ == "__main__":
    main()
