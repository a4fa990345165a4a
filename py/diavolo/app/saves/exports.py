"""Writes everything that is stored as one file."""

from __future__ import annotations

from collections.abc import Iterator

from diavolo.app.protocol.json_text import Json, encode
from diavolo.app.saves.entries import SAVE_VERSION
from diavolo.app.saves.store import Store

# A site without Diavolo writes the second name. Every site reads both.
BRANDED_FORMAT, UNBRANDED_FORMAT = FILE_FORMATS = "diavolo-solitaire", "solitaire"


def file_name(day: str, *, is_branded: bool) -> str:
    return f"diavolo-{day}.json" if is_branded else f"solitaire-{day}.json"


def file_pieces(store: Store, *, is_branded: bool) -> Iterator[str]:
    """The file's text, an entry at a time, so that a long history can be written between events."""
    sections: dict[str, Json] = {"entries": dict(store.entries), "aside": dict(store.unreadable)}
    file_format = BRANDED_FORMAT if is_branded else UNBRANDED_FORMAT
    yield f'{{"format":"{file_format}","version":{SAVE_VERSION}'
    for name, section in sections.items():
        yield f',"{name}":{{'
        for index, (key, value) in enumerate(section.items()):
            yield f"{',' if index else ''}{encode(key)}:{encode(value)}"
        yield "}"
    yield "}"
