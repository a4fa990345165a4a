"""Reads a game from the forms in which people have one. The page and the command line share it."""

from diavolo.formats.reader import read_game

__all__ = ["read_game"]
