"""Choosing what to play: a game, a new deal or an unfinished one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app import narration
from diavolo.app.attempts import choosing
from diavolo.app.attempts.attempt import is_unfinished
from diavolo.app.dialogs.families import family_rows, singles
from diavolo.app.dialogs.writer import Writer, buttons, primary
from diavolo.app.protocol.wire import Json
from diavolo.app.saves.entries import ATTEMPTS
from diavolo.app.session.notices import WINNABLE_DEAL
from diavolo.core import Rules
from diavolo.deal_lists.grades import GRADED_GAMES, GRADES
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Action, Block
    from diavolo.app.protocol.events import DialogEvent

_FIRST_ROWS, _MORE_ROWS = 4, 50  # of the list of unfinished games


def games(write: Writer) -> list[Block]:
    def switch(rules: Rules) -> Action:
        return {
            "label": write.say(rules),
            "event": {"type": "switch", "game": rules.id},
            "current": rules == write.session.game.rules,
        }

    items: list[Action] = [
        {**switch(rules), "detail": write.say(f"games.{rules.id}_about")}
        for rules in singles(write)
    ]
    return [
        *[buttons(*items, style="list")] * bool(items),
        *family_rows(write, switch, about=True),
        write.text("dialogs.games_kept", "soft"),
    ]


def new_game(write: Writer) -> list[Block]:
    winnable = write.button(WINNABLE_DEAL, "dialogs.winnable_detail")
    blocks = [buttons(primary(winnable))]
    graded: list[Action] = [
        {"label": write.say("dialogs.grade", grade=grade), "event": {"type": "new", "grade": grade}}
        for grade in GRADES
        if write.session.game.rules.id in GRADED_GAMES
    ]
    if graded:
        blocks += [write.heading("dialogs.graded"), buttons(*graded)]
    return [*blocks, _number_field(write), *_resumable(write)]


def _number_field(write: Writer) -> Block:
    return {
        "kind": "field",
        "label": write.say("dialogs.deal_number"),
        "value": write.dialog.typed,
        "error": write.say(write.dialog.error) if write.dialog.error else "",
        "submit": {"label": write.say("dialogs.deal_it"), "event": {"type": "choose"}},
    }


def _resumable(write: Writer) -> list[Block]:
    session, game_id = write.session, write.session.game.rules.id
    if not session.store.is_loaded(f"{ATTEMPTS}{game_id}/"):
        return [write.text("notices.reading_results", "soft")]
    saves = choosing.saves_under(session.store, f"{game_id}/")
    ids = [
        each for each, save in saves.items() if is_unfinished(save) and each != session.attempt.id
    ]
    rows = write.dialog.rows or _FIRST_ROWS
    shown = ids if len(ids) <= rows + 1 else ids[:rows]
    items = [_resume_button(write, attempt_id, saves[attempt_id]) for attempt_id in shown]
    if len(shown) < len(ids):
        label = write.say("dialogs.more_saves", count=min(_MORE_ROWS, len(ids) - rows))
        more: DialogEvent = {"type": "dialog", "name": "new", "rows": rows + _MORE_ROWS}
        items.append({"label": label, "event": more})
    return [write.heading("dialogs.unfinished"), buttons(*items, style="list")] if items else []


def _resume_button(write: Writer, attempt_id: str, save: Json) -> Action:
    details = [
        Message("table.moves", count=save["moves"]),
        narration.ago_name(write.session.clock.now - save["touched"]),
    ]
    if save["shared"]:
        details.insert(0, Message("table.shared_label"))
    return {
        "label": write.say("dialogs.resume_deal", deal=save["deal"]),
        "event": {"type": "resume", "play": attempt_id},
        "detail": " · ".join(map(write.say, details)),
    }
