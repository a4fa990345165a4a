"""In the browser: have micropip install the wheel, or put back what it installed last time.

The wheel holds what play needs. The parts that think are unpacked when they are first imported.
The build adds this module to the trimmed standard library, as `launch`.
"""

import gc
import importlib
import marshal
import os
import site
import sys
import zlib
from collections.abc import Callable, Collection
from typing import Any

_UNPACKED = "/tmp/later"  # not beside the wheel's files, which are kept for the next visit


class Later:
    """An import hook that finds nothing itself, but puts a part where the usual finder will."""

    def __init__(self, parts: Collection[str], fetch: Callable[[str], Any]) -> None:
        self._packed, self._fetch = {f"diavolo.{part}": part for part in parts}, fetch

    def find_spec(self, name: str, *_: object) -> None:
        if name not in self._packed:
            return
        packed = self._fetch(self._packed[name])
        if packed is None:
            raise ConnectionError(name)
        files = marshal.loads(zlib.decompress(packed.to_bytes()))
        _write({f"{_UNPACKED}/{path}": data for path, data in files.items()})
        del self._packed[name]
        sys.path_importer_cache.pop(f"{_UNPACKED}/diavolo", None)


async def install(micropip_wheel: str, wheel: str) -> None:
    sys.path.append(micropip_wheel)
    import micropip

    sys.path.remove(micropip_wheel)  # or micropip would search it for what is installed
    await micropip.install(f"emfs:{wheel}", deps=False)


def app(words: str, parts: Collection[str], fetch: Callable[[str], Any]) -> object:
    """`fetch` gives a part's bytes as a JavaScript array, or nothing if they can't be had."""
    sys.meta_path.insert(0, Later(parts, fetch))
    importlib.import_module("diavolo").__path__.append(f"{_UNPACKED}/diavolo")
    started = importlib.import_module("diavolo.app").App.speaking(words)
    gc.freeze()  # what the boot made lives for good, so no collection need look at it again
    gc.enable()
    return started


def installed() -> bytes:
    """Every file that micropip installed, to be kept for a later visit."""
    files = {}
    for folder, _, names in os.walk(site.getsitepackages()[0]):
        for name in names:
            with open(f"{folder}/{name}", "rb") as file:
                files[file.name] = file.read()
    return marshal.dumps(files)


def restore(kept: str) -> None:
    with open(kept, "rb") as file:
        files = marshal.loads(file.read())
    os.remove(kept)
    _write(files)
    sys.path_importer_cache.pop(site.getsitepackages()[0], None)


def _write(files: dict[str, bytes]) -> None:
    for folder in {os.path.dirname(path) for path in files}:
        os.makedirs(folder, exist_ok=True)
    for path, data in files.items():
        with open(path, "wb") as copy:
            copy.write(data)
