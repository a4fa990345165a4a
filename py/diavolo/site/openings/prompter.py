"""A voice that notes what there is to say, so that one rehearsal serves every language."""

from __future__ import annotations

import json
import re
from functools import cache

from diavolo.words import ENGLISH, Message, Sayable, Voice, capital

# A cue begins with a letter that no sentence has, so that it can take a capital as they do.
_CUE = re.compile(r"([ⓐⒶ])(\d+);")


def as_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


class Prompter(Voice):
    def __init__(self) -> None:
        super().__init__(ENGLISH.language)
        self._cues: dict[str, str] = {}
        self._lines: list[Message] = []

    def say(self, what: Sayable | str, /, **values: object) -> str:
        message = Message(what, **values) if isinstance(what, str) else what.message
        spelled = repr(message)
        if spelled not in self._cues:
            self._cues[spelled] = f"ⓐ{len(self._lines)};"
            self._lines.append(message)
        return self._cues[spelled]

    def spoken(self, json_text: str, voice: Voice) -> str:
        """The text with each cue replaced by its line."""

        @cache
        def line(letter: str, number: str) -> str:
            text = _CUE.sub(lambda cue: line(*cue.groups()), voice.say(self._lines[int(number)]))
            return capital(text) if letter.isupper() else text

        return _CUE.sub(lambda cue: as_json(line(*cue.groups()))[1:-1], json_text)
