"""Dialogs about the game on the table. They show only what the player has seen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.dialogs.builder import DialogBuilder, buttons, primary
from diavolo.app.dialogs.settings import setting
from diavolo.app.narration import two_sentences
from diavolo.app.session.notices import Button
from diavolo.core.cards import KING, Cards, RankAndColour
from diavolo.words import Message, capital

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Block, ButtonView, NamedCard, TableBlock


def _tabs(builder: DialogBuilder) -> list[Block]:
    """The waste and the counter are the two pages of Seen cards. Some games have no waste."""
    pages = {"waste": "dialogs.waste", "counter": "dialogs.counter"}
    tabs: list[ButtonView] = [
        {**builder.dialog_button(label, name), "current": name == builder.dialog.name}
        for name, label in pages.items()
    ]
    return [buttons(*tabs, style="tabs")] if builder.shown.rules.has_waste else []


def waste_dialog(builder: DialogBuilder) -> list[Block]:
    from diavolo.coach import Knowledge

    if not builder.shown.rules.has_waste:
        return counter_dialog(builder)
    known = Knowledge.of(builder.shown)
    blocks = [*_tabs(builder), builder.text("dialogs.waste_order", count=len(known.waste))]
    if known.waste:
        blocks.append(_cards_block(builder, known.waste))
    if known.stock:
        blocks += [
            builder.text("dialogs.stock_order"),
            _cards_block(builder, known.stock[::-1], marks_first=True),
        ]
    return [*blocks, setting(builder, "seen")]


def _cards_block(builder: DialogBuilder, cards: Cards, *, marks_first: bool = False) -> Block:
    faces: list[NamedCard] = [
        {"face": card.code, "name": capital(builder.say(card))} for card in cards
    ]
    return {"kind": "cards", "cards": faces, "marksFirst": marks_first}


def counter_dialog(builder: DialogBuilder) -> list[Block]:
    from diavolo.coach import Knowledge
    from diavolo.coach.card_counter import count_fields_for, counts_by_suit_or_colour

    rules = builder.shown.rules
    places, name = count_fields_for(rules), "suit" if rules.suits_matter else "colour"
    tables: list[TableBlock] = [
        {
            "kind": "table",
            "label": capital(builder.say(f"cards.{name}", **{name: column})),
            "head": [builder.say("dialogs.count_rank")]
            + [builder.say(f"aids.{place}") for place in places],
            "rows": [
                [builder.say("aids.rank", rank=count.rank)]
                + [getattr(count, place) for place in places]
                for count in counts
            ],
            "style": "counts",
        }
        for column, counts in counts_by_suit_or_colour(Knowledge.of(builder.shown)).items()
    ]
    about = Message(
        "dialogs.counter_about_table" if rules.wins_by_runs_only else "dialogs.counter_about"
    )
    if rules.cells:
        about = two_sentences(about, Message("aids.counter_cells"))
    if rules.sequences:
        about = two_sentences(about, Message("dialogs.counter_runs"))
    return [
        *_tabs(builder),
        builder.text(about, "soft"),
        {"kind": "columns", "blocks": tables},
        setting(builder, "counter"),
    ]


def losing_run_dialog(builder: DialogBuilder) -> list[Block]:
    move = builder.dialog.move
    assert move is not None
    red = builder.session.position.moved_cards(move)[0].red
    return [
        builder.text(
            "dialogs.losing_run", king=RankAndColour(red, KING), other=RankAndColour(not red, KING)
        ),
        buttons(
            primary(builder.button(Button("dialogs.keep_run", {"type": "dialog"}))),
            builder.button(Button("dialogs.send_run", {"type": "send-anyway", "move": move})),
        ),
    ]
