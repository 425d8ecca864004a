"""The files that Home Assistant needs before it boots."""

from collections.abc import Iterable
import fcntl
import json
from pathlib import Path
from typing import Any

HOST = "127.0.0.1"
ROOT = Path(__file__).resolve().parents[2]
NEWEST = ROOT / ".dev" / "newest"  # the environment that has the newest Home Assistant
INTEGRATIONS = (ROOT / "custom_components" / "jeeves", ROOT / "script" / "simulated_house")

MARKER = ".jeeves-launcher"
CONFIGURATION = """\
# Written once, and yours to edit. `default_config` would start discovery on your network.
frontend:
assist_pipeline:
conversation:
recorder:
history:
logbook:
sun:
automation: !include automations.yaml
script: !include scripts.yaml
"""


def is_ours(directory: Path) -> bool:
    """Return whether a directory is free to use, rather than, say, somebody's real home."""
    if not directory.exists():
        return True
    return directory.is_dir() and ((directory / MARKER).exists() or not any(directory.iterdir()))


def is_running(directory: Path) -> bool:
    """Return whether a Home Assistant holds core's lock on the directory."""
    try:
        with (directory / ".ha_run.lock").open() as lock:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except FileNotFoundError:
        return False
    except BlockingIOError:
        return True
    return False


def prepare(directory: Path, port: int, integrations: Iterable[Path]) -> None:
    """Create what is missing, link the integrations and set the address."""
    storage = directory / ".storage"
    storage.mkdir(parents=True, exist_ok=True)
    (directory / MARKER).touch()
    files = {"configuration.yaml": CONFIGURATION, "automations.yaml": "[]\n", "scripts.yaml": ""}
    for name, text in files.items():
        if not (directory / name).exists():
            (directory / name).write_text(text)

    (directory / "custom_components").mkdir(exist_ok=True)
    for integration in integrations:
        link = directory / "custom_components" / integration.name
        link.unlink(missing_ok=True)
        link.symlink_to(integration.resolve())

    # `http:` in YAML is only a trial, after which core goes back to every interface.
    http = {"stable": _http_settings(port), "pending": None, "yaml_migration_done": True}
    _store(storage / "http", (2, 2), http)
    # Only the user step is left to do. The others would add integrations that go online.
    if not (storage / "onboarding").exists():
        done = ["core_config", "analytics", "integration"]
        _store(storage / "onboarding", (4, 1), {"done": done})


def _http_settings(port: int) -> dict[str, Any]:
    return {
        "server_host": [HOST],
        "server_port": port,
        "cors_allowed_origins": [],
        "login_attempts_threshold": -1,
        "ip_ban_enabled": False,
        "ssl_profile": "modern",
        "use_x_frame_options": True,
        "created_at": "2026-01-01T00:00:00+00:00",
        "error": None,
        "error_message": None,
    }


def _store(path: Path, version: tuple[int, int], data: dict[str, Any]) -> None:
    header = {"version": version[0], "minor_version": version[1], "key": path.name}
    path.write_text(json.dumps({**header, "data": data}))
