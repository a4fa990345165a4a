"""Diavolo Solitaire and its relatives: the rules, a solver, a coach and the table."""

from diavolo.core import (
    GAMES,
    BadInput,
    BadNotation,
    BadPosition,
    Card,
    Game,
    History,
    IllegalMove,
    Move,
    Pile,
    Position,
    Rules,
    UnknownCard,
)

__version__ = "1.0.0"

__all__ = [
    "GAMES",
    "BadInput",
    "BadNotation",
    "BadPosition",
    "Card",
    "Game",
    "History",
    "IllegalMove",
    "Move",
    "Pile",
    "Position",
    "Rules",
    "UnknownCard",
    "__version__",
]
