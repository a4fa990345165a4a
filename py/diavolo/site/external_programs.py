"""Runs external programs, and checks the version of Node.js."""

from __future__ import annotations

import math
import re
import shutil
import subprocess
from functools import cache
from pathlib import Path

from diavolo.site.errors import BuildError

MIN_NODE_VERSION = 20
LINTERS_MIN_MINOR_VERSION = {20: 19, 22: 13}  # by major version; from 24 on, any will do


def run(*command: str | Path, doing: str, cwd: Path | None = None) -> str:
    """Run a program and return its output. `doing` completes the error "Could not ..."."""
    try:
        done = subprocess.run(
            command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace", check=False
        )
    except OSError as error:
        raise BuildError(f"Could not {doing}: {error}") from None
    if done.returncode:
        raise BuildError(f"Could not {doing}:\n{(done.stdout + done.stderr).strip()[-6000:]}")
    return done.stdout


@cache
def find_node() -> str:
    wanted = f"Node.js {MIN_NODE_VERSION} or later is needed (https://nodejs.org/)"
    node = shutil.which("node")
    if node is None:
        raise BuildError(f"{wanted}, and there is no `node` on PATH")
    major, minor = node_version(node)
    if major < MIN_NODE_VERSION:
        raise BuildError(f"{wanted}, and this is v{major}.{minor}")
    return node


def node_version(node: str) -> tuple[int, int]:
    found = re.match(r"v(\d+)\.(\d+)", run(node, "--version", doing="run Node.js"))
    return (int(found[1]), int(found[2])) if found else (0, 0)


def check_node_for_linters(major: int, minor: int) -> None:
    """ESLint and dependency-cruiser run on fewer versions of Node.js than the build does."""
    if major < 24 and minor < LINTERS_MIN_MINOR_VERSION.get(major, math.inf):
        raise BuildError(
            "The linters need Node.js 20.19 or a later 20, 22.13 or a later 22, or 24 or later"
            f" (https://nodejs.org/), and this is v{major}.{minor}"
        )
