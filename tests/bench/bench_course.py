"""Check that a scripted student gains from each stage of the course in turn."""

import argparse
import sys

from diavolo.lab.course.measure_stages import DEALS_BY_STAGE, stage_gain
from support.targets import report


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, help="how many for every stage, in place of its own")
    count, met_targets = parser.parse_args().deals, True
    for stage, usual_count in DEALS_BY_STAGE.items():
        deals = count or usual_count
        gain = stage_gain(stage, deals)
        is_significant = gain.after - gain.before > gain.margin
        met_targets &= report(f"{stage}, {deals} deals", gain, is_significant)
    return int(not met_targets)


if __name__ == "__main__":
    sys.exit(main())
