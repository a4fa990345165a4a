"""A site's languages, and the links between their pages.

One language has its pages at the site's root. Each of the others has a folder.
"""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from typing import TYPE_CHECKING, NamedTuple

from diavolo.site.config import Config
from diavolo.words import Voice

if TYPE_CHECKING:
    from diavolo.app.protocol.events import Language


class SiteLanguage(NamedTuple):
    voice: Voice
    folder: str  # empty for the language at the site's root

    @property
    def code(self) -> str:
        return self.voice.language

    @property
    def to_root(self) -> str:
        """The relative path from this language's pages to the site's root."""
        return "../" if self.folder else ""

    @property
    def name(self) -> str:
        return self.voice.say("page.language_name")

    def to_json(self) -> Language:
        offer = self.voice.say("page.language_offer")
        return {"code": self.code, "folder": self.folder, "name": self.name, "offer": offer}

    def path(self, page: str) -> str:
        """A page's path from the site's root, given its path from this language's folder."""
        return self.folder + page.removeprefix("./")


def site_languages(config: Config) -> list[SiteLanguage]:
    """The languages in the order of their names, which is how the language picker lists them."""
    found = [
        SiteLanguage(Voice(code), "" if code == config.root_language else f"{code}/")
        for code in config.shipped_languages
    ]
    return sorted(found, key=lambda language: language.name)


def head_links(
    page: str, current: SiteLanguage, languages: Sequence[SiteLanguage], url: str | None
) -> str:
    """Canonical and alternate links. Crawlers want them absolute, which needs the site's URL."""

    def link(relation: str, language: SiteLanguage) -> str:
        address = (url or current.to_root) + language.path(page) or "./"
        return f'<link rel={relation} href="{escape(address)}">'

    by_code = {language.code: language for language in languages}
    by_code["x-default"] = next(language for language in languages if not language.folder)
    alternates = [link(f'"alternate" hreflang="{code}"', each) for code, each in by_code.items()]
    return "\n".join([link('"canonical"', current), *(alternates if len(languages) > 1 else ())])


def footer_links(page: str, current: SiteLanguage, languages: Sequence[SiteLanguage]) -> str:
    """Plain links to this page in each language. Each is labelled in its own language."""
    links = "".join(
        f'<li><a href="{current.to_root + each.path(page) or "./"}" lang="{each.code}"'
        f' hreflang="{each.code}"{" aria-current=page" * (each == current)}>'
        f"{escape(each.name)}</a></li>"
        for each in languages
    )
    label = escape(current.voice.say("page.language"))
    nav = f'<nav id="languages" aria-label="{label}"><ul>{links}</ul></nav>\n'
    return nav if len(languages) > 1 else ""
