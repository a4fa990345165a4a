"""A deal's grade, where the table can do without it."""

from __future__ import annotations

from diavolo.core import Game


def grade_of(game: Game) -> str | None:
    try:
        from diavolo.coach import grades
    except ConnectionError:
        return None
    return grades.grade_of(game.rules.id, game.number) if game.number else None
