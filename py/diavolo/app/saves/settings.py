"""What a player can choose. The first value of each setting is its default."""

from __future__ import annotations

from diavolo.app.saves.store import Store

ON, OFF = "on", "off"

LOOK = {
    "theme": ("system", "light", "dark"),
    "felt": ("wine", "green", "blue", "ash"),
    "back": ("imp", "flames", "lattice", "midnight"),
    "deck": ("classic", "contrast"),
    "colours": (ON, OFF),
    "letters": (ON, OFF),  # those of the language's own packs
    "index": ("auto", "large"),
    "hand": ("right", "left"),
    "timer": (ON, OFF),
    "score": (ON, OFF),
    "seen": (OFF, ON),
    "counter": (OFF, ON),
}
SETTINGS = {
    **LOOK,
    "sound": (OFF, ON),
    "tips": (ON, OFF),
    "shortcuts": (ON, OFF),
    "light": (OFF, ON),
    "autoplay": (OFF, ON),
    "runs": (ON, OFF),
}


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.overrides: dict[str, str] = {}  # chosen by a link or a host page, and never stored
        self._defaults = {name: choices[0] for name, choices in SETTINGS.items()}

    def __getitem__(self, name: str) -> str:
        return self.overrides.get(name) or self._own(name)

    def _own(self, name: str) -> str:
        stored = self._store.entries.get(f"setting/{name}")
        value: str = stored["value"] if stored else ""
        return value if value in SETTINGS[name] else self._defaults[name]

    def __setitem__(self, name: str, value: str) -> None:
        if self.overrides.pop(name, None):
            self._store.mark_seen(f"own-{name}")
        self._store.put(f"setting/{name}", {"value": value})

    def differences(self, values: dict[str, str]) -> dict[str, str]:
        """Those of the values that could be chosen here, and aren't."""
        return {
            name: values[name]
            for name, choices in SETTINGS.items()
            if values.get(name) in choices and values[name] != self._own(name)
        }

    def override(self, values: dict[str, str]) -> None:
        """Once the player has chosen against a host, the player's choice stays."""
        self.overrides.update({name: values[name] for name in values if not self.is_firm(name)})

    def is_firm(self, name: str) -> bool:
        return self._store.has_seen(f"own-{name}")

    def set_default(self, name: str, value: str) -> None:
        self._defaults[name] = value

    def on(self, name: str) -> bool:
        return self[name] == ON

    def own_look(self) -> dict[str, str]:
        return {name: self._own(name) for name in LOOK}
