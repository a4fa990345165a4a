"""Chooses the next puzzle: one near the player's rating, and unlike those just before it."""

from __future__ import annotations

from diavolo import puzzles
from diavolo.app.saves import puzzle_progress
from diavolo.app.saves.store import Store

# In any ten puzzles in a row, at most five begin with the same kind of move.
_WINDOW, _MOST_OF_ONE_KIND = 10, 5
# Each of these counts against a puzzle as much as being that many points from the player's rating.
_COST_PER_SAME_KIND, _COST_PER_SAME_THEME, _COST_OF_LAST_THEME = 25, 40, 150


def next_puzzle(store: Store) -> int:
    """A puzzle that is solved, or was opened lately, comes only if the mix allows no other."""
    numbers, solved = range(1, puzzles.count() + 1), puzzle_progress.solved_numbers(store)
    opened = [number for number in puzzle_progress.recently_opened(store) if number in numbers]
    kinds = [puzzles.first_move_kind(number) for number in opened[1 - _WINDOW :]]
    themes = [puzzles.theme_of(number) for number in opened[1 - _WINDOW :]]
    rating = puzzle_progress.rating(store) or puzzle_progress.FIRST_RATING

    def cost_without_theme(number: int) -> tuple[bool, bool, bool, int]:
        same_kind = kinds.count(puzzles.first_move_kind(number))
        distance = abs(puzzle_progress.rating_of_puzzle(number) - rating)
        points = distance + _COST_PER_SAME_KIND * same_kind
        return same_kind >= _MOST_OF_ONE_KIND, number in solved, number in opened, points

    def cost(number: int) -> tuple[bool, bool, bool, int]:
        breaks_mix, is_solved, was_opened, points = cost_without_theme(number)
        theme = puzzles.theme_of(number)
        points += _COST_PER_SAME_THEME * themes.count(theme)
        points += _COST_OF_LAST_THEME * (theme in themes[-1:])
        return breaks_mix, is_solved, was_opened, points

    # A theme is slow to work out, so the search stops once no later puzzle can be better.
    best, *others = sorted(set(numbers) - set(opened[-1:]), key=cost_without_theme)
    lowest = cost(best)
    for number in others:
        if cost_without_theme(number) >= lowest:
            break
        if cost(number) < lowest:
            best, lowest = number, cost(number)
    return best


def solved_puzzles(store: Store) -> set[int]:
    """Without any number that this release has no puzzle for."""
    return puzzle_progress.solved_numbers(store) & set(range(1, puzzles.count() + 1))
