"""What the page has said about itself, the site and the browser."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from diavolo.core.rules import DEFAULT_GAME, GAMES, TAUGHT_GAME

if TYPE_CHECKING:
    from diavolo.app.protocol.events import Language, PreviewedDeal


class Page(NamedTuple):
    game: str = DEFAULT_GAME
    games: Sequence[str] = tuple(GAMES)  # the games that the site buttons, its main one first
    shown_deal: PreviewedDeal | None = None
    language: str = "en"
    languages: Sequence[Language] = ()
    site_url: str = ""
    share_url: str = ""  # a host page's address, which links use in place of the site's
    release: str = ""
    contact: str | None = None
    browser: str = ""
    can_store: bool = True
    storage_failing: bool = False  # storage is there, but takes no writes
    persisted: bool | None = None  # whether the browser has promised to keep the saves, once asked
    installed: bool = False
    in_foreign_frame: bool = False  # the page is in a frame on a page of another origin
    framed: bool = False
    embedded: bool = False
    visible: bool = True
    reduced_motion: bool = False  # the player wants no animation
    is_cached: bool = False  # the whole site is cached

    @property
    def has_lessons(self) -> bool:
        return TAUGHT_GAME.id in self.games

    @property
    def is_branded(self) -> bool:
        """Only a site that has Diavolo uses its name, its devil and its imp."""
        return DEFAULT_GAME in self.games
