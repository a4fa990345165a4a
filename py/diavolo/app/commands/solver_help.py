"""When the solver's answers count as help, and which deals are known to be winnable without it."""

from __future__ import annotations

from collections.abc import Generator
from datetime import date
from typing import TYPE_CHECKING

from diavolo.app.attempts import help
from diavolo.app.session.session import Session
from diavolo.core import Game, Move, Position
from diavolo.core.auto_finish import can_finish
from diavolo.core.daily import daily_deal
from diavolo.deal_lists.grades import grade_of
from diavolo.deal_lists.proven import proven_deals

if TYPE_CHECKING:
    from diavolo.solver import Solution

# The search is repeatable, so it does find a promised win. Only a slow device takes this long.
_SECONDS_FOR_A_PROVEN_DEAL = 600.0
_MAX_SHORT_LINES = 16

_Line = tuple[Move, ...]
_short_lines: dict[tuple[Position, _Line], _Line] = {}


def is_helped(session: Session) -> bool:
    return help.help_given(session.store, session.attempt.deal_id).helped


def help_would_count(session: Session) -> bool:
    """Whether the player should be warned before getting the solver's help."""
    return not (session.game.won or can_finish(session.game) or is_helped(session))


def record_help(session: Session) -> None:
    """Help after a win still counts for later attempts. While Finish is on offer the table has
    already said that the game is won, so the solver has nothing to add."""
    if session.game.won or not can_finish(session.game):
        help.add_solver_help(session.store, session.attempt.deal_id)


def is_start_of_proven_deal(session: Session, game: Game) -> bool:
    """Whether the game is at the start of a deal that is offered as winnable."""
    if game.move_count or not game.number:
        return False
    day = date.fromisoformat(session.attempt.day or session.clock.today)
    is_daily = daily_deal(game.rules.id, day) == (game.number, True)
    is_listed = game.number in proven_deals(game.rules) or grade_of(game.rules.id, game.number)
    return is_daily or bool(is_listed)


def search_for_win(session: Session, game: Game, seconds: float) -> Generator[None, None, Solution]:
    limit = _SECONDS_FOR_A_PROVEN_DEAL if is_start_of_proven_deal(session, game) else seconds
    return session.verdicts.solve(game, limit)


def shorten_line(position: Position, line: _Line) -> Generator[None, None, _Line]:
    """The line to show in place of the solver's. The last few are kept, so that a player who asks
    again doesn't wait again."""
    from diavolo.solver.shorter_lines import search_for_shorter_line

    if (position, line) not in _short_lines:
        _short_lines[position, line] = yield from search_for_shorter_line(position, line)
        if len(_short_lines) > _MAX_SHORT_LINES:
            del _short_lines[next(iter(_short_lines))]
    return _short_lines[position, line]
