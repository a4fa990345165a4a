"""A voice that says placeholders, so that one recording can be translated into every language."""

from __future__ import annotations

import re
from functools import cache

from diavolo.words import ENGLISH, Message, Sayable, Voice, capital
from diavolo.words.catalogue import to_json

# A placeholder starts with a letter that no sentence uses. If the app capitalises the placeholder,
# that letter shows it, and the translation is capitalised too.
_PLACEHOLDER = re.compile(r"([ⓐⒶ])(\d+);")


class PlaceholderVoice(Voice):
    def __init__(self) -> None:
        super().__init__(ENGLISH.language)
        self._placeholders: dict[str, str] = {}
        self._messages: list[Message] = []

    def say(self, what: Sayable | str, /, **values: object) -> str:
        message = Message(what, **values) if isinstance(what, str) else what.message
        key = repr(message)
        if key not in self._placeholders:
            self._placeholders[key] = f"ⓐ{len(self._messages)};"
            self._messages.append(message)
        return self._placeholders[key]

    def translate(self, json_text: str, voice: Voice) -> str:
        """Replace each placeholder in the JSON text with its message in the voice's language."""

        @cache
        def text_for(letter: str, number: str) -> str:
            text = voice.say(self._messages[int(number)])
            text = _PLACEHOLDER.sub(lambda match: text_for(*match.groups()), text)
            return capital(text) if letter.isupper() else text

        return _PLACEHOLDER.sub(lambda match: to_json(text_for(*match.groups()))[1:-1], json_text)
