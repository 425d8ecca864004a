"""Give the demo real ears and a real voice: Whisper and Piper, through core's Wyoming."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
import json
from pathlib import Path
import shutil
import subprocess

from script.servers import Server, free_port

from .client import Client
from .config_dir import HOST, NEWEST, ROOT
from .entries import add_entry, entries, remove_entry
from .household import entities, set_pipeline
from .instance import Instance, LaunchError

FOLDER = ROOT / ".dev" / "voice"
PYTHON = FOLDER / "venv" / "bin" / "python"
CORE_PACKAGES = FOLDER / "core"  # what core's Wyoming needs
PACKAGES = (
    "wyoming-piper>=2.5,<3",
    "wyoming-faster-whisper>=3.8,<4",
    "av<17",  # faster-whisper 1.2 opens sound with an argument that PyAV 19 has dropped
    "safetensors",
)
VOICE = "en_US-ljspeech-medium"
WYOMING = "wyoming"
LOADS_WITHIN_S = 120


@dataclass(frozen=True, slots=True)
class Voice:
    """Where the servers listen."""

    whisper_port: int
    piper_port: int


@contextmanager
def running_voice(instance: Instance) -> Iterator[Voice]:
    """Run both servers on free ports, installing them the first time."""
    if not shutil.which("ffmpeg"):
        raise LaunchError("Home Assistant converts speech with ffmpeg, which isn't installed")
    _install()
    instance.extra_packages = CORE_PACKAGES
    model = str(FOLDER / "whisper-base")
    with (
        _server("wyoming_faster_whisper", "--model", model, "--language", "en") as whisper,
        _server("wyoming_piper", "--voice", VOICE) as piper,
    ):
        yield Voice(whisper.port, piper.port)


async def set_voice(client: Client, voice: Voice | None) -> None:
    """Give the pipeline this run's servers, after removing those of an earlier run."""
    for entry in await entries(client, WYOMING):
        await remove_entry(client, entry)
    if not voice:
        return
    for port in (voice.whisper_port, voice.piper_port):
        await add_entry(client, WYOMING, {"host": HOST, "port": port})
    ids = [entity["entity_id"] for entity in await entities(client, WYOMING)]
    engines = {entity_id.partition(".")[0]: entity_id for entity_id in ids}
    await set_pipeline(
        client,
        stt_engine=engines["stt"],
        tts_engine=engines["tts"],
        tts_language="en_US",
        tts_voice=VOICE,
    )


def _server(module: str, *options: str) -> Server:
    port = free_port()
    where = ("--uri", f"tcp://{HOST}:{port}", "--data-dir", str(FOLDER))
    return Server([str(PYTHON), "-m", module, *where, *options], port, within_s=LOADS_WITHIN_S)


def _install() -> None:
    """Install into a folder of their own, as their packages clash with core's pins."""
    manifest = next(NEWEST.glob(f"lib/*/site-packages/homeassistant/components/{WYOMING}"))
    needed = json.loads((manifest / "manifest.json").read_text())["requirements"]
    stamp, wanted = FOLDER / "stamp", " ".join((*PACKAGES, *needed))
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing Whisper and Piper in {FOLDER}...", flush=True)
    core, install = NEWEST / "bin" / "python", ("uv", "pip", "install", "--quiet", "--python")
    _run("uv", "venv", "--quiet", "--allow-existing", "--python", core, FOLDER / "venv")
    _run(*install, PYTHON, *PACKAGES)
    _run(*install, core, "--no-deps", "--target", CORE_PACKAGES, *needed)
    _run(PYTHON, "-P", ROOT / "script" / "voice" / "fetch_models.py", FOLDER)
    stamp.write_text(wanted)


def _run(*command: str | Path) -> None:
    if subprocess.run(command, check=False).returncode:
        raise LaunchError(f"this failed: {' '.join(map(str, command))}")
