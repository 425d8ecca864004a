"""One room's light: what its sensors read, or else what the sky suggests."""

from dataclasses import dataclass, field
from statistics import fmean

from ..collector.readings import Commanded, Cover, Illuminance, Light, Reading, Removed
from ..const import MINUTE
from ..rooms.household import Household
from ..rooms.room import Room
from ..storage import Timestamp
from .lamp_share import LampShare, Sample
from .sky import Sky
from .typical import DEFAULT_TARGET_LUX, TypicalLux
from .windows import NOISE_LUX, Statistics, Windows

LABELS = ((10, "dark"), (100, "dim"), (500, "bright"), (float("inf"), "very_bright"))
STALE_AFTER_S = 45 * MINUTE
STALE_SUN_SHARE = 0.25
COMPARABLE_FOR_S = 15 * MINUTE
COMPARABLE_SUN_FACTOR = 2
LATE_SENSOR_S = 3 * MINUTE
HIGH_SUN_DEGREES = 5
UNSENSED_LAMP_LUX = 150


@dataclass(slots=True)
class IlluminanceRecord:
    """What a room has learned about its light."""

    lamp_shares: dict[str, float] = field(default_factory=dict)
    usual: TypicalLux = field(default_factory=TypicalLux)
    last_daylight: float = 0.0  # it stands in for a sensor that is late after a restart
    last_measured_at: Timestamp = 0.0


@dataclass(frozen=True, slots=True)
class Daylight:
    """What lighting decides from."""

    lux: float
    target_lux: float
    sun_elevation: float
    measured: bool


@dataclass(frozen=True, slots=True)
class LightLevel:
    """All that is known about a room's light."""

    lux: float
    label: str
    daylight: Daylight
    statistics: Statistics
    relative_to_typical: str
    likely_sources: list[str]
    outdoor_lux: float
    time_of_day: str
    lamps_lit: bool

    @property
    def data_source(self) -> str:
        """Say where the figures come from."""
        return "sensor_data" if self.daylight.measured else "daylight_calculation"


class Meter:
    """Feed it readings, and ask it at any time."""

    def __init__(
        self, room: Room, sky: Sky, household: Household, record: IlluminanceRecord, now: float
    ) -> None:
        """Take up where the record left off."""
        self.record = record
        self.lamps = LampShare(record.lamp_shares)
        self._room = room
        self._sky = sky
        self._household = household
        self._lux: dict[str, float] = {}
        self._covers: dict[str, float] = {}
        self._windows = Windows()
        self._dated: Sample | None = None
        self._outdoor_lux_then = 0.0
        recent = 0 <= now - record.last_measured_at <= COMPARABLE_FOR_S
        self.awaits_sensor_until = now + LATE_SENSOR_S if recent else 0

    def sense(self, reading: Reading) -> bool:
        """Take a reading, and tell whether it bears on the light."""
        source, now = reading.source, reading.time
        match reading:
            case Illuminance(lux=float() as lux) if lux <= self._sky.most_lux(now):
                self._lux[source], self.awaits_sensor_until = lux, 0
                self.lamps.read(now, fmean(self._lux.values()))
            case Cover(openness=float() as openness):
                self._covers[source] = openness
            case Commanded(setting=setting):
                self.lamps.lamp_changed(
                    source, setting.output, now, comparable=self._comparable(now)
                )
                self.lamps.unanswered.add(source)
                return False
            case Light(setting=setting):
                self._lamp_reported(source, setting.output if setting else 0, now)
            case Illuminance() | Cover() | Removed():
                self._covers.pop(source, None)
                self.record.lamp_shares.pop(source, None)
                self.lamps.outputs.pop(source, None)
                if self._lux.pop(source, None) is not None and not self._lux:
                    self.lamps.forget_sensor()
            case _:
                return False
        return True

    def daylight(self, now: float) -> Daylight:
        """Return the light that the room would have with its lamps off."""
        self.lamps.advance(now)
        room, sample, elevation = self._room, self.lamps.sample, self._sky.elevation(now)
        record = self.record
        target = room.settings.target_lux or record.usual.target_lux
        if sample is None:
            if now < self.awaits_sensor_until:
                return Daylight(record.last_daylight, target, elevation, measured=False)
            return Daylight(
                self._estimate(now),
                room.settings.target_lux or DEFAULT_TARGET_LUX,
                elevation,
                measured=False,
            )
        lux = sample.daylight if sample.certain else min(sample.daylight, self._estimate(now))
        share = self._sun_share(now)
        if now - sample.time > STALE_AFTER_S and share < STALE_SUN_SHARE and lux > NOISE_LUX:
            return Daylight(lux * share, target, elevation, measured=False)
        record.last_daylight, record.last_measured_at = lux, now
        return Daylight(lux, target, elevation, measured=True)

    def light_level(self, now: float) -> LightLevel:
        """Describe the light, and note it as part of what is usual."""
        daylight, local = self.daylight(now), self._household.local(now)
        lit = any(self.lamps.outputs.values())
        if (
            daylight.measured
            and self.lamps.sample
            and self.lamps.sample.outputs == self.lamps.outputs
        ):
            lux = fmean(self._lux.values())
        else:
            shares, outputs = self.record.lamp_shares, self.lamps.outputs.items()
            lux = daylight.lux + sum(
                shares.get(lamp, UNSENSED_LAMP_LUX) * out for lamp, out in outputs
            )
        self._windows.add(now, lux)
        statistics, usual = self._windows.statistics(now), self.record.usual
        relative = usual.compare(local.hour, lux)
        usual.note_hour(now, local.hour, statistics.avg_60min)
        if daylight.measured and daylight.sun_elevation > HIGH_SUN_DEGREES:
            usual.note_daylight(now, min(daylight.lux, self.lamps.sure_daylight(now)))
        label = next(name for limit, name in LABELS if lux < limit)
        natural = daylight.sun_elevation > 0 and daylight.lux >= LABELS[0][0]
        artificial = lit or (label != "dark" and not natural)
        return LightLevel(
            lux=round(lux, 1),
            label=label,
            daylight=daylight,
            statistics=statistics,
            relative_to_typical=relative,
            likely_sources=["natural"] * natural + ["artificial"] * artificial,
            outdoor_lux=round(self._sky.outdoor_lux(now)),
            time_of_day=self._room.night.part_of_day(now),
            lamps_lit=lit,
        )

    def _lamp_reported(self, lamp: str, output: float, now: float) -> None:
        """Take a report, and after it any reading of its light that came first."""
        self.lamps.unanswered.discard(lamp)
        early_lux = self.lamps.take_back(lamp, output, now)
        self.lamps.lamp_changed(lamp, output, now, comparable=self._comparable(now))
        if early_lux is not None:
            self.lamps.read(now, early_lux)

    def _estimate(self, now: float) -> float:
        openness = fmean(self._covers.values()) if self._covers else 1
        return self._sky.indoor_lux(now, self._room, openness)

    def _sun_share(self, now: float) -> float:
        """Return the present sun as a share of the sun that the last reading was made under."""
        sample = self.lamps.sample
        if sample and sample is not self._dated:
            self._dated, self._outdoor_lux_then = sample, self._sky.outdoor_lux(sample.time)
        return (self._sky.outdoor_lux(now) + 1) / (self._outdoor_lux_then + 1)

    def _comparable(self, now: float) -> bool:
        """Tell whether the last reading can stand for the moment before a lamp changed."""
        sample = self.lamps.sample
        if sample is None or now - sample.time <= COMPARABLE_FOR_S:
            return True
        return 1 / COMPARABLE_SUN_FACTOR <= self._sun_share(now) <= COMPARABLE_SUN_FACTOR
