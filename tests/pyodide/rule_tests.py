"""In Pyodide: run the rule tests under pytest."""

import glob
import json
import os
import sys
from importlib.machinery import PathFinder


class StockLibrary:
    """Lends pytest the modules that were trimmed away, but never the wheel."""

    @staticmethod
    def find_spec(name, path=None, target=None):
        frame = sys._getframe()
        while frame and not frame.f_code.co_filename.startswith("diavolo/"):
            frame = frame.f_back
        folder = "/".join(["/job/stock.zip", *name.split(".")[:-1]])
        return None if frame else PathFinder.find_spec(name, [folder])


async def main():
    import launch

    import as_the_worker

    await launch.install(*glob.glob("/job/micropip*.whl"), *glob.glob("/job/diavolo*.whl"))
    as_the_worker.app()
    sys.meta_path.append(StockLibrary)
    import pytest

    class Cases:
        @pytest.fixture
        def cases(self):
            if not os.path.isdir("cases"):
                pytest.skip("the outside cases are not beside this checkout")
            return read_cases

    options = ["-q", "--capture=sys", "-m", "not slow", "-o", "markers=slow", "--tb=short"]
    without = ["-p", "no:cacheprovider", "-p", "no:faulthandler"]
    if pytest.main([*options, *without, "core"], plugins=[Cases()]):
        raise AssertionError("the rule tests failed")


def read_cases(name):
    with open(f"cases/{name}.jsonl") as file:
        return [json.loads(line) for line in file if line.strip()]
