"""Infer the activity from the room's type, the time, the length, media and lights."""

from datetime import datetime

from ..const import HOUR, MINUTE
from ..rooms.night import NightHours
from ..rooms.settings import RoomType
from .episode import Activity, Episode

PASSING_S = 2 * MINUTE
SETTLED_S = 8 * MINUTE
NAP_S, NIGHT_S = HOUR, 2 * HOUR
WHOLE_NIGHT_S = 4 * HOUR
LONGEST_MEAL_S = 50 * MINUTE
SLEEPER_TRIGGERS_PER_HOUR = 8
MEDIA_SHARE = 0.5
PROGRAMME_S = 30 * MINUTE
# The lengths at which the answer can change with nothing else changing.
REVIEW_AFTER_S = (
    PASSING_S,
    4 * MINUTE,
    SETTLED_S,
    20 * MINUTE,
    LONGEST_MEAL_S,
    NAP_S,
    NIGHT_S,
    WHOLE_NIGHT_S,
)
_MEAL_HOURS = (6, 7, 8, 11, 12, 13, 17, 18, 19)
USUAL_BEDTIME_S, EARLIEST_BEDTIME_S = HOUR, 3 * HOUR  # before the night
# The longest break that an activity is taken up again after.
_BREAKS_S = {
    Activity.WATCHING: 20 * MINUTE,
    Activity.LISTENING: 15 * MINUTE,
    Activity.WORKING: 20 * MINUTE,
    Activity.SLEEPING: 45 * MINUTE,
    Activity.COOKING: 10 * MINUTE,
    Activity.EATING: 10 * MINUTE,
}
SHORTEST_BREAK_S = 5 * MINUTE
UNSEEN_SLEEP_S = 5 * HOUR
# This long awake in the room, before sleep or after it, is an episode of its own.
AWAKE_BEFORE_S, AWAKE_AFTER_S = 30 * MINUTE, 20 * MINUTE
DOZING_S = 3 * MINUTE  # sleepers stir often, but not without a pause


def infer(
    episode: Episode, began: datetime, until: float, night: NightHours, *, dining: bool
) -> Activity:
    """Return the activity of an episode as it stands at `until`."""
    length_s, room_type = until - episode.start, episode.room_type
    if room_type.slept_in and _is_sleep(episode, began, length_s, night):
        return Activity.SLEEPING
    if length_s < PASSING_S or (room_type is RoomType.HALL and length_s < SETTLED_S):
        return Activity.PASSING_THROUGH
    if room_type is RoomType.BATHROOM:
        return Activity.BATHING if length_s >= SETTLED_S else Activity.UNKNOWN
    watched_s = episode.played_s(until, video=True)
    if watched_s >= MEDIA_SHARE * length_s and room_type is not RoomType.KITCHEN:
        return Activity.WATCHING
    if length_s >= SETTLED_S and (by_room := _by_room(episode, began, length_s, dining=dining)):
        return by_room
    if watched_s >= PROGRAMME_S:
        return Activity.WATCHING
    if episode.played_s(until, video=False) >= MEDIA_SHARE * length_s:
        return Activity.LISTENING
    return Activity.UNKNOWN


def _is_sleep(episode: Episode, began: datetime, length_s: float, night: NightHours) -> bool:
    if episode.slept:
        return True
    # A restless sleeper, or one of two, never keeps a room still for long enough.
    if night.nears(began, USUAL_BEDTIME_S) and length_s >= WHOLE_NIGHT_S:
        return True
    restful = not episode.lit and episode.triggers <= SLEEPER_TRIGGERS_PER_HOUR * length_s / HOUR
    return restful and length_s >= (NAP_S if night.nears(began, EARLIEST_BEDTIME_S) else NIGHT_S)


def _by_room(
    episode: Episode, began: datetime, length_s: float, *, dining: bool
) -> Activity | None:
    if episode.room_type is RoomType.OFFICE:
        return Activity.WORKING
    if began.hour not in _MEAL_HOURS:
        return None
    if dining and length_s <= 2 * LONGEST_MEAL_S:
        return Activity.EATING
    if episode.room_type is RoomType.KITCHEN:
        # A cook keeps the sensor on; somebody at the table lets it clear.
        seated = episode.still_s > MEDIA_SHARE * length_s
        return Activity.EATING if seated else Activity.COOKING
    return None


def resumes(earlier: Episode, now: datetime, night: NightHours, *, came_in: bool) -> bool:
    """Tell whether a new stay takes an earlier episode up again."""
    gap_s = now.timestamp() - (earlier.end or earlier.last_seen)
    in_bed = earlier.room_type.slept_in and (
        night.covers(now) or earlier.activity is Activity.SLEEPING
    )
    if in_bed and not came_in and gap_s <= UNSEEN_SLEEP_S:
        return True  # nobody came in, so they never left
    if earlier.activity is Activity.PASSING_THROUGH:
        return False
    if earlier.activity is Activity.SLEEPING and not night.nears(now, EARLIEST_BEDTIME_S):
        return False
    return gap_s <= _BREAKS_S.get(earlier.activity, SHORTEST_BREAK_S)
