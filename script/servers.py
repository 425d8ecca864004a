"""Run throwaway servers on loopback, for the tests, the demo and the benchmarks."""

from contextlib import suppress
from dataclasses import dataclass, field
import os
from pathlib import Path
import select
import shutil
import signal
import socket
import subprocess
import time
from typing import Any, Self

import psutil

START_WITHIN_S = 10
UNPRIVILEGED = "nobody"


def free_port() -> int:
    """Return a port that nothing on loopback listens on."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


@dataclass
class Server:
    """A program that listens on a port."""

    command: list[str]
    port: int
    ended_by: signal.Signals = signal.SIGKILL
    run_as: dict[str, Any] = field(default_factory=dict)
    within_s: float = START_WITHIN_S
    _process: subprocess.Popen[bytes] | None = field(default=None, init=False)

    @property
    def installed(self) -> bool:
        """Tell whether the program is on the path."""
        return shutil.which(self.command[0]) is not None

    def start(self) -> None:
        """Start it, and wait until it listens."""
        self._process = subprocess.Popen(
            self.command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **self.run_as
        )
        deadline = time.perf_counter() + self.within_s
        while time.perf_counter() < deadline and self._process.poll() is None:
            with socket.socket() as probe:
                if not probe.connect_ex(("127.0.0.1", self.port)):
                    return
            select.select([], [], [], 0.005)  # core's tests forbid `time.sleep` in the loop
        self.kill()
        raise RuntimeError(f"{self.command[0]} did not start on port {self.port}")

    def kill(self) -> None:
        """End it at once."""
        if self._process:
            self._process.send_signal(self.ended_by)
            self.hang(hanging=False)
            self._process.wait()
            self._process = None

    def hang(self, *, hanging: bool = True) -> None:
        """Have it keep its connections and answer none, or go on again."""
        if self._process and self._process.poll() is None:
            server = psutil.Process(self._process.pid)
            for process in (server, *server.children()):
                with suppress(psutil.NoSuchProcess):
                    process.send_signal(signal.SIGSTOP if hanging else signal.SIGCONT)

    def __enter__(self) -> Self:
        """Start it."""
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        """End it."""
        self.kill()


def redis(folder: Path, password: str = "", port: int = 0) -> Server:
    """Describe a Redis, which is empty after every start."""
    port = port or free_port()
    settings = ["--bind", "127.0.0.1", "--port", str(port), "--save", "", "--dir", str(folder)]
    return Server(["redis-server", *settings, "--requirepass", password], port)


def mosquitto(folder: Path, port: int = 0) -> Server:
    """Describe a Mosquitto."""
    port, config = port or free_port(), folder / "mosquitto.conf"
    config.write_text(f"listener {port} 127.0.0.1\nallow_anonymous true\nset_tcp_nodelay true\n")
    return Server(["mosquitto", "-c", str(config)], port)


def postgres(folder: Path) -> Server:
    """Make a PostgreSQL in an empty folder. Its user and its database are both `postgres`."""
    port, run_as = free_port(), dict[str, Any](cwd=folder)
    if os.geteuid() == 0:  # which it refuses to run as
        shutil.chown(folder, UNPRIVILEGED)
        run_as |= {"user": UNPRIVILEGED, "extra_groups": []}
    making = "initdb --username=postgres --auth=trust --encoding=UTF8 --locale=C --no-sync"
    subprocess.run([*making.split(), folder], check=True, capture_output=True, **run_as)
    settings = ["-h", "127.0.0.1", "-p", str(port), "-k", "", "-c", "fsync=off"]
    # SIGQUIT is a crash too, but one that takes the connections' own processes with it.
    return Server(["postgres", "-D", str(folder), *settings], port, signal.SIGQUIT, run_as)


def mqtt_answers(port: int) -> dict[str, object]:
    """Return the answers to the form of Home Assistant's MQTT integration."""
    other = {"set_client_cert": False, "set_ca_cert": "off"}
    return {"broker": "127.0.0.1", "port": port, "protocol": "5", "other_settings": other}
