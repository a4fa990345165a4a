"""The dialog in which the player chooses a new deal or an unfinished one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app import narration
from diavolo.app.attempts import choosing
from diavolo.app.attempts.attempt import is_unfinished
from diavolo.app.dialogs.builder import DialogBuilder, buttons, primary
from diavolo.app.protocol.json_text import Json
from diavolo.app.saves.entries import ATTEMPTS
from diavolo.app.session.notices import WINNABLE_DEAL
from diavolo.deal_lists.grades import GRADED_GAMES, GRADES
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Block, ButtonView
    from diavolo.app.protocol.events import DialogEvent

_FIRST_ROWS, _MORE_ROWS = 4, 50  # how many unfinished games are listed at first, and added


def choose_deal_dialog(builder: DialogBuilder) -> list[Block]:
    winnable = builder.button(WINNABLE_DEAL, "dialogs.winnable_detail")
    blocks = [buttons(primary(winnable))]
    graded: list[ButtonView] = [
        {
            "label": builder.say("dialogs.grade", grade=grade),
            "event": {"type": "new", "grade": grade},
        }
        for grade in GRADES
        if builder.session.game.rules.id in GRADED_GAMES
    ]
    if graded:
        blocks += [builder.heading("dialogs.graded"), buttons(*graded)]
    return [*blocks, _number_field(builder), *_unfinished_games(builder)]


def _number_field(builder: DialogBuilder) -> Block:
    return {
        "kind": "field",
        "label": builder.say("dialogs.deal_number"),
        "value": builder.dialog.typed,
        "error": builder.say(builder.dialog.error) if builder.dialog.error else "",
        "submit": {"label": builder.say("dialogs.deal_it"), "event": {"type": "choose"}},
    }


def _unfinished_games(builder: DialogBuilder) -> list[Block]:
    session, game_id = builder.session, builder.session.game.rules.id
    if not session.store.is_loaded(f"{ATTEMPTS}{game_id}/"):
        return [builder.text("notices.reading_results", "soft")]
    saves = choosing.saves_under(session.store, f"{game_id}/")
    ids = [
        each for each, save in saves.items() if is_unfinished(save) and each != session.attempt.id
    ]
    rows = builder.dialog.rows or _FIRST_ROWS
    shown = ids if len(ids) <= rows + 1 else ids[:rows]
    items = [_resume_button(builder, attempt_id, saves[attempt_id]) for attempt_id in shown]
    if len(shown) < len(ids):
        label = builder.say("dialogs.more_saves", count=min(_MORE_ROWS, len(ids) - rows))
        more: DialogEvent = {"type": "dialog", "name": "new", "rows": rows + _MORE_ROWS}
        items.append({"label": label, "event": more})
    return [builder.heading("dialogs.unfinished"), buttons(*items, style="list")] if items else []


def _resume_button(builder: DialogBuilder, attempt_id: str, save: Json) -> ButtonView:
    details = [
        Message("table.moves", count=save["moves"]),
        narration.time_ago_message(builder.session.clock.now - save["touched"]),
    ]
    if save["shared"]:
        details.insert(0, Message("table.shared_label"))
    return {
        "label": builder.say("dialogs.resume_deal", deal=save["deal"]),
        "event": {"type": "resume", "play": attempt_id},
        "detail": " · ".join(map(builder.say, details)),
    }
