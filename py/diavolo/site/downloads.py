"""Downloads the pinned packages that a build needs, and checks their hashes at every use."""

from __future__ import annotations

import hashlib
import importlib.util
import os
import shutil
import sys
import tarfile
import urllib.request
from pathlib import Path
from typing import NamedTuple

from diavolo.site import cache
from diavolo.site.errors import BuildError
from diavolo.site.external_programs import run
from diavolo.site.paths import cache_folder, write_tree


class PinnedPackage(NamedTuple):
    name: str
    version: str
    sha256: str
    on_npm: bool = True  # otherwise on PyPI

    @property
    def file_name(self) -> str:
        return f"{self.name}-{self.version}" + (".tgz" if self.on_npm else "-py3-none-any.whl")


PYODIDE = PinnedPackage(
    "pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
)
MICROPIP = PinnedPackage(
    "micropip",
    "0.11.1",
    "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3",
    on_npm=False,
)
_MICROPIP_BASE_URL = (
    "https://files.pythonhosted.org/packages/"
    "17/54/d737f98fe5da2fd3375de34e9231c56550eefdd33ae9b671a25070792430/"
)
ESBUILD = PinnedPackage(
    "esbuild-wasm", "0.28.2", "61594de12ce998652be2aa0ab72dda54bfa49407fb37ee3464468a2aac306baa"
)


def fetch(pin: PinnedPackage) -> Path:
    """The path of the package's archive, which is downloaded if it is missing or damaged."""
    archive = cache_folder() / pin.file_name
    if not archive.is_file() or _sha256(archive) != pin.sha256:
        print(f"Fetching {pin.name} {pin.version}", file=sys.stderr)
        with cache.temporary_folder() as work:
            (_download_from_npm if pin.on_npm else _download_from_pypi)(pin, work)
            if (found := _sha256(work / pin.file_name)) != pin.sha256:
                raise BuildError(f"{pin.file_name} has the SHA-256 {found}, not {pin.sha256}")
            os.replace(work / pin.file_name, archive)
    return archive


def npm_files(pin: PinnedPackage) -> dict[str, bytes]:
    """The contents of an npm package's files, by path."""
    with tarfile.open(fetch(pin)) as archive:
        return {
            member.name.removeprefix("package/"): file.read()
            for member in archive
            if (file := archive.extractfile(member))
        }


def npm_folder(pin: PinnedPackage) -> Path:
    """An npm package, unpacked into a folder so that Node can run it."""
    return cache.cached_folder(pin.name, pin.sha256, lambda to: write_tree(to, npm_files(pin)))


def _sha256(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def _download_from_npm(pin: PinnedPackage, folder: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise BuildError(f"npm is needed to fetch {pin.name}; it comes with Node.js")
    package = f"{pin.name}@{pin.version}"
    run(npm, "pack", package, "--pack-destination", folder, cwd=folder, doing=f"fetch {package}")


def _download_from_pypi(pin: PinnedPackage, folder: Path) -> None:
    """Prefer pip, which knows about mirrors. An environment made by uv or pipx may have no pip."""
    doing = f"fetch {pin.name} {pin.version}"
    if importlib.util.find_spec("pip"):
        pip = sys.executable, "-m", "pip"
        options = ["--no-deps", "--only-binary=:all:", "--python-version=3.14"]
        run(*pip, "download", *options, "-d", folder, f"{pin.name}=={pin.version}", doing=doing)
        return
    try:
        with urllib.request.urlopen(_MICROPIP_BASE_URL + pin.file_name, timeout=60) as response:
            (folder / pin.file_name).write_bytes(response.read())
    except OSError as error:
        raise BuildError(f"Could not {doing}: {error}") from None
