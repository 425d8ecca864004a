"""Learn how much of a lux reading is each lamp's, and take it away."""

from collections import deque
from dataclasses import dataclass
import math

from ..const import MINUTE
from .windows import NOISE_LUX

SETTLES_S = 12
SLOWEST_SENSOR_S = 10 * MINUTE
SLOWEST_REPORT_S = 15
SMALLEST_CHANGE = 0.03
SMALLEST_JUMP = 0.1  # of the reading; less may be the daylight drifting
GAIN = 0.3
SMALLEST_STEP = 0.1
MAX_SHARE_LUX = 20_000
MAX_CURVE_ERROR = 0.5
SETTINGS_KEPT = 12
# A late reading fits an earlier setting of the lamps this closely, and misses the present one.
LATE_FITS, LATE_MISSES = 0.15, 0.3


@dataclass(frozen=True, slots=True)
class Sample:
    """A reading, split into daylight and the rest."""

    time: float
    lux: float
    daylight: float
    outputs: dict[str, float]
    certain: bool  # the share of every lit lamp was known


@dataclass(frozen=True, slots=True)
class _Unexplained:
    """A recent reading, which may yet turn out to show a lamp whose report is on its way."""

    time: float
    lux: float
    before: Sample


@dataclass(slots=True)
class _AwaitedChange:
    """A change of the lamps whose effect on the sensor is awaited."""

    before: Sample
    comparable: bool  # the daylight is still what it was at `before`
    changed_at: float
    after: tuple[float, float] | None = None


def _unchanged(before: float | None, output: float) -> bool:
    if before is None or bool(output) != bool(before):
        return False
    return abs(output - before) < SMALLEST_CHANGE


def _smallest_jump(before: Sample) -> float:
    return max(NOISE_LUX, SMALLEST_JUMP * before.lux)


class LampShare:
    """Splits readings. While lamps are changing, the daylight is taken to stand still."""

    def __init__(self, shares: dict[str, float]) -> None:
        """Start from each lamp's lux at full output, as far as it is known."""
        self.shares = shares
        self.sample: Sample | None = None
        self.outputs: dict[str, float] = {}
        self.unanswered: set[str] = set()  # lamps that have not reported since a command
        self._unexplained: list[_Unexplained] = []
        self._step: _AwaitedChange | None = None
        self._earlier: deque[tuple[float, dict[str, float]]] = deque(maxlen=SETTINGS_KEPT)
        # Lamps don't dim in a straight line; this is the error at the present levels.
        self._curve_error = 0.0
        self._surprised = False

    @property
    def wake_at(self) -> float:
        """Return when a reading that came during a change can be used."""
        return self._step.changed_at + SETTLES_S if self._step and self._step.after else math.inf

    def lamp_changed(self, lamp: str, output: float, now: float, *, comparable: bool) -> None:
        """Note a lamp's new output, from 0 to 1."""
        if _unchanged(before := self.outputs.get(lamp), output):
            return
        self.advance(now)
        self._unexplained = []
        outputs, self.outputs = self.outputs, {**self.outputs, lamp: output}
        if before is None or not self.sample:
            return
        self._earlier.append((now, outputs))
        if not self._step:
            self._step = _AwaitedChange(self.sample, comparable, now)
        self._step.changed_at = now
        if self._step.after and now - self._step.after[0] > SLOWEST_REPORT_S:
            self._step.after = None

    def take_back(self, lamp: str, output: float, now: float) -> float | None:
        """Undo the readings that showed a lamp's change before its report did; return the last."""
        was, recent = self.outputs.get(lamp), self._recent(now)
        if was is None or _unchanged(was, output) or not recent:
            return None
        direction, lux = math.copysign(1, output - was), recent[-1].lux
        before = min((each.before for each in reversed(recent)), key=lambda s: direction * s.lux)
        if direction * (lux - before.lux) < _smallest_jump(before):
            return None
        self.sample = before
        return lux

    def sure_daylight(self, now: float) -> float:
        """Return the most daylight that no lamp's late report could take back."""
        return min((each.before.daylight for each in self._recent(now)), default=math.inf)

    def read(self, time: float, lux: float) -> None:
        """Take a reading."""
        step = (
            self._step if self._step and time - self._step.changed_at <= SLOWEST_SENSOR_S else None
        )
        if self.sample and not step:
            self._unexplained = [*self._recent(time), _Unexplained(time, lux, self.sample)]
        if self._is_late(time, lux):
            return
        self._step = step
        if step:
            step.after = (time, lux)
            self.advance(time)
        else:
            self._accept(time, lux)

    def advance(self, now: float) -> None:
        """Close a change that has settled."""
        step = self._step
        if step and not step.after and now - step.changed_at > SLOWEST_SENSOR_S:
            self._step = None
        if not step or not step.after or now < self.wake_at:
            return
        self._step, (time, lux) = None, step.after
        telling = step.comparable and not self._ignored(step.before, lux)
        if telling and not self._daylight_jumped(step.before, lux):
            self._learn(step.before, lux)
            if step.before.certain and time <= step.changed_at + SETTLES_S:
                limit = MAX_CURVE_ERROR * sum(self.shares.values())
                error = lux - step.before.daylight - self._lamp_lux(self.outputs)
                self._curve_error = max(-limit, min(limit, error))
        self._accept(time, lux)

    def forget_sensor(self) -> None:
        """Drop the last reading, when no sensor is left."""
        self.sample, self._step, self._unexplained = None, None, []

    def _recent(self, now: float) -> list[_Unexplained]:
        return [each for each in self._unexplained if now - each.time <= SLOWEST_REPORT_S]

    def _ignored(self, before: Sample, lux: float) -> bool:
        """Tell whether a command got no report and no light, as with the wall switch off."""
        silent = any(self.outputs.get(lamp) != before.outputs.get(lamp) for lamp in self.unanswered)
        return silent and abs(lux - before.lux) < _smallest_jump(before)

    def _daylight_jumped(self, before: Sample, lux: float) -> bool:
        """Put a change far beyond the known shares down to a curtain, unless the last was too."""
        if not before.certain or any(
            output and lamp not in self.shares for lamp, output in self.outputs.items()
        ):
            return False
        expected = self._lamp_lux(self.outputs) - self._lamp_lux(before.outputs)
        error = abs(lux - before.lux - expected)
        twice, self._surprised = self._surprised, error > abs(expected) + _smallest_jump(before)
        return self._surprised and not twice

    def _lamp_lux(self, outputs: dict[str, float]) -> float:
        return sum(self.shares.get(lamp, 0) * output for lamp, output in outputs.items())

    def _is_late(self, time: float, lux: float) -> bool:
        """Tell whether a slow sensor is still describing the lamps as they were."""
        if not (sample := self.sample) or not sample.certain:
            return False

        def misfit(outputs: dict[str, float]) -> float:
            return abs(lux - sample.daylight - self._lamp_lux(outputs)) / max(lux, NOISE_LUX)

        return misfit(self.outputs) > LATE_MISSES and any(
            time - until <= SLOWEST_SENSOR_S and misfit(outputs) <= LATE_FITS
            for until, outputs in self._earlier
        )

    def _accept(self, time: float, lux: float) -> None:
        lit = [lamp for lamp, output in self.outputs.items() if output]
        if not lit:
            self._curve_error = 0
        daylight = min(lux, max(0, lux - self._lamp_lux(self.outputs) - self._curve_error))
        certain = all(lamp in self.shares for lamp in lit)
        self.sample = Sample(time, lux, daylight, self.outputs, certain)

    def _learn(self, before: Sample, lux: float) -> None:
        """Share out what the known shares fail to explain, among lamps that went on or off."""
        changes = {lamp: out - before.outputs.get(lamp, 0) for lamp, out in self.outputs.items()}
        switched = {
            lamp: change
            for lamp, change in changes.items()
            if abs(change) >= SMALLEST_STEP
            and not (self.outputs[lamp] and before.outputs.get(lamp))
        }
        if len({change > 0 for change in switched.values()}) != 1:
            return
        explained = sum(self.shares.get(lamp, 0) * change for lamp, change in changes.items())
        new = {lamp: change for lamp, change in switched.items() if lamp not in self.shares}
        learners, gain = (new, 1.0) if new else (switched, GAIN)
        error = (lux - before.lux - explained) / sum(change**2 for change in learners.values())
        for lamp, change in learners.items():
            share = self.shares.get(lamp, 0) + gain * error * change
            self.shares[lamp] = round(min(MAX_SHARE_LUX, max(0, share)), 1)
