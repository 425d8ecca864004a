"""The state of the house, which outlives Home Assistant as real devices' states do."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping
from datetime import datetime
from enum import StrEnum
import math
import time
from typing import Any

from astral.sun import elevation
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.storage import Store
from homeassistant.helpers.sun import get_astral_observer
from homeassistant.util import dt as dt_util
from homeassistant.util.signal_type import SignalType

from .devices.lights import Light
from .plan import DOMAIN, LIVING_ROOM, Room
from .resident import Resident

type HouseEntry = ConfigEntry[House]
type Memory = dict[str, Any]

CHANGED: SignalType[()] = SignalType(f"{DOMAIN}_changed")

DAYLIGHT = "Daylight"
WANDERS = "Alex walks about"
STILL = "Alex keeps still"
SAM_HOME = "Sam is home"
RINGING = "(A timer rings)"
CUT_OFF = "(The conversation was cut off)"

NOON_LUX = 60_000
SUNSET_LUX = 400
DUSK_DEGREES = 6
SHUT_BLINDS_SHARE = 0.05


class Daylight(StrEnum):
    """What lights the house from outside."""

    SUN = "Follow the sun"
    DARK = "Dark"
    BRIGHT = "Bright"


class House:
    """Every device's memory, by name, and the resident."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Start with nothing remembered."""
        self._hass = hass
        self._store = Store[dict[str, Memory]](hass, 1, DOMAIN, atomic_writes=True)
        self.memory: defaultdict[str, Memory] = defaultdict(dict)
        self.timers: defaultdict[str, set[str]] = defaultdict(set)  # what each satellite shows
        self.lamps: dict[str, Light] = {}  # by name
        self.microphones: dict[str, Callable[[str], Awaitable[None]]] = {}  # by satellite
        self.resident = Resident(LIVING_ROOM.name, time.monotonic())

    async def async_load(self) -> None:
        """Pick up where the last run stopped."""
        self.memory.update(await self._store.async_load() or {})
        self.resident.place = self.memory["Alex"].setdefault("place", self.resident.place)

    @callback
    def remember(self, name: str, **changes: Any) -> None:
        """Change a device's memory, and let every entity catch up."""
        self.memory[name].update(changes)
        self._store.async_delay_save(lambda: dict(self.memory))
        async_dispatcher_send(self._hass, CHANGED)

    @callback
    def speak(
        self,
        satellite: str,
        message: str,
        *,
        heard: str = "",
        seconds: Mapping[str, float] | None = None,
    ) -> None:
        """Note what a satellite said and, of a reply, what it heard and what each stage took."""
        name = f"{satellite} Said"
        count = self.memory[name].get("count", 0) + 1
        self.remember(name, message=message, count=count, heard=heard, seconds=seconds or {})

    @callback
    def hear_of_timer(self, satellite: str, timer_id: str, event: str) -> None:
        """Have a satellite show a timer, drop it or ring."""
        if event in {"cancelled", "finished", "removed"}:
            self.timers[satellite].discard(timer_id)
        else:
            self.timers[satellite].add(timer_id)
        if event == "finished":
            self.speak(satellite, RINGING)
        async_dispatcher_send(self._hass, CHANGED)

    def is_on(self, name: str) -> bool:
        """Return whether a lamp or a switch is on."""
        return bool(self.memory[name].get("on"))

    @callback
    def tick(self, now: datetime | None = None) -> None:
        """Let time pass."""
        self.resident.advance(
            time.monotonic(), wanders=self.is_on(WANDERS), still=self.is_on(STILL)
        )
        if self.resident.place == self.memory["Alex"]["place"]:
            async_dispatcher_send(self._hass, CHANGED)
        else:
            self.remember("Alex", place=self.resident.place)

    def lux(self, room: Room) -> float:
        """Return the light in a room: daylight through its blinds, plus its lamps."""
        daylight = self._outdoor_lux() * (room.daylight_factor or 0)
        if room.blinds:
            daylight *= max(SHUT_BLINDS_SHARE, self.memory[room.blinds].get("position", 100) / 100)
        lamps: float = sum(
            lamp.lux * self.memory[lamp.name]["brightness"] / 255
            for lamp in room.lamps
            if self.is_on(lamp.name)
        )
        return daylight + lamps

    @property
    def is_night(self) -> bool:
        """Whether dusk is over, by the real sun."""
        return self._sun_degrees() < -DUSK_DEGREES

    def _sun_degrees(self) -> float:
        return float(elevation(get_astral_observer(self._hass), dt_util.utcnow()))

    def _outdoor_lux(self) -> float:
        match self.memory[DAYLIGHT].get("option"):
            case Daylight.DARK:
                return 0
            case Daylight.BRIGHT:
                return NOON_LUX
        if (degrees := self._sun_degrees()) < 0:
            return SUNSET_LUX * max(0, 1 + degrees / DUSK_DEGREES) ** 2
        return SUNSET_LUX + NOON_LUX * math.sin(math.radians(degrees))
