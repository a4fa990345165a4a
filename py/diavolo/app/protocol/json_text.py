"""Writes JSON for the page, and reads JSON that comes from outside."""

from __future__ import annotations

import json
import re
from typing import Any

Json = dict[str, Any]

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_MAX_DEPTH = 20


def encode(data: object) -> str:
    return _encode(data)


def decode(text: str) -> object:
    """Returns None if the text isn't JSON."""
    if text.count("[") + text.count("{") > _MAX_DEPTH and _too_deep(text):
        return None
    try:
        return json.loads(text)
    except ValueError:
        return None


def _too_deep(text: str) -> bool:
    """Deep nesting would overflow the browser's stack, and Python can't recover from that there."""
    outside_strings = text.replace("\\\\", "").replace('\\"', "").split('"')[::2]
    depth = 0
    for letter in re.sub(r"[^][{}]+", "", "".join(outside_strings)):
        depth += (letter in "[{") - (letter in "]}")
        if depth > _MAX_DEPTH:
            return True
    return False
