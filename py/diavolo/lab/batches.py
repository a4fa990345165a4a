"""Do long work in batches, on every core, so that it can be stopped and resumed.

A recipe is a loop over batches, and each batch depends only on its arguments. A finished batch is
kept on disk. So a recipe resumes by starting again, and gives the same file as an unbroken run.

joblib is imported only when it is used, so that the lab's measuring commands don't need it.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import ParamSpec, TypeVar, cast

_Arguments = ParamSpec("_Arguments")
_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


def checkpointed(
    function: Callable[_Arguments, _Result], work_folder: Path
) -> Callable[_Arguments, _Result]:
    """The same function, which keeps each result in the folder and never works it out twice."""
    from joblib import Memory

    return cast("Callable[_Arguments, _Result]", Memory(work_folder, verbose=0).cache(function))


def parallel_map(function: Callable[[_Item], _Result], items: Iterable[_Item]) -> list[_Result]:
    """The results in order, from as many processes as `joblib.parallel_config` allows."""
    from joblib import Parallel, delayed

    return list(Parallel()(map(delayed(function), items)))


def batches_of(numbers: range, size: int) -> Iterator[range]:
    return (numbers[start : start + size] for start in range(0, len(numbers), size))


def report_progress(text: str) -> None:
    print(f"  {text}", file=sys.stderr, flush=True)
