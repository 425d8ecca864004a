"""Print what the installed Home Assistant needs to run the demo, as a requirements file."""

import json
from pathlib import Path

import homeassistant
from homeassistant.const import Platform

CORE = Path(homeassistant.__file__).parent
# Every entity platform loads at boot, so those are added.
LOADED = ("assist_pipeline", "backup", "ffmpeg", "frontend", "hassio", "mqtt", "recorder")


def requirements() -> set[str]:
    """Return the requirements of the loaded integrations, and of all that they depend on."""
    found: set[str] = set()
    seen: set[str] = set()
    waiting = {*LOADED, *Platform}
    while waiting:
        domain = waiting.pop()
        seen.add(domain)
        manifest = json.loads((CORE / "components" / domain / "manifest.json").read_text())
        found.update(manifest.get("requirements", ()))
        waiting |= set(manifest.get("dependencies", ())) - seen
    return found


if __name__ == "__main__":
    constraints = (CORE / "package_constraints.txt").as_uri()
    print(f"--constraint {constraints}", *sorted(requirements()), sep="\n")
