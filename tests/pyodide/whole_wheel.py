"""Use every part of the wheel. In Pyodide, `main` prints what CPython must also get."""

import importlib
import json
import os

SLICES = 300  # each search gets this many, so that the result doesn't depend on the clock


def answers():
    from diavolo import GAMES, Game, coach, solver
    from diavolo.generators import advance, run_to_end

    found = {}
    for name in GAMES:
        game = Game.deal(name, 3)
        hints = []
        for _ in range(5):
            hints.append(list(coach.hint(coach.Knowledge.of(game))[:2]))
            game = game.play(hints[-1][0])
        solution = run_to_end(advance(solver.search(game.position), SLICES))
        assert not solution or not solution.moves or game.replay(solution.moves).won
        found[name] = {"hints": hints, "verdict": solution and solution.verdict}
    return found


def use_the_app(new_app):
    from diavolo import GAMES

    clock = {"at": 0, "now": 1_800_000_000_000, "today": "2027-01-15"}
    opening = {
        "stored": {},
        "loaded": [""],
        "fragment": [],
        "visible": True,
        "storage": True,
        "site": "",
    }
    opening |= dict.fromkeys(("restarted", "framed", "reducedMotion"), False)
    opening |= {"game": "diavolo", "previewed": None, "release": "", "contact": None, "browser": ""}
    for name in GAMES:
        app = new_app()
        events = [{"type": "open", "query": [["game", name], ["deal", "3"]], **opening}]
        events += [{"type": "mode", "name": mode} for mode in ("hint", "hint", "ask", "review")]
        events += [{"type": "undo"}, {"type": "export"}]
        for event in events:
            assert json.loads(app.handle(json.dumps(clock | event)))["view"]
            for _ in range(20):
                app.think()


async def main():
    import traceback

    import launch

    import as_the_worker

    wheels = sorted(f"/job/{name}" for name in os.listdir() if name.endswith(".whl"))
    await launch.install(*reversed(wheels))
    use_the_app(lambda: as_the_worker.app("pl"))  # with no English to fall back on
    as_the_worker.app()
    for part in ("coach", "course", "general_search", "puzzles", "row_dealing", "solver"):
        importlib.import_module(f"diavolo.{part}")
    for root in importlib.import_module("diavolo").__path__:
        for folder, _, names in os.walk(root):
            for name in (name for name in names if name.endswith(".pyc")):
                module = f"diavolo{folder.removeprefix(root)}/{name}".removesuffix(".pyc")
                importlib.import_module(module.removesuffix("/__init__").replace("/", "."))
    try:
        as_the_worker.app().handle("not JSON")
    except ValueError:
        assert "diavolo/app/app.py" in traceback.format_exc()
    print(json.dumps(answers()))
