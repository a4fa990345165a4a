"""The command line that lists the recipes and runs them."""

from __future__ import annotations

import argparse
import shutil
import signal
import sys
from collections.abc import Sequence
from difflib import get_close_matches
from fnmatch import fnmatchcase
from pathlib import Path

from diavolo.lab.errors import RecipeError
from diavolo.lab.recipes.all_recipes import RECIPES
from diavolo.lab.recipes.recipe import Recipe, run_recipe

_DESCRIPTION = """List the recipes that make the shipped data, or run some. A recipe replaces its
shipped file. If it is stopped, the same command resumes it."""


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    args = parser.parse_intermixed_args(arguments)
    if args.jobs is not None and args.jobs < 1:
        parser.error("--jobs must be at least 1")
    if args.out and not args.names:
        parser.error("--out needs the name of a recipe")
    if not args.names:
        print_list()
        return 0
    try:
        return _run(recipes_named(args.names), args.work, args.out, args.jobs)
    except (RecipeError, OSError) as error:
        print(f"recipes: {error}.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("recipes: Stopped. The same command resumes from here.", file=sys.stderr)
        return 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="./build.sh recipes", description=_DESCRIPTION)
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help="a recipe, or a pattern such as 'graded-*'"
    )
    parser.add_argument(
        "--out",
        type=Path,
        metavar="FOLDER",
        help="write there instead, and fail if a file differs from the shipped one",
    )
    parser.add_argument("--jobs", type=int, metavar="N", help="processes (default: one a core)")
    parser.add_argument(
        "--work",
        type=Path,
        default=Path(".cache", "recipes"),
        metavar="FOLDER",
        help="where unfinished work is kept (default: %(default)s)",
    )
    return parser


def print_list() -> None:
    rows = [("Recipe", "Makes, in py/diavolo/", "Needs", "Depends on")]
    for each in RECIPES.values():
        dependencies = ", ".join(other.name for other in each.depends_on)
        rows.append((each.name, each.file, "cc" if each.needs_cc else "", dependencies))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    print("\nAll need the dependency group `lab`, which `./build.sh recipes` installs.")


def recipes_named(patterns: Sequence[str]) -> list[Recipe]:
    """The recipes that match any pattern, each after those that it depends on."""
    for pattern in patterns:
        if not any(fnmatchcase(name, pattern) for name in RECIPES):
            close = [name for name in RECIPES if pattern and pattern in name]
            close = close or get_close_matches(pattern, RECIPES)
            advice = f"Try {', '.join(close)}" if close else "`./build.sh recipes` lists them"
            raise RecipeError(f"There is no recipe {pattern!r}. {advice}")
    return [each for each in RECIPES.values() if any(fnmatchcase(each.name, it) for it in patterns)]


def _ignore_interrupts() -> None:
    """Ctrl+C reaches every process. The workers leave it to the main one, which stops them."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _run(
    recipes: Sequence[Recipe], work_root: Path, out_folder: Path | None, jobs: int | None
) -> int:
    try:
        from joblib import parallel_config
    except ImportError:
        raise RecipeError("The recipes need joblib. `./build.sh recipes` installs it") from None
    if not shutil.which("cc") and (needy := [each.name for each in recipes if each.needs_cc]):
        raise RecipeError(f"{needy[0]} needs a C compiler, and there is no cc on PATH")
    changed = []
    for recipe in recipes:
        print(f"{recipe.name}: making {recipe.file}", flush=True)
        with parallel_config("loky", n_jobs=jobs or -1, initializer=_ignore_interrupts):
            is_same = run_recipe(recipe, work_root, out_folder)
        if is_same:
            print(f"{recipe.name}: the same as the shipped file", flush=True)
        elif out_folder:
            print(f"{recipe.name}: {out_folder / recipe.file} differs from the shipped file")
        else:
            print(f"{recipe.name}: the shipped file has changed", flush=True)
        changed += [] if is_same else [recipe]
    if out_folder:
        return int(bool(changed))
    if stale := [
        each.name
        for each in RECIPES.values()
        if each not in recipes and any(other in changed for other in each.depends_on)
    ]:
        print(f"These depend on what has changed, so run them next: {' '.join(stale)}")
    return 0
