"""Which attempt opens. Only a link with moves, or the attempt's own id, leads to a shared one.

A function here that needs a deal's saves raises `NotLoaded` until the page has read them. So call
it before changing anything.
"""

from __future__ import annotations

from binascii import crc32
from collections.abc import Callable, Collection

from diavolo.app.attempts.attempt import Attempt
from diavolo.app.protocol.json_text import Json
from diavolo.app.saves import entries
from diavolo.app.saves.entries import ATTEMPTS, LATEST
from diavolo.app.saves.store import Store
from diavolo.core import Game, History
from diavolo.core.rules import KNOWN_GAMES


def new_attempt(
    store: Store, game_id: str, number: int, now: int, random_below: Callable[[int], int]
) -> Attempt:
    name = f"{store.next_order(now):x}-{random_below(16**6):06x}"
    return Attempt(
        f"{entries.deal_id(game_id, number)}/{name}", History(Game.deal(game_id, number))
    )


def by_id(store: Store, attempt_id: str | None) -> Attempt | None:
    """An attempt that was left before its first move has no save, so it is dealt again."""
    parsed = entries.parse_attempt_id(attempt_id)
    if attempt_id is None or parsed is None or parsed[0] not in KNOWN_GAMES:
        return None
    store.require(*entries.keys_of_deal(entries.deal_id_of(attempt_id)))
    key = ATTEMPTS + attempt_id
    if key in store.entries or key in store.unreadable:
        return Attempt.load(store, attempt_id)
    return own_attempt_at_deal(store, *parsed) or Attempt(attempt_id, History(Game.deal(*parsed)))


def latest_attempt_of_game(store: Store, game_id: str) -> Attempt | None:
    """The player's own attempt that was last on a table."""
    latest = store.entries.get(LATEST + game_id)
    attempt = by_id(store, latest["attempt"]) if latest else None
    return None if attempt is None or attempt.shared else attempt


def last_played_game_id(store: Store, game_ids: Collection[str]) -> str | None:
    """The one of these games that was played last."""
    played = [game_id for game_id in game_ids if LATEST + game_id in store.entries]
    return max(played, key=lambda each: store.entries[LATEST + each]["changed"], default=None)


def own_attempt_at_deal(store: Store, game_id: str, number: int) -> Attempt | None:
    """The player's latest attempt at a deal, won or not. One that has moves is preferred."""
    return next(
        filter(
            None, (Attempt.load(store, each) for each in _own_attempt_keys(store, game_id, number))
        ),
        None,
    )


def for_link(store: Store, linked: Game) -> Attempt:
    """The player's own attempt if it began with the link's moves, and otherwise a shared one.

    The shared one is named after the link, so it is the same however often the link is opened.
    """
    game_id, number, moves = linked.rules.id, linked.number or 0, linked.moves
    for attempt_id in _own_attempt_keys(store, game_id, number):
        own = Attempt.load(store, attempt_id)
        if own and _has_reached_position_of(own.history, linked):
            return own
    checksum = crc32(",".join(moves).encode())
    attempt_id = f"{entries.deal_id(game_id, number)}/link-{game_id}-{number}-{checksum:x}"
    if saved := Attempt.load(store, attempt_id):
        return saved
    history = History(linked.at(0))
    for move in moves:
        history.play(move)
    return Attempt(attempt_id, history, shared=True)


def saves_under(store: Store, prefix: str) -> dict[str, Json]:
    """The loaded saves whose ids start with a prefix, by id. The latest comes first."""
    saves = sorted(store.under(ATTEMPTS + prefix).items(), key=lambda pair: -pair[1]["changed"])
    return {key.removeprefix(ATTEMPTS): save for key, save in saves}


def _own_attempt_keys(store: Store, game_id: str, number: int) -> list[str]:
    deal = entries.deal_id(game_id, number)
    store.require(*entries.keys_of_deal(deal))
    saves = saves_under(store, f"{deal}/")
    own = (attempt_id for attempt_id, save in saves.items() if not save["shared"])
    return sorted(own, key=lambda attempt_id: not saves[attempt_id]["steps"])


def _has_reached_position_of(history: History, linked: Game) -> bool:
    """Moves that were since undone, or left behind by a restart, count too."""
    count = linked.move_count
    reached = {game.at(count) for game in history.games if game.move_count >= count}
    return any(game.moves == linked.moves for game in reached)
