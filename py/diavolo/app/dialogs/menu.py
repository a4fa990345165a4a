"""The menu, the settings and the help."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo import __version__
from diavolo.app.commands.dealing import has_grades
from diavolo.app.commands.languages import language_button
from diavolo.app.commands.solver_help import is_helped
from diavolo.app.dialogs.builder import DialogBuilder, buttons
from diavolo.app.move_choices import needs_four_colour_deck
from diavolo.app.narration import two_sentences
from diavolo.app.saves.settings import OFF, ON, SETTINGS
from diavolo.app.session.notices import (
    LESSON,
    OTHER_DEALS,
    REVIEW,
    SHOW_ME,
    TAKE_ME_BACK,
    dialog_button,
)
from diavolo.core.rules import TAUGHT_GAME
from diavolo.core.safe_cards import has_safe_cards
from diavolo.words import Message
from diavolo.words.catalogue import entry_names
from diavolo.words.voice import ENGLISH_LETTERS

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Block, ButtonView, Option

_SETTING_DETAIL_KEYS = {
    "seen": "settings.seen_detail",
    "counter": "settings.counter_detail",
    "light": "settings.light_detail",
    "autoplay": "settings.autoplay_detail",
    "runs": "settings.runs_detail",
}


def menu(builder: DialogBuilder) -> list[Block]:
    page, opens = builder.session.page, builder.dialog_button
    about = Message("dialogs.version", version=__version__)
    if page.is_cached:
        about = two_sentences(about, Message("notices.offline"))
    graded = has_grades(builder.session.game.rules.id)
    leads = [
        builder.button(dialog_button("dialogs.today", "daily"), "dialogs.today_detail"),
        builder.button(
            OTHER_DEALS, "dialogs.new_detail" if graded else "dialogs.new_detail_ungraded"
        ),
    ]
    if len(page.games) > 1:
        leads.append(
            builder.button(dialog_button("dialogs.games", "games"), "dialogs.games_detail")
        )
    of_game = "" if builder.shown.rules == TAUGHT_GAME else TAUGHT_GAME
    lessons = [LESSON, dialog_button("dialogs.puzzles", "puzzles")] * page.has_lessons
    learning = [builder.button(button, of_game) for button in lessons]
    return [
        buttons(*leads, style="lead"),
        *(_this_game(builder) if builder.has_game_menu else []),
        builder.heading("dialogs.more"),
        buttons(
            *learning,
            opens("dialogs.guide", "guide"),
            opens("dialogs.statistics", "statistics"),
            opens("dialogs.settings", "settings"),
            opens("dialogs.keys", "keys"),
            opens("dialogs.data", "data"),
            opens("dialogs.feedback", "feedback"),
            opens("dialogs.embed", "embed"),
            style="links",
        ),
        builder.text(about, "soft"),
    ]


def _this_game(builder: DialogBuilder) -> list[Block]:
    session, dialog_button = builder.session, builder.dialog_button
    game, solver, aids = session.game, [], [dialog_button("dialogs.share", "share")]
    if game.move_count:
        solver.append(builder.button(REVIEW, "dialogs.review_detail"))
    if game.move_count and not game.won:
        solver.append(builder.button(TAKE_ME_BACK, "dialogs.take_me_back_detail"))
    if not game.won:
        solver.append(builder.button(SHOW_ME, "dialogs.show_me_detail"))
    if not game.rules.deals_rows:
        aids.append(dialog_button("dialogs.waste", "waste"))
    aids.append(dialog_button("dialogs.counter", "counter"))
    price = (
        [] if game.won or is_helped(session) else [builder.text("dialogs.solver_costs", "price")]
    )
    return [
        builder.heading("dialogs.this_game"),
        buttons(*aids, style="links"),
        *price,
        buttons(*solver, style="links"),
    ]


def settings(builder: DialogBuilder) -> list[Block]:
    rules = builder.session.game.rules
    applies = {
        "autoplay": has_safe_cards(rules),
        "runs": rules.runs_leave,
        "colours": needs_four_colour_deck(rules),
        "seen": not rules.deals_rows,
        "letters": builder.voice.has_own_letters,
    }
    return [setting(builder, name) for name in SETTINGS if applies.get(name, True)]


def setting(builder: DialogBuilder, name: str) -> Block:
    label, value = builder.say(f"settings.{name}"), builder.session.settings[name]
    options: list[Option]
    if name == "letters":
        packs = {ON: builder.say("cards.letters").split(), OFF: [*ENGLISH_LETTERS.values()]}
        options = [{"value": each, "label": " ".join(packs[each][::-1])} for each in packs]
    elif set(SETTINGS[name]) == {ON, OFF}:
        detail = builder.say(_SETTING_DETAIL_KEYS[name]) if name in _SETTING_DETAIL_KEYS else ""
        return {"kind": "switch", "name": name, "label": label, "value": value, "detail": detail}
    else:
        options = [
            {"value": each, "label": builder.say(f"settings.{name}_{each}")}
            for each in SETTINGS[name]
        ]
    return {"kind": "choice", "name": name, "label": label, "value": value, "options": options}


def languages(builder: DialogBuilder) -> list[Block]:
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


def shortcuts(builder: DialogBuilder) -> list[Block]:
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


def guide(_: DialogBuilder) -> list[Block]:
    """The page moves its own article of instructions into this block."""
    return [{"kind": "guide"}]
