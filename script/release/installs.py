"""A Home Assistant with nothing extra, and the three ways of putting Jeeves into it."""

from collections.abc import Callable
from importlib.metadata import distributions
from pathlib import Path
import shutil
import subprocess
import sys
from zipfile import ZipFile

from script.launcher import Instance
from script.launcher.config_dir import MARKER, NEWEST, ROOT

from .archives import INTEGRATION, Archives


class Site:
    """A virtual environment and a configuration folder, both outside the checkout."""

    def __init__(self, folder: Path) -> None:
        """Install Home Assistant alone, at the release that the demo runs."""
        self.config, self._environment = folder / "config", folder / "venv"
        self._python = self._environment / "bin" / "python"
        house = shutil.copytree(ROOT / "script" / "simulated_house", folder / "simulated_house")
        self.instance = Instance(self.config, 0, [house], self._environment, installs=True)
        self.config.mkdir()
        (self.config / MARKER).touch()
        self._run(sys.executable, "-m", "venv", self._environment)
        packages = [str(path) for path in NEWEST.glob("lib/*/site-packages")]
        (newest,) = distributions(name="homeassistant", path=packages)
        core = f"homeassistant=={newest.version}"
        self._run("uv", "pip", "install", "--quiet", "--python", self._python, core)

    def has(self, module: str) -> bool:
        """Tell whether a library is installed."""
        return any(self._environment.glob(f"lib/*/site-packages/{module}"))

    def pip_install(self, what: Path | str) -> None:
        """Install with the environment's own pip."""
        self._run(self._python, "-m", "pip", "install", "--quiet", what)

    def _run(self, *command: Path | str) -> None:
        subprocess.run(command, check=True, cwd=self.config.parent, stdin=subprocess.DEVNULL)


def _unpack(site: Site, archives: Archives) -> None:
    with ZipFile(archives.zip) as hacs:
        hacs.extractall(site.config / INTEGRATION)


WAYS: dict[str, Callable[[Site, Archives], None]] = {
    "zip": _unpack,
    "wheel": lambda site, archives: site.pip_install(archives.wheel),
    "git": lambda site, _: site.pip_install(f"git+{ROOT.as_uri()}"),
}
