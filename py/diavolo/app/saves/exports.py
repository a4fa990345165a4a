"""Writes everything that is stored as one file."""

from __future__ import annotations

from collections.abc import Iterator

from diavolo.app.protocol.json_text import Json, encode
from diavolo.app.saves.entries import SAVE_VERSION
from diavolo.app.saves.store import Store

FILE_FORMAT = "diavolo-solitaire"


def file_pieces(store: Store) -> Iterator[str]:
    """The file's text, an entry at a time, so that a long history can be written between events."""
    sections: dict[str, Json] = {"entries": dict(store.entries), "aside": dict(store.unreadable)}
    yield f'{{"format":"{FILE_FORMAT}","version":{SAVE_VERSION}'
    for name, section in sections.items():
        yield f',"{name}":{{'
        for index, (key, value) in enumerate(section.items()):
            yield f"{',' if index else ''}{encode(key)}:{encode(value)}"
        yield "}"
    yield "}"
