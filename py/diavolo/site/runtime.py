"""Prepares Python for the browser: trims and compiles Pyodide's standard library and micropip."""

from __future__ import annotations

import json
import sys
from pathlib import Path

from diavolo.site import archives, cache
from diavolo.site.downloads import MICROPIP, PYODIDE, fetch, npm_folder
from diavolo.site.external_programs import find_node, run
from diavolo.site.paths import IN_PYODIDE, read_tree, write_tree

STDLIB_ZIP = "python_stdlib.zip"
_ADDED_TO_STDLIB = "launch.py", "sitecustomize.py"
_RUNNER = IN_PYODIDE / "run.mjs"
_PATTERNS_FILE = "boot_patterns.py"
# Python imports these on first use, in code that `trace_imports.py` doesn't run.
_EXTRA_STDLIB_MODULES = {"encodings.ascii", "encodings.cp437", "encodings.latin_1"}


def run_in_pyodide(script: Path, folder: Path, stdlib: Path | None = None) -> str:
    """Run a script in Pyodide under Node, in a folder, and return what it prints."""
    pyodide = npm_folder(PYODIDE)
    arguments = pyodide, stdlib or pyodide / STDLIB_ZIP, folder, script
    return run(find_node(), _RUNNER, *arguments, doing=f"run {script.name} in Pyodide")


def compile_to_bytecode(files: dict[str, bytes], stdlib: Path | None = None) -> dict[str, bytes]:
    """The files with each `.py` replaced by a `.pyc` from Pyodide's own Python."""
    script = IN_PYODIDE / "bytecode.py"
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    key = cache.digest(PYODIDE.sha256, script.read_bytes(), _RUNNER.read_bytes())
    code = cache.convert("bytecode", key, sources, lambda to: run_in_pyodide(script, to, stdlib))
    others = {name: data for name, data in files.items() if name not in sources}
    return others | {f"{name}c": data for name, data in code.items()}


def trimmed_runtime(imports: set[str]) -> Path:
    """A folder with the standard library and micropip, cut down to the modules that starting the
    app and these imports need."""
    wanted = sorted(imports | _EXTRA_STDLIB_MODULES)
    sources = [Path(file).read_bytes() for file in (__file__, archives.__file__)]
    key = cache.digest(PYODIDE.sha256, MICROPIP.sha256, read_tree(IN_PYODIDE), *sources, *wanted)
    return cache.cached_folder("runtime", key, lambda folder: _trim(wanted, folder))


def _trim(imports: list[str], folder: Path) -> None:
    print("Trimming Python to what the page needs", file=sys.stderr)
    stdlib = archives.unzipped((npm_folder(PYODIDE) / STDLIB_ZIP).read_bytes())
    stdlib |= {name: (IN_PYODIDE / name).read_bytes() for name in _ADDED_TO_STDLIB}
    micropip = archives.unzipped(fetch(MICROPIP).read_bytes())
    stdlib[_PATTERNS_FILE] = b"PATTERNS = []"
    used, stdlib[_PATTERNS_FILE] = _trace_imports(stdlib, imports)
    sources = stdlib | micropip
    code = compile_to_bytecode({name: data for name, data in sources.items() if name in used})
    installer = {name: code.pop(name) for name in list(code) if name.startswith("micropip/")}
    name, wheel = archives.wheel(MICROPIP.name, MICROPIP.version, installer)
    write_tree(folder, {STDLIB_ZIP: archives.zipped(code, deflate=False), name: wheel})


def _trace_imports(stdlib: dict[str, bytes], imports: list[str]) -> tuple[set[str], bytes]:
    """Start Pyodide. Return the files that it imported, and the source of `boot_patterns.py`."""
    name, wheel = archives.wheel("probe", "1.0.0", {"probe/__init__.py": b""})
    job = {"micropip": "/job/micropip.zip", "wheel": f"/job/{name}", "imports": imports}
    files = {
        name: wheel,
        "micropip.zip": fetch(MICROPIP).read_bytes(),
        "job.json": json.dumps(job).encode(),
        STDLIB_ZIP: archives.zipped(stdlib, deflate=False),
    }
    with cache.temporary_folder() as work:
        write_tree(work, files)
        run_in_pyodide(IN_PYODIDE / "trace_imports.py", work, work / STDLIB_ZIP)
        origins = json.loads((work / "files.json").read_text())
        used = {origin.partition(".zip/")[2] for origin in origins}
        return used, (work / _PATTERNS_FILE).read_bytes()
