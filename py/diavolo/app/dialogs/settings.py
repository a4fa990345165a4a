"""The settings dialog."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.dialogs.builder import DialogBuilder, buttons, primary
from diavolo.app.move_choices import needs_four_colour_deck
from diavolo.app.narration import help_warning
from diavolo.app.saves.settings import OFF, ON, SWITCH_VALUES
from diavolo.app.session.notices import Button
from diavolo.core.safe_cards import has_safe_cards
from diavolo.words.voice import ENGLISH_LETTERS

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Block, Option
    from diavolo.app.protocol.events import AppEvent

# The switches for `seen` and `counter` are in the Seen cards dialog.
_APPEARANCE = "theme", "felt", "watermark", "back", "deck", "colours", "letters", "hand"
_PLAY = (
    *("animation", "sound", "timer", "score", "autoplay", "runs"),
    *("tips", "nudge", "shortcuts", "light"),
)
_DETAIL_KEYS = {
    "seen": "settings.seen_detail",
    "counter": "settings.counter_detail",
    "autoplay": "settings.autoplay_detail",
    "runs": "settings.runs_detail",
    "nudge": "settings.nudge_detail",
}


def settings_dialog(builder: DialogBuilder) -> list[Block]:
    rules = builder.session.game.rules
    applies = {
        "autoplay": has_safe_cards(rules),
        "runs": rules.runs_leave,
        "nudge": rules.has_stock,
        "colours": needs_four_colour_deck(rules),
        "letters": builder.voice.has_own_letters,
    }
    return [
        setting(builder, "index"),
        *(setting(builder, name) for name in _APPEARANCE if applies.get(name, True)),
        builder.heading("settings.while_playing"),
        *(setting(builder, name) for name in _PLAY if applies.get(name, True)),
        buttons(builder.dialog_button("dialogs.data", "data")),
    ]


def setting(builder: DialogBuilder, name: str) -> Block:
    label, value = builder.say(f"settings.{name}"), builder.session.settings[name]
    options: list[Option]
    if name == "letters":
        packs = {ON: builder.say("cards.letters").split(), OFF: [*ENGLISH_LETTERS.values()]}
        options = [{"value": each, "label": " ".join(packs[each][::-1])} for each in packs]
    elif name in SWITCH_VALUES:
        return _switch(builder, name)
    else:
        options = [
            {"value": each, "label": builder.say(f"settings.{name}_{each}")}
            for each in builder.session.settings.choices[name]
        ]
    return {"kind": "choice", "name": name, "label": label, "value": value, "options": options}


def _switch(builder: DialogBuilder, name: str) -> Block:
    on, off = SWITCH_VALUES[name]
    return {
        "kind": "switch",
        "label": builder.say(f"settings.{name}"),
        "detail": builder.say(_DETAIL_KEYS[name]) if name in _DETAIL_KEYS else "",
        "isOn": builder.session.settings[name] == on,
        "turnOn": {"type": "dialog", "name": "light"} if name == "light" else _set(name, on),
        "turnOff": _set(name, off),
    }


def _set(name: str, value: str) -> AppEvent:
    return {"type": "set", "name": name, "value": value}


def confirm_light_dialog(builder: DialogBuilder) -> list[Block]:
    """The light counts as the solver's help, so the player is told that before it goes on."""
    turn_on = builder.button(Button("notices.help_anyway", _set("light", ON)))
    return [
        builder.text(help_warning(builder.session.game.rules)),
        buttons(builder.dialog_button("settings.leave_off", "settings"), primary(turn_on)),
    ]
