"""Every shipped file of data has a recipe, and one command lists the recipes and runs them."""

import shutil
import signal
import subprocess
import sys

import pytest

from diavolo.core import GAMES
from diavolo.lab.batches import checkpointed
from diavolo.lab.dailies import DAILY_SETTINGS
from diavolo.lab.recipes import command, recipe
from diavolo.lab.recipes.all_recipes import RECIPES
from diavolo.lab.recipes.recipe import PACKAGE, Recipe

# What is not data: the code, the translations, and the site's art and text.
CODE_SUFFIXES = ".py", ".pyc", ".typed", ".c", ".h", ".mjs"
FOLDERS_WITHOUT_DATA = "site", "words"


def test_every_shipped_file_of_data_has_exactly_one_recipe():
    files = [path.relative_to(PACKAGE) for path in PACKAGE.rglob("[!.]*") if path.is_file()]
    data = [
        file.as_posix()
        for file in files
        if file.suffix not in CODE_SUFFIXES and file.parts[0] not in FOLDERS_WITHOUT_DATA
    ]
    assert sorted(data) == sorted(each.file for each in RECIPES.values())
    assert set(DAILY_SETTINGS) == set(GAMES)


def test_a_recipe_comes_after_those_that_it_depends_on():
    recipes = list(RECIPES.values())
    for at, each in enumerate(recipes):
        assert all(other in recipes[:at] for other in each.depends_on)
    chosen = command.recipes_named(["drills", "graded-*-4", "review", "drills"])
    assert [each.name for each in chosen] == ["graded-spider-4", "review", "drills"]


def test_the_list_says_what_each_makes_needs_and_depends_on(capsys):
    assert command.main([]) == 0
    rows = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert [row[0] for row in rows[1 : len(RECIPES) + 1]] == list(RECIPES)
    assert ["drills", "course/drills.txt", "cc", "review"] in rows


@pytest.mark.parametrize(
    ("name", "advice"),
    [("puzles", "Try puzzles"), ("winnable", "winnable-yukon"), ("", "lists them")],
)
def test_an_unknown_name_is_refused_before_anything_runs(capsys, name, advice):
    assert command.main(["drills", name]) == 1
    printed = capsys.readouterr()
    assert not printed.out and f"no recipe {name!r}" in printed.err and advice in printed.err


def test_a_missing_compiler_is_named(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert command.main(["course-deals", "drills"]) == 1
    assert "drills needs a C compiler" in capsys.readouterr().err


class Project:
    """A scratch package with one recipe, `first`, and another that depends on it."""

    def __init__(self, folder, monkeypatch):
        self.package, self.work, self.out = folder / "package", folder / "work", folder / "out"
        self.package.mkdir()
        self.file, self.monkeypatch = self.package / "first.txt", monkeypatch
        self.file.write_text("old")
        monkeypatch.setattr(recipe, "PACKAGE", self.package)

    def run(self, make, *arguments, **fields):
        first = Recipe("first", "first.txt", make, **fields)
        second = Recipe("second", "second.txt", make, depends_on=(first,))
        self.monkeypatch.setattr(command, "RECIPES", {"first": first, "second": second})
        return command.main([*map(str, arguments), "--work", str(self.work), "--jobs", "1"])


@pytest.fixture
def project(tmp_path, monkeypatch):
    return Project(tmp_path, monkeypatch)


def test_a_recipe_replaces_its_file_and_says_what_to_run_next(project, capsys):
    assert project.run(lambda folder: b"new", "first") == 0
    assert project.file.read_text() == "new"
    assert "run them next: second" in capsys.readouterr().out
    assert not list(project.work.iterdir())


@pytest.mark.parametrize(("content", "status"), [(b"old", 0), (b"new", 1)])
def test_writing_to_another_folder_compares_with_the_shipped_file(project, content, status):
    assert project.run(lambda folder: content, "first", "--out", project.out) == status
    assert (project.out / "first.txt").read_bytes() == content
    assert project.file.read_text() == "old"


def test_a_file_that_progress_refers_to_is_never_replaced(project, capsys):
    for arguments in (), ("--out", project.package):
        assert project.run(lambda folder: b"new", "first", *arguments, is_frozen=True) == 1
        assert "players' progress" in capsys.readouterr().err
        assert project.file.read_text() == "old"
    assert project.run(lambda folder: b"old", "first", is_frozen=True) == 0
    assert [each.name for each in RECIPES.values() if each.is_frozen] == ["drills", "puzzles"]


BATCHES_RUN = []


def counted_batch():
    BATCHES_RUN.append(1)


def stop_after_one_batch(folder):
    checkpointed(counted_batch, folder)()
    raise KeyboardInterrupt


@pytest.mark.parametrize(("changed", "runs"), [("notes.md", 1), ("code.py", 2), ("first.txt", 2)])
def test_checkpoints_are_used_only_with_the_same_code_and_inputs(project, changed, runs):
    BATCHES_RUN.clear()
    assert project.run(stop_after_one_batch, "second") == 130
    (project.package / changed).write_text("changed")
    assert project.run(stop_after_one_batch, "second") == 130
    assert len(BATCHES_RUN) == runs
    assert not (project.package / "second.txt").exists()


# A short list of grades, whose process is killed in the middle of its second batch.
SHORT_RECIPE = """
import os, signal, sys
from diavolo.lab.grades import grade_deals as grading
from diavolo.lab.recipes.command import main

settings = grading.GRADING_SETTINGS
settings["klondike"], grading.DEALS_PER_BATCH = settings["klondike"]._replace(deals_per_grade=1), 4
parallel_map = grading.parallel_map

def announced(function, items):
    if isinstance(items, range):
        print("batch", items.start, flush=True)
        if items.start > grading.FIRST_DEAL and "--jobs=1" in sys.argv:
            os.kill(os.getpid(), signal.SIGKILL)
    return parallel_map(function, items)

grading.parallel_map = announced
main(["graded-klondike", "--out=out", "--work=work", *sys.argv[1:]])
"""


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
def test_a_killed_recipe_resumes_on_two_cores_and_makes_the_same_file(tmp_path):
    def run(jobs):
        words = [sys.executable, "-c", SHORT_RECIPE, jobs]
        return subprocess.run(words, cwd=tmp_path, capture_output=True, text=True)

    killed = run("--jobs=1")
    assert killed.returncode == -signal.SIGKILL and "batch 100001" in killed.stdout
    resumed = run("--jobs=2")
    assert "batch 100001" not in resumed.stdout and "batch 100005" in resumed.stdout
    made = (tmp_path / "out" / RECIPES["graded-klondike"].file).read_text().splitlines()
    shipped = RECIPES["graded-klondike"].shipped_content().decode().splitlines()
    assert made == [" ".join(line.split()[:2]) for line in shipped]
