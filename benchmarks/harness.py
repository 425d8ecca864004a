"""A real Home Assistant in this process, with fake rooms, no sockets and a movable clock."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager
from datetime import UTC, datetime, tzinfo
import gc
from io import StringIO
from itertools import cycle, islice
import logging
from pathlib import Path
import sys
from tempfile import TemporaryDirectory
import time
from typing import Any, NamedTuple
from unittest.mock import AsyncMock, patch

from homeassistant import auth, bootstrap, loader
from homeassistant.components import conversation, light
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.config_entries import ConfigEntries, ConfigEntry, ConfigEntryState
from homeassistant.core import Context, Event, HomeAssistant, SupportsResponse, callback
from homeassistant.helpers import area_registry as ar, entity_registry as er
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util, slugify
import psutil

from script.servers import mqtt_answers
from script.simulated_house.devices.lights import Light
from script.simulated_house.devices.sensors import BinarySensor, Sensor

# Nothing is imported from Jeeves, so that its set-up pays for all of its imports.
DOMAIN, AGENT, DATABASE = "jeeves", "conversation.jeeves", "jeeves_episodes.db"
MINUTE, HOUR, DAY = 60, 3600, 86_400
WINTER_EVENING = datetime(2027, 1, 11, 19, tzinfo=UTC).timestamp()
ROOM_KINDS = ("Kitchen", "Hall", "Living room", "Bathroom", "Office")
CORE = ("homeassistant", "websocket_api", "conversation", "binary_sensor", "light", "sensor")
_RESOLVER = "homeassistant.helpers.aiohttp_client._async_get_or_create_resolver"
# With aiohttp's pool among them, its idle connections expire, and don't look like a leak.
_ON_THE_CLOCK = ("homeassistant", "custom_components", "aiohttp.connector")
_MOTION = {"device_class": "motion"}
_LUX = {"device_class": "illuminance", "native_unit_of_measurement": "lx", "native_value": 3.0}
_LAMP = {
    "color_mode": "color_temp",
    "brightness": 255,
    "supported_features": light.LightEntityFeature.TRANSITION,
}


class Clock:
    """Runs at true speed, and skips forward on request. `perf_counter` is left alone."""

    def __init__(self, start: float) -> None:
        """Begin at a Unix time."""
        self._time, self._monotonic = time.time, time.monotonic
        self._offset_s = start - time.time()
        self._skipped_s = 0.0

    def time(self) -> float:
        """Return the Unix time."""
        return self._time() + self._offset_s + self._skipped_s

    def skip(self, seconds: float) -> None:
        """Jump ahead, without running what falls due."""
        self._skipped_s += max(0, seconds)

    @contextmanager
    def installed(self) -> Iterator[None]:
        """Stand in for the clocks of the loop, Home Assistant and Jeeves."""

        def now(time_zone: tzinfo | None = None) -> datetime:
            return datetime.fromtimestamp(self.time(), time_zone or dt_util.get_default_time_zone())

        swaps: list[tuple[object, object]] = [
            (time.time, self.time),
            (time.monotonic, lambda: self._monotonic() + self._skipped_s),
            (dt_util.utcnow, lambda: datetime.fromtimestamp(self.time(), UTC)),
            (dt_util.now, now),
        ]
        _rebind({id(real): shifted for real, shifted in swaps})
        try:
            yield
        finally:
            _rebind({id(shifted): real for real, shifted in swaps})


def _rebind(replacements: Mapping[int, object]) -> None:
    """Replace functions under every name, as many modules import them directly."""
    for name, module in list(sys.modules.items()):
        if name == "time" or name.startswith(_ON_THE_CLOCK):
            names = vars(module)
            names.update(
                {k: replacements[id(v)] for k, v in names.items() if id(v) in replacements}
            )


class FakeRoom(NamedTuple):
    """A room's devices. A restart makes new ones."""

    motion: BinarySensor
    lamp: Light
    lux: Sensor


class Extra(NamedTuple):
    """One more entity, exposed to Assist. It has a state, but nothing behind it to command."""

    domain: str
    name: str
    state: str = "off"
    area: str | None = None
    attributes: Mapping[str, Any] | None = None

    @property
    def entity_id(self) -> str:
        """Return the id that its name gives it."""
        return f"{self.domain}.{slugify(self.name)}"


class Harness:
    """One configuration directory, and the Home Assistant that is running on it."""

    hass: HomeAssistant

    def __init__(
        self, config_dir: str, clock: Clock, names: Sequence[str], extras: Sequence[Extra]
    ) -> None:
        """Describe the home; `running_home` starts it."""
        self.clock = clock
        self.rooms: dict[str, FakeRoom] = {}
        self.setup_s = 0.0  # of the latest start, with whatever Jeeves had to import
        self._config_dir, self._names, self._extras = config_dir, names, extras

    @property
    def entry(self) -> ConfigEntry:
        """Return Jeeves's config entry."""
        return self.hass.config_entries.async_entries(DOMAIN)[0]

    @property
    def timers(self) -> Any:
        """Return the loop's heap of timers, of which asyncio has no public view."""
        return vars(self.hass.loop)["_scheduled"]

    async def set_options(self, **options: Any) -> None:
        """Change some of Jeeves's options, which reloads it."""
        entry = self.entry
        self.hass.config_entries.async_update_entry(entry, options={**entry.options, **options})
        await self.settle()

    @contextmanager
    def counting_writes(self) -> Iterator[Counter[str]]:
        """Count the changes of each of Jeeves's own entities, which a recorder would keep."""
        entries = er.async_entries_for_config_entry(er.async_get(self.hass), self.entry.entry_id)
        writes = Counter[str]()

        @callback
        def count(event: Event[Any]) -> None:
            writes[event.data["entity_id"]] += 1

        stop = async_track_state_change_event(self.hass, [e.entity_id for e in entries], count)
        yield writes
        stop()

    async def act(self, action: str, **data: Any) -> Any:
        """Call one of Jeeves's actions, and return its response if it has one."""
        services = self.hass.services
        responds = services.supports_response(DOMAIN, action) is not SupportsResponse.NONE
        return await services.async_call(
            DOMAIN, action, data, blocking=True, return_response=responds
        )

    async def converse(
        self, text: str, conversation_id: str | None = None, language: str = "en"
    ) -> conversation.ConversationResult:
        """Say something to Jeeves, or in a home without it to the built-in agent."""
        agent = AGENT if self.hass.states.get(AGENT) else conversation.HOME_ASSISTANT_AGENT
        return await conversation.async_converse(
            self.hass, text, conversation_id, Context(), language, agent
        )

    async def start(self) -> None:
        """Start Home Assistant with the devices, and with Jeeves if it has been added."""
        hass = self.hass = HomeAssistant(self._config_dir)
        hass.config.skip_pip = True
        hass.config.latitude, hass.config.longitude = 51.5, 0
        await hass.config.async_set_time_zone("UTC")
        loader.async_setup(hass)
        hass.config_entries = ConfigEntries(hass, {})
        await loader.async_get_custom_components(hass)
        await bootstrap.async_load_base_functionality(hass)
        hass.auth = await auth.auth_manager_from_config(hass, [], [])
        hass.config.components.add("frontend")  # nobody looks, and it is slow to load
        for domain in CORE:
            await self.set_up(domain)
        await self.furnish()
        if hass.config_entries.async_entries(DOMAIN):
            began = time.perf_counter()
            await self.set_up(DOMAIN)
            self.setup_s = time.perf_counter() - began
        await hass.async_start()
        await self.settle()

    async def furnish(self) -> None:
        """Add all that is there before Jeeves starts."""
        self.rooms = {name: await self.add_room(name) for name in self._names}
        for extra in self._extras:
            self._add_extra(extra)

    async def set_up(self, domain: str, config: Any = None) -> None:
        """Load an integration, with what would stand under its name in YAML."""
        if not await async_setup_component(self.hass, domain, {domain: config} if config else {}):
            raise RuntimeError(f"{domain} did not set up")

    async def add(self, domain: str, answers: dict[str, Any]) -> ConfigEntry:
        """Add an integration whose config flow is one form."""
        flows = self.hass.config_entries.flow
        form = await flows.async_init(domain, context={"source": "user"})
        result = await flows.async_configure(form["flow_id"], answers)
        if "result" not in result or result["result"].state is not ConfigEntryState.LOADED:
            raise RuntimeError(f"{domain} did not set up: {result.get('errors')}")
        return result["result"]

    async def add_jeeves(self) -> None:
        """Add Jeeves, accepting every default."""
        began = time.perf_counter()
        await self.add(DOMAIN, {})
        self.setup_s = time.perf_counter() - began
        await self.settle()

    async def add_mqtt(self, port: int) -> None:
        """Connect to a broker on loopback."""
        Path(self._config_dir, "configuration.yaml").touch()  # noqa: ASYNC240 - MQTT reads it
        await self.add("mqtt", mqtt_answers(port))

    async def add_room(self, name: str, *, in_area: bool = True) -> FakeRoom:
        """Add a room's devices, until the next restart. Jeeves ignores those in no area."""
        slug = slugify(name)
        room = FakeRoom(
            BinarySensor(f"binary_sensor.{slug}_motion", f"{name} motion", _MOTION),
            Light(f"light.{slug}_light", f"{name} light", _LAMP),
            Sensor(f"sensor.{slug}_illuminance", f"{name} illuminance", _LUX),
        )
        for entity in room:
            await self.hass.data[entity.entity_id.partition(".")[0]].async_add_entities([entity])
            self._place(entity.entity_id, name if in_area else None)
        return room

    async def stop(self) -> None:
        """Stop cleanly, and drop the timers that core leaves for the process's exit to end."""
        await self.hass.async_stop(force=True)
        for timer in list(self.timers):
            owner = getattr(timer._callback, "__module__", "")  # noqa: SLF001 - no public view
            if owner.startswith("homeassistant."):
                timer.cancel()

    async def restart(self, down_s: float = 0) -> None:
        """Stop cleanly, and start again after a while. Motion is clear and the lamps are off."""
        await self.stop()
        self.clock.skip(down_s)
        await self.start()

    async def settle(self) -> None:
        """Return once nothing is ready to run and no tracked task or job is unfinished."""
        await self.hass.async_block_till_done()
        while vars(self.hass.loop)["_ready"]:
            await self.hass.async_block_till_done()

    async def advance(self, seconds: float) -> None:
        """Let time pass, running each timer at its own moment and skipping the waits."""
        end = self.hass.loop.time() + seconds
        await self.settle()
        while (now := self.hass.loop.time()) < end:
            self.clock.skip(min(self.timers[0].when() if self.timers else end, end) - now)
            await asyncio.sleep(0)
            await self.settle()

    def _add_extra(self, extra: Extra) -> None:
        entity_id, name = extra.entity_id, extra.name
        er.async_get(self.hass).async_get_or_create(
            extra.domain, "fake", name, suggested_object_id=name, original_name=name
        )
        self._place(entity_id, extra.area)
        attributes = {"friendly_name": name, **(extra.attributes or {})}
        self.hass.states.async_set(entity_id, extra.state, attributes)
        async_expose_entity(self.hass, "conversation", entity_id, should_expose=True)

    def _place(self, entity_id: str, area: str | None) -> None:
        if area:
            area_id = ar.async_get(self.hass).async_get_or_create(area).id
            er.async_get(self.hass).async_update_entity(entity_id, area_id=area_id)


def speech_of(result: conversation.ConversationResult) -> str:
    """Return what an agent said."""
    return str(result.response.speech.get("plain", {}).get("speech", ""))


def resident_mb() -> float:
    """Return the resident set size, after a garbage collection."""
    gc.collect()
    return float(psutil.Process().memory_info().rss / 1e6)


@contextmanager
def simulation(start: float, errors: logging.Handler) -> Iterator[Clock]:
    """Give this process a movable clock, and Home Assistant no HTTP server and no mDNS."""
    clock, http = Clock(start), "homeassistant.components.http"
    errors.setLevel(logging.ERROR)
    with (
        patch.multiple(f"{http}.HomeAssistantHTTP", async_bind=AsyncMock(), start=AsyncMock()),
        patch(f"{http}.async_get_source_ip", return_value="127.0.0.1"),
        patch(_RESOLVER, return_value=None),
        patch.object(logging.root, "handlers", [errors]),
        clock.installed(),
    ):
        yield clock


@asynccontextmanager
async def running_home(
    rooms: int | Sequence[str],
    *,
    extras: Sequence[Extra] = (),
    start: float = WINTER_EVENING,
    jeeves: bool = True,
) -> AsyncIterator[Harness]:
    """Run a home of so many rooms, or of these, in London. It fails if an error was logged."""
    if isinstance(rooms, int):
        rooms = [f"{kind} {n}" for n, kind in enumerate(islice(cycle(ROOM_KINDS), rooms), 1)]
    errors = StringIO()
    with simulation(start, logging.StreamHandler(errors)) as clock, TemporaryDirectory() as folder:
        home = Harness(folder, clock, rooms, extras)
        try:
            await home.start()
            if jeeves:
                await home.add_jeeves()
            yield home
        finally:
            await home.stop()
            dt_util.set_default_time_zone(UTC)
            if errors.getvalue():
                raise RuntimeError(f"Errors were logged:\n{errors.getvalue()}")
