"""An owner's picture, known by what the file holds and not by its name."""

from __future__ import annotations

import struct
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

TYPES = {"png": "image/png", "jpg": "image/jpeg", "webp": "image/webp", "svg": "image/svg+xml"}
_SVG = "http://www.w3.org/2000/svg"


class Picture(NamedTuple):
    data: bytes
    kind: str  # a key of TYPES, and the ending that makes a server send that type

    @property
    def png_size(self) -> tuple[int, int]:
        return struct.unpack_from(">II", self.data, 16)


def read_picture(file: Path, kinds: tuple[str, ...], most_kb: int) -> Picture:
    """Raises ValueError, with the cause."""
    try:
        if not file.is_file():
            raise ValueError(f"there is no file {file}{_in_another_case(file)}")
        if (size := file.stat().st_size) > most_kb * 1000:
            raise ValueError(f"{file} is {-(-size // 1000)} KB, and the most is {most_kb} KB")
        data = file.read_bytes()
    except OSError as error:
        raise ValueError(f"could not read {file}: {error.strerror}") from None
    kind = _kind(data)
    if kind not in kinds:
        found = f"is {kind.upper()}" if kind else "is damaged, or not a picture of a known kind"
        raise ValueError(f"{file} {found}; choose from {', '.join(kinds).upper()}")
    return Picture(data, kind)


def _in_another_case(file: Path) -> str:
    """A name that works on Windows or macOS may not on the machine that publishes the site."""
    alike = [each.name for each in file.parent.glob("*") if each.name.lower() == file.name.lower()]
    return f"; letter case matters, and there is {alike[0]}" if set(alike) - {file.name} else ""


def _kind(data: bytes) -> str | None:
    if data.startswith(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR") and b"IEND" in data[33:]:
        return "png"
    if data.startswith(b"\xff\xd8\xff"):
        return "jpg"
    if data[:4] + data[8:12] == b"RIFFWEBP":
        return "webp"
    try:
        root = ElementTree.fromstring(data).tag
    except (ElementTree.ParseError, LookupError, ValueError):
        return None
    if root == "svg":  # as copied out of a page: a browser draws nothing from it as a file
        raise ValueError(f'its <svg> needs xmlns="{_SVG}"')
    return "svg" if root == f"{{{_SVG}}}svg" else None
