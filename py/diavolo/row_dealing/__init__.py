"""What the solver and the coach share for Spider and Rouge et Noir, where the stock deals rows.

In these games, what counts is the state of the table when the next row is dealt. So both search the
moves between two deals, and choose among the tables that they reach with a learnt evaluation.

- `encoding` writes cards and piles as bytes.
- `compact_tables` makes moves on tables of such piles.
- `features` and `evaluator` say how good a table is.
- `table_search` visits the tables that can be reached without dealing, best first.
"""

from __future__ import annotations

from functools import lru_cache

from diavolo.core.rules import GAMES, Rules
from diavolo.search_tools.comparing_rules import with_only_what_decides_moves

MAX_PILES = 13  # a table's key counts piles in four bits
_RULE_FIELDS_NOT_COMPARED = ("piles", "draw", "redeals")


@lru_cache(maxsize=16)
def shipped_rules_with_same_moves(rules: Rules) -> Rules | None:
    """The shipped game whose evaluator suits these rules, because it allows the same moves."""
    if rules.deals_rows and 0 < len(rules.piles) <= MAX_PILES:
        for game in GAMES.values():
            ignored = {field: getattr(game, field) for field in _RULE_FIELDS_NOT_COMPARED}
            compared = with_only_what_decides_moves(rules)._replace(**ignored)
            if compared == with_only_what_decides_moves(game):
                return game
    return None
