"""The hints, undos and solver's help that a player has had on a deal.

What a player has been told can't be untold, so it counts for every later attempt at that deal.
"""

from __future__ import annotations

from typing import NamedTuple

from diavolo.app.protocol.json_text import Json
from diavolo.app.saves import entries
from diavolo.app.saves.store import Store


class Help(NamedTuple):
    hints: int = 0
    undone: bool = False  # a move was taken back, or the game restarted
    helped: bool = False  # by the solver, which sees the hidden cards
    shown: bool = False  # Show me has shown a winning line


def help_given(store: Store, deal: str) -> Help:
    """Results count too, because some from earlier versions are all that is left of an attempt."""
    records = [*store.under(f"{entries.RESULTS}{deal}/").values(), _record(store, deal)]
    return Help(*(max(record[name] for record in records) for name in Help._fields))


def add_hint(store: Store, deal: str) -> None:
    _update(store, deal, hints=help_given(store, deal).hints + 1)


def add_undo(store: Store, deal: str) -> None:
    _update(store, deal, undone=True)


def add_solver_help(store: Store, deal: str) -> None:
    _update(store, deal, helped=True)


def add_shown_line(store: Store, deal: str) -> None:
    _update(store, deal, helped=True, shown=True)


def note_win(store: Store, attempt_id: str) -> None:
    """Write to the deal's record with each win. If another tab has stored help that this tab has
    not heard of, the write becomes a conflict, and resolving that corrects the result."""
    _update(store, entries.deal_id_of(attempt_id), last_win=attempt_id)


def _record(store: Store, deal: str) -> Json:
    return store.entries.get(entries.help_key(deal)) or {**Help()._asdict(), "last_win": ""}


def _update(store: Store, deal: str, **changes: object) -> None:
    store.put(entries.help_key(deal), {**_record(store, deal), **changes})
