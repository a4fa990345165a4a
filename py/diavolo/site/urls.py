"""Checks and normalises the URLs that a site's owner gives. A bad one raises ValueError."""

from __future__ import annotations

import re
from urllib.parse import urlsplit

# A browser would look for "example.org/about" among this site's own files.
_HOST_WITH_NO_SCHEME = re.compile(r"[\w-]+(\.[\w-]+)*\.(?!html?\b|txt\b|pdf\b)\w+([/?#]|$)", re.I)


def parse_site_url(text: str) -> str:
    return _http_url(text.strip(), "an http(s) address").rstrip("/") + "/"


def parse_contact(text: str) -> str:
    text = text.strip()
    return _mailto_url(text) or _http_url(text, "an http(s) or email address")


def parse_link(text: str) -> str:
    """The target of a footer link: a web address, an email address or a path on this site."""
    text, expected = text.strip(), "an http(s) address, an email address or a relative path"
    if mailbox := _mailto_url(text):
        return mailbox
    if _HOST_WITH_NO_SCHEME.match(text):
        raise ValueError(f"{text!r} needs https:// for another site, or ./ for a file of this one")
    is_other_host = text.startswith("//") or "\\" in text  # a browser reads \ as /
    if text.isprintable() and not is_other_host and not urlsplit(text).scheme:
        return text
    return _http_url(text, expected)


def _mailto_url(text: str) -> str | None:
    mailbox = text[len("mailto:") :] if text.lower().startswith("mailto:") else text
    valid = "@" in mailbox.strip("@") and not any(sign in mailbox for sign in ':/<>" ')
    return f"mailto:{mailbox}" if valid and mailbox.isprintable() else None


def _http_url(text: str, expected: str) -> str:
    try:
        parts = urlsplit(text)
        valid = parts.scheme in ("http", "https") and parts.netloc
    except ValueError:
        valid = False
    if not valid or " " in text or not text.isprintable():
        raise ValueError(f"{text!r} is not {expected}")
    return text
