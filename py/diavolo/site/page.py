"""The site's pages and what they show before Python starts, filled in from the catalogue."""

from __future__ import annotations

import base64
import hashlib
import json
import posixpath
import re
from collections.abc import Iterable
from html import escape
from string import Template
from urllib.parse import quote
from xml.etree import ElementTree

from diavolo.app.input.keys import live_keys
from diavolo.app.links import page_address
from diavolo.app.modes.mode import linked_modes
from diavolo.app.protocol.wire import Json, encode
from diavolo.app.saves.settings import Settings
from diavolo.app.saves.store import Store
from diavolo.app.view.board import BOARD_FORMAT
from diavolo.core import Rules
from diavolo.core.games import ALL_GAMES
from diavolo.site import branding
from diavolo.site.config import Config
from diavolo.site.deck import deck_files
from diavolo.site.guide import guide_html
from diavolo.site.openings import opening_counts, opening_files
from diavolo.site.paths import web_folder
from diavolo.words import ENGLISH, Message
from diavolo.words.catalogue import topic

SITEMAP = "sitemap.xml"
_BOOT_WORDS = ("stage_", "fail_", "held")
_IMPORT = re.compile(r'^import [^;]*? from "([\w./-]+\.js)"', re.MULTILINE)


def site_files(assets: str, guard: str, config: Config) -> dict[str, bytes]:
    """Every generated file, by its path from the site's root. `guard` is the pages' own script."""
    pages = _pages(assets, guard, config)
    texts = {**pages, "manifest.webmanifest": encode(_manifest(config))}
    if config.url:
        texts[SITEMAP] = sitemap(config.url, pages)
    texts["embed-example.html"] = _fill("embed-example.html", _home(config), config, assets)
    openings = opening_files(config.games)
    return {
        **{path: text.encode() for path, text in texts.items()},
        **{assets + path: contents for path, contents in deck_files().items()},
        **{f"{assets}openings/{name}": data for name, data in openings.items()},
        **branding.files(config, assets),
    }


def sitemap(url: str, pages: Iterable[str]) -> str:
    """The pages that are worth finding, given by their paths from the site's root."""
    urlset = ElementTree.Element("urlset", xmlns="http://www.sitemaps.org/schemas/sitemap/0.9")
    for path in pages:
        address = url + re.sub(r"(^|/)index\.html$", r"\1", path)
        escaped = _origin(url) + quote(address.removeprefix(_origin(url)), safe="/%:@&=+,;")
        ElementTree.SubElement(ElementTree.SubElement(urlset, "url"), "loc").text = escaped
    ElementTree.indent(urlset)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(urlset, "unicode")}\n'


def integrity(data: bytes) -> str:
    """A hash as a content security policy or `fetch` takes it."""
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def _pages(assets: str, guard: str, config: Config) -> dict[str, str]:
    pages = {}
    for rules in map(Rules.named, config.games):
        name = "index.html" if rules == _home(config) else page_address(rules, config.games[0])
        pages[name] = _game_page(rules, assets, guard, config)
    return pages


def _home(config: Config) -> Rules:
    return ALL_GAMES[config.games[0]]


def _origin(url: str) -> str:
    return "/".join(url.split("/")[:3])


def _game_page(rules: Rules, assets: str, guard: str, config: Config) -> str:
    first_screen = _imports("main.js")
    page = {
        "game": rules.id,
        "games": config.games,
        "pages": {
            each.id: {"title": _title(each, config), "address": page_address(each, config.games[0])}
            for each in map(Rules.named, config.games)
        },
        "modes": linked_modes(),
        "felt": config.felt,
        "format": BOARD_FORMAT,
        "openings": opening_counts(config.games),
        "keys": live_keys(Settings(Store())),
        "later": [name for name in ("play.js", *_imports("play.js")) if name not in first_screen],
        "release": assets.strip("/").rpartition("/")[2],
        "contact": config.contact,
        "words": {
            key: text
            for key, text in topic(ENGLISH.language, "page").items()
            if key.startswith(_BOOT_WORDS)
        },
    }
    return _fill(
        "index.html",
        rules,
        config,
        assets,
        # In a sandboxed frame WebKit matches nothing with 'self', so name the origin if known.
        own=f"'self' {escape(_origin(config.url))}" if config.url else "'self'",
        page=json.dumps(page).replace("<", "\\u003c"),
        guard=guard,
        guard_hash=integrity(guard.replace("\r\n", "\n").encode()),  # as HTML reads it
        **_preloads(assets),
        guide=guide_html(rules.id, games=config.games),
    )


def _fill(template: str, rules: Rules, config: Config, assets: str, **markup: str) -> str:
    """Each slot of the template that isn't given is an entry of `page.ftl`."""
    page = Template((web_folder() / template).read_text(encoding="utf-8"))
    words = {"name": ENGLISH.say(rules), "title": _title(rules, config)}
    if config.preview:
        words["preview_alt"] = _title(_home(config), config)
    given = {"language": ENGLISH.language, "assets": assets, **branding.slots(config, assets)}
    slots = set(page.get_identifiers()) - {*words, *given, *markup}
    words |= {slot: _say(f"page.{slot}", rules, config) for slot in slots}
    return page.substitute({slot: escape(text) for slot, text in words.items()}, **given, **markup)


def _title(rules: Rules, config: Config) -> str:
    if config.title is None:
        return ENGLISH.say("page.title", game=rules)
    if rules == _home(config):
        return config.title
    return ENGLISH.say("page.title_on_site", game=rules, site=config.title)


def _say(key: str, rules: Rules, config: Config) -> str:
    about, site = Message(f"games.{rules.id}_about"), _title(_home(config), config)
    return ENGLISH.say(key, game=rules, about=about, site=site)


def _preloads(assets: str) -> dict[str, str]:
    """Links to the modules of the first screen: those that fetch the first board, then the rest."""
    early = _imports("boot/preview.js")
    named = {*early, "boot/preview.js", "python/supervisor.js"}
    later = [name for name in _imports("main.js") if name not in named]
    return {
        slot: "\n".join(f'<link rel="modulepreload" href="{assets}{name}">' for name in names)
        for slot, names in (("early_preloads", early), ("preloads", later))
    }


def _imports(entry: str) -> list[str]:
    """Every module that the entry needs, so that the browser can ask for them all at once."""
    found = [entry]
    for module in found:
        source = (web_folder() / module).read_text(encoding="utf-8")
        names = (posixpath.normpath(f"{module}/../{name}") for name in _IMPORT.findall(source))
        found += [name for name in names if name not in found]
    return found[1:]


def _manifest(config: Config) -> Json:
    rules = _home(config)
    return {
        "name": _title(rules, config),
        "short_name": config.title or _say("page.app_name", rules, config),
        "description": _say("page.description", rules, config),
        "lang": ENGLISH.language,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#1b0f16",
        "theme_color": "#1b0f16",
        "categories": ["games"],
        "icons": branding.app_icons(config),
    }
