"""Compile the lab's C programs, which play games where Python would be too slow. Needs `cc`."""

from __future__ import annotations

import ctypes
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path


@contextmanager
def compiled_program(source: Path, *flags: str) -> Iterator[Path]:
    """Yield the compiled file, in a temporary folder that is removed afterwards."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, source.stem)
        subprocess.run(["cc", *flags, "-o", output, source, "-lm"], check=True)
        yield output


def loaded_library(source: Path, *flags: str) -> ctypes.CDLL:
    with compiled_program(source, "-shared", "-fPIC", *flags) as library:
        return ctypes.CDLL(str(library))


@cache
def c_int_array(*numbers: int) -> object:
    """The numbers as a C array, which also serves as a pointer to a struct of `int` fields."""
    return (ctypes.c_int * len(numbers))(*numbers)
