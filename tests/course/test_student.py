"""The scripted student, and the whole deals that it vouches for."""

import pytest

from diavolo import Game
from diavolo.app.saves.course import DEAL_BY_STAGE, STAGES
from diavolo.coach.review.compact_table import compact_move
from diavolo.lab import habit_player
from diavolo.lab.course import choose_deals, student

# The habits of `habit_player` that each stage teaches. That player never sends a third run.
HABITS_BY_STAGE = {
    "keep_down": [habit_player.KEEP_DOWN_HABIT],
    "take_back": [habit_player.TAKE_BACK_HABIT],
    "dig_deep": [habit_player.DIG_DEEP_HABIT, habit_player.TABLEAU_FIRST_HABIT],
}


def moves_of(table, habits):
    return [move for line in student.play(table, habits) for move in line]


@pytest.mark.parametrize("learnt", range(len(HABITS_BY_STAGE) + 1))
def test_the_student_moves_as_the_habit_player_does(learnt):
    stages = list(HABITS_BY_STAGE)[:learnt]
    habits = [habit for stage in stages for habit in HABITS_BY_STAGE[stage]]
    for deal in (1 + learnt, DEAL_BY_STAGE[STAGES[learnt + 1]], DEAL_BY_STAGE[STAGES[learnt or 1]]):
        real = habit_player.play_with_habits(Game.deal("diavolo", deal), habits)
        own = moves_of(student.dealt_table(deal), stages)
        assert own == [compact_move(move) for move in real.moves]


def test_the_student_does_not_look_at_hidden_cards():
    table, turns = student.dealt_table(DEAL_BY_STAGE["plan_pass"]), 0
    for line in student.play(table, STAGES):
        other = table.copy()
        other.face_down = [cards[::-1] for cards in table.face_down]
        if table.redeals == 2:
            other.stock.reverse()
        assert next(student.play(other, STAGES)) == line
        turns += not table.redeals
    assert turns > 5


@pytest.mark.parametrize("stage", STAGES[1:])
def test_a_stages_deal_is_won_with_its_habit_and_lost_without(stage):
    table, earlier = student.dealt_table(DEAL_BY_STAGE[stage]), STAGES[: STAGES.index(stage)]
    assert student.wins(table, [*earlier, stage]) and not student.wins(table, earlier)
    assert choose_deals.needs_habit(table, stage)
