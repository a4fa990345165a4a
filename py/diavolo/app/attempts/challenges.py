"""The score to beat that a friend's link has set for a deal."""

from __future__ import annotations

from diavolo.app.attempts import results
from diavolo.app.protocol.json_text import Json
from diavolo.app.saves.entries import challenge_key
from diavolo.app.saves.store import Store
from diavolo.core import Rules


def set_score_to_beat(store: Store, deal: str, score: int, now: int) -> None:
    store.put(challenge_key(deal), {"score": score, "changed": store.next_order(now)})


def score_to_beat(store: Store, deal: str, win: Json | None = None) -> int | None:
    """It stays until it is beaten, and is None from then on, except for a `win` that beats it.

    Only a win can beat a score in points, but any game can beat a score in dollars.
    """
    challenge = store.entries.get(challenge_key(deal))
    if challenge is None:
        return None
    score: int = challenge["score"]
    if results.is_for_dollars(Rules.named(deal.partition("/")[0])):
        played = results.own_results_of_deal(store, deal)
    elif score:
        played = results.wins_of_deal(store, deal)
    else:
        return None
    is_beaten = any(each["score"] > score for each in played)
    return score if not is_beaten or (win and win["score"] > score) else None
