"""One room's episodes: opened, filled in and closed as its occupancy changes."""

from dataclasses import dataclass
import math

from ..collector.readings import Light, LightSetting, Media, Reading, Removed, Temperature
from ..home.state import RoomState
from ..lighting.report import Report
from ..occupancy.stay import Occupancy
from ..rooms.guesses import names_a_dining_room
from ..rooms.household import Household
from . import activities
from .episode import Activity, Episode, LightChange

STARTED, CLOSED = "started", "closed"
EMPTIED, INTERRUPTED = "occupancy_empty", "interrupted"
FELL_ASLEEP, WOKE_UP = "fell_asleep", "woke_up"


@dataclass(frozen=True, slots=True)
class EpisodeUpdate:
    """What became of an episode."""

    episode: Episode
    event: str | None = None
    resumed: bool = False


class Diary:
    """Keeps the latest episode, open or closed, as a short break may reopen it."""

    def __init__(self, room: RoomState, household: Household, latest: Episode | None) -> None:
        """Take up where the last run left off."""
        self.latest = latest
        self.room = room
        self._household = household
        self._lamps: dict[str, LightSetting] = {}
        self._players: dict[str, Media] = {}
        self._celsius: float | None = None
        self._last_trigger: float | None = None
        self._still_since: float | None = None
        self._interrupted_at = 0.0
        self._stirring_since = 0.0
        self._divided_at: float | None = None

    @property
    def open(self) -> Episode | None:
        """Return the episode that is going on."""
        return self.latest if self.latest and self.latest.end is None else None

    def review_at(self, now: float) -> float:
        """Return when the activity can next change by time alone."""
        if not (episode := self.open):
            return math.inf
        times = [episode.start + seconds for seconds in activities.REVIEW_AFTER_S]
        times += [spell.start + activities.PROGRAMME_S for spell in episode.media if not spell.end]
        return min((when for when in times if when > now), default=math.inf)

    def sense(self, reading: Reading, report: Report | None) -> None:
        """Note what lamps, players and thermometers say."""
        episode = self.open
        match reading:
            case Light(setting=LightSetting() as setting):
                before, self._lamps[reading.source] = self._lamps.get(reading.source), setting
                if episode and before and before != setting:
                    episode.note_light(
                        LightChange(reading.time, reading.source, setting, report is Report.PERSON)
                    )
            case Media():
                self._players[reading.source] = reading
                if episode:
                    episode.note_media(reading, reading.time)
            case Temperature(celsius=float() as celsius):
                self._celsius = celsius
            case Light() | Removed():
                self._lamps.pop(reading.source, None)
                self._players.pop(reading.source, None)

    def divide(self, occupancy: Occupancy) -> EpisodeUpdate | None:
        """End an episode where sleep began or ended, so that an evening's reading isn't sleep."""
        episode, trigger = self.open, occupancy.last_trigger
        if trigger and trigger - (self._last_trigger or 0) > activities.DOZING_S:
            self._stirring_since = trigger
        if not episode or trigger is None:
            return None
        sleeping, night = episode.activity is Activity.SLEEPING, self.room.night
        if occupancy.asleep_since is not None and not sleeping:
            # Whoever comes in at night is going to bed, however long they toss and turn.
            at = min(occupancy.asleep_since, occupancy.last_seen or math.inf)
            evening_s = min(at, night.changed_at if night.active else at) - episode.start
            reason, long = FELL_ASLEEP, evening_s >= activities.AWAKE_BEFORE_S
        elif occupancy.asleep_since is None and sleeping and not night.active:
            at = self._stirring_since
            reason, long = WOKE_UP, episode.start < at <= trigger - activities.AWAKE_AFTER_S
        else:
            return None
        if not long:
            return None
        self._divided_at = at
        return self.close(reason, at)

    def update(self, occupancy: Occupancy, now: float, *, came_in: bool) -> EpisodeUpdate | None:
        """Follow the room's occupancy. Return a change that is worth storing."""
        episode = self.open
        if not occupancy.occupied:
            return self.close(EMPTIED, occupancy.last_seen)
        event = None if episode else STARTED
        earlier = self.latest
        if not episode:
            if (occupancy.last_seen or now) < self._interrupted_at:
                return None  # only the rest of a hold from before the stop
            since = occupancy.since or now
            episode = self._begin(now if since < self._interrupted_at else since, came_in=came_in)
        self._fill_in(episode, occupancy, now)
        # While somebody seems to have left, the time of the hold is not theirs.
        before, episode.activity = episode.activity, self._infer(episode, occupancy.left_at or now)
        if event or episode.activity is not before:
            return EpisodeUpdate(episode, event, resumed=episode is earlier)
        return None

    def interrupt(self, now: float) -> EpisodeUpdate | None:
        """End the open episode, and begin none until somebody is seen again."""
        self._interrupted_at = now
        return self.close(INTERRUPTED)

    def close(self, reason: str, last_seen: float | None = None) -> EpisodeUpdate | None:
        """End the open episode."""
        if not (episode := self.open):
            return None
        episode.last_seen, self._still_since = last_seen or episode.last_seen, None
        episode.close(reason)
        if (
            episode.activity is not Activity.SLEEPING
            or episode.last_seen - episode.start < activities.NAP_S
        ):
            episode.slept = False
            episode.activity = self._infer(episode, episode.last_seen)
        return EpisodeUpdate(episode, CLOSED)

    def _begin(self, since: float, *, came_in: bool) -> Episode:
        episode = self.latest
        if self._divided_at:
            episode, since, self._divided_at = None, self._divided_at, None
        moment, hours = self._household.local(since), self.room.night.hours
        if episode and activities.resumes(episode, moment, hours, came_in=came_in):
            episode.end, episode.end_reason, episode.breaks = None, None, episode.breaks + came_in
        else:
            episode = self.latest = Episode(self.room.id, self.room.type, since, since)
            episode.lighting = [
                LightChange(since, lamp, setting, manual=False)
                for lamp, setting in self._lamps.items()
                if setting.on
            ]
        for player in self._players.values():
            episode.note_media(player, since)
        return episode

    def _fill_in(self, episode: Episode, occupancy: Occupancy, now: float) -> None:
        episode.last_seen = occupancy.last_seen or now
        if self._still_since is not None and occupancy.last_seen is None:
            episode.still_s += now - self._still_since
        self._still_since = occupancy.last_seen
        episode.triggers += occupancy.last_trigger != self._last_trigger
        self._last_trigger = occupancy.last_trigger
        episode.slept |= occupancy.asleep_since is not None
        episode.guests |= self._household.guests
        episode.celsius = self._celsius
        if occupancy.last_seen is None:
            episode.lit = any(setting.on for setting in self._lamps.values())

    def _infer(self, episode: Episode, until: float) -> Activity:
        began = self._household.local(episode.start)
        dining = names_a_dining_room(self.room.name)
        return activities.infer(episode, began, until, self.room.night.hours, dining=dining)
