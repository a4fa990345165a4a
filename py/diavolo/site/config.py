"""The options that a site's owner can set, and the parser of `site.toml`."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from diavolo.app.saves.settings import APPEARANCE_SETTINGS
from diavolo.core import BadInput, Rules
from diavolo.core.rules import DEFAULT_GAME, GAMES, parse_game_id, public_id
from diavolo.site import urls
from diavolo.site.errors import BuildError
from diavolo.site.images import MIME_TYPES, Image, read_image
from diavolo.site.own_games import EXAMPLE_TABLE, parse_own_games
from diavolo.site.toml_files import (
    lower_case_keys,
    parse_choice,
    parse_short_text,
    parse_text,
    read_toml,
    reject_duplicates,
)
from diavolo.words import ENGLISH, catalogue
from diavolo.words.voice import match_language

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
    rules: tuple[Rules, ...] = ()  # the owner's own games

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


def read_config(file: Path | None, own_games: Sequence[Rules] = ()) -> Config:
    """The site that a file describes, with the `own_games` that other files have defined.

    Raises one BuildError that names every bad key, so the owner can fix them all at once.
    """
    if file is None:
        return _with_own_games(own_games)
    given, chosen, errors = read_toml(file), {}, []
    try:
        own_games = parse_own_games(file, given.pop("rules", {}), own_games)
    except BuildError as error:
        errors.append(str(error))
        given.pop("games", None)  # it may name the games that are at fault
    config = _with_own_games(own_games)
    parsers = _parsers(file.parent, config.games)
    for key, value in given.items():
        try:
            if key not in parsers:
                raise ValueError(f"there is no such key; choose from {', '.join(Config._fields)}")
            chosen[key] = parsers[key](value)
        except ValueError as error:
            errors.append(f"{file}: {key}: {error}")
    config = config._replace(**chosen)
    if config.root_language not in config.shipped_languages:
        listed = ", ".join(config.shipped_languages)
        errors.append(f"{file}: language: it is not among the languages; choose from {listed}")
    if errors:
        raise BuildError("\n".join(errors))
    return config


def read_rules_files(files: Sequence[Path]) -> tuple[Rules, ...]:
    """The games that these files define. Any of them may be a whole `site.toml`."""
    games: tuple[Rules, ...] = ()
    for file in files:
        given = read_toml(file)
        advice = f"a game is a table, such as {EXAMPLE_TABLE}"
        if unknown := [key for key in given if key not in Config._fields]:
            raise BuildError(f"{file}: {unknown[0]}: there is no such key; {advice}")
        if not given.get("rules"):
            raise BuildError(f"{file} defines no game; {advice}")
        games = parse_own_games(file, given["rules"], games)
    return games


def _with_own_games(games: Sequence[Rules]) -> Config:
    return Config(games=(*Config().games, *(rules.id for rules in games)), rules=tuple(games))


def _parsers(folder: Path, game_ids: Sequence[str]) -> dict[str, Callable[[object], Any]]:
    def image(key: str, formats: tuple[str, ...], value: object) -> Image:
        if "://" in parse_text(value):
            raise ValueError("a picture is a file beside this one, as the site asks no other host")
        return read_image(folder / parse_text(value).replace("\\", "/"), formats, MAX_IMAGE_KB[key])

    return {
        "title": parse_short_text,
        "contact": lambda value: urls.parse_contact(parse_text(value)),
        "url": _url,
        "games": partial(_distinct_list, partial(_game, game_ids), [*map(public_id, game_ids)]),
        "felt": lambda value: parse_choice(value, APPEARANCE_SETTINGS["felt"]),
        "logo": partial(image, "logo", tuple(MIME_TYPES)),
        "icons": lambda value: _icons(
            [image("icons", ("png", "svg"), each) for each in _as_list(value)]
        ),
        "preview": partial(image, "preview", ("png", "jpg")),  # every link preview shows these
        "links": lambda value: tuple(_link(each) for each in _as_list(value)),
        "languages": partial(_distinct_list, _language, catalogue.languages()),
        "language": _language,
    }


def _as_list(value: object) -> list[object]:
    """A single value counts as a list of one."""
    return value if isinstance(value, list) else [value]


def _url(value: object) -> str:
    url = urls.parse_site_url(parse_text(value))
    if "?" in url or "#" in url or urlsplit(url).path.lower().endswith(".html/"):
        raise ValueError(f"{value!r} is not a folder's address, such as https://example.org/cards/")
    return url


def _distinct_list(
    parse: Callable[[object], str], choices: Collection[str], value: object
) -> tuple[str, ...]:
    chosen = tuple(map(parse, _as_list(value)))
    if not chosen:
        raise ValueError(f"the list is empty; choose from {', '.join(choices)}")
    reject_duplicates([*map(public_id, chosen)])
    return chosen


def _language(value: object) -> str:
    known = catalogue.languages()
    return (isinstance(value, str) and match_language(value, known)) or parse_choice(value, known)


def _game(game_ids: Sequence[str], value: object) -> str:
    with suppress(BadInput):
        return parse_game_id(value, game_ids)  # accepts other spellings of the name
    return parse_choice(value, [*map(public_id, game_ids)])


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
    given = lower_case_keys(value) if isinstance(value, dict) else {}
    if set(given) != set(Link._fields):
        found = f"; this one has {', '.join(given)}" if given else ""
        if set(given) & set(Config._fields) - set(Link._fields):
            found += ". The site's own keys go above the first [[links]]"
        raise ValueError(f'a link is {{ text = "About", url = "../about.html" }}{found}')
    return Link(parse_short_text(given["text"]), urls.parse_link(parse_text(given["url"])))
