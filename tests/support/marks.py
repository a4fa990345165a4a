"""Cases that only `--slow` runs."""

import pytest


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


def slow_except(quick, cases):
    return [case if case in quick else slow(case) for case in cases]
