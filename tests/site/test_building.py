"""What a build writes, what it refuses, and what it leaves alone."""

import gzip
import itertools
import json
import re
import shutil
import zlib
from contextlib import nullcontext

import pytest

from diavolo.site import archives, build, downloads, external_programs, output
from diavolo.site.errors import BuildError
from diavolo.site.paths import read_tree
from diavolo.site.wheel import standard_imports


def only(site, pattern):
    (file,) = site.rglob(pattern)
    return file


def test_a_second_build_gives_the_same_bytes(site, tmp_path):
    build.build(tmp_path)
    assert read_tree(tmp_path) == read_tree(site)


def test_pyodide_is_shipped_exactly_as_npm_has_it(site):
    package = downloads.npm_files(downloads.PYODIDE)
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
        assert only(site, name).read_bytes() == package[name]


def test_the_wheel_holds_what_the_browser_runs_and_no_more(site):
    names = archives.unzipped(only(site, "diavolo*.whl").read_bytes())
    packages = {name.split("/")[1] for name in names if name.startswith("diavolo/")}
    assert packages == {
        "__init__.pyc",
        "app",
        "core",
        "deal_lists",
        "generators.pyc",
        "search_tools",
        "words",
    }
    assert {file.stem for file in site.rglob("*.pack")} == {
        "coach",
        "course",
        "formats",
        "general_search",
        "puzzles",
        "row_dealing",
        "solver",
    }
    assert not [name for name in names if name.endswith(".py")]
    assert b"Requires-Dist" not in next(names[name] for name in names if name.endswith("METADATA"))


def test_python_fits_its_share_of_the_download(site):
    tree = read_tree(site / "python")
    files = [tree[name] for name in tree if not name.endswith((".pack", ".words"))]
    files.append(max((tree[name] for name in tree if name.endswith(".words")), key=len))
    assert sum(len(gzip.compress(data, 6)) for data in files) < 5_600_000
    library = archives.unzipped(zlib.decompress(only(site, "python_stdlib*").read_bytes()))
    assert len(library) < 170


def test_no_page_or_style_names_an_absolute_address_to_load(site):
    loads = re.compile(r"""(?:src="|<link[^>]*href="|url\(["']?)(/|https?:)""")
    texts = [file for file in site.rglob("*") if file.suffix in (".html", ".css")]
    assert texts
    assert [file.name for file in texts if loads.search(file.read_text("utf-8"))] == []


def test_the_notices_name_everything_that_is_shipped(site):
    text = (site / "licenses.txt").read_text("utf-8")
    owed = "Pyodide", "micropip", "Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION"
    for name in (*owed, "Emscripten", "musl", "zlib", "expat", "Donald Stufft", "Kennard"):
        assert name in text
    assert "github.com/pyodide/hiwire" in text
    assert re.search(r"under the MIT licence\n-+\n\n(.+\n)*MiniLZ4.* 2012 Pierre Curto", text)


def test_imports_inside_functions_are_found():
    source = b"import os.path, diavolo\nfrom . import x\ndef late():\n    from heapq import merge"
    assert standard_imports({"a.py": source, "b.json": b"{"}) == {"os.path", "heapq"}


def test_a_folder_of_other_files_is_refused_untouched(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(BuildError, match="holds other files"):
        build.build(tmp_path)
    with pytest.raises(BuildError, match="is a file"):
        build.build(tmp_path / "index.html")
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [
        ("index.html", "mine")
    ]


def test_a_rebuild_removes_its_own_old_files_and_no_others(tmp_path):
    out = tmp_path / "site"
    output.write_site(out, {"index.html": b"1", "r/old/main.js": b"1"})
    (out / "CNAME").write_text("mine")
    (tmp_path / "outside").write_text("mine")
    with open(out / output.FILE_LIST, "a") as ledger:
        ledger.write("\n../outside")
    output.write_site(out, {"index.html": b"2", "r/new/main.js": b"2"})
    assert read_tree(out) == {"CNAME": b"mine", "index.html": b"2", "r/new/main.js": b"2"}
    assert not (out / "r" / "old").exists()
    assert (tmp_path / "outside").exists()


@pytest.fixture
def registry(tmp_path, monkeypatch):
    """An empty cache, and a PyPI that serves whatever is put in the list."""
    served = [downloads.fetch(downloads.MICROPIP).read_bytes()]
    monkeypatch.setenv("DIAVOLO_CACHE", str(tmp_path))
    monkeypatch.setattr(
        downloads,
        "_download_from_pypi",
        lambda pin, to: (to / pin.file_name).write_bytes(served.pop()),
    )
    return served


def test_a_download_with_the_wrong_hash_is_refused_and_not_kept(registry, tmp_path):
    registry[0] += b"!"
    with pytest.raises(BuildError, match="has the SHA-256"):
        downloads.fetch(downloads.MICROPIP)
    assert list(tmp_path.iterdir()) == []


def test_a_download_is_fetched_again_only_if_the_cached_copy_is_damaged(registry):
    registry *= 2
    file = downloads.fetch(downloads.MICROPIP)
    assert downloads.fetch(downloads.MICROPIP).read_bytes() == registry[0]
    file.write_bytes(b"damaged")
    sound = registry[0]
    assert downloads.fetch(downloads.MICROPIP).read_bytes() == sound


@pytest.mark.parametrize(("version", "cause"), [(None, "no `node` on PATH"), ("v18.1.0", "v18.1")])
def test_a_missing_or_old_node_is_named(tmp_path, monkeypatch, version, cause):
    if version:
        (tmp_path / "node").write_text(f"#!{shutil.which('sh')}\necho {version}\n")
        (tmp_path / "node").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match=f"Node.js 20 or later is needed.*{cause}"):
        external_programs.find_node.__wrapped__()


def test_the_check_for_the_linters_accepts_the_versions_of_node_that_eslint_does(pytestconfig):
    lock = json.loads((pytestconfig.rootpath / ".tools/package-lock.json").read_text("utf-8"))
    ranges = lock["packages"]["node_modules/eslint"]["engines"]["node"]
    oldest_minor = {
        int(major): int(minor) for major, minor in re.findall(r"\^(\d+)\.(\d+)", ranges)
    }
    any_from = int(re.search(r">=(\d+)", ranges)[1])
    for major, minor in itertools.product(range(18, 27), range(25)):
        is_accepted = major >= any_from or minor >= oldest_minor.get(major, 99)
        with nullcontext() if is_accepted else pytest.raises(BuildError, match=f"v{major}.{minor}"):
            external_programs.check_node_for_linters(major, minor)
