"""Stores the tables that the player has entered. They have no result, so no statistic counts them.

Each is one mark, `<time>|<table>`, under a key of its own. If two tabs or devices change the same
table, their marks are united, and the later one is used.
"""

from __future__ import annotations

from typing import NamedTuple

from diavolo.app.saves.entries import MARKS
from diavolo.app.saves.store import Store

_PREFIX = "entered-"


class SavedTable(NamedTuple):
    changed: int  # in milliseconds since 1970
    text: str  # as `EnteredTable.encode` writes it


def saved_tables(store: Store) -> dict[str, SavedTable]:
    """By name, with the one that was changed last at the end."""
    names = (key.removeprefix(MARKS + _PREFIX) for key in store.under(MARKS + _PREFIX))
    found = {name: saved for name in names if (saved := _saved_table(store, name))}
    return dict(sorted(found.items(), key=lambda item: item[1]))


def _saved_table(store: Store, name: str) -> SavedTable | None:
    marks = (mark.partition("|") for mark in store.marks(_PREFIX + name))
    tables = (SavedTable(int(at), text) for at, _, text in marks if at.isdecimal() and len(at) < 15)
    return max(tables, default=None)


def save(store: Store, name: str, text: str, now: int) -> None:
    before = _saved_table(store, name) or SavedTable(0, "")
    if before.text != text:
        store.put_marks(_PREFIX + name, [f"{max(now, before.changed + 1)}|{text}"])


def remove(store: Store, name: str) -> None:
    store.remove(MARKS + _PREFIX + name)
