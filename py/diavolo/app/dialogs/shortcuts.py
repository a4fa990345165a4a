"""The dialog that lists the keyboard's shortcuts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.dialogs.builder import DialogBuilder
from diavolo.words.catalogue import entry_names

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Block

_PILES_WITH_DIGITS = 10


def shortcuts_dialog(builder: DialogBuilder) -> list[Block]:
    rules = builder.session.game.rules
    applies = {
        **dict.fromkeys(("waste", "look", "draw"), rules.has_waste),
        "deal": rules.has_stock and rules.deals_rows,
        "more_piles": len(rules.piles) > _PILES_WITH_DIGITS,
        "cell": rules.cells > 0,
        "foundation": rules.foundations > 0,
        "part": not rules.kings_only and rules.carries != "any",
        "group": rules.carries == "any",
    }
    entries = (key.partition(".") for key in entry_names(builder.voice.language, "keys"))
    rows = [f"keys.{name}.press" for name, _, press in entries if press and applies.get(name, True)]
    intro = "keys.intro_rows" if len(rules.piles) >= _PILES_WITH_DIGITS else "keys.intro_piles"
    intro = "keys.intro" if rules.has_waste else intro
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
