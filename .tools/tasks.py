"""usage: ./build.sh [COMMAND]

(none) [OPTIONS]       write the site to dist/, as site.toml says if it is beside build.sh
build [OUT] [OPTIONS]  write it to another folder; `build --help` lists the options
serve [--port N]       write dist/ and serve it on 127.0.0.1
test [--slow]          every check: lint, then all the tests
test PYTEST-ARGS       only the tests that those arguments choose
lint                   ruff, mypy, ESLint, tsc, and the checks on imports and on web/types.js
types                  write web/types.js from the events and replies in Python
browsers               only the tests in Firefox and WebKit, which --slow includes
bench [NAME [ARGS]]    every benchmark, or one
recipes [NAME...]      list the recipes for the shipped data, or run some; see `recipes --help`
setup                  only install the tools, in .venv/ and .tools/node_modules/
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "py"))
os.environ.setdefault("DIAVOLO_CACHE", str(ROOT / ".cache"))

from diavolo import cli  # noqa: E402
from diavolo.site.errors import BuildError  # noqa: E402
from diavolo.site.external_programs import check_node_for_linters, find_node, node_version  # noqa: E402

UV = "uv==0.13.15"
BIN = ROOT / ".venv" / "bin"
TOOLS = ROOT / ".tools"
NODE_BIN = TOOLS / "node_modules" / ".bin"
WRITE_TYPES = BIN / "python", TOOLS / "write_types.py"
LINTERS: list[list[str | Path]] = [
    [BIN / "ruff", "check"],
    [BIN / "ruff", "format", "--check"],
    [BIN / "mypy"],
    [BIN / "lint-imports"],
    [*WRITE_TYPES, "--check"],
    [NODE_BIN / "eslint", "--config", ".tools/eslint.config.js", "--max-warnings=0", "web", "py"],
    [NODE_BIN / "depcruise", "--config", ".tools/dependency-cruiser.json", "web"],
    [NODE_BIN / "tsc", "--project", ".tools/tsconfig.json"],
    [NODE_BIN / "tsc", "--project", ".tools/tsconfig.workers.json"],
]


def run(*command: str | Path, cwd: Path = ROOT) -> int:
    words = [str(word).removeprefix(f"{ROOT}/") for word in command]
    print("==", *words, flush=True)
    path = os.pathsep.join([str(ROOT / "py"), str(ROOT / "tests")])
    return subprocess.call(command, cwd=cwd, env={**os.environ, "PYTHONPATH": path})


def must(*command: str | Path, otherwise: str, cwd: Path = ROOT) -> None:
    if run(*command, cwd=cwd):
        raise BuildError(otherwise)


def when_changed(folder: Path, lock: Path, install: Callable[[], None]) -> None:
    """Install into a folder unless it was made, in this very place, from this very lock file."""
    stamp = folder / ".installed"
    wanted = hashlib.sha256(lock.read_bytes() + bytes(folder)).hexdigest()
    if not stamp.exists() or stamp.read_text() != wanted:
        install()
        stamp.write_text(wanted)


def find_uv() -> Path:
    home = Path(os.environ["DIAVOLO_CACHE"]).resolve() / UV.replace("==", "-")
    uv = home / "bin" / "uv"
    if not uv.exists():
        no_venv = "Python's venv module is needed (on Debian and Ubuntu: apt install python3-venv)"
        must(sys.executable, "-m", "venv", home, otherwise=no_venv)
        pip = [str(home / "bin" / "python"), "-m", "pip", "install", "--quiet"]
        must(*pip, UV, otherwise="uv could not be installed from PyPI")
    return uv


def install_python_tools() -> None:
    failed = "The tools in uv.lock could not be installed"
    must(find_uv(), "sync", "--quiet", "--frozen", "--python", sys.executable, otherwise=failed)


def use_word_libraries() -> None:
    """A build needs only what compiles the catalogue, so it doesn't wait for every tool."""
    folder = Path(os.environ["DIAVOLO_CACHE"]).resolve() / "word-libraries"
    wanted = "--quiet", "--group", "words", "--python", sys.executable, "--target", str(folder)
    failed = "The libraries that compile the catalogue could not be installed"

    def install() -> None:
        must(find_uv(), "pip", "install", *wanted, otherwise=failed)

    when_changed(folder, ROOT / "uv.lock", install)
    sys.path.insert(1, str(folder))


def install_node_tools() -> None:
    if not shutil.which("npm"):
        raise BuildError("npm is needed, and is not on PATH; it comes with Node.js")
    failed = "The tools in .tools/package-lock.json could not be installed"
    must("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", cwd=TOOLS, otherwise=failed)


def setup(_: list[str]) -> int:
    check_node_for_linters(*node_version(find_node()))
    when_changed(BIN.parent, ROOT / "uv.lock", install_python_tools)
    when_changed(NODE_BIN.parent, TOOLS / "package-lock.json", install_node_tools)
    return 0


def setup_with_chromium() -> None:
    setup([])
    must(BIN / "python", "-m", "support.chromium", otherwise="The checks need a Chromium")


def own_config() -> list[str]:
    """It goes before the caller's arguments, so that their --config wins."""
    found = sorted(file for file in ROOT.iterdir() if file.name.lower() == "site.toml")
    return [f"--config={file}" for file in found]


def build(arguments: list[str]) -> int:
    use_word_libraries()
    named = arguments and not arguments[0].startswith("-")
    return cli.main(["build", *own_config(), *([] if named else [str(ROOT / "dist")]), *arguments])


def serve(arguments: list[str]) -> int:
    use_word_libraries()
    return cli.main(["serve", *own_config(), "--out", str(ROOT / "dist"), *arguments])


def lint(_: list[str]) -> int:
    setup([])
    failed = [Path(command[0]).name for command in LINTERS if run(*command)]
    if failed:
        print("Failed:", ", ".join(failed), file=sys.stderr)
    return int(bool(failed))


def types(_: list[str]) -> int:
    setup([])
    return run(*WRITE_TYPES)


def test(arguments: list[str]) -> int:
    setup_with_chromium()
    if set(arguments) - {"--slow"}:
        return run(BIN / "python", "-m", "pytest", *arguments)
    status = lint([])
    workers = f"--numprocesses={min(os.cpu_count() or 1, 4)}"
    return run(BIN / "python", "-m", "pytest", workers, "--dist=worksteal", *arguments) or status


def browsers(arguments: list[str]) -> int:
    setup([])
    tests = "tests/browser/test_other_browsers.py"
    return run(BIN / "python", "-m", "pytest", "-v", "--slow", tests, *arguments)


def bench(arguments: list[str]) -> int:
    files = sorted((ROOT / "tests" / "bench").glob("bench_*.py"))
    known = {file.stem.removeprefix("bench_"): file for file in files}
    if arguments and arguments[0] not in known:
        raise BuildError(f"There is no benchmark {arguments[0]}; choose from {', '.join(known)}")
    setup_with_chromium()
    names = arguments[:1] or known
    missed = [name for name in names if run(BIN / "python", known[name], *arguments[1:])]
    if missed:
        print("Missed a target:", ", ".join(missed), file=sys.stderr)
    return int(bool(missed))


def recipes(arguments: list[str]) -> int:
    when_changed(BIN.parent, ROOT / "uv.lock", install_python_tools)
    work = f"--work={ROOT / '.cache' / 'recipes'}"
    # The recipes take this process's place, so that a signal to it stops them.
    python = str(BIN / "python")
    os.execv(python, [python, "-m", "diavolo.lab.recipes", work, *arguments])


def main(arguments: list[str]) -> int:
    tasks = {
        task.__name__: task
        for task in (build, serve, test, lint, types, browsers, bench, recipes, setup)
    }
    if arguments[:1] in (["help"], ["--help"], ["-h"]):
        print(__doc__, end="")
        return 0
    if not arguments or arguments[0].startswith("-"):
        arguments = ["build", *arguments]
    if arguments[0] not in tasks:
        print(f"build.sh: there is no command {arguments[0]}\n\n{__doc__}", end="", file=sys.stderr)
        return 2
    try:
        return tasks[arguments[0]](arguments[1:])
    except BuildError as error:
        print(f"build.sh: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
