"""The parts of the program that the page downloads after the table is playable.

Until a part has arrived, its package can't be imported. So code that uses one first asks `has` or
calls `require`, and imports it only then, inside the function. Outside a browser every part is
there from the start.
"""

from __future__ import annotations

from collections.abc import Iterable

# The packages that each feature needs.
COACH = "coach", "row_dealing", "general_search"
SOLVER = "solver", "row_dealing", "general_search"
PUZZLES = "puzzles", "solver", *COACH  # the coach lists the cards in the stock
COURSE = "course", *COACH
ENTERED_TABLES = "formats", *COACH, *SOLVER
PACKAGES = tuple(sorted({*ENTERED_TABLES, *COACH, *SOLVER, *PUZZLES, *COURSE}))

_WANTED, _DOWNLOADING, _FAILED = "wanted", "downloading", "failed"


class PartMissing(Exception):
    """Stops an event before it has changed anything. It is tried again when the part arrives."""


class LateParts:
    def __init__(self, missing: Iterable[str] = ()) -> None:
        self._missing = dict.fromkeys(missing, _WANTED)

    def has(self, *packages: str) -> bool:
        return self._missing.keys().isdisjoint(packages)

    def require(self, *packages: str) -> None:
        if not self.has(*packages):
            raise PartMissing(*packages)

    def has_failed(self, *packages: str) -> bool:
        return any(self._missing.get(package) == _FAILED for package in packages)

    def take_wanted(self) -> list[str]:
        """The packages that the worker should start to download now."""
        wanted = [package for package, state in self._missing.items() if state == _WANTED]
        self._missing.update(dict.fromkeys(wanted, _DOWNLOADING))
        return wanted

    def download_ended(self, package: str, *, arrived: bool) -> None:
        if arrived:
            self._missing.pop(package, None)
        else:
            self._missing[package] = _FAILED

    def retry_failed(self) -> None:
        failed = [package for package, state in self._missing.items() if state == _FAILED]
        self._missing.update(dict.fromkeys(failed, _WANTED))
