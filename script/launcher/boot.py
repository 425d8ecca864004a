"""`python -m homeassistant`, kept off the network and tied to its launcher."""

from importlib import import_module
import os
import signal
import sys
import threading
from typing import override
import warnings

from aiohttp import ThreadedResolver
from homeassistant import bootstrap
from homeassistant.__main__ import main
from homeassistant.helpers import aiohttp_client


class PlainResolver(ThreadedResolver):
    """Replaces core's resolver, which listens for mDNS on every interface."""

    @override
    async def close(self) -> None:
        """Stay open: every session shares this resolver."""

    async def real_close(self) -> None:
        """Close, when Home Assistant does."""
        await super().close()


def stop_with_launcher() -> None:
    """Shut down when the launcher's end of standard input closes, even if it was killed."""
    while os.read(sys.stdin.fileno(), 1):
        pass
    os.kill(os.getpid(), signal.SIGTERM)


if __name__ == "__main__":
    threading.Thread(target=stop_with_launcher, daemon=True).start()
    warnings.filterwarnings("default", category=DeprecationWarning, module=r"custom_components\.")
    # Not with unittest.mock: core stops reporting blocking calls once unittest is imported.
    vars(aiohttp_client)["_async_make_resolver"] = lambda _: PlainResolver()
    bootstrap.DEFAULT_INTEGRATIONS.discard("marketplace")  # It fetches its catalogue at boot.
    if clock := os.environ.get("JEEVES_CLOCK"):
        # Only on request, as it imports unittest.
        import_module("time_machine").travel(float(clock)).start()
    sys.exit(main())
