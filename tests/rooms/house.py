"""A fake house, in which a test tells a story. Only the devices and the clock are fake."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
import math
import time
from typing import Any
from unittest.mock import patch

from freezegun.api import FrozenDateTimeFactory
from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.core import Context, HomeAssistant, State
from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
    issue_registry as ir,
)
from homeassistant.util import dt as dt_util, slugify
from homeassistant.util.async_ import get_scheduled_timer_handles
from pytest_homeassistant_custom_component.common import MockConfigEntry, MockEntityPlatform

from custom_components.jeeves.const import DOMAIN

from .devices import Device, Lamp, Lux

RESPONDING = ("explain", "configure_room")
PULSE_S = 30  # how long a motion sensor stays on


class Room:
    """An area. Its devices are attributes, by their names."""

    def __init__(self, house: House, area_id: str) -> None:
        self.id = area_id
        self._house = house

    @property
    def subentry(self) -> ConfigSubentry:
        return next(s for s in self._house.entry.subentries.values() if s.unique_id == self.id)

    def entity_id(self, key: str) -> str:
        return self._house.entity_id(key, self.subentry.subentry_id)

    def state(self, key: str) -> State:
        return self._house.hass.states.get(self.entity_id(key))

    @property
    def occupied(self) -> bool:
        return self.state("occupancy").state == "on"

    async def add_device(self, name: str, *parts: Device, platform: str = "test") -> None:
        """Add entities that belong to one piece of hardware."""
        hass = self._house.hass
        (owner := MockConfigEntry(domain=platform)).add_to_hass(hass)
        device = dr.async_get(hass).async_get_or_create(
            config_entry_id=owner.entry_id, identifiers={(platform, name)}, name=name
        )
        for part in parts:
            part._attr_name = part.label  # noqa: SLF001
            await self.add(part, platform)
            er.async_get(hass).async_update_entity(
                part.entity_id,
                config_entry_id=owner.entry_id,
                device_id=device.id,
            )

    async def add(self, device: Device, platform: str = "test") -> None:
        hass = self._house.hass
        device.entity_id = f"{device.domain}.{self.id}_{slugify(device.label)}"
        device._attr_unique_id = device.entity_id  # noqa: SLF001
        await MockEntityPlatform(
            hass, domain=device.domain, platform_name=platform
        ).async_add_entities([device])
        er.async_get(hass).async_update_entity(device.entity_id, area_id=self.id)
        setattr(self, slugify(device.label), device)

    async def move(self, minutes: float = 0) -> None:
        """Move about, once or for a while. The sensor is left on, and clears by itself."""
        for _ in range(round(minutes)):
            self._house.pulse(self.motion)
            await self._house.wait(minutes=1)
        self._house.pulse(self.motion)
        await self._house.wait()

    async def leave_for(self, other: Room) -> None:
        await self.move()
        await self._house.wait(seconds=5)
        await other.move()

    async def switch(self, key: str, on: bool) -> None:
        await self._house.turn(self.entity_id(key), on)

    async def act(self, action: str, **data: Any) -> Any:
        return await self._house.act(action, area_id=self.id, **data)

    async def explain(self) -> dict[str, Any]:
        return (await self.act("explain"))["rooms"][self.id]

    async def configure(self, **settings: Any) -> dict[str, Any]:
        return (await self.act("configure_room", **settings))["rooms"][self.id]

    async def form(self) -> dict[str, Any]:
        house = self._house
        return await house.hass.config_entries.subentries.async_init(
            (house.entry.entry_id, "room"),
            context={"source": "reconfigure", "subentry_id": self.subentry.subentry_id},
        )


class House:
    """Add rooms, `start` Jeeves, and let time pass with `wait`."""

    entry: ConfigEntry

    def __init__(self, hass: HomeAssistant, clock: FrozenDateTimeFactory) -> None:
        self.hass = hass
        self._clock = clock
        self._pulses: dict[Device, Any] = {}

    def set_clock(self, local: str) -> None:
        """Jump to a time, before Jeeves starts."""
        zone = dt_util.get_default_time_zone()
        self._clock.move_to(datetime.fromisoformat(local).replace(tzinfo=zone))

    @contextmanager
    def wall_clock_set_by(self, seconds: float) -> Iterator[None]:
        """Step the time of day as NTP does, which the loop's own clock knows nothing of."""
        loop, steady = self.hass.loop, self.hass.loop.time
        self._clock.tick(seconds)
        with patch.object(loop, "time", lambda: steady() - seconds):
            yield

    async def room(self, name: str, *devices: Device) -> Room:
        room = Room(self, ar.async_get(self.hass).async_get_or_create(name).id)
        lamps = [device for device in devices if isinstance(device, Lamp)]
        for device in devices:
            await room.add(device)
            if isinstance(device, Lux):
                device.lamps = lamps
                for lamp in lamps:
                    lamp.sensor = device
        return room

    async def start(self, at: str | None = None, **answers: Any) -> None:
        """Set Jeeves up through its form."""
        if at:
            self.set_clock(at)
        flows = self.hass.config_entries.flow
        form = await flows.async_init(DOMAIN, context={"source": "user"})
        self.entry = (await flows.async_configure(form["flow_id"], answers))["result"]
        await self.settle()

    async def restart(self) -> None:
        """Stop Jeeves, and start it again from what it stored."""
        assert await self.hass.config_entries.async_unload(self.entry.entry_id)
        await self.wait(seconds=20)
        assert await self.hass.config_entries.async_setup(self.entry.entry_id)
        await self.settle()

    async def set_options(self, **answers: Any) -> None:
        flows = self.hass.config_entries.options
        menu = await flows.async_init(self.entry.entry_id)
        await flows.async_configure(menu["flow_id"], {"next_step_id": "household"})
        await flows.async_configure(menu["flow_id"], answers)
        await self.settle()

    async def settle(self) -> None:
        """Let reloads finish, and the registries' changes be noticed."""
        await self.wait(seconds=3)

    async def wait(self, **duration: float) -> None:
        """Let time pass, stopping at each timer on the way."""
        loop = self.hass.loop
        end = time.time() + timedelta(**duration).total_seconds()
        while True:
            for _ in range(4):
                await asyncio.sleep(0)
            await self.hass.async_block_till_done()
            if (left_s := end - time.time()) < 0.001:
                return
            timers = [t.when() for t in get_scheduled_timer_handles(loop) if not t.cancelled()]
            next_s = min(timers, default=math.inf) - loop.time()
            self._clock.tick(min(left_s, max(next_s, 0) + 0.001))

    async def wait_until(self, happened: Callable[[], object], within_min: float) -> None:
        for _ in range(round(within_min * 12)):
            if happened():
                return
            await self.wait(seconds=5)
        raise AssertionError(f"it did not happen within {within_min} minutes")

    def pulse(self, sensor: Device) -> None:
        if timer := self._pulses.get(sensor):
            timer.cancel()
        self._pulses[sensor] = self.hass.loop.call_later(PULSE_S, sensor.set, "off")
        sensor.set("on")

    def stop(self) -> None:
        for timer in self._pulses.values():
            timer.cancel()

    def entity_id(self, key: str, subentry_id: str | None = None) -> str:
        entries = er.async_entries_for_config_entry(er.async_get(self.hass), self.entry.entry_id)
        return next(
            entry.entity_id
            for entry in entries
            if (entry.translation_key, entry.config_subentry_id) == (key, subentry_id)
        )

    @property
    def rooms(self) -> list[str]:
        return sorted(subentry.title for subentry in self.entry.subentries.values())

    @property
    def repairs(self) -> list[str]:
        issues = ir.async_get(self.hass).issues.values()
        return [issue.translation_key for issue in issues if issue.domain == DOMAIN]

    async def switch(self, key: str, on: bool) -> None:
        await self.turn(self.entity_id(key), on)

    async def turn(
        self, entity_id: str, on: bool, context: Context | None = None, **data: Any
    ) -> None:
        """Call an entity as an automation would, unless the context names a user."""
        await self.hass.services.async_call(
            entity_id.partition(".")[0],
            "turn_on" if on else "turn_off",
            {"entity_id": entity_id, **data},
            blocking=True,
            context=context,
        )
        await self.wait()

    async def act(self, action: str, context: Context | None = None, **data: Any) -> Any:
        response = await self.hass.services.async_call(
            DOMAIN, action, data, True, context, return_response=action in RESPONDING
        )
        await self.wait()
        return response
