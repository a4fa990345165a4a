"""Makes a drill from a mistake in one of the player's own games."""

from __future__ import annotations

from diavolo.coach.knowledge import Knowledge
from diavolo.coach.review.compact_table import CompactLine, CompactTable, compact_move, real_move
from diavolo.coach.review.options import available_lines
from diavolo.coach.review.win_chance import WinChanceEstimator
from diavolo.core import Game
from diavolo.course.drills import Drill, Way

_NEARLY_AS_GOOD = 0.02  # as a share of the chance of winning


def drill_from_mistake(theme: str, game: Game, best: Way, tempting: Way) -> Drill:
    """A real game may have several good moves, so any that the review rates as highly is right.

    This raises `IllegalMove` if either way can't be played.
    """
    game.replay(best)
    game.replay(tempting)
    table, estimator = CompactTable.of(Knowledge.of(game)), WinChanceEstimator(game.rules)
    best_line, mistake = tuple(map(compact_move, best)), compact_move(tempting[0])
    least = estimator.win_chance(table, best_line) - _NEARLY_AS_GOOD
    others = [
        _real_way(game, line)
        for line in available_lines(table)
        if line[0] not in (mistake, best_line[0]) and estimator.win_chance(table, line) >= least
    ]
    # If the estimate can't tell the two ways apart, it is no judge of the others either.
    is_reliable = estimator.win_chance(table, (mistake,)) < least
    return Drill(theme, game, (best, *others) if is_reliable else (best,), tempting)


def _real_way(game: Game, line: CompactLine) -> Way:
    return tuple(real_move(move, Knowledge.of(game)) for move in line)
