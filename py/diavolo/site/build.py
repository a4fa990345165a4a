"""Gather every file of the site.

Each folder is named by a hash, so a page only ever meets the files of its own release, and what a
new release leaves unchanged keeps its address.
"""

from __future__ import annotations

import json
import sys
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from diavolo import __version__
from diavolo.site import archives, cache, licences, output, page, runtime, wheel
from diavolo.site.branding import icon_warning
from diavolo.site.config import Config
from diavolo.site.downloads import ESBUILD, MICROPIP, PYODIDE, fetched, npm_files, unpacked
from diavolo.site.editions import editions
from diavolo.site.finding import SITEMAP
from diavolo.site.openings import BOOK
from diavolo.site.paths import PACKAGE, read_tree, web_folder
from diavolo.site.programs import find_node, run
from diavolo.words.catalogue import compiled_files, languages

SERVICE_WORKER = "service-worker.js"
_START, _STOCK_START = "python/start.js", "python/start-standard.js"
_PYODIDE_FILES = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"
_HASH_LENGTH = 10


def build(
    out: Path,
    *,
    contact: str | None = None,
    site_url: str | None = None,
    minify: bool = True,
    stock_pyodide: bool = False,
    config: Config | None = None,
) -> None:
    """Write the site to a folder that is new, empty, or holds an earlier build.

    `contact` and `site_url` win over those of `config`.
    """
    output.check(out)
    files = site(
        contact=contact,
        site_url=site_url,
        minify=minify,
        stock_pyodide=stock_pyodide,
        config=config,
    )
    output.write(out, files)
    if warning := config and icon_warning(config):
        print(f"Warning: {warning}", file=sys.stderr)


def site(
    *,
    contact: str | None,
    site_url: str | None,
    minify: bool,
    stock_pyodide: bool = False,
    config: Config | None = None,
) -> dict[str, bytes]:
    find_node()
    config = config or Config()
    url = site_url.rstrip("/") + "/" if site_url else config.url
    config = config._replace(contact=contact or config.contact, url=url)
    files, whereabouts = _python(stock_pyodide, config)
    web = read_tree(web_folder())
    # The pages depend on these and on the wheel's sources, whose hash is in its address.
    makers = read_tree(PACKAGE / "site"), compiled_files(languages()), web
    release = cache.digest(*makers, repr((whereabouts, config, minify)))
    assets = f"r/{release[:_HASH_LENGTH]}/"

    scripts = {name: data for name, data in web.items() if name.endswith((".js", ".css"))}
    if minify:
        scripts = _minified(scripts)
    service_worker, guard = scripts.pop(SERVICE_WORKER), scripts.pop("boot/guard.js")
    tuned, stock = scripts[_START], scripts.pop(_STOCK_START)
    scripts[_START] = _constant("RUNTIME", whereabouts) + (stock if stock_pyodide else tuned)
    files |= {assets + name: data for name, data in scripts.items()}
    files |= page.shared_files(assets, config)
    files["licenses.txt"] = licences.text().encode()
    by_language = {}
    for edition in editions(config):
        own = page.edition_files(edition, assets, guard.decode(), config)
        paths = _kept([*own, whereabouts["words"][edition.code]["path"]])
        by_language[edition.code] = {"folder": edition.folder, "files": paths}
        files |= own

    hashes = {name: page.integrity(files[name]) for name in _kept(files)}
    offline = {"assets": assets, "files": hashes, "languages": by_language}
    files[SERVICE_WORKER] = _constant("RELEASE", offline)
    files[SERVICE_WORKER] += service_worker
    files[".nojekyll"] = b""
    return files


def _kept(names: Iterable[str]) -> list[str]:
    """A book serves only a first visit, and the sitemap only a crawler: neither is kept offline."""
    return sorted(name for name in names if not name.endswith((BOOK, SITEMAP)))


def _python(stock: bool, config: Config) -> tuple[dict[str, bytes], dict[str, Any]]:
    """Pyodide, its library, micropip, the wheel and what goes with it; and where each is."""
    files: dict[str, bytes] = {}

    def place(name: str, data: bytes, folder: str | None = None) -> dict[str, object]:
        path = (folder or f"python/{cache.digest(data)[:_HASH_LENGTH]}/") + name
        files[path] = data
        return {"path": path, "size": len(data)}

    package = npm_files(PYODIDE)
    folder = f"python/pyodide-{PYODIDE.version}/"
    pyodide = {name: place(name, package[name], folder) for name in _PYODIDE_FILES}
    sources = wheel.browser_sources(config.games)
    later: dict[str, dict[str, bytes]] = {}
    if stock:
        ours = archives.wheel("diavolo", __version__, sources, archives.SOURCE_TAG)
        stdlib = place(runtime.STDLIB, package[runtime.STDLIB], folder)
        micropip = fetched(MICROPIP)
    else:
        trimmed = runtime.trimmed(wheel.standard_imports(sources))
        library = trimmed / runtime.STDLIB
        first, later = wheel.split(runtime.compiled(sources, library))
        ours = archives.wheel("diavolo", __version__, first)
        # Deflated whole, it is smaller than file by file, and the browser inflates it faster than
        # Python could. Were it named .gz, some servers would have it inflated on the way.
        stdlib = place(f"{library.name}.deflated", _deflated(library))
        micropip = next(trimmed.glob("micropip*"))
    return files, {
        "root": "../../../",
        "pyodide": folder,
        # With no packages in its lock, Pyodide has nothing to ask a CDN for.
        "lock": {"info": json.loads(package["pyodide-lock.json"])["info"], "packages": {}},
        "wasm": pyodide["pyodide.asm.wasm"],
        "stdlib": stdlib,
        "micropip": place(micropip.name, micropip.read_bytes()),
        "wheel": place(*ours),
        "later": {name: place(f"{name}.pack", archives.pack(part)) for name, part in later.items()},
        "words": {
            code: place(f"{code}.words", zlib.compress(wheel.spoken_words(code), 9))
            for code in config.shipped_languages
        },
    }


def _deflated(file: Path) -> bytes:
    def deflate(folder: Path) -> None:
        (folder / file.name).write_bytes(zlib.compress(file.read_bytes(), 9))

    return cache.converted("deflated", "", {file.name: file.read_bytes()}, deflate)[file.name]


def _minified(files: dict[str, bytes]) -> dict[str, bytes]:
    script = Path(__file__).with_name("minify.mjs")

    def minify(folder: Path) -> None:
        run(find_node(), script, unpacked(ESBUILD), folder, doing="minify web/")

    key = cache.digest(ESBUILD.sha256, script.read_bytes())
    return cache.converted("minified", key, files, minify)


def _constant(name: str, value: object) -> bytes:
    return f"const {name}={json.dumps(value, separators=(',', ':'))};".encode()
