"""Compile the lab's C programs, which play games where Python would be too slow. Needs `cc`."""

from __future__ import annotations

import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def compiled_program(source: Path, *flags: str) -> Iterator[Path]:
    """Yield the compiled file, in a temporary folder that is removed afterwards."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, source.stem)
        subprocess.run(["cc", *flags, "-o", output, source, "-lm"], check=True)
        yield output
