"""Keep each room's diary as it runs, publish its activity, and archive its episodes."""

from collections.abc import Callable
import math
import time

from homeassistant.core import CALLBACK_TYPE, HassJob, callback
from homeassistant.helpers.event import async_call_later

from ..collector.readings import Light, Media, Reading, Temperature
from ..home.home import Home
from ..home.state import RoomState
from ..lighting.report import Report
from .diary import CLOSED, Diary, EpisodeUpdate
from .episode import Activity, Episode
from .events import EpisodeEvents


class Diarist:
    """Keeps one room's diary."""

    def __init__(
        self,
        home: Home,
        room: RoomState,
        latest: Episode | None,
        store: Callable[[Episode], None],
        events: EpisodeEvents,
        activity_changed: Callable[[str], None],
    ) -> None:
        """Follow a room, and hand `store` each episode that has changed."""
        self.activity: Activity | None = None  # while the room is empty
        self.diary = Diary(room, home.household, latest)
        self._home = home
        self._activity_changed = activity_changed
        self._store = store
        self._events = events
        self._timer: tuple[float, CALLBACK_TYPE] | None = None
        kinds: tuple[type[Reading], ...] = (Light, Media, Temperature)
        for kind in kinds:
            for reading in home.collector.history[room.id].since(kind, 0):
                self.diary.sense(reading, None)

    @callback
    def async_stop(self) -> None:
        """Stop following."""
        self._wake_at(math.inf)

    @callback
    def async_sense(self, reading: Reading, report: Report | None) -> None:
        """Note a reading."""
        self.diary.sense(reading, report)
        if isinstance(reading, Media):
            self.async_review()

    @callback
    def async_interrupt(self) -> None:
        """End what was open when Jeeves stopped, long ago."""
        if change := self.diary.interrupt(time.time()):
            self._store(change.episode)
            self._announce(change)

    @callback
    def async_review(self, *_: object) -> None:
        """Bring the diary up to date."""
        now, room = time.time(), self.diary.room
        occupancy = room.occupancy
        if ended := self.diary.divide(occupancy):
            self._store(ended.episode)
            self._announce(ended)
        came_in = not self.diary.open and self._home.movement_elsewhere(room.id)
        change = self.diary.update(occupancy, now, came_in=came_in)
        if (episode := self.diary.open) and (occupancy.last_seen is None or episode.lux is None):
            level = room.light_level
            episode.lux, episode.light_level = level.lux, level.label
        if change:
            self._store(change.episode)
            self._announce(change)
        if (activity := episode.activity if episode else None) is not self.activity:
            self.activity = activity
            self._activity_changed(room.id)
        self._wake_at(self.diary.review_at(now))

    def _announce(self, change: EpisodeUpdate) -> None:
        episode = change.episode
        if change.event == CLOSED:
            self._events.async_closed(episode)
            return
        if change.event:
            self._events.async_started(episode, resumed=change.resumed)
        if episode.activity is not self.activity:
            self._events.async_activity_changed(episode, self.activity)

    def _wake_at(self, when: float) -> None:
        if self._timer and self._timer[0] != when:
            self._timer[1]()
            self._timer = None
        if not self._timer and when < math.inf:
            self._timer = (
                when,
                async_call_later(
                    self._home.hass,
                    when - time.time() + 1,
                    HassJob(self.async_review, cancel_on_shutdown=True),
                ),
            )
