"""Buttons for the site's games, in which a family shows as one game with a choice."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from diavolo.app.dialogs.writer import Writer
from diavolo.core import Rules
from diavolo.core.rules import group_variants

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Action, Block


def singles(write: Writer) -> list[Rules]:
    return [
        first for first, *others in group_variants(write.session.page.games).values() if not others
    ]


def family_rows(write: Writer, button: Callable[[Rules], Action], *, about: bool) -> list[Block]:
    return [
        {
            "kind": "family",
            "label": write.say(f"games.{name}_family"),
            "detail": write.say(f"games.{name}_family_about") if about else "",
            "items": [
                {**button(rules), "label": write.say(f"games.{rules.id}_choice")}
                for rules in members
            ],
        }
        for name, members in group_variants(write.session.page.games).items()
        if len(members) > 1
    ]
