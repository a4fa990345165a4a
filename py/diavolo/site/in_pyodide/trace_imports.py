"""In Pyodide: start as the page does, and record the modules and regular expressions used."""

import importlib
import json
import re
import sys
import traceback
from typing import Any


async def main() -> None:
    with open("job.json") as file:
        job = json.load(file)
    await importlib.import_module("launch").install(job["micropip"], job["wheel"])
    with open("boot_patterns.py", "w") as file:
        file.write(f"PATTERNS = {_compiled_patterns()!r}")
    for name in job["imports"]:
        if name in importlib.import_module("sitecustomize").LAZY_MODULES:
            del sys.modules[name]
        importlib.import_module(name)
    try:
        importlib.import_module("no_such_module")
    except ImportError:
        traceback.format_exc()  # so that the modules that format a traceback are kept
    modules = list(sys.modules.values())
    files = {getattr(getattr(module, "__spec__", None), "origin", None) for module in modules}
    with open("files.json", "w") as file:
        json.dump(sorted(name for name in files if isinstance(name, str)), file)


def _compiled_patterns() -> list[tuple[object, ...]]:
    """For each expression compiled so far: its flags, and the arguments of `_sre.compile`."""
    engine: Any = importlib.import_module("_sre")
    assemble, engine.compile = engine.compile, lambda *program: program
    try:
        found = []
        for _, pattern, flags in list(vars(re)["_cache"]):
            _, all_flags, code, *groups = vars(re)["_compiler"].compile(pattern, flags)
            found.append((flags, pattern, int(all_flags), list(map(int, code)), *groups))
        return found
    finally:
        engine.compile = assemble
