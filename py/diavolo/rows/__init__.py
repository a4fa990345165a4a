"""What the solver and the coach share for the games that deal in rows: a table that is quick to
change, a learnt judge of it, and a walk through the moves between two deals."""

from __future__ import annotations

from functools import lru_cache

from diavolo.core.games import GAMES, Rules

MOST_PILES = 13  # a table counts its piles in four bits
_IDLE = ("id", "piles", "draw", "redeals", "runs_leave")


@lru_cache(maxsize=16)
def judged_game(rules: Rules) -> Rules | None:
    """The game whose judge suits these rules, if they differ only in what no move depends on."""
    if rules.deals_rows and 0 < len(rules.piles) <= MOST_PILES:
        for game in GAMES.values():
            idle = {field: getattr(game, field) for field in _IDLE}
            if rules._replace(**idle) == game:
                return game
    return None
