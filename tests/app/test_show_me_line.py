"""Show me plays a shortened line, and no verdict waits for one."""

import pytest

from diavolo import Game
from diavolo.app.commands import solver_help
from diavolo.solver import shorter_lines
from support import lines
from support.tab import Tab

DEAL = "game=klondike&deal=1"


@pytest.fixture
def searches(monkeypatch):
    """The positions whose lines have been shortened."""
    positions, search = [], shorter_lines.search_for_shorter_line

    def noting(position, moves):
        positions.append(position)
        return search(position, moves)

    monkeypatch.setattr(solver_help, "_short_lines", {})
    monkeypatch.setattr(shorter_lines, "search_for_shorter_line", noting)
    return positions


def test_show_me_wins_in_fewer_moves_than_the_solver_and_shortens_a_line_once(searches):
    tab = Tab(query=DEAL).enter("show").think().send("undo")
    game = tab.enter("show").think().press("Skip to the end").game
    assert game.won
    assert game.move_count < len(lines.solved(Game.deal("klondike", 1)))
    assert len(searches) == 1


def test_no_line_is_shortened_for_a_verdict(searches):
    tab = Tab(query=DEAL).play("d").ask().think()
    assert tab.told.startswith("Yes")
    tab.send("set", name="light", value="on").play("d").think().enter("review").think()
    assert not searches
