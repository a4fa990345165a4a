"""Writes `licenses.txt`, the licences of the third-party work that the site includes."""

from __future__ import annotations

from pathlib import Path

from diavolo.site import archives, deck
from diavolo.site.downloads import MICROPIP, PYODIDE, fetch

_PYODIDE_NOTICE = f"""\
Pyodide {PYODIDE.version} and micropip {MICROPIP.version} are under the Mozilla Public License 2.0,
which follows. Their source is at https://github.com/pyodide/pyodide and
https://github.com/pyodide/micropip. Their Python files are here as bytecode, less
those that the game does not use, and otherwise unchanged.

hiwire, which is built into Pyodide, is under the same licence. Its source is at
https://github.com/pyodide/hiwire.
"""
_CPYTHON_NOTICE = f"""\
Pyodide is a build of CPython {archives.PYTHON_VERSION} (https://www.python.org/). Its standard
library is here as bytecode, less the modules that the game does not use.
"""


def licence_text() -> str:
    micropip = archives.unzipped(fetch(MICROPIP).read_bytes())
    mozilla = micropip[f"micropip-{MICROPIP.version}.dist-info/licenses/LICENSE"].decode()
    packaging = micropip["micropip/_vendored/packaging/LICENSE.BSD"].decode()
    runtime = Path(__file__).with_name("runtime-licences.txt").read_text("utf-8")
    sections = {
        "The cards": deck.LICENCE_NOTICE,
        "Pyodide, hiwire and micropip": f"{_PYODIDE_NOTICE}\n{mozilla}",
        "packaging, inside micropip": packaging,
        "CPython, and the libraries built into the runtime": f"{_CPYTHON_NOTICE}\n{runtime}",
    }
    rule = "=" * 79
    parts = [f"{rule}\n{title}\n{rule}\n\n{body.strip()}\n" for title, body in sections.items()]
    # The byte-order mark tells a browser the encoding when the server does not.
    return "\ufeffThis site carries the work of others, under these terms.\n\n" + "\n".join(parts)
