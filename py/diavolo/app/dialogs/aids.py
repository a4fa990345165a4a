"""Dialogs about the game on the table. None shows more than the player has seen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.dialogs.menu import setting
from diavolo.app.dialogs.writer import Writer, buttons, primary
from diavolo.app.narration import in_turn
from diavolo.app.session.notices import Offer
from diavolo.core.cards import KING, Cards, RankAndColour
from diavolo.words import Message, capital

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Block, Face, TableBlock


def waste(write: Writer) -> list[Block]:
    from diavolo.coach import Knowledge

    if write.shown.rules.deals_rows:
        return [write.text("dialogs.no_waste")]
    known = Knowledge.of(write.shown)
    blocks = [setting(write, "seen"), write.text("dialogs.waste_order", count=len(known.waste))]
    if known.waste:
        blocks.append(_spread(write, known.waste))
    if known.stock:
        blocks += [write.text("dialogs.stock_order"), _spread(write, known.stock[::-1])]
    return blocks


def _spread(write: Writer, cards: Cards) -> Block:
    faces: list[Face] = [{"face": card.code, "name": capital(write.say(card))} for card in cards]
    return {"kind": "cards", "cards": faces}


def counter(write: Writer) -> list[Block]:
    from diavolo.coach import Knowledge
    from diavolo.coach.card_counter import count_fields_for, counts_by_suit_or_colour

    rules = write.shown.rules
    places, name = count_fields_for(rules), "colour" if rules.by_colour else "suit"
    tables: list[TableBlock] = [
        {
            "kind": "table",
            "label": capital(write.say(f"cards.{name}", **{name: column})),
            "head": [write.say("dialogs.count_rank")]
            + [write.say(f"aids.{place}") for place in places],
            "rows": [
                [write.say("aids.rank", rank=count.rank)]
                + [getattr(count, place) for place in places]
                for count in counts
            ],
            "style": "counts",
        }
        for column, counts in counts_by_suit_or_colour(Knowledge.of(write.shown)).items()
    ]
    about = Message(
        "dialogs.counter_about_table" if rules.wins_by_runs_only else "dialogs.counter_about"
    )
    if rules.sequences:
        about = in_turn(about, Message("dialogs.counter_runs"))
    return [write.text(about, "soft"), {"kind": "columns", "blocks": tables}]


def losing_run(write: Writer) -> list[Block]:
    move = write.dialog.move
    assert move is not None
    red = write.session.position.moved_cards(move)[0].red
    return [
        write.text(
            "dialogs.losing_run", king=RankAndColour(red, KING), other=RankAndColour(not red, KING)
        ),
        buttons(
            primary(write.button(Offer("dialogs.keep_run", {"type": "dialog"}))),
            write.button(Offer("dialogs.send_run", {"type": "send-anyway", "move": move})),
        ),
    ]
