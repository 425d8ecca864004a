"""Replay a labelled home or a Home Assistant history export through Jeeves's occupancy rules."""

import argparse
from collections.abc import Sequence
from datetime import UTC, tzinfo
import json
import math
from pathlib import Path
from random import Random
import sys
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from custom_components.jeeves.rooms.room import MemberRole

from .disturbances import blinded, losing, with_pet
from .export import Placement, read_export
from .labelled import read_home
from .recording import MAX_DAYS, Recording
from .report import as_text, make_report
from .table import MAX_BYTES, MAX_ROWS, InputError
from .times import ORDERS, Spelling

_KINDS = {
    "motion": MemberRole.MOTION,
    "presence": MemberRole.PRESENCE,
    "inside_door": MemberRole.DOOR,
    "outside_door": MemberRole.OUTSIDE_DOOR,
}


def _zone(name: str) -> tzinfo:
    try:
        return UTC if name.upper() == "UTC" else ZoneInfo(name)
    except ZoneInfoNotFoundError, ValueError, OSError:
        raise argparse.ArgumentTypeError(f"{name!r} is not a zone like Europe/Berlin") from None


def _placement(text: str) -> tuple[str, Placement]:
    entity_id, _, place = text.partition("=")
    room, _, kind = place.partition(":")
    if not room.strip() or (kind and kind not in _KINDS):
        raise argparse.ArgumentTypeError(f"write ENTITY=ROOM or ENTITY=ROOM:{'|'.join(_KINDS)}")
    return entity_id.lower(), Placement("_".join(room.lower().split()), _KINDS.get(kind))


def _arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.replay",
        description=__doc__,
        epilog=f"A file may hold {MAX_BYTES:,} bytes, {MAX_ROWS:,} rows and {MAX_DAYS} days.",
    )
    add = parser.add_argument
    add("path", type=Path, help="a labelled home's folder, or an exported CSV file")
    add("--json", action="store_true", help="print the report as JSON")
    add("--time-zone", type=_zone, default=UTC, metavar="ZONE", help="the home's; UTC by default")
    add("--times-in", type=_zone, metavar="ZONE", help="the zone of times written without one")
    add("--date-order", choices=ORDERS, help="for dates such as 01/02/2026")
    add("--room", type=_placement, action="append", default=[], metavar="ENTITY=ROOM[:KIND]")
    add("--ignore", type=str.lower, action="append", default=[], metavar="ENTITY")
    add("--learn-days", type=float, default=7, metavar="DAYS", help="not scored; 7 by default")
    add("--pet", action="store_true", help="add a pet that sets off the motion sensors")
    add("--lose", type=float, default=0, metavar="SHARE", help="drop this share of motion pulses")
    add("--blind", metavar="ROOM", help="take this room's sensors away")
    add("--seed", type=int, default=0, help="for --pet and --lose")
    args = parser.parse_args(argv)
    if not 0 <= args.lose < 1:
        parser.error("--lose must be at least 0 and less than 1")
    if not 0 <= args.learn_days < math.inf:
        parser.error("--learn-days must be 0 or more")
    return args


def _recording(args: argparse.Namespace) -> Recording:
    path, spelling = args.path, Spelling(args.times_in, args.date_order)
    folder = path.parent if path.name == "home.json" else path
    if not folder.is_dir():
        recording = read_export(path, args.time_zone, spelling, dict(args.room), args.ignore)
    elif args.room or args.ignore:
        raise InputError("--room and --ignore are for exports; home.json places a home's sensors")
    else:
        recording = read_home(folder, args.time_zone, spelling, args.learn_days)
    chance = Random(args.seed)
    if args.blind:
        recording = blinded(recording, args.blind)
    if args.pet:
        recording = with_pet(recording, chance)
    return losing(recording, args.lose, chance) if args.lose else recording


def main(argv: Sequence[str] | None = None) -> int:
    """Print the report and return 0, or say what is wrong and return 2."""
    args = _arguments(argv)
    try:
        report = make_report(_recording(args))
    except InputError as error:
        print(error, file=sys.stderr)
        return 2
    print(json.dumps(report, indent=2) if args.json else as_text(report).rstrip())
    return 0
