"""The wheel that the site ships, installed by its micropip, on its trimmed runtime."""

import importlib.util
import json
import re
import shutil
import zlib
from pathlib import Path

import pytest

from diavolo.site import downloads, runtime

HERE = Path(__file__).parent
TESTS = HERE.parent
PYTEST = "pytest", "_pytest", "pluggy", "iniconfig", "packaging", "pygments", "py"
NEEDS_HYPOTHESIS = re.compile(r"^(from|import) hypothesis", re.MULTILINE)


@pytest.fixture
def in_pyodide(site, tmp_path):
    for wheel in site.rglob("*.whl"):
        shutil.copy(wheel, tmp_path / wheel.name)
    for part in (*site.rglob("*.pack"), *site.rglob("*.words")):
        shutil.copy(part, tmp_path / part.name)
    shutil.copy(HERE / "as_the_worker.py", tmp_path)
    stdlib = tmp_path / "trimmed.zip"
    stdlib.write_bytes(zlib.decompress(next(site.rglob("python_stdlib*")).read_bytes()))
    return lambda script: runtime.run_in_pyodide(HERE / script, tmp_path, stdlib)


def test_the_rule_tests_pass(in_pyodide, tmp_path):
    for name in PYTEST:
        origin = Path(importlib.util.find_spec(name).origin)
        if origin.stem == "__init__":
            shutil.copytree(origin.parent, tmp_path / name, ignore=shutil.ignore_patterns("*.pyc"))
        else:
            shutil.copy(origin, tmp_path)
    shutil.copy(
        downloads.npm_folder(downloads.PYODIDE) / runtime.STDLIB_ZIP, tmp_path / "stock.zip"
    )
    shutil.copytree(TESTS / "support", tmp_path / "support")
    shutil.copytree(TESTS / "core", tmp_path / "core", ignore=needing_hypothesis)
    if (cases := TESTS.parents[1] / "shared" / "cases").is_dir():
        shutil.copytree(cases, tmp_path / "cases")
    assert int(re.search(r"(\d+) passed", in_pyodide("rule_tests.py"))[1]) > 350


def needing_hypothesis(folder, names):
    """Hypothesis has compiled parts, which Pyodide can't load."""
    sources = {file.name: file.read_text("utf-8") for file in Path(folder).glob("*.py")}
    return [name for name in names if NEEDS_HYPOTHESIS.search(sources.get(name, ""))]


def test_everything_runs_with_nothing_added_and_agrees_with_cpython(in_pyodide):
    import whole_wheel

    assert json.loads(in_pyodide("whole_wheel.py")) == whole_wheel.answers()
