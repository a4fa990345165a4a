"""The evaluators' recipe learns, and resumes to the same weights."""

import json
import shutil
import subprocess
import sys

import pytest

from diavolo import Rules
from diavolo.core.rules import GAMES
from diavolo.lab.row_dealing.c_port import running_c_port
from diavolo.row_dealing.compact_tables import TableEngine

pytestmark = pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")

# JAX starts threads, which would make it unsafe for later tests to fork this process.
TRAIN_TWICE = """
import json, sys
from pathlib import Path
from diavolo.lab.row_dealing import train_evaluator as trainer

trainer.ROUNDS_PER_CHECKPOINT = 6
phase = trainer.Phase("spider-1", 12, 200, 5, 0.4, 2e-4)
schedule, folder = trainer.Schedule(trainer.NetworkShape(16, 2, 1, 0), (phase,)), Path(sys.argv[1])
unbroken = trainer.trained_weights(schedule, folder)
next(folder.glob("12-*")).unlink()
json.dump([unbroken, trainer.trained_weights(schedule, folder)], sys.stdout)
"""


def test_training_wins_more_as_it_goes_and_resumes_to_the_same_weights(tmp_path):
    command = sys.executable, "-c", TRAIN_TWICE, tmp_path
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    unbroken, resumed = json.loads(run.stdout)
    assert unbroken == resumed
    reports = [line for line in run.stderr.splitlines() if "round" in line]
    early, late, again = (float(line.split()[-1].rstrip("%")) for line in reports)
    assert early + 5 < late == again


@pytest.mark.parametrize("game_id", [name for name, rules in GAMES.items() if rules.deals_rows])
def test_most_of_a_shipped_evaluators_units_are_in_use(game_id):
    """A unit that is negative for every table costs time and bytes, and can't learn."""
    rules = Rules.named(game_id)
    engine, used = TableEngine(rules), 0
    with running_c_port(rules, tables_per_hint=50) as coach:
        games = [coach.play(number).replayed() for number in range(1, 6)]
    for position in (each.position for game in games for each in game.backwards()):
        used |= engine.hash_key_and_hidden_layer(engine.table_with_all_cards(position))[1]
    # A third of the units are used only before a deal, so they are not counted here.
    top_bits = engine.evaluator.top_bits
    assert (used & top_bits).bit_count() > 0.4 * top_bits.bit_count()
