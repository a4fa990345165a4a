"""Reading `site.toml`: as people save it, and with their mistakes."""

import re
import runpy
import sys
from pathlib import Path

import pytest

from diavolo import cli
from diavolo.app.saves.settings import APPEARANCE_SETTINGS
from diavolo.cli import build as command
from diavolo.core.rules import GAMES
from diavolo.site.config import MAX_IMAGE_KB, Config, Link, read_config
from diavolo.site.errors import BuildError
from diavolo.words.catalogue import languages
from support.owner import LOGO, SITE_TOML, png, write_config

ROOT = Path(__file__).resolve().parents[2]
EXAMPLE = (ROOT / "docs" / "site.toml").read_text("utf-8")


@pytest.fixture
def read(tmp_path):
    return lambda text: read_config(write_config(tmp_path, text))


def test_the_example_changes_nothing_until_its_lines_are_taken_up(read):
    assert read(EXAMPLE) == Config()
    chosen = read(re.sub(r"(?m)^#(?! \S)", "", EXAMPLE))
    assert [key for key, ours in Config()._asdict().items() if getattr(chosen, key) == ours] == []


def test_the_example_gives_the_choices_and_limits_that_the_reader_has():
    assert re.findall("Choose from: (.*)", EXAMPLE) == [
        ", ".join(GAMES),
        ", ".join(languages()),
        ", ".join(APPEARANCE_SETTINGS["felt"]),
    ]
    limits = re.findall(r"up to (\d+) KB.\n#(\w+)", EXAMPLE)
    assert {key: int(most) for most, key in limits} == MAX_IMAGE_KB


def test_the_manual_shows_a_file_that_reads(read):
    shown, *_ = re.findall(r"(?s)```toml\n(.*?)```", (ROOT / "docs/hosting.md").read_text("utf-8"))
    assert read(shown).games == ("klondike", "diavolo")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_saved_on_windows_reads_the_same(read, encoding):
    assert read(SITE_TOML.replace("\n", "\r\n\r\n").encode(encoding)) == read(SITE_TOML)


@pytest.mark.parametrize(
    ("text", "key", "value"),
    [
        ('Title = "  Two\\n words "', "title", "Two words"),
        ('FELT = " Green"', "felt", "green"),
        ('# pasted\rfelt\xa0=\xa0"ash"', "felt", "ash"),
        ('games = ["Rouge et Noir", "KLONDIKE-3"]', "games", ("rouge-et-noir", "klondike-3")),
        ('games = "klondike"', "games", ("klondike",)),
        ('url = "https://example.org/a"', "url", "https://example.org/a/"),
        ('contact = "MAILTO:me@example.org"', "contact", "mailto:me@example.org"),
        ("logo = 'art\\logo.svg'", "logo", (LOGO.encode(), "svg")),
        ('icons = "art/icon-512.png"', "icons", ((png(512, 512), "png"),)),
        ('[[Links]]\nText = "Up"\nURL = ".."', "links", (Link("Up", ".."),)),
    ],
)
def test_what_people_write(read, text, key, value):
    assert read(text) == Config(**{key: value})


@pytest.mark.parametrize(
    "url",
    ["HTTPS://example.org", "mailto:a@b.org?subject=Hi", "a.html#b", "/", "./a.zip", "blog/", "?a"],
)
def test_a_link_is_kept_as_written(read, url):
    assert read(f"links = [{{ text = 'A', url = '{url}' }}]").links == (Link("A", url),)


@pytest.mark.parametrize(
    "url",
    [
        " JavaScript:go()",
        "java\\tscript:go()",
        "data:,a",
        "ftp://a.org",
        "https:/a",
        "//a.org",
        "/\\\\a.org",
        "www.a.org",
        "a.org/about.html",
        "mailto:nobody",
        "\\u0001javascript:go()",
    ],
)
def test_a_link_of_another_kind_is_refused(read, url):
    with pytest.raises(BuildError, match=r"links: .*(is not an http\(s\) address|needs https://)"):
        read(f'links = [{{ text = "A", url = "{url}" }}]')


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('tittle = "A"', f"tittle: there is no such key; choose from {', '.join(Config._fields)}"),
        ('[site]\ntitle = "A"', "site: there is no such key"),
        ('title = "A"\nTitle = "B"', "title is given twice"),
        ("title = 1984", "title: expected text in quotes, and found 1984"),
        ('title = " "', "title: the text is empty"),
        (f'title = "{"a" * 81}"', "title: the text has 81 characters, and the most is 80"),
        ("\ntitle = “A”", "is not valid TOML: Invalid value (at line 2"),
        ('title = "Zoë"'.encode("cp1252"), "save it as UTF-8"),
        ('felt = "pink"', "felt: there is no 'pink'; choose from wine, green, blue, ash"),
        ('games = ["snap"]', f"games: there is no 'snap'; choose from {', '.join(GAMES)}"),
        ("games = [3]", "games: there is no 3; choose from diavolo"),
        ("games = []", "games: the list is empty; choose from diavolo"),
        ('games = ["klondike", "Klondike"]', "games: klondike is given twice"),
        ('contact = "me"', "contact: 'me' is not an http(s) or email address"),
        ('url = "example.org"', "url: 'example.org' is not an http(s) address"),
        ('url = "https://example.org/index.html"', "is not a folder's address"),
        ('logo = "art"', "logo: there is no file"),
        ('logo = "https://example.org/logo.png"', "logo: a picture is a file beside this one"),
        ('logo = "site.toml"', "not a picture of a known kind; choose from PNG, JPG, WEBP, SVG"),
        ('preview = "art/logo.svg"', "logo.svg is SVG; choose from PNG, JPG"),
        ('icons = "art/preview.png"', "icons: one is 1200 by 630 pixels"),
        ('icons = "art/icon-32.png"', "icons: the installed app needs an SVG, or a PNG 192"),
        ('icons = ["art/icon.svg", "art/logo.svg"]', "icons: give at most one SVG"),
        ('links = ["about.html"]', 'links: a link is { text = "About", url ='),
        ('[[links]]\ntext = "A"\nurl = "."\nfelt = "ash"', "keys go above the first [[links]]"),
    ],
)
def test_a_mistake_is_named(read, text, cause):
    with pytest.raises(BuildError, match=f"site.toml.*{re.escape(cause)}"):
        read(text)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (png(9, 9) + bytes(100_000), "is 101 KB, and the most is 100 KB"),
        (png(9, 9)[:40], "is damaged"),
        (b"", "is damaged"),
        (b"<svg/>", "needs xmlns"),
    ],
    ids=["large", "cut short", "empty", "no namespace"],
)
def test_a_picture_that_would_not_do_is_named(read, tmp_path, data, cause):
    (tmp_path / "mark").write_bytes(data)
    with pytest.raises(BuildError, match=f"logo: .*{cause}"):
        read('logo = "mark"')


def test_a_picture_is_known_by_its_contents(read, tmp_path):
    (tmp_path / "photo.PNG").write_bytes(b"\xff\xd8\xff\xe0 and so on")
    assert read('preview = "photo.PNG"').preview.format == "jpg"
    if not (tmp_path / "photo.png").exists():  # as it does on macOS
        with pytest.raises(BuildError, match=r"letter case matters, and there is photo\.PNG"):
            read('preview = "photo.png"')


def test_the_command_names_every_mistake_and_writes_nothing(tmp_path, capsys):
    file, out = write_config(tmp_path, "felt = 1\nname = 2"), tmp_path / "out"
    assert cli.main(["build", str(out), "--config", str(file)]) == 1
    assert re.findall(r"site.toml: (\w+): ", capsys.readouterr().err) == ["felt", "name"]
    assert cli.main(["serve", "--port=0", f"--out={out}", "--config=absent.toml"]) == 1
    assert "Could not read absent.toml" in capsys.readouterr().err
    assert not out.exists()


@pytest.fixture
def built_with(monkeypatch):
    """What the command last asked a build for."""
    asked = {}
    monkeypatch.setattr(command, "build", lambda _, **options: asked.update(options))
    return asked


@pytest.mark.parametrize(
    ("key", "option"), [("contact", "contact"), ("url", "site_url")], ids=["contact", "url"]
)
def test_a_flag_wins_over_the_file_and_the_file_over_the_environment(
    built_with, tmp_path, monkeypatch, key, option
):
    def chosen(text, *flags):
        assert cli.main(["build", "out", f"--config={write_config(tmp_path, text)}", *flags]) == 0
        return built_with[option]

    monkeypatch.setenv(f"DIAVOLO_{option.upper()}", "https://environment/")
    text, flag = f'{key} = "https://file/"', f"--{option.replace('_', '-')}=https://flag/"
    assert chosen("") == "https://environment/"
    assert chosen(text) == "https://file/"
    assert chosen(text, flag) == "https://flag/"


@pytest.fixture
def tasks(monkeypatch):
    """The names in `.tools/tasks.py`, which is what `./build.sh` runs."""
    monkeypatch.setattr(sys, "path", list(sys.path))
    names = runpy.run_path(str(ROOT / ".tools" / "tasks.py"))["build"].__globals__
    monkeypatch.setitem(names, "use_word_libraries", lambda: None)
    return names


def test_build_sh_finds_the_file_beside_it(tasks, built_with, tmp_path):
    def title(*arguments):
        assert tasks["main"](list(arguments)) == 0
        return built_with["config"].title

    tasks["ROOT"] = tmp_path
    assert title() is None
    write_config(tmp_path, 'title = "Beside"')
    assert title() == title("build", "elsewhere") == "Beside"
    assert title("--config", str(write_config(tmp_path / "b", 'title = "Named"'))) == "Named"
