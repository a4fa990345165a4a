"""Check that a scripted student gains from each stage of the course in turn."""

import argparse
import sys

from diavolo.lab.course.measure_stages import DEALS, stage_gains
from support.targets import report


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=DEALS, help="how many (default: %(default)s)")
    deals, met_targets = parser.parse_args().deals, True
    for gain in stage_gains(deals):
        is_significant = gain.after - gain.before > gain.margin
        met_targets &= report(f"{gain.stage}, {deals} deals", gain, is_significant)
    return int(not met_targets)


if __name__ == "__main__":
    sys.exit(main())
