"""Builds the site: collects all of its files, then writes them.

Each folder of assets is named by a hash of its contents. A page therefore loads only the files of
its own release, and a file that a new release doesn't change keeps its URL.
"""

from __future__ import annotations

import json
import sys
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from diavolo import __version__
from diavolo.app.late_parts import COACH, SOLVER
from diavolo.core.rules import OWN_GAMES_FILE, knowing_games
from diavolo.site import archives, cache, licences, output, page, runtime, wheel
from diavolo.site.branding import icon_warning
from diavolo.site.config import Config
from diavolo.site.downloads import ESBUILD, MICROPIP, PYODIDE, fetch, npm_files, npm_folder
from diavolo.site.external_programs import find_node, run
from diavolo.site.first_deals import REPLIES_EXTENSION
from diavolo.site.languages import site_languages
from diavolo.site.paths import PACKAGE, read_tree, web_folder
from diavolo.site.policy_words import check_policies_have_words
from diavolo.site.sitemap import SITEMAP_FILE
from diavolo.words.catalogue import compiled_files, languages

SERVICE_WORKER = "service-worker.js"
_START_SCRIPT, _STOCK_START_SCRIPT = "python/start.js", "python/start-standard.js"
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
    output.check_folder(out)
    config = config or Config()
    url = site_url.rstrip("/") + "/" if site_url else config.url
    config = config._replace(contact=contact or config.contact, url=url)
    check_policies_have_words()
    with knowing_games(config.rules):
        files = site_files(config, minify=minify, stock_pyodide=stock_pyodide)
    output.write_site(out, files)
    for warning in filter(None, (icon_warning(config), _unlisted_games_warning(config))):
        print(f"Warning: {warning}", file=sys.stderr)


def _unlisted_games_warning(config: Config) -> str:
    unlisted = ", ".join(rules.public_id for rules in config.rules if rules.id not in config.games)
    return unlisted and f"The site leaves out {unlisted}. To offer a game, add its id to `games`."


def site_files(config: Config, *, minify: bool, stock_pyodide: bool) -> dict[str, bytes]:
    find_node()
    files, runtime_manifest = _python_files(stock_pyodide, config)
    web = read_tree(web_folder())
    # The pages depend on these, and on the wheel, whose hash is in the runtime's manifest.
    inputs = read_tree(PACKAGE / "site"), compiled_files(languages()), web
    release = cache.digest(*inputs, repr((runtime_manifest, config, minify)))
    assets = f"r/{release[:_HASH_LENGTH]}/"

    scripts = {name: data for name, data in web.items() if name.endswith((".js", ".css"))}
    if minify:
        scripts = _minified(scripts)
    service_worker, guard = scripts.pop(SERVICE_WORKER), scripts.pop("boot/guard.js")
    stock_start = scripts.pop(_STOCK_START_SCRIPT)
    start = stock_start if stock_pyodide else scripts[_START_SCRIPT]
    scripts[_START_SCRIPT] = _js_constant("RUNTIME", runtime_manifest) + start
    files |= {assets + name: data for name, data in scripts.items()}
    files |= page.shared_files(assets, config)
    files["licenses.txt"] = licences.licence_text().encode()
    by_language = {}
    for language in site_languages(config):
        language_files = page.language_files(language, assets, guard.decode(), config)
        paths = _offline_files([*language_files, runtime_manifest["words"][language.code]["path"]])
        by_language[language.code] = {"folder": language.folder, "files": paths}
        files |= language_files

    hashes = {name: page.integrity_hash(files[name]) for name in _offline_files(files)}
    offline = {"assets": assets, "files": hashes, "languages": by_language}
    files[SERVICE_WORKER] = _js_constant("RELEASE", offline) + service_worker
    files[".nojekyll"] = b""
    return files


def _offline_files(names: Iterable[str]) -> list[str]:
    """Only a first visit uses the recorded replies, and only a crawler uses the sitemap."""
    return sorted(name for name in names if not name.endswith((REPLIES_EXTENSION, SITEMAP_FILE)))


def _python_files(stock: bool, config: Config) -> tuple[dict[str, bytes], dict[str, Any]]:
    """The Python runtime, wheel and catalogues, and the manifest of them that `start.js` reads."""
    files: dict[str, bytes] = {}

    def add_file(name: str, data: bytes, folder: str | None = None) -> dict[str, object]:
        path = (folder or f"python/{cache.digest(data)[:_HASH_LENGTH]}/") + name
        files[path] = data
        return {"path": path, "size": len(data)}

    package = npm_files(PYODIDE)
    folder = f"python/pyodide-{PYODIDE.version}/"
    pyodide = {name: add_file(name, package[name], folder) for name in _PYODIDE_FILES}
    sources = wheel.browser_sources(config.games) | _own_games_files(config)
    parts: dict[str, dict[str, bytes]] = {}
    if stock:
        game_wheel = archives.wheel("diavolo", __version__, sources, archives.SOURCE_TAG)
        stdlib = add_file(runtime.STDLIB_ZIP, package[runtime.STDLIB_ZIP], folder)
        micropip = fetch(MICROPIP)
    else:
        trimmed = runtime.trimmed_runtime(wheel.standard_imports(sources))
        library = trimmed / runtime.STDLIB_ZIP
        first, parts = wheel.split_late_parts(runtime.compile_to_bytecode(sources, library))
        game_wheel = archives.wheel("diavolo", __version__, first)
        # Deflated as a whole it is smaller, and the browser inflates it faster than Python could.
        # It isn't named .gz, because some servers would then inflate it on the way.
        stdlib = add_file(f"{library.name}.deflated", _deflated(library))
        micropip = next(trimmed.glob("micropip*"))
    return files, {
        "root": "../../../",
        "pyodide": folder,
        # The lock file lists no packages, so Pyodide never contacts a CDN.
        "lock": {"info": json.loads(package["pyodide-lock.json"])["info"], "packages": {}},
        "wasm": pyodide["pyodide.asm.wasm"],
        "stdlib": stdlib,
        "micropip": add_file(micropip.name, micropip.read_bytes()),
        "wheel": add_file(*game_wheel),
        "lateParts": {
            name: add_file(f"{name}.pack", archives.pack(part)) for name, part in parts.items()
        },
        "words": {
            code: add_file(f"{code}.words", zlib.compress(wheel.catalogue_bundle(code), 9))
            for code in config.shipped_languages
        },
    }


def _own_games_files(config: Config) -> dict[str, bytes]:
    """The rules of the owner's games, and the weights that they may borrow from any of ours."""
    games = [rules for rules in config.rules if rules.id in config.games]
    if not games:
        return {}
    searches = tuple(f"diavolo/{package}/" for package in (*COACH, *SOLVER))
    files = {
        name: data for name, data in wheel.browser_sources().items() if name.startswith(searches)
    }
    return files | {f"diavolo/core/{OWN_GAMES_FILE}": json.dumps(games).encode()}


def _deflated(file: Path) -> bytes:
    def deflate(folder: Path) -> None:
        (folder / file.name).write_bytes(zlib.compress(file.read_bytes(), 9))

    return cache.convert("deflated", "", {file.name: file.read_bytes()}, deflate)[file.name]


def _minified(files: dict[str, bytes]) -> dict[str, bytes]:
    script = Path(__file__).with_name("minify.mjs")

    def minify(folder: Path) -> None:
        run(find_node(), script, npm_folder(ESBUILD), folder, doing="minify web/")

    key = cache.digest(ESBUILD.sha256, script.read_bytes())
    return cache.convert("minified", key, files, minify)


def _js_constant(name: str, value: object) -> bytes:
    return f"const {name}={json.dumps(value, separators=(',', ':'))};".encode()
