"""The dialog in which the player chooses a new deal or an unfinished one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app import narration
from diavolo.app.attempts import choosing
from diavolo.app.attempts.attempt import is_unfinished
from diavolo.app.dialogs.builder import DialogBuilder, buttons, primary
from diavolo.app.protocol.json_text import Json
from diavolo.app.saves import deal_kinds
from diavolo.app.saves.deal_kinds import RANDOM_KIND, WINNABLE_KIND
from diavolo.app.saves.entries import ATTEMPTS
from diavolo.app.session.notices import WINNABLE_DEAL, Button, mode_button
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Block, ButtonView
    from diavolo.app.protocol.events import DialogEvent

_FIRST_ROWS, _MORE_ROWS = 4, 50  # how many unfinished games are listed at first, and added
_RANDOM_DEAL = Button("dialogs.random", {"type": "new", "grade": RANDOM_KIND})


def choose_deal_dialog(builder: DialogBuilder) -> list[Block]:
    own_cards = builder.button(mode_button("editor.open", "position"), "editor.open_detail")
    return [
        *_kinds_of_deal(builder),
        _number_field(builder),
        buttons(own_cards, style="list"),
        *_unfinished_games(builder),
    ]


def _kinds_of_deal(builder: DialogBuilder) -> list[Block]:
    rules = builder.session.game.rules
    current = deal_kinds.current_kind(builder.session.store, rules)

    def kind_button(kind: str, button: Button, detail: str = "") -> ButtonView:
        view = builder.button(button, detail)
        return {**primary(view), "current": True} if kind == current else view

    graded = [
        kind_button(
            grade, Button(Message("dialogs.grade", grade=grade), {"type": "new", "grade": grade})
        )
        for grade in deal_kinds.grades_of_game(rules)
    ]
    ungraded = (
        kind_button(WINNABLE_KIND, WINNABLE_DEAL, "dialogs.winnable_detail"),
        kind_button(RANDOM_KIND, _RANDOM_DEAL, "dialogs.random_detail"),
    )
    by_grade = builder.heading("dialogs.graded"), buttons(*graded)
    return [
        *[*by_grade, builder.heading("dialogs.ungraded")] * bool(graded),
        buttons(*ungraded, style="grid"),
        builder.text("dialogs.kind_kept", "soft"),
    ]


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
    when = narration.time_ago_message(builder.session.clock.now - save["touched"])
    details = [
        Message("table.moves", count=save["moves"]),
        Message("dialogs.last_played", when=when),
    ]
    if save["shared"]:
        details.insert(0, Message("table.shared_label"))
    return {
        "label": builder.say("dialogs.resume_deal", deal=save["deal"]),
        "event": {"type": "resume", "play": attempt_id},
        "detail": " · ".join(map(builder.say, details)),
    }
