"""The menu, the settings and the help."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo import __version__
from diavolo.app.choices import wants_four_colours
from diavolo.app.commands.dealing import has_grades
from diavolo.app.commands.languages import choosing
from diavolo.app.commands.solver_help import is_helped
from diavolo.app.dialogs.writer import Writer, buttons
from diavolo.app.narration import in_turn
from diavolo.app.saves.settings import OFF, ON, SETTINGS
from diavolo.app.session.notices import (
    LESSON,
    OTHER_DEALS,
    REVIEW,
    SHOW_ME,
    TAKE_ME_BACK,
    opening,
)
from diavolo.core.rules import TAUGHT_GAME
from diavolo.core.safe_cards import has_safe_cards
from diavolo.words import Message
from diavolo.words.catalogue import names
from diavolo.words.voice import ENGLISH_LETTERS

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Action, Block, Option

_DETAILS = {
    "seen": "settings.seen_detail",
    "counter": "settings.counter_detail",
    "light": "settings.light_detail",
    "autoplay": "settings.autoplay_detail",
    "runs": "settings.runs_detail",
}


def menu(write: Writer) -> list[Block]:
    page, opener = write.session.page, write.opener
    about = Message("dialogs.version", version=__version__)
    if page.offline:
        about = in_turn(about, Message("notices.offline"))
    graded = has_grades(write.session.game.rules.id)
    leads = [
        write.button(opening("dialogs.today", "daily"), "dialogs.today_detail"),
        write.button(
            OTHER_DEALS, "dialogs.new_detail" if graded else "dialogs.new_detail_ungraded"
        ),
    ]
    if len(page.games) > 1:
        leads.append(write.button(opening("dialogs.games", "games"), "dialogs.games_detail"))
    of_game = "" if write.shown.rules == TAUGHT_GAME else TAUGHT_GAME
    offers = [LESSON, opening("dialogs.puzzles", "puzzles")] * page.teaches
    learning = [write.button(offer, of_game) for offer in offers]
    return [
        buttons(*leads, style="lead"),
        *([] if write.apart else _this_game(write)),
        write.heading("dialogs.more"),
        buttons(
            *learning,
            opener("dialogs.guide", "guide"),
            opener("dialogs.statistics", "statistics"),
            opener("dialogs.settings", "settings"),
            opener("dialogs.keys", "keys"),
            opener("dialogs.data", "data"),
            opener("dialogs.feedback", "feedback"),
            opener("dialogs.embed", "embed"),
            style="links",
        ),
        write.text(about, "soft"),
    ]


def _this_game(write: Writer) -> list[Block]:
    session, opener = write.session, write.opener
    game, solver, aids = session.game, [], [opener("dialogs.share", "share")]
    if game.move_count:
        solver.append(write.button(REVIEW, "dialogs.review_detail"))
    if game.move_count and not game.won:
        solver.append(write.button(TAKE_ME_BACK, "dialogs.take_me_back_detail"))
    if not game.won:
        solver.append(write.button(SHOW_ME, "dialogs.show_me_detail"))
    if not game.rules.deals_rows:
        aids.append(opener("dialogs.waste", "waste"))
    aids.append(opener("dialogs.counter", "counter"))
    price = [] if game.won or is_helped(session) else [write.text("dialogs.solver_costs", "price")]
    return [
        write.heading("dialogs.this_game"),
        buttons(*aids, style="links"),
        *price,
        buttons(*solver, style="links"),
    ]


def settings(write: Writer) -> list[Block]:
    rules = write.session.game.rules
    applies = {
        "autoplay": has_safe_cards(rules),
        "runs": rules.runs_leave,
        "colours": wants_four_colours(rules),
        "seen": not rules.deals_rows,
        "letters": write.voice.has_own_letters,
    }
    return [setting(write, name) for name in SETTINGS if applies.get(name, True)]


def setting(write: Writer, name: str) -> Block:
    label, value = write.say(f"settings.{name}"), write.session.settings[name]
    options: list[Option]
    if name == "letters":
        packs = {ON: write.say("cards.letters").split(), OFF: [*ENGLISH_LETTERS.values()]}
        options = [{"value": each, "label": " ".join(packs[each][::-1])} for each in packs]
    elif set(SETTINGS[name]) == {ON, OFF}:
        detail = write.say(_DETAILS[name]) if name in _DETAILS else ""
        return {"kind": "switch", "name": name, "label": label, "value": value, "detail": detail}
    else:
        options = [
            {"value": each, "label": write.say(f"settings.{name}_{each}")}
            for each in SETTINGS[name]
        ]
    return {"kind": "choice", "name": name, "label": label, "value": value, "options": options}


def languages(write: Writer) -> list[Block]:
    page, error = write.session.page, write.dialog.error
    items: list[Action] = [
        {
            **write.button(choosing(language)),
            "language": language["code"],
            "current": language["code"] == page.language,
        }
        for language in page.languages
    ]
    return [
        *([write.text(error, "error")] if error else []),
        buttons(*items, style="grid"),
        write.text("dialogs.machine_made", "soft"),
        buttons(write.opener("dialogs.feedback", "feedback")),
    ]


def shortcuts(write: Writer) -> list[Block]:
    rules = write.session.game.rules
    applies = {
        **dict.fromkeys(("waste", "look", "draw"), not rules.deals_rows),
        "deal": rules.deals_rows,
        "foundation": not rules.wins_by_runs_only,
        "part": not rules.kings_only,
    }
    entries = (key.partition(".") for key in names(write.voice.language, "keys"))
    rows = [f"keys.{name}.press" for name, _, press in entries if press and applies.get(name, True)]
    intro = "keys.intro_rows" if rules.deals_rows else "keys.intro"
    return [
        write.text(intro if write.session.settings.on("shortcuts") else "keys.turned_off"),
        {
            "kind": "table",
            "label": write.say("dialogs.keys"),
            "head": [write.say("dialogs.key"), write.say("dialogs.key_does")],
            "rows": [[write.say(row), write.say(row.removesuffix(".press"))] for row in rows],
            "style": "keys",
        },
    ]


def guide(_: Writer) -> list[Block]:
    """The page lends its own how-to-play article to this dialog."""
    return [{"kind": "guide"}]
