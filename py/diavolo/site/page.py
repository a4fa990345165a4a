"""The site's pages and what they show before Python starts, filled in from the catalogue."""

from __future__ import annotations

import base64
import hashlib
import json
import posixpath
import re
from html import escape
from string import Template

from diavolo.app.input.keys import live_keys
from diavolo.app.links import page_address
from diavolo.app.protocol.wire import Json, encode
from diavolo.app.saves.settings import Settings
from diavolo.app.saves.store import Store
from diavolo.app.view.board import BOARD_FORMAT
from diavolo.core import GAMES, Rules
from diavolo.core.games import DEFAULT_GAME
from diavolo.site.deck import LOGO_SVG, deck_files, icon_files
from diavolo.site.guide import guide_html
from diavolo.site.openings import opening_counts, opening_files
from diavolo.site.paths import web_folder
from diavolo.words import ENGLISH, Message
from diavolo.words.catalogue import topic

_BOOT_WORDS = ("stage_", "fail_", "held")
_IMPORT = re.compile(r'^import [^;]*? from "([\w./-]+\.js)"', re.MULTILINE)


def site_files(
    assets: str, guard: str, *, contact: str | None, site_url: str | None
) -> dict[str, bytes]:
    """Every generated file, by its path from the site's root. `guard` is the pages' own script."""
    texts = {"manifest.webmanifest": encode(_manifest())}
    for rules in GAMES.values():
        name = "index.html" if rules.id == DEFAULT_GAME else page_address(rules)
        texts[name] = _game_page(rules, assets, guard, contact, site_url)
    texts["embed-example.html"] = _fill("embed-example.html", GAMES[DEFAULT_GAME], assets=assets)
    return {
        **{path: text.encode() for path, text in texts.items()},
        **{assets + path: contents for path, contents in deck_files().items()},
        **{f"{assets}openings/{name}": data for name, data in opening_files().items()},
        **icon_files(),
    }


def integrity(data: bytes) -> str:
    """A hash as a content security policy or `fetch` takes it."""
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def _game_page(
    rules: Rules, assets: str, guard: str, contact: str | None, site_url: str | None
) -> str:
    first_screen = _imports("main.js")
    page = {
        "game": rules.id,
        "games": list(GAMES),
        "format": BOARD_FORMAT,
        "openings": opening_counts(list(GAMES)),
        "keys": live_keys(Settings(Store())),
        "later": [name for name in ("play.js", *_imports("play.js")) if name not in first_screen],
        "release": assets.strip("/").rpartition("/")[2],
        "contact": contact,
        "words": {
            key: text
            for key, text in topic(ENGLISH.language, "page").items()
            if key.startswith(_BOOT_WORDS)
        },
    }
    return _fill(
        "index.html",
        rules,
        assets=assets,
        preview=(escape(site_url.rstrip("/") + "/") if site_url else "") + "preview.png",
        icons='<link rel="icon" href="icon.svg" type="image/svg+xml">\n'
        '<link rel="apple-touch-icon" href="apple-touch-icon.png">',
        felt="",
        site_name="",
        owner="",
        # In a sandboxed frame WebKit matches nothing with 'self', so name the origin if known.
        own=f"'self' {escape('/'.join(site_url.split('/')[:3]))}" if site_url else "'self'",
        page=json.dumps(page).replace("<", "\\u003c"),
        guard=guard,
        guard_hash=integrity(guard.replace("\r\n", "\n").encode()),  # as HTML reads it
        **_preloads(assets),
        logo=LOGO_SVG,
        guide=guide_html(rules.id),
    )


def _fill(template: str, rules: Rules, **markup: str) -> str:
    """Each slot of the template that isn't given is an entry of `page.ftl`."""
    page = Template((web_folder() / template).read_text(encoding="utf-8"))
    given = {"name": escape(ENGLISH.say(rules)), "language": ENGLISH.language, **markup}
    slots = set(page.get_identifiers()) - set(given)
    return page.substitute({slot: escape(_say(f"page.{slot}", rules)) for slot in slots}, **given)


def _say(key: str, rules: Rules) -> str:
    return ENGLISH.say(key, game=rules, about=Message(f"games.{rules.id}_about"))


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


def _manifest() -> Json:
    rules = GAMES[DEFAULT_GAME]
    png = {"type": "image/png"}
    return {
        "name": _say("page.title", rules),
        "short_name": _say("page.app_name", rules),
        "description": _say("page.description", rules),
        "lang": ENGLISH.language,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#1b0f16",
        "theme_color": "#1b0f16",
        "categories": ["games"],
        "icons": [
            {"src": "icon-192.png", "sizes": "192x192", **png},
            {"src": "icon-512.png", "sizes": "512x512", **png},
            {"src": "icon-maskable.png", "sizes": "512x512", "purpose": "maskable", **png},
        ],
    }
