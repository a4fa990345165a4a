"""Buttons for the site's games. The variants of one game share a row under its name."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from diavolo.app.dialogs.builder import DialogBuilder
from diavolo.app.dialogs.table_picture import table_picture
from diavolo.core import Rules
from diavolo.core.rules import group_variants

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import ButtonView, GameFamilyBlock


def games_without_variants(builder: DialogBuilder) -> list[Rules]:
    return [
        first
        for first, *others in group_variants(builder.session.page.games).values()
        if not others
    ]


def variant_rows(
    builder: DialogBuilder, button: Callable[[Rules], ButtonView], *, about: bool
) -> list[GameFamilyBlock]:
    """With `about`, each row also has a description and a picture of the table."""
    rows = []
    for name, members in group_variants(builder.session.page.games).items():
        if len(members) == 1:
            continue
        row: GameFamilyBlock = {
            "kind": "family",
            "label": builder.say(f"games.{name}_family"),
            "detail": builder.say(f"games.{name}_family_about") if about else "",
            "items": [
                {**button(rules), "label": builder.say(f"games.{rules.id}_choice")}
                for rules in members
            ],
        }
        if about:
            row["picture"] = table_picture(members[0])
        rows.append(row)
    return rows
