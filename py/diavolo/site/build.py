"""Gather every file of the site.

Each folder is named by a hash, so a page only ever meets the files of its own release, and what a
new release leaves unchanged keeps its address.
"""

from __future__ import annotations

import json
import zlib
from collections.abc import Collection
from pathlib import Path

from diavolo import __version__
from diavolo.site import archives, cache, licences, output, page, runtime, wheel
from diavolo.site.config import Config
from diavolo.site.downloads import ESBUILD, MICROPIP, PYODIDE, fetched, npm_files, unpacked
from diavolo.site.openings import BOOK
from diavolo.site.paths import PACKAGE, read_tree, web_folder
from diavolo.site.programs import find_node, run
from diavolo.words.catalogue import compiled_files, languages

SERVICE_WORKER = "service-worker.js"
_START, _STOCK_START = "python/start.js", "python/start-stock.js"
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
    files, whereabouts = _python(stock_pyodide, config.games)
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
    files |= page.site_files(assets, guard.decode(), config)
    files["licenses.txt"] = licences.text().encode()

    # A book serves only a first visit, and the sitemap only a crawler: neither is kept offline.
    kept = sorted(name for name in files if not name.endswith((BOOK, page.SITEMAP)))
    hashes = {name: page.integrity(files[name]) for name in kept}
    files[SERVICE_WORKER] = _constant("RELEASE", {"assets": assets, "files": hashes})
    files[SERVICE_WORKER] += service_worker
    files[".nojekyll"] = b""
    return files


def _python(stock: bool, games: Collection[str]) -> tuple[dict[str, bytes], dict[str, object]]:
    """Pyodide, its library, micropip and the wheel; and where the worker is to find each."""
    files: dict[str, bytes] = {}

    def place(name: str, data: bytes, folder: str | None = None) -> dict[str, object]:
        path = (folder or f"python/{cache.digest(data)[:_HASH_LENGTH]}/") + name
        files[path] = data
        return {"path": path, "size": len(data)}

    package = npm_files(PYODIDE)
    folder = f"python/pyodide-{PYODIDE.version}/"
    pyodide = {name: place(name, package[name], folder) for name in _PYODIDE_FILES}
    sources = wheel.browser_sources(games)
    if stock:
        ours = archives.wheel("diavolo", __version__, sources, archives.SOURCE_TAG)
        stdlib = place(runtime.STDLIB, package[runtime.STDLIB], folder)
        micropip = fetched(MICROPIP)
    else:
        trimmed = runtime.trimmed(wheel.standard_imports(sources))
        library = trimmed / runtime.STDLIB
        ours = archives.wheel("diavolo", __version__, runtime.compiled(sources, library))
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
