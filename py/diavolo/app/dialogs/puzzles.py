"""The dialog for choosing a puzzle: the next one, today's, or one by its theme or its number."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.dialogs.builder import DialogBuilder, buttons, primary
from diavolo.app.saves import puzzle_progress
from diavolo.app.session.notices import mode_link_button
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Block, ButtonView

_PUZZLES_PER_PAGE = 100


def puzzle_chooser_dialog(builder: DialogBuilder) -> list[Block]:
    from diavolo import puzzles
    from diavolo.app.commands.next_puzzle import next_puzzle, solved_puzzles

    store = builder.session.store
    solved, following = solved_puzzles(store), next_puzzle(store)
    rating = puzzle_progress.rating(store)
    next_one = builder.button(
        mode_link_button("notices.next_puzzle", "puzzle", following),
        Message("dialogs.puzzles_solved", count=len(solved), of=puzzles.count()),
    )
    todays = builder.button(mode_link_button("dialogs.todays_puzzle", "puzzle"))
    return [
        *([builder.text("dialogs.puzzle_rating", "lead", rating=rating)] if rating else []),
        builder.text("dialogs.puzzles_about"),
        buttons(primary(next_one), todays, style="grid"),
        builder.heading("dialogs.by_idea"),
        buttons(*_theme_buttons(builder, solved), style="grid"),
        builder.heading("dialogs.all_puzzles"),
        *_page_of_numbers(builder, solved, puzzles.count(), following),
    ]


def _theme_buttons(builder: DialogBuilder, solved: set[int]) -> list[ButtonView]:
    from diavolo import puzzles

    items = []
    for theme, words in puzzles.THEMES.items():
        if numbers := puzzles.numbers_by_theme().get(theme):
            first = next((number for number in numbers if number not in solved), numbers[0])
            count = len(solved.intersection(numbers))
            detail = Message("dialogs.puzzles_solved", count=count, of=len(numbers))
            items.append(builder.button(mode_link_button(words.name, "puzzle", first), detail))
    return items


def _page_of_numbers(
    builder: DialogBuilder, solved: set[int], count: int, following: int
) -> list[Block]:
    """The dialog's `rows` names a puzzle on the page. At first, it is the next puzzle's page."""
    numbers = range(1, count + 1)
    pages = [numbers[at : at + _PUZZLES_PER_PAGE] for at in range(0, count, _PUZZLES_PER_PAGE)]
    shown = next((page for page in pages if (builder.dialog.rows or following) in page), pages[0])
    tabs: list[ButtonView] = [
        {
            "label": builder.say("dialogs.puzzle_range", first=page[0], last=page[-1]),
            "event": {"type": "dialog", "name": "puzzles", "rows": page[0]},
            "current": page == shown,
        }
        for page in pages
    ]

    def number_button(number: int) -> ButtonView:
        label = Message("input.as_given", text=builder.voice.format_number(number))
        button = mode_link_button(label, "puzzle", number)
        if number in solved:
            return {**builder.button(button, "dialogs.solved"), "status": "won"}
        return builder.button(button)

    return [buttons(*tabs, style="tabs"), buttons(*map(number_button, shown), style="numbers")]
