"""The dialogs, each described as a title and a list of blocks that the page knows how to draw."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from diavolo.app.dialogs import aids, deals, menu, puzzles, sharing, statistics, today
from diavolo.app.dialogs.writer import Writer

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Block
    from diavolo.app.protocol.replies import Dialog

__all__ = ["DIALOGS", "Writer", "describe"]

DIALOGS: dict[str, tuple[str, Callable[[Writer], list[Block]]]] = {
    "menu": ("dialogs.title_menu", menu.menu),
    "settings": ("dialogs.title_settings", menu.settings),
    "languages": ("page.language", menu.languages),
    "keys": ("dialogs.title_keys", menu.shortcuts),
    "guide": ("dialogs.title_guide", menu.guide),
    "games": ("dialogs.title_games", deals.games),
    "new": ("dialogs.title_new", deals.new_game),
    "daily": ("dialogs.today", today.today),
    "puzzles": ("dialogs.puzzles", puzzles.choice),
    "statistics": ("dialogs.statistics", statistics.statistics),
    "reset": ("dialogs.title_reset", statistics.reset),
    "embed": ("dialogs.embed", sharing.embed),
    "share": ("dialogs.title_share", sharing.share),
    "feedback": ("dialogs.title_feedback", sharing.feedback),
    "data": ("dialogs.title_data", sharing.data),
    "waste": ("dialogs.title_waste", aids.waste),
    "counter": ("dialogs.title_counter", aids.counter),
    "losing-run": ("dialogs.title_losing-run", aids.losing_run),
}
_OF_THE_PAST = "daily", "statistics"


def describe(write: Writer) -> Dialog:
    title, blocks = DIALOGS[write.dialog.name]
    waits = write.dialog.name in _OF_THE_PAST and not write.session.store.complete
    return {
        "name": write.dialog.name,
        "title": write.say(title, game=write.session.game.rules),
        "blocks": [write.text("notices.reading_results", "soft")] if waits else blocks(write),
    }
