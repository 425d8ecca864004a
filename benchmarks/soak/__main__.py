"""Soak Jeeves in a 100-room, 5,000-entity home, and exit with 1 if anything is lost or leaked.

Memory is the resident size of Home Assistant's process each night, less that of the same home on
the same night without Jeeves or any conversation. Whatever should level off is judged on the
means of the last two weeks, in which nothing is reloaded; that takes a run of 29 days or more.
"""

import argparse
from multiprocessing import Pipe
import os
from pathlib import Path
import subprocess
import sys
from tempfile import TemporaryDirectory

from .home import Brief
from .record import Record
from .servers import KEEP_DAYS, running_servers

STUCK_AFTER_S = 180
FAULTS_SHOWN = 5
_OVERRIDES = {
    "PYTHONDONTWRITEBYTECODE": "",
    # Its C version times out by the real clock, so an hour's retries would each hold a thread.
    "PSYCOPG_WAIT_FUNC": "wait_poll",
}
_RESULTS = {True: "met", False: "MISSED", None: "too short"}


def _follow(brief: Brief, record: Record) -> None:
    """Run one Home Assistant process, which stands still while each of its calls is recorded."""
    near, far = Pipe()
    command = [sys.executable, "-m", f"{__package__}.process", str(far.fileno())]
    # A bytecode cache, as installs have. Compiling leaves megabytes of slack.
    cache = {"PYTHONPYCACHEPREFIX": str(record.config_dir / "bytecode")}
    environment = cache | os.environ | _OVERRIDES
    with near, subprocess.Popen(command, env=environment, pass_fds=[far.fileno()]) as process:
        far.close()
        near.send(brief)
        try:
            while near.poll(STUCK_AFTER_S):
                call = near.recv()
                near.send(call(record))
        except EOFError:
            process.wait()
        finally:
            process.kill()
    if process.returncode:
        raise RuntimeError("Home Assistant crashed, or got stuck")


def soak(days: int, *, with_jeeves: bool, with_servers: bool) -> Record:
    """Run the home, and return the record."""
    print("With Jeeves" if with_jeeves else "Without Jeeves", file=sys.stderr)
    with running_servers(wanted=with_servers) as servers, TemporaryDirectory() as folder:
        record = Record(servers, Path(folder))
        options = servers.options if with_jeeves else None
        while record.starts:
            start = record.starts.pop()
            _follow(Brief(folder, start, days, options, servers.broker_port, servers.hung), record)
    return record


def main() -> bool:
    """Print each check, and return whether anything was lost or leaked."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.soak", description=__doc__)
    parser.add_argument("days", type=int, nargs="?", default=30)
    parser.add_argument("--no-servers", action="store_true", help="SQLite; no mirror or model")
    args = parser.parse_args()
    if args.days < 1:
        parser.error("days must be 1 or more")
    run = soak(args.days, with_jeeves=True, with_servers=not args.no_servers)
    baseline = soak(args.days, with_jeeves=False, with_servers=not args.no_servers)
    upsets = ", ".join(f"{name}: {count}" for name, count in run.seen["upsets"].items())
    print(f"Days: {args.days}, with episodes kept for {KEEP_DAYS}; {upsets}")
    checks = run.checks(baseline)
    for check in checks:
        print(f"{check.name:<34}{_RESULTS[check.met]:<11}{check.figure}")
        for fault in check.faults[:FAULTS_SHOWN]:
            print(f"    {fault}")
    return any(check.met is False and not check.only_reported for check in checks)


if __name__ == "__main__":
    sys.exit(main())
