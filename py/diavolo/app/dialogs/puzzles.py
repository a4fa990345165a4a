"""Choosing a puzzle: today's, the next in rising difficulty, or the next of one idea."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.dialogs.writer import Writer, buttons, primary
from diavolo.app.session.notices import linking
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Block


def choice(write: Writer) -> list[Block]:
    from diavolo import puzzles
    from diavolo.app.commands import solved

    done, following = solved.numbers(write.session.store), solved.next_unsolved(write.session.store)
    by_theme = []
    for theme, words in puzzles.THEMES.items():
        if numbers := puzzles.numbers_by_theme().get(theme):
            first = next((number for number in numbers if number not in done), numbers[0])
            count = Message("dialogs.puzzles_solved", count=len(done & {*numbers}), of=len(numbers))
            by_theme.append(write.button(linking(words.name, "puzzle", first), count))
    in_all = Message("dialogs.puzzles_solved", count=len(done), of=puzzles.count())
    next_one = linking(Message("notices.puzzle", number=following), "puzzle", following)
    todays = linking(Message("dialogs.todays_puzzle"), "puzzle")
    return [
        write.text("dialogs.puzzles_about"),
        buttons(primary(write.button(next_one, in_all)), write.button(todays), style="grid"),
        write.heading("dialogs.by_idea"),
        buttons(*by_theme, style="grid"),
    ]
