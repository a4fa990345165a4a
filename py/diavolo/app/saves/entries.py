"""The save format: the key of each kind of entry, and the values that its fields may have.

A deal's id is `<game>/<deal number>`, and an attempt's id adds `/<name>` to that. Keys contain
these ids, so the page can read all that is stored about one deal without reading anything else.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from datetime import date

from diavolo.app.protocol.json_text import Json
from diavolo.core.deals import LAST_DEAL
from diavolo.core.rules import KNOWN_GAMES, RULES_HASH_MARK

SAVE_VERSION = 4
# The reasons why an entry can't be read. The last is for an owner's game that has since changed.
DAMAGED, NEWER, OTHER_RULES = "damaged", "newer", "other-rules"

# The page reads these three kinds only when Python asks for them.
ATTEMPTS, DEALS, RESULTS = "attempt/", "deal/", "result/"
LATEST, MARKS, SEEN, SETTINGS, ASIDE = "latest/", "marks/", "seen/", "setting/", "aside/"
# The page writes these two kinds itself, and `conflicts.py` works them into the other entries.
CONFLICTS, CLOCKS = "rival/", "clock/"
# An attempt that went two ways is stored twice. The second has this added to its id.
FORK = "+"

LARGEST_NUMBER = 10**14  # no time or count is near this, and every date below it can be shown
HELP_FIELDS = "hints", "undone", "helped", "shown"

FieldCheck = Callable[[object], bool]


def deal_id(game_id: str, number: int | None) -> str:
    return f"{game_id}/{number}"


def deal_id_of(attempt_id: str) -> str:
    return "/".join(attempt_id.split("/")[:2])


def keys_of_deal(deal: str) -> list[str]:
    """The prefixes of every key that belongs to a deal."""
    return [f"{kind}{deal}/" for kind in (ATTEMPTS, DEALS, RESULTS)]


def game_id_of_key(key: str) -> str:
    """The game that the key of an attempt, a deal or a result belongs to."""
    return key.partition("/")[2].partition("/")[0]


def is_of_own_game(key: str) -> bool:
    """Whether a key is that of an attempt or a result in a game that a site's owner defined."""
    return key.startswith((ATTEMPTS, RESULTS)) and RULES_HASH_MARK in game_id_of_key(key)


def result_key(attempt_id: str) -> str:
    """The forks of an attempt share one result."""
    return RESULTS + attempt_id.rstrip(FORK)


def help_key(deal: str) -> str:
    return f"{DEALS}{deal}/help"


def challenge_key(deal: str) -> str:
    return f"{DEALS}{deal}/challenge"


def is_text(value: object) -> bool:
    return type(value) is str


def is_flag(value: object) -> bool:
    return type(value) is bool


def is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < LARGEST_NUMBER


def is_score(value: object) -> bool:
    """A score in dollars can be negative."""
    return type(value) is int and abs(value) < LARGEST_NUMBER


def is_order(value: object) -> bool:
    return type(value) is int and value >= 0


def is_deal_number(value: object) -> bool:
    return type(value) is int and 1 <= value <= LAST_DEAL


def is_day(value: object) -> bool:
    """A date as the page writes it, such as `2027-03-10`."""
    if type(value) is not str or not "1970" <= value < "9000":
        return False
    try:
        return str(date.fromisoformat(value)) == value
    except ValueError:
        return False


def is_optional_day(value: object) -> bool:
    return value == "" or is_day(value)


def parse_attempt_id(text: object) -> tuple[str, int] | None:
    """The game and the deal number in an attempt's id, or None if the text is no such id."""
    found = re.fullmatch(r"([^/]+)/([1-9][0-9]{0,9})/\S+", text) if type(text) is str else None
    return (found[1], int(found[2])) if found and int(found[2]) <= LAST_DEAL else None


def _is_attempt_id(value: object) -> bool:
    return parse_attempt_id(value) is not None


def _is_attempt_ids(value: object) -> bool:
    return type(value) is str and all(map(_is_attempt_id, value.split()))


_SUMMARY_FIELD_CHECKS: dict[str, FieldCheck] = {
    "game": is_text,
    "deal": is_deal_number,
    "day": is_optional_day,
    **dict.fromkeys(("ms", "moves"), is_count),
    **dict.fromkeys(("won", "shared"), is_flag),
}
_HELP_FIELD_CHECKS: dict[str, FieldCheck] = {
    **dict.fromkeys(HELP_FIELDS, is_flag),
    "hints": is_count,
}
# docs/reference.md says what each field means.
_FIELD_CHECKS_BY_KIND: dict[str, dict[str, FieldCheck]] = {
    "attempt": {
        **_SUMMARY_FIELD_CHECKS,
        **dict.fromkeys(("steps", "better"), is_text),
        **dict.fromkeys(("done", "day_begun", "touched"), is_count),
        "earlier": _is_attempt_ids,
        "changed": is_order,
    },
    "result": {
        **_SUMMARY_FIELD_CHECKS,
        **_HELP_FIELD_CHECKS,
        "started": is_count,
        "score": is_score,
        **dict.fromkeys(("begun", "held", "ended"), is_order),
        **dict.fromkeys(("on_time", "for_bests", "always_counts"), is_flag),
    },
    "help": {**_HELP_FIELD_CHECKS, "last_win": _is_attempt_ids},
    "challenge": {"score": is_score, "changed": is_order},
    "latest": {"attempt": _is_attempt_id, "changed": is_order},
    "marks": {"marks": is_text},
    "setting": {"value": is_text},
    "seen": {},
}


def kind_of(key: str) -> str:
    return key.rpartition("/")[2] if key.startswith(DEALS) else key.partition("/")[0]


def has_fields(entry: Json, fields: Mapping[str, FieldCheck]) -> bool:
    return all(check(entry.get(name)) for name, check in fields.items())


def fault(key: str, entry: object) -> str | None:
    """Why an entry of this version can't be read, if it can't. Its moves are not replayed here."""
    if not isinstance(entry, dict) or type(entry.get("version")) is not int:
        return DAMAGED
    fields = _FIELD_CHECKS_BY_KIND.get(kind_of(key))
    if entry["version"] > SAVE_VERSION or fields is None:
        return NEWER
    if entry["version"] < SAVE_VERSION or not has_fields(entry, fields):
        return DAMAGED
    if "game" in fields:
        if entry["game"] not in KNOWN_GAMES:
            return OTHER_RULES if RULES_HASH_MARK in entry["game"] else NEWER
        if parse_attempt_id(key.partition("/")[2]) != (entry["game"], entry["deal"]):
            return DAMAGED
    if "attempt" in fields and not (LATEST + entry["attempt"]).startswith(f"{key}/"):
        return DAMAGED
    return None
