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
    """The site's main game comes first, then the games that have variants, and then the rest."""

    def switch(rules: Rules) -> ButtonView:
        return {
            "label": builder.say(rules),
            "event": {"type": "switch", "game": rules.id},
            "current": rules == builder.session.game.rules,
        }

    def with_pictures(games: list[Rules]) -> list[Block]:
        items: list[PictureButton] = [
            {**switch(rules), "detail": builder.say(rules.about), "picture": table_picture(rules)}
            for rules in games
        ]
        return [buttons(*items, style="list")] if items else []

    singles, main_id = games_without_variants(builder), builder.session.page.games[0]
    return [
        *with_pictures([rules for rules in singles if rules.id == main_id]),
        *variant_rows(builder, switch, about=True),
        *with_pictures([rules for rules in singles if rules.id != main_id]),
        builder.text("dialogs.games_kept", "soft"),
    ]
