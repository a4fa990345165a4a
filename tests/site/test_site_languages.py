"""Each language has pages of its own, which find each other and all that they load."""

import json
import posixpath
import re

import pytest

from diavolo import GAMES
from diavolo.site import page
from diavolo.site.config import Config, Link, read_config
from diavolo.site.errors import BuildError
from diavolo.site.paths import read_tree
from diavolo.words import Voice
from diavolo.words.catalogue import languages
from support.pages import Page, generated

URL = "https://example.org/cards/"


@pytest.fixture(scope="module")
def files(site):
    return read_tree(site)


@pytest.fixture
def pages_of(monkeypatch):
    monkeypatch.setattr(page, "first_deal_files", lambda *_: {})
    return lambda **chosen: generated(Config(games=("diavolo", "klondike"), **chosen))


@pytest.mark.parametrize("code", languages())
def test_a_languages_pages_are_in_it_and_every_link_leads_somewhere(files, code):
    folder, voice = "" if code == "en" else f"{code}/", Voice(code)
    home = Page(files[f"{folder}index.html"])
    (root,) = home.find(tag="html")
    assert (root["lang"], root["dir"]) == (code, "rtl" if code == "ar" else "ltr")
    assert home.tab == voice.say("page.title", game=GAMES["diavolo"])
    assert home.json["words"]["fail_download"] == voice.say("page.fail_download")
    manifest = json.loads(files[f"{folder}manifest.webmanifest"])
    assert (manifest["name"], manifest["lang"]) == (home.tab, code)
    links = [icon["src"] for icon in manifest["icons"]]
    for name in ("index.html", "klondike.html", "embed-example.html"):
        elements = Page(files[folder + name]).elements
        links += [each[key] for each in elements for key in ("href", "src") if key in each]
    paths = {re.sub(r"(^|/)$", r"\1index.html", link.partition("?")[0]) for link in links}
    assert {posixpath.normpath(folder + path) for path in paths} - files.keys() == set()


def test_a_page_names_itself_and_its_translations_and_the_sitemap_lists_them(pages_of):
    files = pages_of(url=URL, languages=("en", "it"))
    italian = Page(files["it/klondike.html"])
    assert italian.find(rel="canonical")[0]["href"] == f"{URL}it/klondike.html"
    assert {link["hreflang"]: link["href"] for link in italian.find(rel="alternate")} == {
        "en": f"{URL}klondike.html",
        "it": f"{URL}it/klondike.html",
        "x-default": f"{URL}klondike.html",
    }
    listed = re.findall(f"<loc>{URL}(.*)</loc>", files["sitemap.xml"].decode())
    assert listed == ["", "klondike.html", "it/", "it/klondike.html"]


def test_the_owner_chooses_the_languages_and_the_root(pages_of):
    links = Link("About", "about.html"), Link("Home", "/"), Link("Mail", "mailto:a@b.org")
    files = pages_of(languages=("de", "en"), links=links)
    homes = {name: Page(files[name]) for name in files if name.endswith("index.html")}
    assert {name: home.find(tag="html")[0]["lang"] for name, home in homes.items()} == {
        "index.html": "de",
        "en/index.html": "en",
    }
    owners = [link["href"] for link in homes["en/index.html"].find(tag="a", dir="auto")]
    assert owners == ["../about.html", "/", "mailto:a@b.org"]


def test_a_site_in_one_language_has_no_picker(pages_of):
    home = Page(pages_of(languages=("ja",))["index.html"])
    assert "hidden" in home.find(id="language-button")[0]
    assert home.find(id="languages") == home.find(rel="alternate") == []


@pytest.mark.parametrize(
    ("text", "shipped", "root"),
    [
        ("", languages(), "en"),
        ('language = "IT"', languages(), "it"),
        ('languages = ["pt_br", "en"]', ["pt-BR", "en"], "pt-BR"),
        ('languages = ["fr", "en"]\nlanguage = "en"', ["fr", "en"], "en"),
    ],
)
def test_the_keys_are_read_however_they_are_typed(tmp_path, text, shipped, root):
    (tmp_path / "site.toml").write_text(text)
    config = read_config(tmp_path / "site.toml")
    assert (list(config.shipped_languages), config.root_language) == (shipped, root)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('languages = ["nl"]', "languages: there is no 'nl'; choose from ar, de, en"),
        ("languages = []", "languages: the list is empty"),
        ('languages = ["it", "IT"]', "languages: it is given twice"),
        ('languages = "it"\nlanguage = "en"', "language: it is not among .* choose from it$"),
    ],
)
def test_a_mistake_names_the_key_and_the_choices(tmp_path, text, told):
    (tmp_path / "site.toml").write_text(text)
    with pytest.raises(BuildError, match=told):
        read_config(tmp_path / "site.toml")
