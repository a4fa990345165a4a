"""Writes zip files, packs and wheels reproducibly: the same files always give the same bytes."""

from __future__ import annotations

import base64
import hashlib
import io
import marshal
import zipfile
import zlib

PYTHON_VERSION = "3.14"
BYTECODE_TAG = "cp314-none-any"  # bytecode runs on only one version of Python
SOURCE_TAG = "py3-none-any"
_MARSHAL_VERSION = 2  # the last version that every Python writes identically


def unzipped(archive: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(archive)) as source:
        return {name: source.read(name) for name in source.namelist() if not name.endswith("/")}


def zipped(files: dict[str, bytes], *, deflate: bool = True) -> bytes:
    method = zipfile.ZIP_DEFLATED if deflate else zipfile.ZIP_STORED
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(name)  # dated 1980
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, data, method, compresslevel=9)
    return buffer.getvalue()


def pack(files: dict[str, bytes]) -> bytes:
    """The format that `launch.unpack` reads. It is smaller than a zip file, and quicker to open."""
    return zlib.compress(marshal.dumps(dict(sorted(files.items())), _MARSHAL_VERSION), 9)


def wheel(
    name: str, version: str, files: dict[str, bytes], tag: str = BYTECODE_TAG
) -> tuple[str, bytes]:
    """A wheel's file name and contents."""
    info = f"{name}-{version}.dist-info"
    metadata = {
        "METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n",
        "WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n",
    }
    files = files | {f"{info}/{file}": text.encode() for file, text in metadata.items()}
    record = [
        f"{path},sha256={_sha256(data)},{len(data)}\n" for path, data in sorted(files.items())
    ]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    return f"{name}-{version}-{tag}.whl", zipped(files)


def _sha256(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
