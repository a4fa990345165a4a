"""Reads an owner's image, and detects its format from its contents rather than its name."""

from __future__ import annotations

import struct
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

MIME_TYPES = {"png": "image/png", "jpg": "image/jpeg", "webp": "image/webp", "svg": "image/svg+xml"}
_SVG_NAMESPACE = "http://www.w3.org/2000/svg"


class Image(NamedTuple):
    data: bytes
    format: str  # a key of MIME_TYPES, which is also the file's extension

    @property
    def png_size(self) -> tuple[int, int]:
        return struct.unpack_from(">II", self.data, 16)


def read_image(file: Path, formats: tuple[str, ...], max_kb: int) -> Image:
    """Raises ValueError if the file is missing, too large, or not in one of the formats."""
    try:
        if not file.is_file():
            raise ValueError(f"there is no file {file}{_letter_case_hint(file)}")
        if (size := file.stat().st_size) > max_kb * 1000:
            raise ValueError(f"{file} is {-(-size // 1000)} KB, and the most is {max_kb} KB")
        data = file.read_bytes()
    except OSError as error:
        raise ValueError(f"could not read {file}: {error.strerror}") from None
    format = _detect_format(data)
    if format not in formats:
        found = f"is {format.upper()}" if format else "is damaged, or not a picture of a known kind"
        raise ValueError(f"{file} {found}; choose from {', '.join(formats).upper()}")
    return Image(data, format)


def _letter_case_hint(file: Path) -> str:
    """Windows and macOS ignore the case of a file's name, but the publishing machine may not."""
    alike = [each.name for each in file.parent.glob("*") if each.name.lower() == file.name.lower()]
    return f"; letter case matters, and there is {alike[0]}" if set(alike) - {file.name} else ""


def _detect_format(data: bytes) -> str | None:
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
    if root == "svg":  # inline SVG needs no namespace, but a browser won't draw a file without it
        raise ValueError(f'its <svg> needs xmlns="{_SVG_NAMESPACE}"')
    return "svg" if root == f"{{{_SVG_NAMESPACE}}}svg" else None
