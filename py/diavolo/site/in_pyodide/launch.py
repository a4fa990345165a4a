"""In the browser: install the wheel with micropip, or restore the last visit's installation.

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

_LATE_PARTS_FOLDER = "/tmp/later"  # outside site-packages, which is saved for the next visit


async def install(micropip_wheel: str, wheel: str) -> None:
    sys.path.append(micropip_wheel)
    import micropip

    sys.path.remove(micropip_wheel)  # or micropip would search it for what is installed
    await micropip.install(f"emfs:{wheel}", deps=False)


def unpack(pack: Any) -> bool:
    """Make a late part importable from a JavaScript byte array. Returns False if it is damaged."""
    try:
        files = marshal.loads(zlib.decompress(pack.to_bytes()))
    except zlib.error:
        return False
    _write_files({f"{_LATE_PARTS_FOLDER}/{path}": data for path, data in files.items()})
    sys.path_importer_cache.pop(f"{_LATE_PARTS_FOLDER}/diavolo", None)
    return True


def app(catalogue_bundle: str, missing_parts: Collection[str]) -> object:
    importlib.import_module("diavolo").__path__.append(f"{_LATE_PARTS_FOLDER}/diavolo")
    started = importlib.import_module("diavolo.app").App.speaking(catalogue_bundle, missing_parts)
    gc.freeze()  # these objects are never freed, so the collector can skip them
    gc.enable()
    return started


def installed() -> bytes:
    """Every file that micropip installed, in the form that `restore` reads on a later visit."""
    files = {}
    for folder, _, names in os.walk(site.getsitepackages()[0]):
        for name in names:
            with open(f"{folder}/{name}", "rb") as file:
                files[file.name] = file.read()
    return marshal.dumps(files)


def restore(saved_path: str) -> None:
    with open(saved_path, "rb") as file:
        files = marshal.loads(file.read())
    os.remove(saved_path)
    _write_files(files)
    sys.path_importer_cache.pop(site.getsitepackages()[0], None)


def _write_files(files: dict[str, bytes]) -> None:
    for folder in {os.path.dirname(path) for path in files}:
        os.makedirs(folder, exist_ok=True)
    for path, data in files.items():
        with open(path, "wb") as copy:
            copy.write(data)
