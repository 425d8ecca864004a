"""A real Home Assistant in this process, with fake rooms, no sockets and a movable clock."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import ExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
import gc
from itertools import cycle, islice
import logging
import sys
from tempfile import TemporaryDirectory
import time
from typing import Any, override
from unittest.mock import AsyncMock, patch

from homeassistant import auth, bootstrap, loader
from homeassistant.components import conversation, light
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.config_entries import ConfigEntries, ConfigEntry, ConfigEntryState
from homeassistant.core import (
    Context,
    Event,
    EventStateChangedData,
    HomeAssistant,
    SupportsResponse,
    callback,
)
from homeassistant.helpers import area_registry as ar, entity_registry as er
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util, slugify
import psutil

from script.simulated_house.devices.lights import Light
from script.simulated_house.devices.sensors import BinarySensor, Sensor

DOMAIN = "jeeves"  # not imported, so that set-up pays for Jeeves's imports
AGENT = "conversation.jeeves"
WINTER_EVENING = datetime(2027, 1, 11, 19, tzinfo=UTC)
ROOM_KINDS = ("Kitchen", "Hall", "Living room", "Bathroom", "Office")
CORE = ("homeassistant", "websocket_api", "conversation", "binary_sensor", "light", "sensor")
_MOTION = {"device_class": "motion"}
_LUX = {"device_class": "illuminance", "native_unit_of_measurement": "lx", "native_value": 3.0}
_LAMP = {
    "color_mode": "color_temp",
    "brightness": 255,
    "supported_features": light.LightEntityFeature.TRANSITION,
}


class Clock:
    """Runs at true speed, and skips forward on request. `perf_counter` is left alone."""

    def __init__(self, start: datetime) -> None:
        """Begin at `start`."""
        self._time, self._monotonic = time.time, time.monotonic
        self._offset_s = start.timestamp() - time.time()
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
        if name == "time" or name.startswith(("homeassistant", "custom_components")):
            names = vars(module)
            names.update(
                {k: replacements[id(v)] for k, v in names.items() if id(v) in replacements}
            )


@dataclass(frozen=True, slots=True)
class FakeRoom:
    """A room's devices. A restart makes new ones."""

    name: str
    motion: BinarySensor
    lamp: Light
    lux: Sensor


@dataclass(frozen=True, slots=True)
class Extra:
    """One more entity, exposed to Assist. It has a state, but nothing behind it to command."""

    domain: str
    name: str
    state: str = "off"
    area: str | None = None
    attributes: Mapping[str, Any] | None = None


class _Errors(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.seen: list[str] = []

    @override
    def emit(self, record: logging.LogRecord) -> None:
        self.seen.append(self.format(record))


class Harness:
    """One configuration directory, and the Home Assistant that is running on it."""

    hass: HomeAssistant

    def __init__(
        self, config_dir: str, clock: Clock, names: Sequence[str], extras: Sequence[Extra]
    ) -> None:
        """Describe the home; `running_home` starts it."""
        self.clock = clock
        self.rooms: list[FakeRoom] = []
        self.errors: list[str] = []
        self.setup_s = 0.0  # of the latest start, with whatever Jeeves had to import
        self._config_dir, self._names, self._extras = config_dir, names, extras

    @property
    def entry(self) -> ConfigEntry:
        """Return Jeeves's config entry."""
        return self.hass.config_entries.async_entries(DOMAIN)[0]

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
        def count(event: Event[EventStateChangedData]) -> None:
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
        self.rooms = [await self.add_room(name) for name in self._names]
        for extra in self._extras:
            self._add_extra(extra)

    async def set_up(self, domain: str, config: Any = None) -> None:
        """Load an integration, with what would stand under its name in YAML."""
        if not await async_setup_component(self.hass, domain, {domain: config} if config else {}):
            raise RuntimeError(f"{domain} did not set up: {self.errors}")

    async def add_jeeves(self) -> None:
        """Go through the config flow, accepting every default."""
        flows, began = self.hass.config_entries.flow, time.perf_counter()
        form = await flows.async_init(DOMAIN, context={"source": "user"})
        await flows.async_configure(form["flow_id"], {})
        self.setup_s = time.perf_counter() - began
        if self.entry.state is not ConfigEntryState.LOADED:
            raise RuntimeError(f"Jeeves did not set up: {self.errors}")
        await self.settle()

    async def add_room(self, name: str, *, in_area: bool = True) -> FakeRoom:
        """Add a room's devices, until the next restart. Jeeves ignores those in no area."""
        slug = slugify(name)
        room = FakeRoom(
            name,
            BinarySensor(f"binary_sensor.{slug}_motion", f"{name} motion", _MOTION),
            Light(f"light.{slug}_light", f"{name} light", _LAMP),
            Sensor(f"sensor.{slug}_illuminance", f"{name} illuminance", _LUX),
        )
        for entity in (room.motion, room.lamp, room.lux):
            await self.hass.data[entity.entity_id.partition(".")[0]].async_add_entities([entity])
            self._place(entity.entity_id, name if in_area else None)
        return room

    async def stop(self) -> None:
        """Stop cleanly, and drop the timers that core leaves for the process's exit to end."""
        await self.hass.async_stop(force=True)
        for timer in list(vars(self.hass.loop)["_scheduled"]):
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
        loop: Any = self.hass.loop
        await self.hass.async_block_till_done()
        while loop._ready:  # noqa: SLF001 - asyncio has no public view of its queues
            await self.hass.async_block_till_done()

    async def advance(self, seconds: float) -> None:
        """Let time pass, running each timer at its own moment and skipping the waits."""
        loop: Any = self.hass.loop
        end = loop.time() + seconds
        await self.settle()
        while (now := loop.time()) < end:
            timers = loop._scheduled  # noqa: SLF001 - as above
            self.clock.skip(min(timers[0].when() if timers else end, end) - now)
            await asyncio.sleep(0)
            await self.settle()

    def _add_extra(self, extra: Extra) -> None:
        entity_id = (
            er.async_get(self.hass)
            .async_get_or_create(
                extra.domain,
                "fake",
                extra.name,
                suggested_object_id=extra.name,
                original_name=extra.name,
            )
            .entity_id
        )
        self._place(entity_id, extra.area)
        attributes = {"friendly_name": extra.name, **(extra.attributes or {})}
        self.hass.states.async_set(entity_id, extra.state, attributes)
        async_expose_entity(self.hass, "conversation", entity_id, should_expose=True)

    def _place(self, entity_id: str, area: str | None) -> None:
        if area:
            area_id = ar.async_get(self.hass).async_get_or_create(area).id
            er.async_get(self.hass).async_update_entity(entity_id, area_id=area_id)


def resident_mb() -> float:
    """Return the resident set size, after a garbage collection."""
    gc.collect()
    return float(psutil.Process().memory_info().rss / 1e6)


@contextmanager
def simulation(start: datetime, log: logging.Handler) -> Iterator[Clock]:
    """Give this process a movable clock, and Home Assistant no HTTP server and no mDNS."""
    clock = Clock(start)
    with ExitStack() as stack:
        http = "homeassistant.components.http"
        for step in ("async_bind", "start"):
            stack.enter_context(patch(f"{http}.HomeAssistantHTTP.{step}", AsyncMock()))
        stack.enter_context(patch(f"{http}.async_get_source_ip", return_value="127.0.0.1"))
        resolver = "homeassistant.helpers.aiohttp_client._async_get_or_create_resolver"
        stack.enter_context(patch(resolver, return_value=None))
        stack.enter_context(clock.installed())
        stack.callback(dt_util.set_default_time_zone, dt_util.get_default_time_zone())
        logging.getLogger().addHandler(log)
        stack.callback(logging.getLogger().removeHandler, log)
        yield clock


@asynccontextmanager
async def running_home(
    rooms: int | Sequence[str],
    *,
    extras: Sequence[Extra] = (),
    start: datetime = WINTER_EVENING,
    jeeves: bool = True,
) -> AsyncIterator[Harness]:
    """Run a home of so many rooms, or of these, in London. Only one can run at a time."""
    if isinstance(rooms, int):
        rooms = [f"{kind} {n}" for n, kind in enumerate(islice(cycle(ROOM_KINDS), rooms), 1)]
    errors = _Errors()
    with simulation(start, errors) as clock, TemporaryDirectory() as config_dir:
        home = Harness(config_dir, clock, rooms, extras)
        home.errors = errors.seen
        try:
            await home.start()
            if jeeves:
                await home.add_jeeves()
            yield home
        finally:
            await home.stop()
