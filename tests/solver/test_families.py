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
from diavolo.generators import run_to_end
from diavolo.solver import dead_end, exhaustive, search
from diavolo.solver.families import ANY_VALUE, FAMILIES, SupportedRules, family_for
from diavolo.solver.solving import run_with_slice_limit
from support.marks import slow
from support.small_variants import small_ending

VALUES_FOR_ANY = {"draw": [1, 3], "redeals": [None, 0, 2], "runs_leave": [False, True]}


def allowed_rules(family, rng, piles):
    """Where many values are allowed, use the first few, which restrict play the most."""
    values = {
        field: rng.choice(VALUES_FOR_ANY[field] if allowed is ANY_VALUE else list(allowed)[:5])
        for field, allowed in family.supports._asdict().items()
    }
    return Rules("variant", **values | {"piles": piles})


def test_a_family_must_speak_of_every_rule():
    assert ("id", *SupportedRules._fields) == Rules._fields


def test_each_shipped_game_has_a_family():
    families = [family_for(Game.deal(game, 1).position).name for game in GAMES]
    assert families == [
        "diavolo",
        "rouge_et_noir",
        "double_klondike",
        *["klondike"] * 2,
        *["spider"] * 3,
    ]


def test_it_is_the_redeals_left_that_count():
    assert (
        family_for(Game.deal("klondike", 1).position._replace(redeals_left=1)).name == "exhaustive"
    )


@pytest.mark.parametrize("count", [40, slow(600)])
@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.name)
def test_a_family_agrees_with_trying_every_move(family, count):
    rng, tally = random.Random(1), Counter()
    for seed in range(count):
        position = small_ending(allowed_rules(family, rng, (1,) * rng.randint(1, 3)), seed)
        assert family_for(position) == family
        if not position.won:
            verdict = run_to_end(search(position)).verdict
            plain = run_with_slice_limit(exhaustive.find_win(position), 200).verdict
            assert verdict != "unknown", seed
            assert plain in (verdict, "unknown"), seed
            progress = run_with_slice_limit(exhaustive.find_progress(position), 200)
            dead = run_to_end(dead_end(position, True))
            assert progress.verdict != ("winnable" if dead else "lost"), seed
            tally[plain] += 1
    assert min(tally["winnable"], tally["lost"]) >= count / 10, tally


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.name)
def test_the_widest_table_of_a_family_is_won(family):
    rules = allowed_rules(family, random.Random(1), (2,) * max(family.supports.piles))
    starts = (deal(rules, number) for number in range(1, 6))
    assert any(Game(at).replay(run_with_slice_limit(search(at), 5000).moves).won for at in starts)


def test_only_the_searches_that_are_asked_for_are_loaded():
    program = (
        "import sys; from diavolo import Game, solver;"
        "solver.solve(Game.deal('klondike', 1).position, 0.01); print(*sys.modules)"
    )
    folder = Path(diavolo.__file__).parent.parent
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=folder, text=True)
    paths = [name.split(".") for name in loaded.split() if name.startswith("diavolo.solver.")]
    families = {"exhaustive", *(family.name for family in FAMILIES)}
    assert {path[2] for path in paths} & families == {"klondike"}
