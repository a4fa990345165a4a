"""Reads the games in a file that the page has exported."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TypeGuard

from diavolo.app.protocol.json_text import Json, encode
from diavolo.app.saves import entered_tables, entries
from diavolo.app.saves.exports import FILE_FORMATS
from diavolo.app.saves.migration import migrate
from diavolo.app.saves.store import Store
from diavolo.core import BadInput, BadNotation, Game, History
from diavolo.formats.entered_table import EnteredTable
from diavolo.words import Message, quoted

_HEADER_PATTERN = rf'"format"\s*:\s*"({"|".join(FILE_FORMATS)})"'


def starts_like_export(text: str) -> bool:
    return bool(re.search(_HEADER_PATTERN, text))


def is_export(value: object) -> TypeGuard[Json]:
    return isinstance(value, dict) and value.get("format") in FILE_FORMATS


def exported_games(export: Json) -> Iterator[Game | BadInput]:
    """Each game as it stood when the file was written, in the order of the file."""
    stored, version = export.get("entries"), export.get("version")
    if type(version) is not int or not isinstance(stored, dict):
        raise BadNotation(Message("dialogs.file_not_ours"))
    if version > entries.SAVE_VERSION:
        raise BadNotation(Message("dialogs.file_newer"))
    store = Store()
    store.load({key: encode(entry) for key, entry in stored.items()})
    migrate(store)
    for save in store.under(entries.ATTEMPTS).values():
        try:
            start = Game.deal(save["game"], save["deal"])
            yield History.restore(start, save["steps"], save["done"]).game
        except BadInput as error:
            yield error
    for saved in entered_tables.saved_tables(store).values():
        try:
            table = EnteredTable.decode(saved.text)
            yield table.starting_game().replay(table.moves)
        except BadInput as error:
            yield error
    for key, fault in store.take_faults().items():
        if entries.kind_of(key) in ("attempt", "game"):
            yield BadNotation(Message("dialogs.entry_unread", key=quoted(key), fault=fault))
