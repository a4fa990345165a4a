"""The dollars that a player has won or lost in all. It is worked out from the stored results."""

from __future__ import annotations

from functools import lru_cache

from diavolo.app.attempts import results
from diavolo.app.attempts.attempt import Attempt
from diavolo.app.saves.entries import RESULTS
from diavolo.app.saves.store import Store
from diavolo.core.scoring import score


def running_total(store: Store, game_id: str) -> int:
    """The sum of one game's scores. It is complete once the page has read all the results.

    Each deal counts once, as in the win rate: by its first win, or else as it stands in the attempt
    that was last on a table. Replays and shared games add nothing.
    """
    return _running_total(store, game_id, store.results_revision)


def uncounted_stake(store: Store, attempt: Attempt) -> int:
    """What the first move of a deal that is new to the player will add to the total."""
    is_new = attempt.is_untouched and not results.own_results_of_deal(store, attempt.deal_id)
    return score(attempt.game) if is_new else 0


@lru_cache(maxsize=1)
def _running_total(store: Store, game_id: str, _revision: object) -> int:
    played = results.outcomes(list(store.under(f"{RESULTS}{game_id}/").values()))
    left_out = results.REPLAY, results.SHARED
    return sum(result["score"] for outcome, result in played if outcome not in left_out)
