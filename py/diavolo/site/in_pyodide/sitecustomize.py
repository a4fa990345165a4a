"""In Pyodide, before anything else is imported: skip work that would slow the start.

The build adds this module to the trimmed standard library. It relies on internals of the pinned
Python version, which the tests in `tests/pyodide` check.
"""

import gc
import importlib
import sys

# The modules that import these also work without them.
BLOCKED_MODULES = "bz2", "compression.zstd", "lzma", "ssl"
# These are imported during the start, but only the constants given here are used.
LAZY_MODULES: dict[str, dict[str, object]] = {
    "_colorize": {},
    "ipaddress": {},
    "micropip._mock_package": {},
    "micropip._vendored.mousebender.simple": {"from_project_details_html": None},  # for indexes
    "pyodide.http.pyxhr": {},
    "subprocess": {"PIPE": -1, "STDOUT": -2, "DEVNULL": -3},
    "tarfile": {},
}


def import_lazily(name: str, constants: dict[str, object]) -> None:
    """Install a stub module that imports the real one when any other attribute is read."""

    def from_real_module(attribute: str) -> object:
        if attribute.startswith("__"):  # the import system is inspecting the stub
            raise AttributeError(attribute)
        if sys.modules.get(name) is stub:
            del sys.modules[name]
        return getattr(importlib.import_module(name), attribute)

    stub = sys.modules[name] = type(sys)(name)
    vars(stub).update(constants, __getattr__=from_real_module)


def preload_regex_cache() -> None:
    """Fill the cache of `re` with the patterns that `trace_imports.py` compiled at build time."""
    cache = vars(importlib.import_module("re"))["_cache"]
    assemble = importlib.import_module("_sre").compile
    for flags, pattern, *program in importlib.import_module("boot_patterns").PATTERNS:
        cache[type(pattern), pattern, flags] = assemble(pattern, *program)


def read_each_module_once() -> None:
    """zipimport loads a module's code to learn its file name, then loads it again to run it."""
    zipimport = vars(importlib.import_module("zipimport"))
    remember = importlib.import_module("functools").lru_cache(maxsize=1)
    zipimport["_get_module_code"] = remember(zipimport["_get_module_code"])
    zipimport["zipimporter"].invalidate_caches = lambda _: None  # our archives never change


if sys.platform == "emscripten":
    gc.disable()  # the start makes little garbage; launch.app turns this on again
    sys.modules.update(dict.fromkeys(BLOCKED_MODULES))
    for lazy_module in LAZY_MODULES.items():
        import_lazily(*lazy_module)
    read_each_module_once()
    preload_regex_cache()
