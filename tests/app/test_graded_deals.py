"""Graded deals at the table."""

import subprocess
import sys
from pathlib import Path

import pytest

from diavolo.coach.grades import grade_of
from diavolo.core.rules import DIAVOLO
from diavolo.deal_lists.grades import GRADED_GAMES
from diavolo.site import first_deals
from support.tab import Tab


@pytest.mark.parametrize("game_id", GRADED_GAMES)
def test_each_game_deals_its_own_hard_deals(game_id):
    game = Tab(query=f"game={game_id}&deal=1").dialog("new").press("Hard").game
    assert (game.rules.id, grade_of(game_id, game.number)) == (game_id, "hard")


def test_a_first_visit_gets_an_easy_deal():
    numbers = [*first_deals.first_deal_numbers(DIAVOLO, 2), Tab().game.number]
    assert {grade_of("diavolo", number) for number in numbers} == {"easy"}


def test_the_lists_load_only_when_a_grade_is_chosen():
    script = (
        "import sys; from support.tab import Tab;"
        "tab = Tab(query='deal=1').dialog('menu').dialog('new');"
        "print('diavolo.coach.grades' in sys.modules); tab.press('Easy');"
        "print('diavolo.coach.grades' in sys.modules)"
    )
    told = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[1])
    assert told.split() == [b"False", b"True"]
