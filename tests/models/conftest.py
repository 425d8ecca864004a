"""The assistant's fake home, with a scripted model server on loopback."""

from aiohttp.test_utils import TestServer
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from tests.assistant.conftest import NOW, FakeHome

from .server import Server

KEY = "sk-not-a-real-key"
FILM = "get the house ready for a film"
MURK = "banish the murk from my culinary quarters"
SMALL_TALK = "tell me something about otters"


@pytest.fixture
async def server(socket_enabled):
    server = Server()
    running = TestServer(server.app, host="127.0.0.1")
    await running.start_server(access_log=None)
    server.url = str(running.make_url("/v1"))
    yield server
    server.hang_up()
    await running.close()


@pytest.fixture
async def plain_home(hass, freezer, tmp_path):
    """Build the home, with Jeeves and no model."""
    hass.config.config_dir = str(tmp_path)
    freezer.move_to(NOW)
    home = FakeHome(hass)
    await home.build()
    await home.add_jeeves()
    return home


@pytest.fixture
async def home(plain_home, server):
    await plain_home.set_options(
        model_url=server.url, model_key=KEY, quick_model="small", strong_model="large"
    )
    return plain_home


@pytest.fixture
def skip(hass, freezer):
    """Return a way to move the clock on."""

    def skip(seconds):
        freezer.tick(seconds)
        async_fire_time_changed(hass)

    return skip
