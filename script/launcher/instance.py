"""A Home Assistant process on a configuration directory."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
import os
from pathlib import Path
import socket
from typing import Self

import aiohttp

from . import config_dir
from .client import Client
from .config_dir import HOST, INTEGRATIONS, NEWEST
from .log import find_problems

BOOT_TIMEOUT_S = 180
STOP_TIMEOUT_S = 60
POLL_S = 0.2


class LaunchError(Exception):
    """Home Assistant didn't start or stop as it should."""


class Instance:
    """Can be started, stopped and killed any number of times. `async with` runs it once."""

    def __init__(
        self,
        directory: Path,
        port: int = 0,
        integrations: Sequence[Path] = INTEGRATIONS,
        environment: Path = NEWEST,
        *,
        installs: bool = False,
        clock: float | None = None,
    ) -> None:
        """Use a new or empty directory, or one from an earlier run. Port 0 picks a free one.

        With `installs`, Home Assistant adds what it needs to its virtual `environment`.
        `clock` is the time, in seconds since 1970, that each start takes it to be.
        """
        self.directory = directory.resolve()
        self.port = port
        self.extra_packages: Path | None = None  # for an integration that the environment lacks
        self.log_path = self.directory / "console.log"
        self._integrations = integrations
        self._environment = environment
        self._installs = installs
        self._clock = clock
        self._process: asyncio.subprocess.Process | None = None

    async def __aenter__(self) -> Self:
        """Start."""
        await self.start()
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        """Stop."""
        await self.stop()

    @property
    def url(self) -> str:
        """The address, which stays the same after the first start."""
        return f"http://{HOST}:{self.port}"

    async def start(self) -> None:
        """Boot, create the owner if there is none, and return when everything has loaded."""
        if not config_dir.is_ours(self.directory):
            raise LaunchError(f"{self.directory} is in use for something else; name an empty one")
        if config_dir.is_running(self.directory):
            raise LaunchError(f"Home Assistant is already running on {self.directory}")
        self.port = _free_port(self.port)
        config_dir.prepare(self.directory, self.port, self._integrations)
        await self._spawn()
        try:
            async with asyncio.timeout(BOOT_TIMEOUT_S):
                await self._wait_until_running()
        except BaseException as error:
            await self.kill()
            if isinstance(error, TimeoutError):
                raise self._failure(f"didn't start within {BOOT_TIMEOUT_S} s") from error
            raise

    async def stop(self) -> None:
        """Shut down cleanly, which saves everything."""
        if self._process is None or self._process.returncode is not None:
            return
        with suppress(ProcessLookupError):
            self._process.terminate()
        try:
            await asyncio.wait_for(self.wait(), STOP_TIMEOUT_S)
        except TimeoutError as error:
            await self.kill()
            raise self._failure(f"didn't stop within {STOP_TIMEOUT_S} s") from error

    async def kill(self) -> None:
        """Send SIGKILL, which loses what core had yet to save, as a power cut would."""
        if self._process is not None:
            with suppress(ProcessLookupError):
                self._process.kill()
            await self.wait()

    async def wait(self) -> int:
        """Return the exit code, once there is one."""
        if self._process is None:
            raise LaunchError("Home Assistant was never started")
        return await self._process.wait()

    @asynccontextmanager
    async def connect(self) -> AsyncIterator[Client]:
        """Log in as the owner."""
        async with aiohttp.ClientSession() as session:
            client = Client(session, self.url)
            await client.log_in()
            yield client

    def log(self) -> str:
        """Return all that was printed since this object's first start."""
        return self.log_path.read_text(errors="replace") if self._process else ""

    def problems(self) -> list[str]:
        """Return the log's errors, blocking calls and deprecation warnings."""
        return find_problems(self.log())

    async def _spawn(self) -> None:
        boot = str(Path(__file__).with_name("boot.py"))
        python = str(self._environment / "bin" / "python")
        flags = [] if self._installs else ["--skip-pip"]
        variables = {"VIRTUAL_ENV": str(self._environment), "JEEVES_CLOCK": str(self._clock or "")}
        # If the port is taken after all, core falls back to SETUP_PORT on every interface.
        # Naming the same port makes that fail too.
        variables |= {"PYTHONPATH": str(self.extra_packages or ""), "SETUP_PORT": str(self.port)}
        with self.log_path.open("ab" if self._process else "wb") as log:
            self._process = await asyncio.create_subprocess_exec(
                *(python, "-P", boot, "--config", str(self.directory), "--log-no-color", *flags),
                cwd=self.directory,
                env=os.environ | variables,
                stdin=asyncio.subprocess.PIPE,
                stdout=log,
                stderr=log,
                # Ctrl-C reaches only the launcher, which then stops it once.
                start_new_session=True,
            )

    async def _wait_until_running(self) -> None:
        while self._process and self._process.returncode is None:
            with suppress(aiohttp.ClientError, ConnectionError):
                async with self.connect() as client:
                    while True:
                        config = await client.send("get_config")
                        if config["recovery_mode"]:
                            raise self._failure("started in recovery mode")
                        if config["state"] == "RUNNING":
                            return
                        await asyncio.sleep(POLL_S)
            await asyncio.sleep(POLL_S)
        raise self._failure(f"exited with code {await self.wait()}")

    def _failure(self, what: str) -> LaunchError:
        tail = "\n".join(self.log().splitlines()[-20:])
        return LaunchError(f"Home Assistant {what}. The end of {self.log_path}:\n{tail}")


def _free_port(port: int) -> int:
    try:
        with socket.create_server((HOST, port)) as probe:
            return int(probe.getsockname()[1])
    except (OSError, OverflowError) as error:
        raise LaunchError(f"Cannot listen on port {port}: {error}") from error
