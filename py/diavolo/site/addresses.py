"""The addresses that an owner gives. Each reader raises ValueError, with the cause."""

from __future__ import annotations

import re
from urllib.parse import urlsplit

# A browser would look for "example.org/about" among this site's own files.
_HOST_WITH_NO_SCHEME = re.compile(r"[\w-]+(\.[\w-]+)*\.(?!html?\b|txt\b|pdf\b)\w+([/?#]|$)", re.I)


def site_url(text: str) -> str:
    return _web_address(text.strip(), "an http(s) address").rstrip("/") + "/"


def contact(text: str) -> str:
    text = text.strip()
    return _mailbox(text) or _web_address(text, "an http(s) or email address")


def link(text: str) -> str:
    """Also a path, which a browser takes from the site's own address."""
    text, wanted = text.strip(), "an http(s) address, an email address or a relative path"
    if mailbox := _mailbox(text):
        return mailbox
    if _HOST_WITH_NO_SCHEME.match(text):
        raise ValueError(f"{text!r} needs https:// for another site, or ./ for a file of this one")
    elsewhere = text.startswith("//") or "\\" in text  # a browser reads \ as /
    if text.isprintable() and not elsewhere and not urlsplit(text).scheme:
        return text
    return _web_address(text, wanted)


def _mailbox(text: str) -> str | None:
    mailbox = text[len("mailto:") :] if text.lower().startswith("mailto:") else text
    plain = "@" in mailbox.strip("@") and not any(sign in mailbox for sign in ':/<>" ')
    return f"mailto:{mailbox}" if plain and mailbox.isprintable() else None


def _web_address(text: str, wanted: str) -> str:
    try:
        parts = urlsplit(text)
        sound = parts.scheme in ("http", "https") and parts.netloc
    except ValueError:
        sound = False
    if not sound or " " in text or not text.isprintable():
        raise ValueError(f"{text!r} is not {wanted}")
    return text
