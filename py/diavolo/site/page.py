"""The site's pages and what they show before Python starts, filled in from the catalogue."""

from __future__ import annotations

import base64
import hashlib
import posixpath
import re
from html import escape
from string import Template

from diavolo.app.input.keys import enabled_keys
from diavolo.app.links import page_address
from diavolo.app.modes.mode import linked_modes
from diavolo.app.protocol.json_text import Json, encode
from diavolo.app.saves.settings import Settings
from diavolo.app.saves.store import Store
from diavolo.app.view.board import BOARD_FORMAT
from diavolo.core import Rules
from diavolo.site import branding, finding
from diavolo.site.config import Config
from diavolo.site.deck import deck_files, letters_sheet
from diavolo.site.editions import Edition, editions
from diavolo.site.guide import guide_html
from diavolo.site.openings import opening_counts, opening_files
from diavolo.site.paths import web_folder
from diavolo.words import Message
from diavolo.words.catalogue import names

_BOOT_WORDS = ("stage_", "fail_", "held")
_IMPORT = re.compile(r'^import [^;]*? from "([\w./-]+\.js)"', re.MULTILINE)


def shared_files(assets: str, config: Config) -> dict[str, bytes]:
    """The generated files that belong to no one language, by their paths from the site's root."""
    deck = deck_files(is_branded=config.is_branded)
    files = {assets + path: contents for path, contents in deck.items()}
    if config.url:
        pages = [page_address(Rules.named(game), config.games[0]) for game in config.games]
        by_folder = sorted(editions(config), key=lambda edition: edition.folder)
        paths = (edition.path(page) for edition in by_folder for page in pages)
        files[finding.SITEMAP] = finding.sitemap(config.url, paths).encode()
    return files | branding.files(config, assets)


def edition_files(edition: Edition, assets: str, guard: str, config: Config) -> dict[str, bytes]:
    """Those of one language. `guard` is the pages' own script."""
    pages = _Pages(edition, assets, config)
    texts = {
        "manifest.webmanifest": encode(pages.manifest()),
        "embed-example.html": pages.fill("embed-example.html", pages.home),
    }
    for rules in pages.games:
        name = "index.html" if rules == pages.home else pages.address(rules)
        texts[name] = pages.game_page(rules, guard)
    own = {
        f"openings/{name}": data for name, data in opening_files(config.games, edition.code).items()
    }
    if edition.voice.has_own_letters:
        own["letters.css"] = letters_sheet(edition.voice.letters).encode()
    return {
        **{edition.folder + name: text.encode() for name, text in texts.items()},
        **{f"{assets}{edition.code}/{name}": data for name, data in own.items()},
    }


def integrity(data: bytes) -> str:
    """A hash as a content security policy or `fetch` takes it."""
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


class _Pages:
    def __init__(self, edition: Edition, assets: str, config: Config) -> None:
        self._edition, self._voice, self._config = edition, edition.voice, config
        self._assets = edition.up + assets
        self.games = [Rules.named(game) for game in config.games]
        self.home = self.games[0]

    def address(self, rules: Rules) -> str:
        return page_address(rules, self.home.id)

    def game_page(self, rules: Rules, guard: str) -> str:
        config, edition, every = self._config, self._edition, editions(self._config)
        letters = f'<link rel="stylesheet" href="{self._assets}{edition.code}/letters.css">\n'
        return self.fill(
            "index.html",
            rules,
            # In a sandboxed frame WebKit matches nothing with 'self', so name the origin if known.
            own=f"'self' {escape(finding.origin(config.url))}" if config.url else "'self'",
            page=encode(self._facts(rules)).replace("<", "\\u003c"),
            guard=guard,
            guard_hash=integrity(guard.replace("\r\n", "\n").encode()),  # as HTML reads it
            **_preloads(self._assets),
            letters=letters * self._voice.has_own_letters,
            guide=guide_html(rules.id, self._voice, config.games),
            alternates=finding.head_links(self.address(rules), edition, every, config.url),
            languages=finding.footer_links(self.address(rules), edition, every),
            one_language=" hidden" * (len(every) == 1),
        )

    def _facts(self, rules: Rules) -> Json:
        """What the page's scripts are told of it."""
        config, first_screen = self._config, _imports("main.js")
        later = [name for name in ("play.js", *_imports("play.js")) if name not in first_screen]
        boot_words = [key for key in names("en", "page") if key.startswith(_BOOT_WORDS)]
        return {
            "game": rules.id,
            "games": config.games,
            "pages": {
                each.id: {"title": self._title(each), "address": self.address(each)}
                for each in self.games
            },
            "languages": [edition.described for edition in editions(config)],
            "up": self._edition.up,
            "modes": linked_modes(),
            "felt": config.felt,
            "format": BOARD_FORMAT,
            "openings": opening_counts(config.games),
            "keys": enabled_keys(Settings(Store())),
            "later": later,
            "release": self._assets.strip("/").rpartition("/")[2],
            "contact": config.contact,
            "words": {key: self._voice.say(f"page.{key}") for key in boot_words},
        }

    def fill(self, template: str, rules: Rules, **markup: str) -> str:
        """Each slot of the template that isn't given is an entry of `page.ftl`."""
        page = Template((web_folder() / template).read_text(encoding="utf-8"))
        words = {"name": self._voice.say(rules), "title": self._title(rules)}
        if self._config.preview:
            words["preview_alt"] = self._title(self.home)
        given = {"code": self._edition.code, "direction": self._voice.direction}
        given |= {"assets": self._assets, "up": self._edition.up}
        given |= branding.slots(self._config, self._assets, self._edition.up)
        slots = set(page.get_identifiers()) - {*words, *given, *markup}
        words |= {slot: self._say(f"page.{slot}", rules) for slot in slots}
        escaped = {slot: escape(text) for slot, text in words.items()}
        return page.substitute(escaped, **given, **markup)

    def manifest(self) -> Json:
        return {
            "name": self._title(self.home),
            "short_name": self._config.title or self._say("page.app_name", self.home),
            "description": self._say("page.description", self.home),
            "lang": self._edition.code,
            "dir": self._voice.direction,
            "start_url": "./",
            "scope": self._edition.up or "./",  # so that a change of language stays in the app
            "display": "standalone",
            "background_color": "#1b0f16",
            "theme_color": "#1b0f16",
            "categories": ["games"],
            "icons": branding.app_icons(self._config, self._edition.up),
        }

    def _title(self, rules: Rules) -> str:
        if self._config.title is None:
            return self._voice.say("page.title", game=rules)
        if rules == self.home:
            return self._config.title
        return self._voice.say("page.title_on_site", game=rules, site=self._config.title)

    def _say(self, key: str, rules: Rules) -> str:
        about = Message(f"games.{rules.id}_about")
        return self._voice.say(key, game=rules, about=about, site=self._title(self.home))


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
