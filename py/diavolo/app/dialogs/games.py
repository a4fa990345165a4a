"""The dialog in which the player chooses a game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.dialogs.builder import DialogBuilder, buttons
from diavolo.app.dialogs.game_buttons import games_without_variants, variant_rows
from diavolo.app.dialogs.table_picture import table_picture
from diavolo.core import Rules

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Block, ButtonView, PictureButton


def games_dialog(builder: DialogBuilder) -> list[Block]:
    def switch(rules: Rules) -> ButtonView:
        return {
            "label": builder.say(rules),
            "event": {"type": "switch", "game": rules.id},
            "current": rules == builder.session.game.rules,
        }

    items: list[PictureButton] = [
        {
            **switch(rules),
            "detail": builder.say(f"games.{rules.id}_about"),
            "picture": table_picture(rules),
        }
        for rules in games_without_variants(builder)
    ]
    return [
        *[buttons(*items, style="list")] * bool(items),
        *variant_rows(builder, switch, about=True),
        builder.text("dialogs.games_kept", "soft"),
    ]
