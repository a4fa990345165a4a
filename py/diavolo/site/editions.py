"""A site has an edition for each of its languages: the root's, and a folder for every other."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from diavolo.site.config import Config
from diavolo.words import Voice

if TYPE_CHECKING:
    from diavolo.app.protocol.events import Language


class Edition(NamedTuple):
    voice: Voice
    folder: str  # from the site's root

    @property
    def code(self) -> str:
        return self.voice.language

    @property
    def up(self) -> str:
        """The way from its pages to the site's root."""
        return "../" if self.folder else ""

    @property
    def name(self) -> str:
        return self.voice.say("page.language_name")

    @property
    def described(self) -> Language:
        offer = self.voice.say("page.language_offer")
        return {"code": self.code, "folder": self.folder, "name": self.name, "offer": offer}

    def path(self, page: str) -> str:
        """A page's address from the site's root, given that from its own folder."""
        return self.folder + page.removeprefix("./")


def editions(config: Config) -> list[Edition]:
    """By name, as a picker lists them."""
    found = [
        Edition(Voice(code), "" if code == config.root_language else f"{code}/")
        for code in config.shipped_languages
    ]
    return sorted(found, key=lambda edition: edition.name)
