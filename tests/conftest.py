import json
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

ROOT = Path(__file__).resolve().parent.parent
CASES = ROOT.parent / "shared" / "cases"
os.environ.setdefault("DIAVOLO_CACHE", str(ROOT / ".cache"))

# The same examples on every run, and no test that fails because the machine is busy.
settings.register_profile(
    "quick",
    max_examples=40,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("slow", settings.get_profile("quick"), max_examples=500)


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the long soak tests")
    lag = "hold each of Python's replies to the page this long, to find a test that does not wait"
    parser.addoption("--lag", type=int, default=0, metavar="MS", help=lag)


def pytest_configure(config):
    settings.load_profile("slow" if config.getoption("--slow") else "quick")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--slow"):
        return
    left_out = [item for item in items if item.get_closest_marker("slow")]
    config.hook.pytest_deselected(items=left_out)
    items[:] = [item for item in items if item not in left_out]


@pytest.fixture(scope="session")
def cases():
    """`cases("diavolo-wins")`: records with answers from outside the project, where they exist."""

    def read(name):
        file = CASES / f"{name}.jsonl"
        if not file.is_file():
            pytest.skip(f"the outside cases are not beside this checkout: no {file}")
        return [json.loads(line) for line in file.read_text("utf-8").splitlines() if line.strip()]

    return read


def built_once(tmp_path_factory, name, config=None):
    """However many processes run the tests."""
    import fcntl

    from diavolo.site.build import build

    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    with open(shared / f"{name}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / name / "index.html").exists():
            build(shared / name, config=config)
    return shared / name


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of the built site."""
    return built_once(tmp_path_factory, "site")


@pytest.fixture(scope="session")
def owners_site(tmp_path_factory):
    """The folder of a site built from `support.owner.SITE_TOML`."""
    from diavolo.site.config import read_config
    from support.owner import write_config

    config = read_config(write_config(tmp_path_factory.mktemp("owner")))
    return built_once(tmp_path_factory, "owners-site", config)
