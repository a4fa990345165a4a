"""The options that a site's owner can set, and the parser of `site.toml`."""

from __future__ import annotations

import io
import json
import tomllib
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from diavolo.app.saves.settings import APPEARANCE_SETTINGS
from diavolo.core import BadInput, Rules
from diavolo.core.rules import DEFAULT_GAME, GAMES
from diavolo.site import urls
from diavolo.site.errors import BuildError
from diavolo.site.images import MIME_TYPES, Image, read_image
from diavolo.words import ENGLISH, catalogue
from diavolo.words.voice import match_language

MAX_TEXT_LENGTH = 80
MIN_APP_ICON_SIZE = 192
# The limits are low because every visitor downloads these, and the logo is on the first screen.
MAX_IMAGE_KB = {"logo": 100, "icons": 500, "preview": 1000}


class Link(NamedTuple):
    text: str
    url: str


class Config(NamedTuple):
    """Each field is a key of `site.toml`."""

    title: str | None = None
    contact: str | None = None
    url: str | None = None
    games: tuple[str, ...] = tuple(sorted(GAMES, key=lambda game: game != DEFAULT_GAME))
    felt: str | None = None
    logo: Image | None = None
    icons: tuple[Image, ...] = ()
    preview: Image | None = None
    links: tuple[Link, ...] = ()
    languages: tuple[str, ...] = ()  # if empty, the site has every language
    language: str | None = None

    @property
    def shipped_languages(self) -> tuple[str, ...]:
        return self.languages or tuple(catalogue.languages())

    @property
    def root_language(self) -> str:
        return self.language or (self.languages or (ENGLISH.language,))[0]


def read_config(file: Path) -> Config:
    """Raises one BuildError that names every bad key, so the owner can fix them all at once."""
    try:
        data = file.read_bytes()  # read only once, because it may be a pipe
        text = io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data)).read()
        # A line pasted from a web page has no-break spaces, which no one can see and TOML refuses.
        given = _lower_case_keys(tomllib.loads(text.replace("\xa0", " ")))
    except OSError as error:
        raise BuildError(f"Could not read {file}: {error.strerror}") from None
    except UnicodeError:
        raise BuildError(f"{file} is not Unicode text; save it as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        advice = 'text goes in straight quotes, as in title = "Cards", and a path has / and not \\'
        raise BuildError(f"{file} is not valid TOML: {error}; {advice}") from None
    except ValueError as error:
        raise BuildError(f"{file}: {error}") from None
    parsers, chosen, errors = _parsers(file.parent), {}, []
    for key, value in given.items():
        try:
            if key not in parsers:
                raise ValueError(f"there is no such key; choose from {', '.join(parsers)}")
            chosen[key] = parsers[key](value)
        except ValueError as error:
            errors.append(f"{file}: {key}: {error}")
    config = Config(**chosen)
    if config.root_language not in config.shipped_languages:
        listed = ", ".join(config.shipped_languages)
        errors.append(f"{file}: language: it is not among the languages; choose from {listed}")
    if errors:
        raise BuildError("\n".join(errors))
    return config


def _parsers(folder: Path) -> dict[str, Callable[[object], Any]]:
    def image(key: str, formats: tuple[str, ...], value: object) -> Image:
        if "://" in _text(value):
            raise ValueError("a picture is a file beside this one, as the site asks no other host")
        return read_image(folder / _text(value).replace("\\", "/"), formats, MAX_IMAGE_KB[key])

    return {
        "title": _short_text,
        "contact": lambda value: urls.parse_contact(_text(value)),
        "url": _url,
        "games": partial(_distinct_list, _game, GAMES),
        "felt": lambda value: _choice(value, APPEARANCE_SETTINGS["felt"]),
        "logo": partial(image, "logo", tuple(MIME_TYPES)),
        "icons": lambda value: _icons(
            [image("icons", ("png", "svg"), each) for each in _as_list(value)]
        ),
        "preview": partial(image, "preview", ("png", "jpg")),  # every link preview shows these
        "links": lambda value: tuple(_link(each) for each in _as_list(value)),
        "languages": partial(_distinct_list, _language, catalogue.languages()),
        "language": _language,
    }


def _lower_case_keys(table: dict[str, object]) -> dict[str, object]:
    keys = [key.strip().lower() for key in table]
    _reject_duplicates(keys)
    return dict(zip(keys, table.values(), strict=True))


def _text(value: object) -> str:
    if not isinstance(value, str):
        found = "a list or a table" if isinstance(value, list | dict) else str(value).lower()
        raise ValueError(f"expected text in quotes, and found {found}")
    if not value.strip():
        raise ValueError("the text is empty; fill it in, or leave the key out")
    return value.strip()


def _short_text(value: object) -> str:
    name = " ".join(_text(value).split())
    if len(name) > MAX_TEXT_LENGTH:
        raise ValueError(f"the text has {len(name)} characters, and the most is {MAX_TEXT_LENGTH}")
    return name


def _as_list(value: object) -> list[object]:
    """A single value counts as a list of one."""
    return value if isinstance(value, list) else [value]


def _url(value: object) -> str:
    url = urls.parse_site_url(_text(value))
    if "?" in url or "#" in url or urlsplit(url).path.lower().endswith(".html/"):
        raise ValueError(f"{value!r} is not a folder's address, such as https://example.org/cards/")
    return url


def _choice(value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value.strip().lower() not in choices:
        raise ValueError(f"there is no {value!r}; choose from {', '.join(choices)}")
    return value.strip().lower()


def _distinct_list(
    parse: Callable[[object], str], choices: Collection[str], value: object
) -> tuple[str, ...]:
    chosen = tuple(map(parse, _as_list(value)))
    if not chosen:
        raise ValueError(f"the list is empty; choose from {', '.join(choices)}")
    _reject_duplicates(chosen)
    return chosen


def _reject_duplicates(names: Sequence[str]) -> None:
    if twice := [name for name in names if names.count(name) > 1]:
        raise ValueError(f"{twice[0]} is given twice")


def _language(value: object) -> str:
    known = catalogue.languages()
    return (isinstance(value, str) and match_language(value, known)) or _choice(value, known)


def _game(value: object) -> str:
    with suppress(BadInput):
        value = Rules.named(value).id  # accepts other spellings of the name
    return _choice(value, GAMES)


def _icons(icons: list[Image]) -> tuple[Image, ...]:
    """Check the icons, and sort them: the PNGs from smallest to largest, then the SVG."""
    pngs = sorted((icon for icon in icons if icon.format == "png"), key=lambda icon: icon.png_size)
    svgs = [icon for icon in icons if icon.format == "svg"]
    sizes = [icon.png_size for icon in pngs]
    for width, height in sizes:
        if width != height:
            raise ValueError(f"one is {width} by {height} pixels, and an icon must be square")
    if len(svgs) > 1 or len(set(sizes)) < len(sizes):
        raise ValueError("give at most one SVG, and one PNG of each size")
    if sizes and not svgs and sizes[-1][0] < MIN_APP_ICON_SIZE:
        raise ValueError(
            f"the installed app needs an SVG, or a PNG {MIN_APP_ICON_SIZE} or more wide"
        )
    return (*pngs, *svgs)


def _link(value: object) -> Link:
    given = _lower_case_keys(value) if isinstance(value, dict) else {}
    if set(given) != set(Link._fields):
        found = f"; this one has {', '.join(given)}" if given else ""
        if set(given) & set(Config._fields) - set(Link._fields):
            found += ". The site's own keys go above the first [[links]]"
        raise ValueError(f'a link is {{ text = "About", url = "../about.html" }}{found}')
    return Link(_short_text(given["text"]), urls.parse_link(_text(given["url"])))
