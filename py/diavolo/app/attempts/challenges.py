"""The score to beat that a friend's link has set for a deal."""

from __future__ import annotations

from diavolo.app.attempts.results import wins_of_deal
from diavolo.app.protocol.json_text import Json
from diavolo.app.saves.entries import challenge_key
from diavolo.app.saves.store import Store


def set_score_to_beat(store: Store, deal: str, score: int, now: int) -> None:
    store.put(challenge_key(deal), {"score": score, "changed": store.next_order(now)})


def score_to_beat(store: Store, deal: str, win: Json | None = None) -> int:
    """It stays until it is beaten, and is 0 from then on, except for a `win` that beats it."""
    challenge = store.entries.get(challenge_key(deal))
    if challenge is None:
        return 0
    score: int = challenge["score"]
    is_beaten = any(each["score"] > score for each in wins_of_deal(store, deal))
    return score if not is_beaten or (win and win["score"] > score) else 0
