"""Fills in the HTML templates, and generates the files that the pages use before Python starts."""

from __future__ import annotations

import base64
import hashlib
import posixpath
import re
from html import escape
from string import Template

from diavolo.app.input.keys import enabled_keys
from diavolo.app.modes.mode import linked_modes
from diavolo.app.protocol.json_text import Json, encode
from diavolo.app.saves.settings import Settings
from diavolo.app.saves.store import Store
from diavolo.app.view.board import BOARD_FORMAT
from diavolo.core import Rules
from diavolo.core.addresses import page_address
from diavolo.site import branding, sitemap
from diavolo.site.config import Config
from diavolo.site.deck import deck_files, letters_sheet
from diavolo.site.first_deals import first_deal_counts, first_deal_files
from diavolo.site.guide import guide_html
from diavolo.site.languages import SiteLanguage, footer_links, head_links, site_languages
from diavolo.site.paths import web_folder
from diavolo.words.catalogue import topic

_BOOT_KEY_PREFIXES = ("stage_", "fail_", "held")
_JS_IMPORT = re.compile(r'^import [^;]*? from "([\w./-]+\.js)"', re.MULTILINE)


def shared_files(assets: str, config: Config) -> dict[str, bytes]:
    """The generated files that belong to no one language, by their paths from the site's root."""
    deck = deck_files(is_branded=config.is_branded)
    files = {assets + path: contents for path, contents in deck.items()}
    if config.url:
        pages = [page_address(Rules.named(game), config.games[0]) for game in config.games]
        by_folder = sorted(site_languages(config), key=lambda language: language.folder)
        paths = (language.path(page) for language in by_folder for page in pages)
        files[sitemap.SITEMAP_FILE] = sitemap.sitemap_xml(config.url, paths).encode()
    return files | branding.image_files(config, assets)


def language_files(
    language: SiteLanguage, assets: str, guard: str, config: Config
) -> dict[str, bytes]:
    """The generated files of one language. `guard` is the script that is inlined in each page."""
    pages = _PageWriter(language, assets, config)
    texts = {
        "manifest.webmanifest": encode(pages.manifest()),
        "embed-example.html": pages.fill_template("embed-example.html", pages.default_game),
    }
    for rules in pages.games:
        name = "index.html" if rules == pages.default_game else pages.address(rules)
        texts[name] = pages.game_page(rules, guard)
    first_deals = first_deal_files(config.games, language.code)
    asset_files = {f"first-deals/{name}": data for name, data in first_deals.items()}
    if language.voice.has_own_letters:
        asset_files["letters.css"] = letters_sheet(language.voice.rank_letters).encode()
    return {
        **{language.folder + name: text.encode() for name, text in texts.items()},
        **{f"{assets}{language.code}/{name}": data for name, data in asset_files.items()},
    }


def integrity_hash(data: bytes) -> str:
    """A hash in the form that a content security policy and `fetch` accept."""
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


class _PageWriter:
    def __init__(self, language: SiteLanguage, assets: str, config: Config) -> None:
        self._language, self._voice, self._config = language, language.voice, config
        self._assets = language.to_root + assets
        self.games = [Rules.named(game) for game in config.games]
        self.default_game = self.games[0]

    def address(self, rules: Rules) -> str:
        return page_address(rules, self.default_game.id)

    def game_page(self, rules: Rules, guard: str) -> str:
        config, language, languages = self._config, self._language, site_languages(self._config)
        letters = f'<link rel="stylesheet" href="{self._assets}{language.code}/letters.css">\n'
        return self.fill_template(
            "index.html",
            rules,
            # In a sandboxed frame WebKit matches nothing with 'self', so name the origin if known.
            own=f"'self' {escape(sitemap.origin(config.url))}" if config.url else "'self'",
            page=encode(self._page_data(rules)).replace("<", "\\u003c"),
            guard=guard,
            guard_hash=integrity_hash(guard.replace("\r\n", "\n").encode()),  # as HTML parses it
            **_preload_links(self._assets),
            letters=letters * self._voice.has_own_letters,
            guide=guide_html(rules.id, self._voice, config.games),
            alternates=head_links(self.address(rules), language, languages, config.url),
            languages=footer_links(self.address(rules), language, languages),
            one_language=" hidden" * (len(languages) == 1),
        )

    def _page_data(self, rules: Rules) -> Json:
        """The JSON that is embedded in the page for its scripts."""
        config, first_screen = self._config, _js_imports("main.js")
        later = [name for name in ("play.js", *_js_imports("play.js")) if name not in first_screen]
        boot_keys = [key for key in topic("en", "page") if key.startswith(_BOOT_KEY_PREFIXES)]
        return {
            "game": rules.id,
            "games": config.games,
            "pages": {
                each.id: {
                    "publicId": each.public_id,
                    "title": self._title(each),
                    "address": self.address(each),
                }
                for each in self.games
            },
            "languages": [language.to_json() for language in site_languages(config)],
            "toRoot": self._language.to_root,
            "modes": linked_modes(),
            "felt": config.felt,
            "format": BOARD_FORMAT,
            "firstDealCounts": first_deal_counts(config.games),
            "keys": enabled_keys(Settings(Store())),
            "lateModules": later,
            "release": self._assets.strip("/").rpartition("/")[2],
            "contact": config.contact,
            "words": {key: self._voice.say(f"page.{key}") for key in boot_keys},
        }

    def fill_template(self, template: str, rules: Rules, **markup: str) -> str:
        """A placeholder that is given no value takes the text of its entry in `page.ftl`."""
        page = Template((web_folder() / template).read_text(encoding="utf-8"))
        words = {"name": self._voice.say(rules), "title": self._title(rules)}
        if self._config.preview:
            words["preview_alt"] = self._title(self.default_game)
        given = {"code": self._language.code, "direction": self._voice.direction}
        given |= {"assets": self._assets, "up": self._language.to_root}
        given |= branding.template_values(self._config, self._assets, self._language.to_root)
        missing = set(page.get_identifiers()) - {*words, *given, *markup}
        words |= {key: self._say(f"page.{key}", rules) for key in missing}
        escaped = {key: escape(text) for key, text in words.items()}
        return page.substitute(escaped, **given, **markup)

    def manifest(self) -> Json:
        return {
            "name": self._title(self.default_game),
            "short_name": self._config.title or self._say("page.app_name", self.default_game),
            "description": self._say("page.description", self.default_game),
            "lang": self._language.code,
            "dir": self._voice.direction,
            "start_url": "./",
            "scope": self._language.to_root or "./",  # so that the app includes every language
            "display": "standalone",
            "background_color": "#1b0f16",
            "theme_color": "#1b0f16",
            "categories": ["games"],
            "icons": branding.manifest_icons(self._config, self._language.to_root),
        }

    def _title(self, rules: Rules) -> str:
        if self._config.title is None:
            return self._voice.say("page.title", game=rules)
        if rules == self.default_game:
            return self._config.title
        return self._voice.say("page.title_on_site", game=rules, site=self._config.title)

    def _say(self, key: str, rules: Rules) -> str:
        site = self._title(self.default_game)
        return self._voice.say(key, game=rules, about=rules.about, site=site)


def _preload_links(assets: str) -> dict[str, str]:
    """Preload links for the first screen's modules. Those that fetch the first board go first."""
    early = _js_imports("boot/preview.js")
    named = {*early, "boot/preview.js", "python/supervisor.js"}
    later = [name for name in _js_imports("main.js") if name not in named]
    return {
        key: "\n".join(f'<link rel="modulepreload" href="{assets}{name}">' for name in names)
        for key, names in (("early_preloads", early), ("preloads", later))
    }


def _js_imports(entry: str) -> list[str]:
    """Every module that the entry imports, directly or not."""
    found = [entry]
    for module in found:
        source = (web_folder() / module).read_text(encoding="utf-8")
        names = (posixpath.normpath(f"{module}/../{name}") for name in _JS_IMPORT.findall(source))
        found += [name for name in names if name not in found]
    return found[1:]
