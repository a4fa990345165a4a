"""Play goes on while the solver, the coach and the puzzles are being downloaded, or can't be."""

import subprocess
import sys
from itertools import combinations

import pytest

from diavolo.app.late_parts import PACKAGES
from support import lines
from support.tab import Tab

# Uses everything on the table and in its dialogs, in a Python that can't import some packages.
TOUR = """
import json, os, sys
missing = sys.argv[1:]
assert all(os.path.isdir(f"diavolo/{name}") for name in missing)
sys.modules.update(dict.fromkeys(f"diavolo.{name}" for name in missing))
from diavolo.app import App
from diavolo.app.dialogs import DIALOGS

def send(kind, **details):
    stamp = {"at": 0, "now": 0, "today": "2027-03-10"}
    app.handle(json.dumps({"type": kind, **stamp, **details}))
    for _ in range(30):
        app.think()

page = dict.fromkeys(("contact", "restarted", "framed", "previewed"), None)
page |= {"site": "", "release": "", "browser": ""}
page |= dict.fromkeys(("storage", "visible", "reducedMotion"), True)
page |= {"stored": {}, "loaded": [""]}
for game in ("diavolo", "spider-1"):
    app = App(missing_parts=missing)
    send("open", game=game, query=[["puzzle", ""]], fragment=[], **page)
    send("dismiss")
    for name in ("seen", "counter", "light"):
        send("set", name=name, value="on")
    send("new", grade="easy")
    send("pick", pile="stock")
    send("mode", name="stage", link="dig_deep")
    for mode in "hint ask back show review lesson drill puzzle winnable".split():
        send("mode", name=mode)
        send("mode", name="hint")
        send("dismiss")
    for name in DIALOGS.keys() - {"losing-run"}:
        send("dialog", name=name)
"""


def waiting(query="game=klondike&deal=1"):
    return Tab(query=query, missing_parts=PACKAGES)


def deliver_all(tab, arrived=True):
    for name in tab.app.wanted_parts().split():
        tab.deliver_part(name, arrived)
    return tab.think()


@pytest.mark.parametrize("missing", [PACKAGES, *combinations(PACKAGES, 1)], ids=" ".join)
def test_nothing_imports_a_part_that_has_not_arrived(missing, pytestconfig):
    run = subprocess.run(
        [sys.executable, "-c", TOUR, *missing],
        cwd=pytestconfig.rootpath / "py",
        capture_output=True,
        text=True,
    )
    assert (run.returncode, run.stderr) == (0, "")


def test_a_game_is_won_and_saved_with_no_late_part():
    tab = waiting().win()
    assert tab.view["winCard"]["title"] == "You won!"
    assert tab.reload().game.moves == list(lines.solved(tab.game))


def test_a_hint_says_that_it_is_waiting_and_comes_when_the_coach_does():
    tab = waiting().enter("hint").think()
    assert tab.told.startswith("That feature is still downloading")
    assert "hint" in deliver_all(tab).view["highlights"]


def test_a_move_made_meanwhile_cancels_the_hint():
    tab = deliver_all(waiting().enter("hint").play("d"))
    assert (tab.view["moves"], "hint" in tab.view["highlights"], tab.help.hints) == (1, False, 0)


def test_a_failed_download_is_told_and_tried_again_at_the_next_request():
    tab = deliver_all(waiting().enter("hint"), arrived=False)
    assert "couldn't be downloaded" in tab.told
    assert tab.app.wanted_parts() == ""
    assert "hint" in deliver_all(tab.enter("hint")).view["highlights"]


def test_a_dialog_and_a_link_wait_for_their_parts():
    tab = waiting().dialog("counter")
    assert tab.blocks("text")[0]["text"].startswith("That feature is still downloading")
    assert deliver_all(tab).blocks("table")
    assert deliver_all(waiting("puzzle=3")).view["board"]["dealLabel"] == "Puzzle 3"
