"""Cards, the rules of each game, immutable positions, moves, deals, notation and history."""

from diavolo.core.cards import Card
from diavolo.core.errors import BadInput, BadNotation, BadPosition, IllegalMove, UnknownCard
from diavolo.core.game import Game
from diavolo.core.history import History
from diavolo.core.moves import Move
from diavolo.core.position import Pile, Position
from diavolo.core.rules import GAMES, Rules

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
]
