"""What every test shares."""

import logging
import threading

from hypothesis import settings
import pytest

# Home Assistant's test harness ships a package of the same name, and the first import wins.
import custom_components  # noqa: F401

settings.register_profile("quick", derandomize=True, max_examples=50, deadline=None, database=None)
settings.load_profile("quick")

# The harness logs every statement, and a worker thread's lines escape into the test report.
logging.getLogger("sqlalchemy.engine").setLevel(logging.WARNING)


@pytest.fixture
async def _recorder(recorder_mock, hass):
    """Stop Jeeves before the recorder, as a real shutdown does. It may still be reading history."""
    yield
    for entry in hass.config_entries.async_loaded_entries("jeeves"):
        await hass.config_entries.async_unload(entry.entry_id)


@pytest.fixture(autouse=True)
def _custom_integrations(request: pytest.FixtureRequest) -> None:
    """Let Home Assistant find Jeeves, in the tests that run one."""
    if "hass" not in request.fixturenames:
        return
    if "recorder_mock" in request.fixturenames:
        request.getfixturevalue("_recorder")  # It has to be prepared before `hass`.
    request.getfixturevalue("enable_custom_integrations")


@pytest.fixture(autouse=True)
def _reaped_processes(verify_cleanup):
    """Let the thread that waited for a process end, before the harness takes it for a leak."""
    yield
    for thread in threading.enumerate():
        if thread.name.startswith("asyncio-waitpid"):
            thread.join(timeout=5)
