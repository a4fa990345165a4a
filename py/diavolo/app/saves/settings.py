"""The player's settings. The first value listed for each is its default."""

from __future__ import annotations

from diavolo.app.saves.store import Store

ON, OFF = "on", "off"

APPEARANCE_SETTINGS = {
    "theme": ("system", "light", "dark"),
    "felt": ("wine", "green", "blue", "ash"),
    "watermark": (ON, OFF),
    "back": ("imp", "flames", "lattice", "midnight"),
    "deck": ("classic", "contrast"),
    "colours": (ON, OFF),
    "letters": (ON, OFF),  # whether court cards carry this language's own letters
    "index": ("auto", "large"),  # the player knows this as Large print
    "animation": ("normal", "slow", "fast", OFF),
    "hand": ("right", "left"),
    "timer": (ON, OFF),
    "score": (ON, OFF),
    "seen": (OFF, ON),
    "counter": (OFF, ON),
}
SETTINGS = {
    **APPEARANCE_SETTINGS,
    "sound": (OFF, ON),
    "tips": (ON, OFF),
    "shortcuts": (ON, OFF),
    "light": (OFF, ON),
    "autoplay": (OFF, ON),
    "runs": (ON, OFF),
    "nudge": (ON, OFF),
}
# For each setting that is shown as a switch: the values that it has when on and when off.
SWITCH_VALUES = {
    **{name: (ON, OFF) for name, choices in SETTINGS.items() if set(choices) == {ON, OFF}},
    "index": ("large", "auto"),
}
# A site without Diavolo has no back with the imp on it.
UNBRANDED_BACKS = "lattice", "flames", "midnight"


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.overrides: dict[str, str] = {}  # set by a link or a host page, and never stored
        self.choices: dict[str, tuple[str, ...]] = dict(SETTINGS)  # the ones that this site offers
        self._defaults = {name: choices[0] for name, choices in SETTINGS.items()}

    def __getitem__(self, name: str) -> str:
        return self.overrides.get(name) or self._stored(name)

    def _stored(self, name: str) -> str:
        stored = self._store.entries.get(f"setting/{name}")
        value: str = stored["value"] if stored else ""
        return value if value in self.choices[name] else self._defaults[name]

    def __setitem__(self, name: str, value: str) -> None:
        if self.overrides.pop(name, None):
            self._store.mark_seen(f"own-{name}")
        self._store.put(f"setting/{name}", {"value": value})

    def differences(self, values: dict[str, str]) -> dict[str, str]:
        """Those of the given values that are valid and differ from the stored ones."""
        return {
            name: values[name]
            for name, choices in self.choices.items()
            if values.get(name) in choices and values[name] != self._stored(name)
        }

    def override(self, values: dict[str, str]) -> None:
        """If the player has changed a setting that a host had set, the player's choice stays."""
        self.overrides.update(
            {name: values[name] for name in values if not self.was_chosen_over_host(name)}
        )

    def was_chosen_over_host(self, name: str) -> bool:
        return self._store.has_seen(f"own-{name}")

    def set_default(self, name: str, value: str) -> None:
        self._defaults[name] = value

    def offer_only_unbranded_backs(self) -> None:
        self.choices["back"] = UNBRANDED_BACKS
        self.set_default("back", UNBRANDED_BACKS[0])

    def is_on(self, name: str) -> bool:
        return self[name] == ON

    def saved_appearance(self) -> dict[str, str]:
        return {name: self._stored(name) for name in APPEARANCE_SETTINGS}
