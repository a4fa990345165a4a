"""The shipped puzzles are what they claim to be."""

from diavolo.core import Game
from diavolo.core.validity import check_position
from diavolo.puzzles import count, puzzle


def test_every_line_wins_from_a_sound_position():
    for number in range(1, count() + 1):
        check_position(puzzle(number).position)
        assert Game(puzzle(number).position).replay(puzzle(number).moves).won
