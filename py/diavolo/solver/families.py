"""Which family of searches suits a position. A family's searches load when first asked for.

A family is a folder with three modules: `__init__` states `SOUND_FOR` and imports no search,
`deciding` has `search(position)`, and `dead_ends` has `way_forward(position, hidden)` and `SLICES`.
"""

from __future__ import annotations

from functools import lru_cache
from importlib import import_module
from types import ModuleType

from diavolo.core.games import Rules
from diavolo.core.position import Position
from diavolo.solver.soundness import SoundFor

FAMILIES = ("diavolo", "rouge_et_noir", "double_klondike", "klondike", "spider")
FALLBACK = "exhaustive"


def family_for(position: Position) -> str:
    return _first_sound(_in_force(position))


def misfits(position: Position) -> list[str]:
    """The fields of its rules that keep a position from the nearest family; none if one fits."""
    rules = _in_force(position)
    return min((sound_for(family).misfits(rules) for family in FAMILIES), key=len)


def sound_for(family: str) -> SoundFor:
    statement: SoundFor = import_module(f"diavolo.solver.{family}").SOUND_FOR
    return statement


def load(position: Position, module: str) -> ModuleType:
    return import_module(f"diavolo.solver.{family_for(position)}.{module}")


def _in_force(position: Position) -> Rules:
    """It is the redeals left that decide which moves are legal."""
    return position.rules._replace(redeals=position.redeals_left)


@lru_cache(maxsize=32)
def _first_sound(rules: Rules) -> str:
    return next((name for name in FAMILIES if not sound_for(name).misfits(rules)), FALLBACK)
