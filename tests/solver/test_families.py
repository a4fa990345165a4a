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
from diavolo.core.endgame import too_many_runs
from diavolo.generators import run_to_end
from diavolo.solver import dead_end, general, search
from diavolo.solver.families import ANY_VALUE, FAMILIES, SupportedRules, family_for
from diavolo.solver.solving import run_with_slice_limit
from support.marks import slow
from support.small_variants import small_ending

VALUES_FOR_ANY = {"draw": [1, 3], "redeals": [None, 0, 2]}


def allowed_rules(family, rng, piles):
    """Where many values are allowed, use the first few, which restrict play the most."""
    values = {
        field: rng.choice(VALUES_FOR_ANY[field] if allowed is ANY_VALUE else list(allowed)[:5])
        for field, allowed in family.supports._asdict().items()
    }
    return Rules("variant", **values | {"piles": piles, "face_down": None})


def test_a_family_must_speak_of_every_rule():
    unread = {"id", "title", "score", "shuffle", "runs_leave"}
    assert {*SupportedRules._fields} == {*Rules._fields} - unread


def test_each_shipped_game_has_a_family():
    families = [family_for(Game.deal(game, 1).position).name for game in GAMES]
    assert families == [
        "diavolo",
        "rouge_et_noir",
        "double_klondike",
        *["klondike"] * 2,
        *["general"] * 2,
        *["spider"] * 3,
        *["general"] * 3,
    ]


def test_only_the_rules_of_play_choose_the_family():
    def family(**changes):
        return family_for(deal(GAMES["klondike"]._replace(**changes), 1)).name

    assert family(id="mine", title="Mine", score="vegas", shuffle="microsoft") == "klondike"
    assert family(face_down=(0, 1, 2, 3, 4, 5, 6)) == "klondike"
    assert family(face_down=(0,) * 7) == family(cells=1) == family(carries="any") == "general"


def test_it_is_the_redeals_left_that_count():
    assert family_for(Game.deal("klondike", 1).position._replace(redeals_left=1)).name == "general"


@pytest.mark.parametrize("count", [40, slow(600)])
@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.name)
def test_a_family_agrees_with_the_general_solver(family, count):
    rng, tally = random.Random(1), Counter()
    for seed in range(count):
        position = small_ending(allowed_rules(family, rng, (1,) * rng.randint(1, 3)), seed)
        assert family_for(position) == family
        if not (position.won or too_many_runs(position)):  # no family is asked about these
            verdict = run_to_end(search(position)).verdict
            plain = run_with_slice_limit(general.find_win(position), 50).verdict
            assert verdict != "unknown", seed
            assert plain in (verdict, "unknown"), seed
            progress = run_with_slice_limit(general.find_progress(position), 50)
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
    families = {"general", *(family.name for family in FAMILIES)}
    assert {path[2] for path in paths} & families == {"klondike"}
