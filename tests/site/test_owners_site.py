"""What a `site.toml` changes in the built site."""

import json
import re
from xml.etree import ElementTree

import pytest

from diavolo import GAMES
from diavolo.site import build, page, wheel
from diavolo.site.config import read_config
from diavolo.site.paths import read_tree, write_tree
from diavolo.site.sitemap import SITEMAP_FILE
from support.owner import LOGO, TITLE, png, write_config
from support.pages import Page, generated, python_files

URL = "https://example.org/tom&zoë/"


@pytest.fixture(scope="module")
def files(owners_site):
    return read_tree(owners_site)


@pytest.fixture
def pages_for(tmp_path, monkeypatch):
    """The generated files alone, which is quick."""
    monkeypatch.setattr(page, "first_deal_files", lambda *_, **__: {})
    return lambda text: generated(
        read_config(write_config(tmp_path, text))._replace(languages=("en",))
    )


def test_the_name_is_in_the_tab_the_app_and_link_previews(files):
    home, other = Page(files["index.html"]), Page(files["klondike-3.html"])
    assert home.tab == home.meta("title") == other.meta("site_name") == TITLE
    assert other.tab == other.meta("title") == f"{GAMES['klondike-3'].name} · {TITLE}"
    manifest = json.loads(files["manifest.webmanifest"])
    assert manifest["name"] == manifest["short_name"] == TITLE
    assert "Klondike" in manifest["description"]
    assert Page(files["embed-example.html"]).tab == f"{TITLE} in an iframe"


def test_the_page_carries_the_games_the_title_and_the_felt(files):
    home = Page(files["index.html"])
    wanted = {"game": "klondike", "games": ["klondike", "klondike-3"]}
    assert home.json["pages"]["klondike"]["title"] == home.tab
    assert TITLE in home.tab
    assert home.json == home.json | wanted | {"contact": "mailto:cards@example.org"}
    assert home.json["felt"] == home.find(tag="html")[0]["data-felt"] == "green"


def test_the_owners_text_and_logo_are_never_markup(files):
    home = Page(files["index.html"])
    (link,) = home.find(href='../terms.html?a=1&b="2"')
    assert link["text"].strip() == "<i>Terms</i>"
    (logo,) = {image["src"] for image in home.find(tag="img", **{"class": "logo"})}
    assert files[logo] == LOGO.encode()
    for name in (name for name in files if name.endswith(".html")):
        assert not re.search(rb"<b>\$5|<i>Terms|intruded", files[name])


def test_the_pictures_are_the_owners(files):
    home = Page(files["index.html"])
    icons = json.loads(files["manifest.webmanifest"])["icons"]
    shipped = {icon["sizes"]: files[icon["src"]] for icon in icons}
    assert shipped == {"32x32": png(32, 32), "512x512": png(512, 512)}
    assert files[home.find(rel="icon")[0]["href"]] == png(32, 32)
    assert files[home.find(rel="apple-touch-icon")[0]["href"]] == png(512, 512)
    assert files[home.meta("image").removeprefix(URL)] == png(1200, 630)
    assert len([name for name in files if "/" not in name and name.endswith((".png", ".svg"))]) == 3


@pytest.mark.parametrize(
    "text", ["", 'icons = "art/icon.svg"', 'games = "klondike"', 'games = ["klondike", "diavolo"]']
)
def test_no_page_names_a_file_that_is_not_there(pages_for, text):
    files = pages_for(text)
    pages = [Page(data) for name, data in files.items() if name.endswith(".html")]
    named = {each.get("href", "./") for page in pages for each in page.elements}
    named |= {icon["src"] for icon in json.loads(files["manifest.webmanifest"])["icons"]}
    at_the_top = {name for name in named if "/" not in name and not name.startswith(("#", "?"))}
    assert at_the_top - set(files) == {"licenses.txt"}  # which the build adds


def test_a_site_of_one_game_with_no_title_is_named_for_that_game(pages_for):
    files = pages_for('games = "rouge-et-noir"')
    manifest = json.loads(files["manifest.webmanifest"])
    assert Page(files["index.html"]).tab == manifest["name"] == "Rouge et Noir Solitaire"
    assert manifest["short_name"] == "Rouge et Noir"
    assert b"<ul></ul>" not in files["index.html"]


def test_a_site_without_diavolo_draws_no_imp_and_mentions_no_puzzle(pages_for):
    games = [game_id for game_id in GAMES if game_id != "diavolo"]
    files, with_diavolo = pages_for(f"games = {games}"), pages_for("")
    start_of_the_imps_outline = b"M0-22Q11-22"
    for name in ("index.html", "r/deck.css"):
        assert start_of_the_imps_outline in with_diavolo[name]
        assert start_of_the_imps_outline not in files[name]
    assert b":root,[data-back=lattice]" in files["r/deck.css"]
    for name in (name for name in files if name.endswith(".html")):
        shown = (each["text"] for each in Page(files[name]).elements if each["tag"] != "script")
        assert re.findall(r"(?i).{0,40}(?:diavolo|devil|puzzle|\bimp\b)", " ".join(shown)) == []


def test_with_no_file_the_site_is_diavolos(site):
    home = Page((site / "index.html").read_bytes())
    assert home.tab == "Diavolo Solitaire"
    assert [home.json[key] for key in ("games", "felt")] == [list(GAMES), None]
    assert not home.find(id="owner") + home.find(tag="img") + home.find(property="og:site_name")
    assert not (site / SITEMAP_FILE).exists()


def test_nothing_is_shipped_for_the_other_games_but_their_code(files, site):
    def names(tree):
        return {re.sub(r"^(r|python)/\w{10}/", "", name) for name in tree | python_files(tree)}

    ours, theirs = names(read_tree(site)), names(files)
    others = "|".join(set(GAMES) - {"klondike", "klondike-3"})
    of_others = re.compile(rf"(^|/)({others})(-\d|-empty)?\.(?!pyc)\w+$")
    assert {"diavolo/deal_lists/dailies/diavolo.txt", "rouge-et-noir.html"} <= ours - theirs
    assert list(filter(of_others.search, theirs)) == []
    assert {
        "diavolo/deal_lists/dailies/klondike-3.txt",
        "en/first-deals/klondike-1.replies",
    } <= theirs
    code = {name for name in ours if name.endswith(".pyc")}
    assert {name.split("/")[1] for name in code - theirs} == {"course"}  # which teaches Diavolo


def test_data_goes_with_the_game_that_it_is_named_for(tmp_path, monkeypatch):
    shared = ["puzzles/__init__.py", "solver/diavolo.py", "solver/diavolo/states.py", "all.json"]
    own = {
        "diavolo": ["coach/diavolo.json", "puzzles/all.jsonl", "puzzles/data/1.txt"],
        "klondike": ["coach/klondike.weights.bin", "puzzles/klondike.jsonl"],
        "klondike-3": ["coach/klondike-3.json"],
    }
    write_tree(tmp_path, {name: b"" for names in (shared, *own.values()) for name in names})
    monkeypatch.setattr(wheel, "PACKAGE", tmp_path)
    for game, names in own.items():
        shipped = {name.removeprefix("diavolo/") for name in wheel.browser_sources([game])}
        assert {name for name in shipped if not name.startswith("words/")} == {*shared, *names}


def locations(sitemap):
    found = ElementTree.fromstring(sitemap).iter("{http://www.sitemaps.org/schemas/sitemap/0.9}loc")
    return [location.text for location in found]


def test_the_sitemap_lists_each_games_page(files):
    root = "https://example.org/tom&zo%C3%AB/"
    assert locations(files[SITEMAP_FILE])[:3] == [root, f"{root}klondike-3.html", f"{root}ar/"]


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ('icons = ["art/icon.svg"]', "only large icon is an SVG"),
        ('icons = ["art/icon.svg", "art/icon-32.png"]', "only large icon is an SVG"),
        ('logo = "art/logo.svg"', "own logo but no icon"),
        ('logo = "art/logo.svg"\nicons = ["art/icon.svg", "art/icon-512.png"]', ""),
        ('title = "Cards"', ""),
    ],
)
def test_the_build_warns_if_the_installed_app_will_lack_the_owners_icon(
    tmp_path, monkeypatch, capsys, text, warning
):
    monkeypatch.setattr(build, "site_files", lambda *_, **__: {})
    build.build(tmp_path / "out", config=read_config(write_config(tmp_path, text)))
    printed = capsys.readouterr().err
    assert (warning in printed, bool(printed)) == (True, bool(warning))
