"""Installed far from the checkout, with no extras, the command builds and serves the same site."""

import os
import re
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

from diavolo.site.paths import read_tree

ROOT = Path(__file__).resolve().parents[2]
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=ENVIRONMENT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def repository(tmp_path):
    """The working tree as it is now, committed to a repository of its own."""
    copy = tmp_path / "repository"
    for folder in ("py", "web"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("pyproject.toml", ".gitignore", "README.md"):
        if (ROOT / file).exists():
            shutil.copy(ROOT / file, copy)
    git = "git", "-c", "user.name=test", "-c", "user.email=test@invalid", "-c", "commit.gpgsign=no"
    for step in (["init"], ["add", "."], ["commit", "-m", "Everything"]):
        run(*git, *step, cwd=copy)
    return copy


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_build_and_serve(source, repository, site, tmp_path):
    run(sys.executable, "-m", "venv", "venv", cwd=tmp_path)
    pip, diavolo = tmp_path / "venv/bin/pip", tmp_path / "venv/bin/diavolo"
    package = f"git+{repository.as_uri()}"
    if source == "wheel":
        run(pip, "wheel", "--wheel-dir", tmp_path, repository, cwd=tmp_path)
        (package,) = tmp_path.glob("*.whl")
    run(pip, "install", package, cwd=tmp_path)
    shutil.rmtree(repository)

    run(diavolo, "build", "out", cwd=tmp_path)
    assert read_tree(tmp_path / "out") == read_tree(site)

    serve = [diavolo, "serve", "--port", "0"]
    options = {"cwd": tmp_path, "env": ENVIRONMENT, "text": True}
    with subprocess.Popen(serve, stdout=subprocess.PIPE, **options) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())
            fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
            assert fetch(address[0]).read() == (site / "index.html").read_bytes()
            wasm = fetch(address[0] + next(site.rglob("*.wasm")).relative_to(site).as_posix())
            assert wasm.headers["Content-Type"] == "application/wasm"
            assert wasm.headers["Access-Control-Allow-Origin"] == "*"
            second = subprocess.run([*serve[:-1], address[1]], capture_output=True, **options)
            assert second.returncode == 1
            assert f"Could not listen on port {address[1]}" in second.stderr
        finally:
            server.terminate()
    assert server.returncode == 0
