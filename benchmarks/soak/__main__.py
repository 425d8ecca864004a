"""Soak Jeeves in a 100-room, 5,000-entity home, and exit with 1 if anything is lost or leaked.

Memory is the resident size of Home Assistant's process each night, less that of the same home on
the same night without Jeeves or any conversation. Whatever should level off is judged on the
means of the last two weeks, in which nothing is reloaded; that takes a run of 29 days or more.
"""

import argparse
from collections.abc import Iterator
from multiprocessing import Pipe
import os
from pathlib import Path
import subprocess
import sys
from tempfile import TemporaryDirectory

from .checks import Ledger, Night, judge
from .messages import Action, Audit, Brief, Census, Observation, Seen, Step
from .servers import KEEP_DAYS, Servers, running_servers

STUCK_AFTER_S = 180

DETAILS_SHOWN = 5
_RESULTS = {True: "met", False: "MISSED", None: "too short"}


def _launch(brief: Brief, pipe: int) -> subprocess.Popen[bytes]:
    """Start with a bytecode cache, as installs have. Compiling leaves megabytes of slack."""
    cache = {"PYTHONPYCACHEPREFIX": str(Path(brief.config_dir, "bytecode"))}
    environment = cache | os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, "-m", f"{__package__}.process", str(pipe)]
    return subprocess.Popen(command, env=environment, pass_fds=[pipe])


def _notes(brief: Brief) -> Iterator[object]:
    """Yield what a process reports. It stands still until the next note is asked for."""
    near, far = Pipe()
    with near, _launch(brief, far.fileno()) as process:
        far.close()
        near.send(brief)
        try:
            while near.poll(STUCK_AFTER_S):
                yield near.recv()
                near.send(None)
        except EOFError:
            process.wait()
        finally:
            process.kill()
    if process.returncode:
        raise RuntimeError("Home Assistant crashed, or got stuck")


def _follow(brief: Brief, outside: Servers, ledger: Ledger) -> float | None:
    """Record one process's life, and return when the next is to start."""
    next_start = None
    ledger.censuses.append([])
    for note in _notes(brief):
        match note:
            case Step(action=Action.KILL | Action.HANG | Action.MEND):
                ledger.done[note.action] += outside.upset(note.action, note.subject)
            case Step():
                ledger.note(note)
                if note.action in (Action.RESTART, Action.POWER_CUT):
                    next_start = note.time + note.value
            case Observation():
                ledger.seen[note.kind][note.subject] += 1
                if note.kind is Seen.ERROR:
                    print(note.subject, file=sys.stderr)
            case Census():
                ledger.censuses[-1].append(note.counts)
            case Audit():
                if brief.options:
                    ledger.close_day(note, outside, Path(brief.config_dir))
                else:
                    ledger.nights.append(Night(note.resident_mb, {}))
                side = "with" if brief.options else "without"
                progress = f"{side} Jeeves, day {len(ledger.nights)}: {note.resident_mb:.1f} MB"
                print(progress, file=sys.stderr)
    return next_start


def soak(days: int, *, with_jeeves: bool, with_servers: bool) -> Ledger:
    """Run the home, and return the record."""
    ledger = Ledger()
    with running_servers(with_servers=with_servers) as outside, TemporaryDirectory() as config_dir:
        options = outside.options if with_jeeves else None
        start: float | None = 0
        while start is not None:
            brief = Brief(config_dir, start, days, options, outside.broker_port, outside.hung)
            start = _follow(brief, outside, ledger)
    ledger.closed_on_mqtt = outside.closed_on_mqtt if with_servers else None
    return ledger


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
        f"Days: {args.days}; episodes kept for {KEEP_DAYS}. Restarts: {done[Action.RESTART]}; "
        f"power cuts: {done[Action.POWER_CUT]}; "
        f"reloads: {done[Action.RELOAD] + sum(map(len, run.censuses))}; "
        f"servers killed: {done[Action.KILL]}; hung: {done[Action.HANG]}."
    )
    for finding in findings:
        print(f"{finding.name:<34}{_RESULTS[finding.met]:<11}{finding.figure}")
        for detail in finding.details[:DETAILS_SHOWN]:
            print(f"    {detail}")
    return any(finding.met is False and finding.is_fault for finding in findings)


if __name__ == "__main__":
    sys.exit(main())
