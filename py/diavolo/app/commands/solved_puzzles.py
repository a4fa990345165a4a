"""Which puzzles the player has solved."""

from __future__ import annotations

from diavolo.app.attempts import days
from diavolo.app.saves.store import Store
from diavolo.app.session.session import Session
from diavolo.puzzles import count

_SOLVED_MARKS = "puzzles"


def solved_numbers(store: Store) -> set[int]:
    marks = set(store.marks(_SOLVED_MARKS))
    return {number for number in range(1, count() + 1) if str(number) in marks}


def mark_solved(session: Session, number: int, day: str) -> None:
    session.store.add_marks(_SOLVED_MARKS, str(number))
    if day:
        days.mark_puzzle_solved(session.store, day, session.clock.now, session.clock.today)


def next_unsolved(store: Store, after: int = 0) -> int:
    """The search wraps round after the last puzzle. If all are solved, it returns the next one."""
    done, last = solved_numbers(store), count()
    in_turn = [(after + step) % last + 1 for step in range(last)]
    return next((number for number in in_turn if number not in done), in_turn[0])
