"""Build the HACS zip and a wheel into dist/, from the working files."""

import argparse
import asyncio
from pathlib import Path
from subprocess import CalledProcessError
import sys
from tempfile import TemporaryDirectory

from script.launcher.check import FAILURES, failed
from script.launcher.config_dir import ROOT

from .archives import Archives, build
from .installs import WAYS, Site
from .trial import try_out


def main() -> int:
    """Build, check if asked to, and return the exit code."""
    parser = argparse.ArgumentParser(prog="script/package", description=__doc__)
    parser.add_argument(
        "--check",
        nargs="*",
        choices=WAYS,
        help="then install each (by default all) into a clean Home Assistant, use it and remove "
        "it; git installs the last commit",
    )
    ways = parser.parse_args().check
    archives = build(ROOT, ROOT / "dist")
    print(archives.zip, archives.wheel, sep="\n", flush=True)
    if ways is None:
        return 0
    try:
        worked = [_check(way, archives) for way in ways or WAYS]
    except CalledProcessError as error:
        print(f"Could not install: {error}", file=sys.stderr)
        return 1
    return 0 if all(worked) else 1


def _check(way: str, archives: Archives) -> bool:
    print(f"== {way}", flush=True)
    with TemporaryDirectory() as folder:
        site = Site(Path(folder))
        WAYS[way](site, archives)
        try:
            asyncio.run(try_out(site))
        except FAILURES as error:
            failed(site.instance, error)
            return False
    return True


if __name__ == "__main__":
    sys.exit(main())
