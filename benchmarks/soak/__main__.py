"""Soak Jeeves in a 100-room, 5,000-entity home, and exit with 1 if it misses a target.

Memory is the resident size of Home Assistant's process each night, less that of the same home on
the same night without Jeeves or any conversation. Whatever should level off is judged on the
means of the last two weeks, in which nothing is reloaded; that takes a run of 29 days or more.
"""

import argparse
import sys

from .happenings import What
from .outside import KEEP_DAYS
from .run import soak
from .verdict import judge

DETAILS_SHOWN = 5
_RESULTS = {True: "met", False: "MISSED", None: "too short"}


def main() -> int:
    """Print the table."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.soak", description=__doc__)
    parser.add_argument("days", type=int, nargs="?", default=30)
    parser.add_argument("--no-servers", action="store_true", help="SQLite; no mirror or model")
    args = parser.parse_args()
    if args.days < 1:
        parser.error("days must be 1 or more")
    run = soak(args.days, with_jeeves=True, with_servers=not args.no_servers)
    baseline = soak(args.days, with_jeeves=False, with_servers=not args.no_servers)
    done, findings = run.done, judge(run, baseline)
    print(
        f"Days: {args.days}; episodes kept for {KEEP_DAYS}. Restarts: {done[What.RESTART]}; "
        f"power cuts: {done[What.POWER_CUT]}; "
        f"reloads: {done[What.RELOAD] + sum(map(len, run.censuses))}; "
        f"servers killed: {done[What.KILL]}; hung: {done[What.HANG]}."
    )
    for finding in findings:
        print(f"{finding.name:<34}{_RESULTS[finding.met]:<11}{finding.figure}")
        for detail in finding.details[:DETAILS_SHOWN]:
            print(f"    {detail}")
    return any(finding.met is False for finding in findings)


if __name__ == "__main__":
    sys.exit(main())
