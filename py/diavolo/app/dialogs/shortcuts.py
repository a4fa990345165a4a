"""The dialog that lists the keyboard's shortcuts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.dialogs.builder import DialogBuilder
from diavolo.words.catalogue import entry_names

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Block


def shortcuts_dialog(builder: DialogBuilder) -> list[Block]:
    rules = builder.session.game.rules
    applies = {
        **dict.fromkeys(("waste", "look", "draw"), not rules.deals_rows),
        "deal": rules.deals_rows,
        "foundation": not rules.wins_by_runs_only,
        "part": not rules.kings_only,
    }
    entries = (key.partition(".") for key in entry_names(builder.voice.language, "keys"))
    rows = [f"keys.{name}.press" for name, _, press in entries if press and applies.get(name, True)]
    intro = "keys.intro_rows" if rules.deals_rows else "keys.intro"
    return [
        builder.text(intro if builder.session.settings.is_on("shortcuts") else "keys.turned_off"),
        {
            "kind": "table",
            "label": builder.say("dialogs.keys"),
            "head": [builder.say("dialogs.key"), builder.say("dialogs.key_does")],
            "rows": [[builder.say(row), builder.say(row.removesuffix(".press"))] for row in rows],
            "style": "keys",
        },
    ]
