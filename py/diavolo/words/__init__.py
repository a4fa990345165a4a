"""Translated text. The engine returns facts, and a `Voice` turns them into text."""

from diavolo.words.message import BadCatalogue, Fact, Message, Sayable, quoted
from diavolo.words.voice import ENGLISH, Voice, capital

__all__ = ["ENGLISH", "BadCatalogue", "Fact", "Message", "Sayable", "Voice", "capital", "quoted"]
