"""Choosing what to play: a game, a new deal or an unfinished one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app import narration
from diavolo.app.dialogs.families import family_rows, singles
from diavolo.app.dialogs.writer import Writer, buttons, primary
from diavolo.app.saves import sittings
from diavolo.app.saves.sittings import KEPT, UNFINISHED
from diavolo.app.session.notices import WINNABLE_DEAL
from diavolo.core import Rules
from diavolo.core.grades import GRADED_GAMES, GRADES

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Action, Block

_RESUMABLE_SHOWN = 4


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
    session = write.session
    items: list[Action] = [
        {
            "label": write.say("dialogs.resume_deal", deal=save["deal"]),
            "event": {"type": "resume", "play": name},
            "detail": write.say("table.moves", count=save["moves"])
            + f" · {write.say(narration.ago_name(session.now - save['touched']))}",
        }
        for name, save in sittings.saves(session.store, session.game.rules.id)
        if sittings.standing(save) == UNFINISHED and name != session.sitting.name
    ]
    if not items:
        return []
    if len(items) > _RESUMABLE_SHOWN + 1 and not write.dialog.everything:
        label = write.say("dialogs.all_saves", count=len(items))
        items[_RESUMABLE_SHOWN:] = [
            {"label": label, "event": {"type": "dialog", "name": "new", "everything": True}}
        ]
    kept = write.text("dialogs.saves_kept", "soft", count=KEPT[UNFINISHED])
    return [write.heading("dialogs.unfinished"), buttons(*items, style="list"), kept]
