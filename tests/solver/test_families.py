"""Each family is used for the rules that it states, all the way to their edges, and loads late."""

import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import diavolo
from diavolo import GAMES, Game, Rules
from diavolo.core.deals import deal
from diavolo.solver import dead_end, search
from diavolo.solver.exhaustive import dead_ends, deciding
from diavolo.solver.families import FAMILIES, family_for, sound_for
from diavolo.solver.solving import within_slices
from diavolo.solver.soundness import ANY, SoundFor
from support.marks import slow
from support.small_tables import drain, face_down
from support.small_variants import ending

SOME = {"draw": [1, 3], "redeals": [None, 0, 2], "runs_leave": [False, True]}  # in place of ANY


def allowed_rules(family, dice, piles):
    """Where many values are allowed, the first few are the ones that bite."""
    values = {
        field: dice.choice(SOME[field] if allowed is ANY else list(allowed)[:5])
        for field, allowed in sound_for(family)._asdict().items()
    }
    return Rules("variant", **values | {"piles": piles})


def test_a_family_must_speak_of_every_rule():
    assert ("id", *SoundFor._fields) == Rules._fields


def test_each_shipped_game_has_a_family():
    families = [family_for(Game.deal(game, 1).position) for game in GAMES]
    assert families == [
        "diavolo",
        "rouge_et_noir",
        "double_klondike",
        *["klondike"] * 2,
        *["spider"] * 3,
    ]


def test_it_is_the_redeals_left_that_count():
    assert family_for(Game.deal("klondike", 1).position._replace(redeals_left=1)) == "exhaustive"


@pytest.mark.parametrize("count", [40, slow(600)])
@pytest.mark.parametrize("family", FAMILIES)
def test_a_family_agrees_with_trying_every_move(family, count):
    dice, tally = random.Random(1), Counter()
    for seed in range(count):
        position = ending(allowed_rules(family, dice, (1,) * dice.randint(1, 3)), seed)
        assert family_for(position) == family
        if not position.won:
            verdict = drain(search(position)).verdict
            plain = within_slices(deciding.search(position), 200).verdict
            assert verdict != "unknown", seed
            assert plain in (verdict, "unknown"), seed
            way_on = within_slices(dead_ends.way_forward(position, face_down(position)), 200)
            dead = drain(dead_end(position, True))
            assert way_on.verdict != ("winnable" if dead else "lost"), seed
            tally[plain] += 1
    assert min(tally["winnable"], tally["lost"]) >= count / 10, tally


@pytest.mark.parametrize("family", FAMILIES)
def test_the_widest_table_of_a_family_is_won(family):
    rules = allowed_rules(family, random.Random(1), (2,) * max(sound_for(family).piles))
    starts = (deal(rules, number) for number in range(1, 6))
    assert any(Game(at).replay(within_slices(search(at), 5000).moves).won for at in starts)


def test_only_the_searches_that_are_asked_for_are_loaded():
    program = (
        "import sys; from diavolo import Game, solver;"
        "solver.solve(Game.deal('klondike', 1).position, 0.01); print(*sys.modules)"
    )
    folder = Path(diavolo.__file__).parent.parent
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=folder, text=True)
    paths = [name.split(".") for name in loaded.split() if name.startswith("diavolo.solver.")]
    assert {path[2] for path in paths if len(path) > 3} == {"klondike"}
