"""When stillness in a bedroom is sleep, and what ends it."""

from collections.abc import Collection
import math

from ..collector.readings import Touch
from ..const import HOUR, MINUTE
from ..rooms.household import Household
from ..rooms.room import Room
from .extensions import Extensions
from .learning import REACTS_WITHIN_S
from .record import OccupancyRecord
from .sensors import Sensors
from .stay import Bedtime, Method, Silence, SilenceKind, Stay
from .verdict import Deadline

STILL_S = 30 * MINUTE
# A presence sensor alone can't tell a reader from a sleeper, and nor can anything tell a viewer.
STILL_UNSURE_S = 2 * HOUR
LIE_IN_S = 4 * HOUR
EARLY_MORNING_S = 2 * HOUR
STIRRING_S = 3 * MINUTE
WENT_TO_BED_WITHIN_S = 4 * HOUR
LONGEST_SLEEP_S = 14 * HOUR
MIN_COVERAGE = 0.5
TUCKING_IN_S = 2 * MINUTE  # movement this soon after lights out may be whoever is leaving
LYING_IN_THE_DARK_S = 10 * MINUTE


class Sleep:
    """Keeps a room's `bedtime` and a stay's `asleep_since`, in a room that is slept in."""

    def __init__(
        self,
        room: Room,
        household: Household,
        record: OccupancyRecord,
        sensors: Sensors,
        extensions: Extensions,
    ) -> None:
        """Judge by the room's own sensors and players."""
        self.warned_at = -math.inf
        self._room = room
        self._household = household
        self._record = record
        self._sensors = sensors
        self._extensions = extensions
        self._was_moving = False

    def entered(self, stay: Stay, *, arrival: bool) -> None:
        """Take the trigger that starts a stay. It may be a sleeper's whose hold ran out."""
        if not self._room.type.slept_in:
            return
        now, bedtime = stay.since, self._record.bedtime
        if bedtime and self._gets_up(bedtime.since, (), now, came_in=arrival):
            self._record.bedtime = None
        elif bedtime and bedtime.by_hand:
            self._moved_in_the_dark(stay, bedtime, now, arrival=arrival)
        elif arrival:
            self._record.bedtime = None
        elif bedtime or self._was_settling_down(now):
            self._fall_asleep(stay, now)

    def stirred(self, stay: Stay, earlier: Collection[float], now: float, *, arrival: bool) -> None:
        """Take a trigger. Alone it proves no movement: a radar loses and finds a still body."""
        bedtime, silence = self._record.bedtime, self._record.silence
        came_back = arrival and bool(silence and silence.left)
        answers_warning = now - self.warned_at <= REACTS_WITHIN_S
        if came_back or answers_warning:
            stay.stirred_at = now
        if (since := self._in_bed_since(stay)) is None:
            return
        if self._gets_up(since, earlier, now, came_in=came_back):
            self._wake(stay)
        elif bedtime and bedtime.by_hand:
            self._moved_in_the_dark(stay, bedtime, now, arrival=arrival)
        elif answers_warning:
            self._wake(stay)

    def touched(self, stay: Stay, touch: Touch) -> None:
        """Take lights out in the evening as going to bed, and any other switch as waking."""
        night = self._room.night
        if not touch.lights_out:
            if not touch.spoken:
                self._wake(stay)
        elif self._room.type.slept_in and stay.sensed and night.is_bedtime(touch.time):
            sleeper = touch.night_light or stay.asleep_since is not None
            self._record.bedtime = Bedtime(touch.time, by_hand=True, sleeper=sleeper)
            if night.active:
                self._fall_asleep(stay, touch.time)

    def review(self, stay: Stay, silence: Silence | None, now: float) -> float:
        """Let a still room fall asleep or a long lie-in end; return when either next could."""
        if not self._room.type.slept_in:
            stay.asleep_since = None
            return math.inf
        moving = self._sensors.moving
        if moving or self._was_moving:
            stay.stirred_at = now
        self._was_moving = moving
        if (bedtime := self._record.bedtime) and silence and silence.left:
            bedtime.left = True
        if (asleep_at := self._falls_asleep_at(stay, silence)) <= now:
            self._fall_asleep(stay, now)
        if stay.asleep_since is None:
            return asleep_at
        if silence:
            return math.inf
        if (ends_at := self._sleeps_until(stay)) > now:
            return ends_at
        self._wake(stay)
        return math.inf

    def review_bedtime(self, now: float) -> float:
        """Forget a bedtime whose morning is long past; return when it will be."""
        if not (bedtime := self._record.bedtime):
            return math.inf
        ends_at = self._room.night.morning_after(bedtime.since) + LIE_IN_S
        if now < ends_at and self._room.type.slept_in:
            return ends_at
        self._record.bedtime = None
        return math.inf

    def deadline(self, stay: Stay, silence: Silence) -> Deadline | None:
        """Return how long a sleeper, or somebody about to be one, holds a silent room."""
        if stay.asleep_since is not None and not silence.left:
            return Deadline(self._sleeps_until(stay), Method.ASLEEP, "asleep")
        if (asleep_at := self._falls_asleep_at(stay, silence)) < math.inf:
            return Deadline(asleep_at + 1, Method.EXTENDED, "bedtime")
        return None

    def _fall_asleep(self, stay: Stay, now: float) -> None:
        stay.asleep_since = stay.asleep_since or now
        self._record.bedtime = self._record.bedtime or Bedtime(now)

    def _wake(self, stay: Stay) -> None:
        stay.asleep_since = self._record.bedtime = None

    def _in_bed_since(self, stay: Stay) -> float | None:
        return self._record.bedtime.since if self._record.bedtime else stay.asleep_since

    def _moved_in_the_dark(
        self, stay: Stay, bedtime: Bedtime, now: float, *, arrival: bool
    ) -> None:
        """Take movement for a sleeper's, unless whoever put the lights out left and is back."""
        if now - bedtime.since < TUCKING_IN_S:
            return
        if arrival and bedtime.left and not bedtime.sleeper:
            self._record.bedtime = None
        else:
            bedtime.sleeper = True
            self._fall_asleep(stay, now)

    def _was_settling_down(self, now: float) -> bool:
        """Tell whether it is night, and somebody who settled here earlier was not seen to leave."""
        silence = self._record.silence
        if not self._room.night.active or self._household.coverage < MIN_COVERAGE:
            return False
        if not silence or not silence.settled or silence.left:
            return False
        return now - silence.start < WENT_TO_BED_WITHIN_S

    def _gets_up(
        self, in_bed_since: float, earlier: Collection[float], now: float, *, came_in: bool
    ) -> bool:
        """Tell getting up from turning over."""
        if now <= (morning := self._room.night.morning_after(in_bed_since)):
            return False
        if came_in or now - morning > EARLY_MORNING_S:
            return True
        return any(now - trigger <= STIRRING_S for trigger in earlier)

    def _falls_asleep_at(self, stay: Stay, silence: Silence | None) -> float:
        """Return when the occupant counts as asleep, if nothing moves first."""
        night, sensors, bedtime = self._room.night, self._sensors, self._record.bedtime
        if not self._room.type.slept_in or self._household.away:
            return math.inf
        if not stay.sensed or stay.asleep_since is not None or sensors.moving:
            return math.inf
        if bedtime and bedtime.by_hand and not silence:
            return bedtime.since + LYING_IN_THE_DARK_S  # a presence sensor still sees them
        if not night.active:
            return math.inf
        if silence and (
            silence.left or not (silence.settled or silence.current_kind is SilenceKind.LAST)
        ):
            return math.inf
        unsure = self._extensions.playing or not sensors.see_movement
        still_since = max(stay.since, stay.stirred_at, stay.touched_at)
        asleep_at = still_since + (STILL_UNSURE_S if unsure else STILL_S)
        if silence and not self._extensions.playing:
            asleep_at = min(asleep_at, max(silence.start, stay.touched_at) + STILL_S)
        if silence and (shortest := self._room.settings.shortest_hold):
            asleep_at = max(asleep_at, silence.start + shortest)
        return max(asleep_at, night.changed_at)

    def _sleeps_until(self, stay: Stay) -> float:
        """Return how long a sleeper is believed in, with no sign of getting up."""
        morning = self._room.night.morning_after(self._in_bed_since(stay) or stay.since)
        return min(stay.last_seen + LONGEST_SLEEP_S, morning + LIE_IN_S)
