"""The result of each attempt, and how it counts.

An attempt gets a result at its first move, and its first win stands. The win card, the shared text,
the host's message and the statistics all read that one result. In a game for dollars, the score of
an unfinished attempt counts too, so its result follows every change of the score.
"""

from __future__ import annotations

from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from diavolo.app.attempts import help
from diavolo.app.attempts.attempt import Attempt
from diavolo.app.protocol.json_text import Json
from diavolo.app.saves import entries
from diavolo.app.saves.entries import RESULTS
from diavolo.app.saves.store import Store
from diavolo.core import Rules
from diavolo.core.scoring import score

OUTCOMES = "won", "helped", "lost", "playing", "replay", "shared"
WON, HELPED, LOST, PLAYING, REPLAY, SHARED = OUTCOMES
_DAY_MS = 24 * 3_600_000


class Win(NamedTuple):
    outcome: str  # WON, HELPED, REPLAY or SHARED
    result: Json


def has_result(store: Store, attempt: Attempt) -> bool:
    return entries.result_key(attempt.id) in store.entries


def has_been_won(store: Store, attempt: Attempt) -> bool:
    """True also after the winning move has been undone."""
    result = store.entries.get(entries.result_key(attempt.id))
    return attempt.game.won or bool(result and result["won"])


def record_move(store: Store, attempt: Attempt, now: int, today: str) -> bool:
    """Write the result if this is the attempt's first move or first win. True for that win."""
    key, won = entries.result_key(attempt.id), attempt.game.won
    before = store.entries.get(key)
    if before and (before["won"] or not won):
        return False
    order = store.next_order(now)
    result = {**_result_as_it_stands(store, attempt), "started": now, "begun": order, "held": order}
    if before:
        result |= {name: before[name] for name in ("started", "begun")}
    if won:
        result |= {
            "ended": order,
            "on_time": is_on_time(attempt.day, attempt.day_begun, now, today),
        }
        help.note_win(store, attempt.id)
    store.put(key, result)
    return won


def is_for_dollars(rules: Rules) -> bool:
    """Whether the score is money, which the player keeps or loses even without a win."""
    return rules.score == "vegas"


def record_dollars(store: Store, attempt: Attempt, now: int) -> None:
    """Bring the score in the result of an unfinished game for dollars up to date."""
    key = entries.result_key(attempt.id)
    result = store.entries.get(key)
    if not result or result["won"] or not is_for_dollars(attempt.game.rules):
        return
    if result["score"] != (dollars := score(attempt.game)):
        store.put(key, {**result, "score": dollars, "held": store.next_order(now)})


def is_on_time(day: str, begun: int, now: int, today: str) -> bool:
    """Whether a win counts for its day. `begun` is 0 unless the player began on that day."""
    return day == today or (begun > 0 and 0 <= now - begun <= _DAY_MS)


def _result_as_it_stands(store: Store, attempt: Attempt) -> Json:
    return {
        **attempt.summary(),
        **help.help_given(store, attempt.deal_id)._asdict(),
        **dict.fromkeys(("started", "begun", "held", "ended"), 0),
        "score": score(attempt.game),
        "on_time": False,
        "for_bests": True,
        "always_counts": False,
    }


def mark_as_in_play(store: Store, attempt: Attempt, now: int) -> None:
    """The attempt is on a table, so it is no loss, whatever has been begun after it."""
    key = entries.result_key(attempt.id)
    result = store.entries.get(key)
    if result and not (result["won"] or result["shared"]):
        others = store.under(f"{RESULTS}{result['game']}/").values()
        if _last_begun(list(others)) > result["held"]:
            store.put(key, {**result, "held": store.next_order(now)})


def win_of(store: Store, attempt: Attempt) -> Win:
    """For an attempt that is won. One with no stored win, such as the game in a link or one from
    before the statistics were reset, is described as it stands."""
    result = store.entries.get(entries.result_key(attempt.id))
    if not (result and result["won"]):
        result = _result_as_it_stands(store, attempt)
    first = min(wins_of_deal(store, attempt.deal_id), key=_win_order, default=result)
    return Win(_outcome_of_win(result, first), result)


def own_results_of_deal(store: Store, deal: str) -> list[Json]:
    return [each for each in store.under(f"{RESULTS}{deal}/").values() if not each["shared"]]


def wins_of_deal(store: Store, deal: str) -> list[Json]:
    """The player's own wins, replays among them."""
    return [result for result in own_results_of_deal(store, deal) if result["won"]]


def outcomes_by_game(store: Store) -> dict[str, list[tuple[str, Json]]]:
    """For each game that has results, what `outcomes` makes of them."""
    return _outcomes_by_game(store, store.results_revision)


@lru_cache(maxsize=1)
def _outcomes_by_game(store: Store, _revision: object) -> dict[str, list[tuple[str, Json]]]:
    by_game: dict[str, list[Json]] = {}
    for result in store.under(RESULTS).values():
        by_game.setdefault(result["game"], []).append(result)
    return {game_id: outcomes(results) for game_id, results in by_game.items()}


def outcomes(results: list[Json]) -> list[tuple[str, Json]]:
    """One game's results in the order in which they were begun, each after its outcome.

    A deal counts once: by its first win or, if it has none, by the attempt last on a table.
    An unfinished attempt is lost once another is begun, unless it has been on a table since.
    """
    counted: dict[int, Json] = {}
    for result in results:
        if not result["shared"]:
            other = counted.setdefault(result["deal"], result)
            if other is not result and _order_of_counted_attempt(
                result
            ) < _order_of_counted_attempt(other):
                counted[result["deal"]] = result
    last_begun, listed = _last_begun(results), []
    for result in sorted(results, key=itemgetter("begun")):
        chosen = counted.get(result["deal"], result)
        if result["won"] or result["shared"]:
            listed.append((_outcome_of_win(result, chosen), result))
        elif result is chosen or result["always_counts"]:
            listed.append((LOST if last_begun > result["held"] else PLAYING, result))
        elif chosen["won"] and result["begun"] > chosen["ended"]:
            listed.append((REPLAY, result))
    return listed


def _outcome_of_win(result: Json, first_win: Json) -> str:
    if result["shared"]:
        return SHARED
    if result is not first_win and not result["always_counts"]:
        return REPLAY
    return HELPED if result["helped"] else WON


def _win_order(result: Json) -> tuple[int, int]:
    return result["ended"], result["begun"]


def _order_of_counted_attempt(result: Json) -> tuple[int, ...]:
    return (0, *_win_order(result)) if result["won"] else (1, -result["held"])


def _last_begun(results: list[Json]) -> int:
    return max((result["begun"] for result in results if not result["shared"]), default=0)
