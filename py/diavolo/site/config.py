"""What an owner chooses for a site, and reading that from `site.toml`."""

from __future__ import annotations

import io
import json
import tomllib
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from diavolo.app.saves.settings import APPEARANCE_SETTINGS
from diavolo.core import BadInput, Rules
from diavolo.core.rules import DEFAULT_GAME, GAMES
from diavolo.site import addresses
from diavolo.site.pictures import TYPES, Picture, read_picture
from diavolo.site.programs import BuildError
from diavolo.words import ENGLISH, catalogue
from diavolo.words.voice import language_among

LONGEST_TEXT = 80
SMALLEST_APP_ICON = 192
# The logo is on the first screen. Every visitor stores all of them, for playing offline.
MOST_KB = {"logo": 100, "icons": 500, "preview": 1000}


class Link(NamedTuple):
    text: str
    url: str


class Config(NamedTuple):
    """Each field is a key of the file."""

    title: str | None = None
    contact: str | None = None
    url: str | None = None
    games: tuple[str, ...] = tuple(sorted(GAMES, key=lambda game: game != DEFAULT_GAME))
    felt: str | None = None
    logo: Picture | None = None
    icons: tuple[Picture, ...] = ()
    preview: Picture | None = None
    links: tuple[Link, ...] = ()
    languages: tuple[str, ...] = ()  # none means all
    language: str | None = None

    @property
    def is_branded(self) -> bool:
        """Only a site that has Diavolo shows the imp on its cards and its table."""
        return DEFAULT_GAME in self.games

    @property
    def shipped_languages(self) -> tuple[str, ...]:
        return self.languages or tuple(catalogue.languages())

    @property
    def root_language(self) -> str:
        return self.language or (self.languages or (ENGLISH.language,))[0]


def read_config(file: Path) -> Config:
    """The error names every key that is at fault, so that one run finds them all."""
    try:
        data = file.read_bytes()  # once, since it may be a pipe
        text = io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data)).read()
        # A line pasted from a web page has no-break spaces, which no one can see and TOML refuses.
        given = _by_lower_case(tomllib.loads(text.replace("\xa0", " ")))
    except OSError as error:
        raise BuildError(f"Could not read {file}: {error.strerror}") from None
    except UnicodeError:
        raise BuildError(f"{file} is not Unicode text; save it as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        advice = 'text goes in straight quotes, as in title = "Cards", and a path has / and not \\'
        raise BuildError(f"{file} is not valid TOML: {error}; {advice}") from None
    except ValueError as error:
        raise BuildError(f"{file}: {error}") from None
    readers, chosen, mistakes = _readers(file.parent), {}, []
    for key, value in given.items():
        try:
            if key not in readers:
                raise ValueError(f"there is no such key; choose from {', '.join(readers)}")
            chosen[key] = readers[key](value)
        except ValueError as error:
            mistakes.append(f"{file}: {key}: {error}")
    config = Config(**chosen)
    if config.root_language not in config.shipped_languages:
        listed = ", ".join(config.shipped_languages)
        mistakes.append(f"{file}: language: it is not among the languages; choose from {listed}")
    if mistakes:
        raise BuildError("\n".join(mistakes))
    return config


def _readers(folder: Path) -> dict[str, Callable[[object], Any]]:
    def picture(key: str, kinds: tuple[str, ...], value: object) -> Picture:
        if "://" in _text(value):
            raise ValueError("a picture is a file beside this one, as the site asks no other host")
        return read_picture(folder / _text(value).replace("\\", "/"), kinds, MOST_KB[key])

    return {
        "title": _name,
        "contact": lambda value: addresses.contact(_text(value)),
        "url": _url,
        "games": partial(_each_once, _game, GAMES),
        "felt": lambda value: _choice(value, APPEARANCE_SETTINGS["felt"]),
        "logo": partial(picture, "logo", tuple(TYPES)),
        "icons": lambda value: _icons(
            [picture("icons", ("png", "svg"), each) for each in _several(value)]
        ),
        "preview": partial(picture, "preview", ("png", "jpg")),  # what link previews all show
        "links": lambda value: tuple(_link(each) for each in _several(value)),
        "languages": partial(_each_once, _language, catalogue.languages()),
        "language": _language,
    }


def _by_lower_case(table: dict[str, object]) -> dict[str, object]:
    keys = [key.strip().lower() for key in table]
    if twice := [key for key in keys if keys.count(key) > 1]:
        raise ValueError(f"{twice[0]} is given twice")
    return dict(zip(keys, table.values(), strict=True))


def _text(value: object) -> str:
    if not isinstance(value, str):
        found = "a list or a table" if isinstance(value, list | dict) else str(value).lower()
        raise ValueError(f"expected text in quotes, and found {found}")
    if not value.strip():
        raise ValueError("the text is empty; fill it in, or leave the key out")
    return value.strip()


def _name(value: object) -> str:
    name = " ".join(_text(value).split())
    if len(name) > LONGEST_TEXT:
        raise ValueError(f"the text has {len(name)} characters, and the most is {LONGEST_TEXT}")
    return name


def _several(value: object) -> list[object]:
    """One thing needs no brackets."""
    return value if isinstance(value, list) else [value]


def _url(value: object) -> str:
    url = addresses.site_url(_text(value))
    if "?" in url or "#" in url or urlsplit(url).path.lower().endswith(".html/"):
        raise ValueError(f"{value!r} is not a folder's address, such as https://example.org/cards/")
    return url


def _choice(value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value.strip().lower() not in choices:
        raise ValueError(f"there is no {value!r}; choose from {', '.join(choices)}")
    return value.strip().lower()


def _each_once(
    read: Callable[[object], str], choices: Collection[str], value: object
) -> tuple[str, ...]:
    chosen = tuple(map(read, _several(value)))
    if not chosen:
        raise ValueError(f"the list is empty; choose from {', '.join(choices)}")
    if twice := [each for each in chosen if chosen.count(each) > 1]:
        raise ValueError(f"{twice[0]} is given twice")
    return chosen


def _language(value: object) -> str:
    known = catalogue.languages()
    return (isinstance(value, str) and language_among(value, known)) or _choice(value, known)


def _game(value: object) -> str:
    with suppress(BadInput):
        value = Rules.named(value).id  # however it is spelled
    return _choice(value, GAMES)


def _icons(icons: list[Picture]) -> tuple[Picture, ...]:
    """The smallest first, and the SVG last."""
    pngs = sorted((icon for icon in icons if icon.kind == "png"), key=lambda icon: icon.png_size)
    svgs = [icon for icon in icons if icon.kind == "svg"]
    sizes = [icon.png_size for icon in pngs]
    for width, height in sizes:
        if width != height:
            raise ValueError(f"one is {width} by {height} pixels, and an icon must be square")
    if len(svgs) > 1 or len(set(sizes)) < len(sizes):
        raise ValueError("give at most one SVG, and one PNG of each size")
    if sizes and not svgs and sizes[-1][0] < SMALLEST_APP_ICON:
        raise ValueError(
            f"the installed app needs an SVG, or a PNG {SMALLEST_APP_ICON} or more wide"
        )
    return (*pngs, *svgs)


def _link(value: object) -> Link:
    given = _by_lower_case(value) if isinstance(value, dict) else {}
    if set(given) != set(Link._fields):
        found = f"; this one has {', '.join(given)}" if given else ""
        if set(given) & set(Config._fields) - set(Link._fields):
            found += ". The site's own keys go above the first [[links]]"
        raise ValueError(f'a link is {{ text = "About", url = "../about.html" }}{found}')
    return Link(_name(given["text"]), addresses.link(_text(given["url"])))
