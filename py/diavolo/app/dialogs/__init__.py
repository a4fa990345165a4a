"""The dialogs, each described as a title and a list of blocks that the page knows how to draw."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from diavolo.app.dialogs import (
    aids,
    deals,
    games,
    learn,
    menu,
    puzzles,
    settings,
    sharing,
    shortcuts,
    statistics,
    today,
)
from diavolo.app.dialogs.builder import DialogBuilder
from diavolo.app.late_parts import COACH, COURSE, PUZZLES
from diavolo.app.saves.entries import RESULTS

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Block
    from diavolo.app.protocol.replies import Dialog

__all__ = ["DIALOGS", "DialogBuilder", "describe"]

DIALOGS: dict[str, tuple[str, Callable[[DialogBuilder], list[Block]]]] = {
    "menu": ("dialogs.title_menu", menu.menu_dialog),
    "settings": ("dialogs.title_settings", settings.settings_dialog),
    "light": ("settings.light", settings.confirm_light_dialog),
    "about": ("dialogs.about", menu.about_dialog),
    "help": ("dialogs.help", menu.solver_help_dialog),
    "pause": ("dialogs.title_pause", menu.pause_dialog),
    "languages": ("page.language", menu.languages_dialog),
    "keys": ("dialogs.title_keys", shortcuts.shortcuts_dialog),
    "guide": ("dialogs.title_guide", menu.guide_dialog),
    "games": ("dialogs.title_games", games.games_dialog),
    "new": ("dialogs.title_new", deals.choose_deal_dialog),
    "daily": ("dialogs.today", today.today_dialog),
    "daily-games": ("dialogs.other_dailies", today.every_games_deal_dialog),
    "learn": ("course.learn", learn.learn_dialog),
    "drills": ("course.drills", learn.drills_dialog),
    "puzzles": ("dialogs.puzzles", puzzles.puzzle_chooser_dialog),
    "statistics": ("dialogs.statistics", statistics.statistics_dialog),
    "reset": ("dialogs.title_reset", statistics.reset_dialog),
    "embed": ("dialogs.embed", sharing.embed_dialog),
    "share": ("dialogs.title_share", sharing.share_dialog),
    "feedback": ("dialogs.title_feedback", sharing.feedback_dialog),
    "data": ("dialogs.title_data", sharing.export_and_import_dialog),
    "waste": ("aids.seen", aids.waste_dialog),
    "counter": ("aids.seen", aids.counter_dialog),
    "losing-run": ("dialogs.title_losing-run", aids.losing_run_dialog),
}
_DIALOGS_NEEDING_RESULTS = "daily", "daily-games", "statistics"
_LATE_PARTS_BY_DIALOG = {
    "waste": COACH,
    "counter": COACH,
    "puzzles": PUZZLES,
    "learn": COURSE,
    "drills": COURSE,
}


def describe(builder: DialogBuilder) -> Dialog:
    title, blocks = DIALOGS[builder.dialog.name]
    return {
        "name": builder.dialog.name,
        "title": builder.say(title, game=builder.session.game.rules),
        "blocks": _blocks_while_loading(builder) or blocks(builder),
    }


def _blocks_while_loading(builder: DialogBuilder) -> list[Block]:
    """What stands in for a dialog whose code or results have not arrived yet."""
    name, session = builder.dialog.name, builder.session
    packages = _LATE_PARTS_BY_DIALOG.get(name, ())
    if session.late_parts.has_failed(*packages):
        return [builder.text("notices.not_fetched", "error")]
    if not session.late_parts.has(*packages):
        return [builder.text("notices.downloading", "soft")]
    if name in _DIALOGS_NEEDING_RESULTS and builder.dialog.notes:
        return [builder.text(note, "soft") for note in builder.dialog.notes]
    if name in _DIALOGS_NEEDING_RESULTS and not session.store.is_loaded(RESULTS):
        return [builder.text("notices.reading_results", "soft")]
    return []
