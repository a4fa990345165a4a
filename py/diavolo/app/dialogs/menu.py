"""The menu, and the small dialogs that it leads to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo import __version__
from diavolo.app.commands.dealing import has_grades
from diavolo.app.commands.languages import language_button
from diavolo.app.dialogs.builder import DialogBuilder, buttons, primary
from diavolo.app.narration import two_sentences
from diavolo.app.saves import course
from diavolo.app.session.notices import (
    OTHER_DEALS,
    REVIEW,
    SHOW_ME,
    TAKE_ME_BACK,
    Button,
    dialog_button,
)
from diavolo.core.rules import TAUGHT_GAME
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Block, ButtonView, FullScreenButton


def menu_dialog(builder: DialogBuilder) -> list[Block]:
    page, opens = builder.session.page, builder.dialog_button
    graded = has_grades(builder.session.game.rules.id)
    leads = [
        builder.button(
            dialog_button("dialogs.today", "daily"),
            "dialogs.today_detail" if page.has_lessons else "dialogs.today_detail_no_puzzle",
        ),
        builder.button(
            OTHER_DEALS, "dialogs.new_detail" if graded else "dialogs.new_detail_ungraded"
        ),
    ]
    if len(page.games) > 1:
        leads.append(
            builder.button(dialog_button("dialogs.games", "games"), "dialogs.games_detail")
        )
    full_screen: FullScreenButton = {
        "label": builder.say("page.full_screen"),
        "exitLabel": builder.say("dialogs.exit_full_screen"),
    }
    this_game = _this_game(builder)
    return [
        buttons(*leads, style="lead"),
        *[buttons(*this_game, style="grid")] * bool(this_game),
        buttons(
            *[_learn_button(builder)] * page.has_lessons,
            opens("dialogs.guide", "guide"),
            opens("dialogs.settings", "settings"),
            opens("dialogs.statistics", "statistics"),
            opens("dialogs.about", "about"),
            full_screen,
            style="links",
        ),
    ]


def _learn_button(builder: DialogBuilder) -> ButtonView:
    """Under its label, it says that mistakes are due, or else which game it is about."""
    learn, session = dialog_button("course.learn", "learn"), builder.session
    if due := course.due_mistakes(session.store, session.clock.today):
        return builder.button(learn, Message("course.mistakes_due", count=len(due)))
    is_taught_game = builder.shown.rules == TAUGHT_GAME
    return builder.button(learn, "course.learn_detail" if is_taught_game else TAUGHT_GAME)


def _this_game(builder: DialogBuilder) -> list[ButtonView]:
    if builder.menu_buttons is not None:
        return [builder.button(button) for button in builder.menu_buttons]
    opens = builder.dialog_button
    seen = opens("aids.seen", "waste" if builder.shown.rules.has_waste else "counter")
    share = opens("dialogs.share", "share")
    if builder.session.game.won:
        return [builder.button(REVIEW), seen, share]
    return [opens("dialogs.pause", "pause"), opens("dialogs.help", "help"), seen, share]


def solver_help_dialog(builder: DialogBuilder) -> list[Block]:
    game, items = builder.session.game, []
    if not game.won:
        items.append(builder.button(SHOW_ME, "dialogs.show_me_detail"))
    if game.move_count and not game.won:
        items.append(builder.button(TAKE_ME_BACK, "dialogs.take_me_back_detail"))
    if game.move_count:
        items.append(builder.button(REVIEW, "dialogs.review_detail"))
    return [buttons(*items, style="lead")]


def pause_dialog(builder: DialogBuilder) -> list[Block]:
    """Every dialog stops the clock. The page draws this one over a cover that hides the cards."""
    resume = builder.button(Button("dialogs.end_pause", {"type": "dialog"}))
    return [builder.text("dialogs.paused"), buttons(primary(resume))]


def about_dialog(builder: DialogBuilder) -> list[Block]:
    opens, version = builder.dialog_button, Message("dialogs.version", version=__version__)
    if builder.session.page.is_cached:
        version = two_sentences(version, Message("notices.offline"))
    return [
        buttons(
            opens("dialogs.keys", "keys"),
            opens("dialogs.data", "data"),
            opens("dialogs.feedback", "feedback"),
            opens("dialogs.embed", "embed"),
            style="list",
        ),
        builder.text(version, "soft"),
    ]


def languages_dialog(builder: DialogBuilder) -> list[Block]:
    page, error = builder.session.page, builder.dialog.error
    items: list[ButtonView] = [
        {
            **builder.button(language_button(language)),
            "language": language["code"],
            "current": language["code"] == page.language,
        }
        for language in page.languages
    ]
    return [
        *([builder.text(error, "error")] if error else []),
        buttons(*items, style="grid"),
        builder.text("dialogs.machine_made", "soft"),
        buttons(builder.dialog_button("dialogs.feedback", "feedback")),
    ]


def guide_dialog(_: DialogBuilder) -> list[Block]:
    """The page moves its own article of instructions into this block."""
    return [{"kind": "guide"}]
