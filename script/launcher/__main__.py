"""Run Jeeves in a real Home Assistant with a simulated house."""

import argparse
import asyncio
from contextlib import ExitStack
import os
from pathlib import Path
import signal
import sys
from tempfile import TemporaryDirectory
from zoneinfo import available_timezones

from .check import FAILURES, check, failed
from .client import PASSWORD, USERNAME
from .config_dir import ROOT
from .dashboard import PATH, add_dashboard
from .household import add_house, add_jeeves
from .instance import Instance, LaunchError
from .mirror import Mirror, running_mirror, set_mirror
from .voice import CORE_PACKAGES, Voice, running_voice, set_voice

DEFAULT_PORT = 8123
DEFAULT_DIRECTORY = ROOT / ".dev" / "demo"
RESTART_EXIT_CODE = 100


def main() -> int:
    """Run the demo or its check, and return the exit code."""
    parser = argparse.ArgumentParser(prog="script/demo", description=__doc__)
    parser.add_argument("--check", action="store_true", help="run unattended, then exit")
    parser.add_argument(
        "--port", type=int, help=f"default: {DEFAULT_PORT}, or any free one with --check"
    )
    parser.add_argument(
        "--config",
        type=Path,
        metavar="DIR",
        help="kept between runs; default: .dev/demo, or a temporary one with --check",
    )
    parser.add_argument(
        "--mirror", action="store_true", help="also start Mosquitto and Redis, and mirror to them"
    )
    parser.add_argument(
        "--voice",
        action="store_true",
        help="also start Whisper and Piper, so that Jeeves can be talked to from the browser",
    )
    args = parser.parse_args()
    if args.check and (args.mirror or args.voice):
        parser.error("--mirror and --voice can't be used with --check")
    with ExitStack() as stack:
        if args.check:
            directory = args.config or Path(stack.enter_context(TemporaryDirectory()))
            instance = Instance(directory, args.port or 0)
        else:
            port = DEFAULT_PORT if args.port is None else args.port
            instance = Instance(args.config or DEFAULT_DIRECTORY, port)
            # Even without --voice, as core can't otherwise remove an earlier run's entries.
            instance.extra_packages = CORE_PACKAGES
        mirror = stack.enter_context(running_mirror()) if args.mirror else None
        try:
            voice = stack.enter_context(running_voice(instance)) if args.voice else None
            return asyncio.run(_run(instance, mirror, voice, checking=args.check))
        except LaunchError as failure:
            failed(instance, failure)
            return 1
        except asyncio.CancelledError:
            print("\nStopped.")
            return 1 if args.check else 0


async def _run(
    instance: Instance, mirror: Mirror | None, voice: Voice | None, *, checking: bool
) -> int:
    task = asyncio.create_task(check(instance) if checking else _serve(instance, mirror, voice))
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        # Only the first signal counts, so that shutdown can finish.
        asyncio.get_running_loop().add_signal_handler(
            number, lambda: task.cancelling() or task.cancel()
        )
    code = 0
    try:
        await task
    except* FAILURES as group:
        failed(instance, *group.exceptions)
        code = 1
    return code


async def _serve(instance: Instance, mirror: Mirror | None, voice: Voice | None) -> None:
    is_new = not (instance.directory / ".storage").exists()
    code = RESTART_EXIT_CODE
    while code == RESTART_EXIT_CODE:
        print("Starting Home Assistant...", flush=True)
        async with instance:
            async with instance.connect() as client:
                await add_house(client, _local_time_zone())
                await add_jeeves(client)
                await set_voice(client, voice)
                await add_dashboard(client)
                await set_mirror(client, mirror)
                if is_new:
                    await client.call("switch.turn_on", entity_id="switch.alex_walks_about")
                    is_new = False
            print(
                f"\n  Address   {instance.url}/{PATH}\n  Username  {USERNAME}"
                f"\n  Password  {PASSWORD}\n  Log       {instance.log_path}\n\nCtrl-C stops it.",
                flush=True,
            )
            code = await instance.wait()
    if code:
        raise LaunchError(f"Home Assistant exited with code {code}; see {instance.log_path}")


def _local_time_zone() -> str:
    system = str(Path("/etc/localtime").resolve()).partition("zoneinfo/")[2]
    name = os.environ.get("TZ", system)
    return name if name in available_timezones() else "UTC"


if __name__ == "__main__":
    sys.exit(main())
