"""The dialog for choosing a puzzle: today's, the next unsolved one, or one by its theme."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.dialogs.builder import DialogBuilder, buttons, primary
from diavolo.app.session.notices import mode_link_button
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Block


def puzzle_chooser_dialog(builder: DialogBuilder) -> list[Block]:
    from diavolo import puzzles
    from diavolo.app.commands import solved_puzzles

    done, following = (
        solved_puzzles.solved_numbers(builder.session.store),
        solved_puzzles.next_unsolved(builder.session.store),
    )
    by_theme = []
    for theme, words in puzzles.THEMES.items():
        if numbers := puzzles.numbers_by_theme().get(theme):
            first = next((number for number in numbers if number not in done), numbers[0])
            count = Message("dialogs.puzzles_solved", count=len(done & {*numbers}), of=len(numbers))
            by_theme.append(builder.button(mode_link_button(words.name, "puzzle", first), count))
    in_all = Message("dialogs.puzzles_solved", count=len(done), of=puzzles.count())
    next_one = mode_link_button(Message("notices.puzzle", number=following), "puzzle", following)
    todays = mode_link_button(Message("dialogs.todays_puzzle"), "puzzle")
    return [
        builder.text("dialogs.puzzles_about"),
        buttons(primary(builder.button(next_one, in_all)), builder.button(todays), style="grid"),
        builder.heading("dialogs.by_idea"),
        buttons(*by_theme, style="grid"),
    ]
