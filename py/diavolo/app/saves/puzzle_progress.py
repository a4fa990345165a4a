"""Stores which puzzles the player has opened and solved, and works out their puzzle rating.

The rating is an Elo rating. Each puzzle is an opponent, and only the first try at it counts.
"""

from __future__ import annotations

from diavolo.app.saves.store import Store

# How a first try went, as a percentage of a win.
FAILED, SOLVED_WITH_IDEA, SOLVED_UNAIDED = 0, 50, 100
FIRST_RATING = 800

_RATING_PER_PUZZLE = 3
# The most that one try can change the rating. It is larger at first, to find the player's level.
_EARLY_TRIES, _EARLY_STEP, _USUAL_STEP = 10, 80, 40
_SOLVED_MARKS, _TRY_MARKS, _OPENED_MARKS = "puzzles", "puzzle-tries", "puzzles-opened"
_OPENED_KEPT = 40
_MAX_DIGITS = 6


def solved_numbers(store: Store) -> set[int]:
    return {number for (number,) in _read_marks(store, _SOLVED_MARKS, fields=1)}


def mark_solved(store: Store, number: int) -> None:
    store.add_marks(_SOLVED_MARKS, str(number))


def recently_opened(store: Store) -> list[int]:
    """The numbers of the latest puzzles, oldest first."""
    return [number for _, number in _read_marks(store, _OPENED_MARKS, fields=2)]


def mark_opened(store: Store, number: int) -> None:
    opened = _read_marks(store, _OPENED_MARKS, fields=2)
    last_turn, last_number = opened[-1] if opened else (0, 0)
    if number != last_number:
        latest = [*opened, (last_turn + 1, number)][-_OPENED_KEPT:]
        store.put_marks(_OPENED_MARKS, (f"{turn}:{each}" for turn, each in latest))


def record_try(store: Store, number: int, percent: int) -> None:
    """Nothing is recorded if the player has tried or solved this puzzle before."""
    tries = _first_tries(store)
    if number not in tries and number not in solved_numbers(store):
        store.add_marks(_TRY_MARKS, f"{len(tries) + 1}:{number}:{percent}")


def rating_of_puzzle(number: int) -> int:
    """The puzzles are numbered from the easiest to the hardest."""
    return FIRST_RATING + _RATING_PER_PUZZLE * (number - 1)


def rating(store: Store) -> int | None:
    """None until the player has tried a puzzle."""
    tries, rated = _first_tries(store), float(FIRST_RATING)
    for nth, (number, percent) in enumerate(tries.items()):
        expected = 1 / (1 + 10 ** min((rating_of_puzzle(number) - rated) / 400, 10))
        rated += (_EARLY_STEP if nth < _EARLY_TRIES else _USUAL_STEP) * (percent / 100 - expected)
    return round(rated) if tries else None


def _first_tries(store: Store) -> dict[int, int]:
    """By puzzle, in the order of trying. Two devices may each have made a first try."""
    tries: dict[int, int] = {}
    for _, number, percent in _read_marks(store, _TRY_MARKS, fields=3):
        tries.setdefault(number, min(percent, SOLVED_UNAIDED))
    return tries


def _read_marks(store: Store, name: str, fields: int) -> list[tuple[int, ...]]:
    """The marks that are that many numbers with colons between them, in order."""
    split = (mark.split(":") for mark in store.marks(name))
    return sorted(
        tuple(map(int, parts))
        for parts in split
        if len(parts) == fields and all(p.isdecimal() and len(p) <= _MAX_DIGITS for p in parts)
    )
