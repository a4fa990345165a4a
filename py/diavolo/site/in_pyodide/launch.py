"""In the browser: have micropip install the wheel, or put back what it installed last time.

The wheel holds what play needs. The worker downloads the other parts later, and calls `unpack`.
The build adds this module to the trimmed standard library, as `launch`.
"""

import gc
import importlib
import marshal
import os
import site
import sys
import zlib
from collections.abc import Collection
from typing import Any

_UNPACKED = "/tmp/later"  # not beside the wheel's files, which are kept for the next visit


async def install(micropip_wheel: str, wheel: str) -> None:
    sys.path.append(micropip_wheel)
    import micropip

    sys.path.remove(micropip_wheel)  # or micropip would search it for what is installed
    await micropip.install(f"emfs:{wheel}", deps=False)


def unpack(pack: Any) -> bool:
    """Make a late part importable, unless its download, a JavaScript array of bytes, is damaged."""
    try:
        files = marshal.loads(zlib.decompress(pack.to_bytes()))
    except zlib.error:
        return False
    _write({f"{_UNPACKED}/{path}": data for path, data in files.items()})
    sys.path_importer_cache.pop(f"{_UNPACKED}/diavolo", None)
    return True


def app(words: str, missing_parts: Collection[str]) -> object:
    importlib.import_module("diavolo").__path__.append(f"{_UNPACKED}/diavolo")
    started = importlib.import_module("diavolo.app").App.speaking(words, missing_parts)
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
