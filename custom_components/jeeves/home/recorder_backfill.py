"""Read the recorder in the background: refill the last day, and train rooms that are new."""

from collections.abc import Collection
import logging
import time
from typing import cast

from homeassistant.components.recorder import get_instance, history
from homeassistant.const import STATE_HOME, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import HomeAssistant, State
from homeassistant.util import dt as dt_util
from sqlalchemy.exc import SQLAlchemyError

from ..collector.history import History
from ..collector.household_watcher import night_hours
from ..collector.parsing import parse
from ..collector.readings import Cause
from ..const import DAY, HOUR
from ..occupancy.replay import Replay
from ..rooms.room import MemberRole, Members, Room
from .home import Home

_LOGGER = logging.getLogger(__name__)

MOST_DAYS = 28
SLICE_S = 6 * HOUR
_EVIDENCE = (MemberRole.MOTION, MemberRole.PRESENCE, MemberRole.DOOR, MemberRole.OUTSIDE_DOOR)

type _Sources = dict[str, list[tuple[str, MemberRole]]]


async def async_backfill(home: Home, room_ids: Collection[str]) -> None:
    """Do both jobs for some rooms that have just started, once the recorder is ready."""
    if not await get_instance(home.hass).async_db_ready:
        return
    try:
        await _async_train(home)
        await _async_refill(home, room_ids)
    except SQLAlchemyError as error:
        _LOGGER.warning("Could not read the recorder; rooms learn as they go: %s", error)


async def _async_states(
    hass: HomeAssistant,
    entity_ids: Collection[str],
    start: float,
    end: float,
    *,
    first: bool,
    bare: bool,
) -> list[State]:
    def read() -> list[State]:
        found = history.get_significant_states(
            hass,
            dt_util.utc_from_timestamp(start),
            dt_util.utc_from_timestamp(end),
            list(entity_ids),
            include_start_time_state=first,
            no_attributes=bare,
        )
        states = cast("list[State]", [state for states in found.values() for state in states])
        return sorted(states, key=lambda state: state.last_updated_timestamp)

    return await get_instance(hass).async_add_executor_job(read) if entity_ids else []


async def _async_refill(home: Home, room_ids: Collection[str]) -> None:
    for room in [room for room in home.states.values() if room.id in room_ids]:
        room_id, members, now = room.id, dict(room.members), time.time()
        states = await _async_states(home.hass, members, now - DAY, now, first=False, bare=False)
        earlier = await home.hass.async_add_executor_job(_history, room_id, members, states)
        if room_id in home.states:
            home.collector.history[room_id].prepend(earlier)


def _history(room_id: str, members: Members, states: list[State]) -> History:
    found = History()
    for state in states:
        source, when = state.entity_id, state.last_updated_timestamp
        found.add(parse(room_id, source, members[source].role, state, when, Cause.DEVICE))
    return found


async def _async_train(home: Home) -> None:
    """Replay every room, since each one's silences are labelled by the others."""
    hass, end = home.hass, time.time()
    if not home.knowledge.untrained:
        return
    rooms = [
        Room(each.id, each.name, each.settings, dict(each.members)) for each in home.states.values()
    ]
    sources: _Sources = {}
    for room in rooms:
        for entity_id, member in room.members.items():
            if member.role in _EVIDENCE:
                sources.setdefault(entity_id, []).append((room.id, member.role))
    for entity_id in home.entrances:  # any room can report one to the whole home
        sources[entity_id] = [(rooms[0].id, MemberRole.OUTSIDE_DOOR)]
    people = dict.fromkeys(hass.states.async_entity_ids("person"), STATE_UNKNOWN)
    begin = end - min(MOST_DAYS, get_instance(hass).keep_days) * DAY
    household = home.household
    replay = Replay(
        rooms, begin, household.time_zone, night_hours(home.entry.options), household.coverage
    )
    for start in range(int(begin), int(end), SLICE_S):
        states = await _async_states(
            hass,
            [*sources, *people],
            start,
            min(end, start + SLICE_S),
            first=start == int(begin),
            bare=True,
        )
        await hass.async_add_executor_job(_feed, replay, states, sources, people)
    learned = {room_id: tracker.record.learned for room_id, tracker in replay.trackers.items()}
    home.knowledge.take_history(learned, replay.movement.price)


def _feed(replay: Replay, states: list[State], sources: _Sources, people: dict[str, str]) -> None:
    for state in states:
        when = state.last_updated_timestamp
        if state.entity_id in people:
            people[state.entity_id] = state.state
            present = (STATE_HOME, STATE_UNKNOWN, STATE_UNAVAILABLE)
            replay.set_away(when, away=all(value not in present for value in people.values()))
        replay.feed(
            parse(room_id, state.entity_id, role, state, when, Cause.DEVICE)
            for room_id, role in sources.get(state.entity_id, ())
        )
