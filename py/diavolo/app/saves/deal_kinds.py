"""The kind of deal that New game gives, which is remembered for each game.

A kind is a grade, `WINNABLE_KIND` or `RANDOM_KIND`.
"""

from __future__ import annotations

from collections.abc import Sequence

from diavolo.app.saves.entries import LATEST, SETTINGS
from diavolo.app.saves.store import Store
from diavolo.core import BadInput, Rules
from diavolo.core.deals import parse_deal_number
from diavolo.deal_lists.grades import GRADES, graded_deals
from diavolo.deal_lists.proven import proven_deals

WINNABLE_KIND, RANDOM_KIND = "winnable", "random"


def grades_of_game(rules: Rules) -> list[str]:
    return [grade for grade in GRADES if graded_deals(rules.id, grade)]


def listed_deals(rules: Rules, kind: str) -> Sequence[int]:
    """The deals of that kind that the site ships. Each is proven winnable."""
    if kind != WINNABLE_KIND:
        return graded_deals(rules.id, kind)
    return proven_deals(rules) or [
        number for grade in GRADES for number in graded_deals(rules.id, grade)
    ]


def kind_for_new_players(rules: Rules) -> str:
    listed = (kind for kind in (GRADES[0], WINNABLE_KIND) if listed_deals(rules, kind))
    return next(listed, RANDOM_KIND)


def current_kind(store: Store, rules: Rules) -> str:
    """Someone who played this game before kinds were stored is used to random deals."""
    kind: str | None = store.entries.get(_kind_key(rules), {}).get("value")
    if kind is None and LATEST + rules.id in store.entries:
        return RANDOM_KIND
    if kind and (kind in (WINNABLE_KIND, RANDOM_KIND) or listed_deals(rules, kind)):
        return kind
    return kind_for_new_players(rules)


def remember_kind(store: Store, rules: Rules, kind: str) -> None:
    store.put(_kind_key(rules), {"value": kind})


def note_game_opened(store: Store, rules: Rules) -> None:
    """Call this before an attempt is saved. A game that has never been opened gets its kind."""
    if store.entries.keys().isdisjoint((LATEST + rules.id, _kind_key(rules))):
        remember_kind(store, rules, kind_for_new_players(rules))


def spare_deal(store: Store, rules: Rules) -> int | None:
    """For a game with no list: a winnable deal that the solver has found for the next New game."""
    if not (stored := store.entries.get(_spare_key(rules))):
        return None
    try:
        return parse_deal_number(stored["value"])
    except BadInput:
        return None


def set_spare_deal(store: Store, rules: Rules, number: int | None) -> None:
    if number:
        store.put(_spare_key(rules), {"value": str(number)})
    else:
        store.remove(_spare_key(rules))


def needs_spare_deal(store: Store, rules: Rules) -> bool:
    is_wanted = current_kind(store, rules) == WINNABLE_KIND
    return is_wanted and not (spare_deal(store, rules) or listed_deals(rules, WINNABLE_KIND))


def _kind_key(rules: Rules) -> str:
    return f"{SETTINGS}deal-kind-{rules.id}"


def _spare_key(rules: Rules) -> str:
    return f"{SETTINGS}spare-deal-{rules.id}"
