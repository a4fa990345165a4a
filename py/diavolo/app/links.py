"""Checks the settings, scores and addresses that a link or a host page gives."""

from __future__ import annotations

import re

from diavolo.app.saves.settings import APPEARANCE_SETTINGS
from diavolo.core import BadNotation, Rules
from diavolo.words import Message, quoted

# The settings that an address or a host page may override.
HOST_APPEARANCE_SETTINGS = ("theme", "felt")
_WEB_ADDRESS_PATTERN = r"(?i)https?://[^\s/?#@<>\"]+([/?#][^\s<>\"]*)?"
_MAX_SHARE_URL_LENGTH = 500


def read_appearance_setting(name: str, given: object) -> str:
    value = given.strip().lower() if isinstance(given, str) else None
    if value is None or value not in APPEARANCE_SETTINGS[name]:
        choices = list(APPEARANCE_SETTINGS[name])
        raise BadNotation(
            Message("notices.bad_look", name=name, text=quoted(given), choices=choices)
        )
    return value


def read_challenge_number(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,6}", text):
        raise BadNotation(Message("notices.bad_figure", text=quoted(text)))
    return int(text)


def read_score_to_beat(text: str, rules: Rules) -> int:
    """Only a score in dollars can be negative."""
    if rules.score == "vegas" and re.fullmatch(r"-[0-9]{1,6}", text):
        return int(text)
    return read_challenge_number(text)


def read_share_url(given: object) -> str:
    """Check the address that a host page wants shared links to point to."""
    url = given.strip() if isinstance(given, str) else ""
    if len(url) > _MAX_SHARE_URL_LENGTH or not (
        url.isprintable() and re.fullmatch(_WEB_ADDRESS_PATTERN, url)
    ):
        raise BadNotation(
            Message("notices.bad_share", text=quoted(given), limit=_MAX_SHARE_URL_LENGTH)
        )
    return url
