"""Listen to the rooms' members, and hand their readings on, one at a time and in order."""

from collections import OrderedDict, defaultdict, deque
from collections.abc import Callable, Mapping
from dataclasses import replace
import logging
import time
from typing import Any, NamedTuple

from homeassistant.const import ATTR_DOMAIN, ATTR_SERVICE_DATA, EVENT_CALL_SERVICE, Platform
from homeassistant.core import (
    CALLBACK_TYPE,
    Context,
    Event,
    EventStateChangedData,
    EventStateReportedData,
    HomeAssistant,
    State,
    callback,
)
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.event import (
    async_track_state_change_event,
    async_track_state_report_event,
)
from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids

from ..const import MINUTE
from ..rooms.room import Members, Role
from .history import History
from .parsing import parse
from .readings import Cause, Commanded, Illuminance, Light, Reading, Removed

_LOGGER = logging.getLogger(__name__)

REMEMBERED_CONTEXTS = 500
SLOWEST_LAMP_S = 15
REPEAT_LUX_AFTER_S = 5 * MINUTE
_BARE_FIELDS = {"transition", *map(str, cv.TARGET_SERVICE_FIELDS)}


class _Call(NamedTuple):
    time: float = 0.0
    cause: Cause = Cause.DEVICE
    bare: bool = False


class Collector:
    """The one way in for everything that the rules hear."""

    def __init__(self, hass: HomeAssistant, deliver: Callable[[Reading], None]) -> None:
        """Start with no rooms."""
        self.history: dict[str, History] = defaultdict(History)
        self.members: dict[str, Members] = defaultdict(dict)
        self._hass = hass
        self._deliver = deliver
        self._unsubscribe: dict[tuple[str, str], list[CALLBACK_TYPE]] = {}
        self._queue: deque[Reading | Callable[[], None]] = deque()
        self._draining = False
        self._causes: OrderedDict[str, Cause] = OrderedDict()
        self._called: dict[str, _Call] = {}  # lamps that owe somebody else a report
        self._stopped = False
        self._stop_calls = hass.bus.async_listen(
            EVENT_CALL_SERVICE, self._light_called, _is_light_call
        )

    @callback
    def async_stop(self) -> None:
        """Stop listening."""
        self._stopped = True
        self._stop_calls()
        for key in list(self._unsubscribe):
            self._unwatch(*key)

    @callback
    def async_set_members(self, room_id: str, members: Members) -> None:
        """Follow a room's members, reading each new one as it stands."""
        if self._stopped:
            return
        before, self.members[room_id] = self.members[room_id], members
        now = time.time()
        for entity_id, _ in before.items() - members.items():
            self._unwatch(room_id, entity_id)
            self.async_submit(Removed(room_id, entity_id, now))
        # Lamps come first and people last, so that an entry finds the room's light known.
        added = sorted(
            members.items() - before.items(),
            key=lambda member: (member[1].sees_people, member[1] is not Role.LIGHT, member[0]),
        )
        for entity_id, role in added:
            self._watch(room_id, entity_id, role)
            state = self._hass.states.get(entity_id)
            read_at = state.last_reported_timestamp if state and role is Role.ILLUMINANCE else now
            self.async_submit(parse(room_id, entity_id, role, state, read_at, Cause.AUTOMATION))

    @callback
    def async_submit(self, work: Reading | Callable[[], None]) -> None:
        """Take a reading, or a timer's work. What it sets off waits, so nothing re-enters."""
        self._queue.append(work)
        if self._draining:
            return
        self._draining = True
        try:
            while self._queue:
                self._run(self._queue.popleft())
        finally:
            self._draining = False

    def _run(self, work: Reading | Callable[[], None]) -> None:
        try:
            if isinstance(work, Reading):
                self._deliver(work)
                if isinstance(work, Commanded):
                    self._called.pop(work.source, None)
                else:
                    self.history[work.room_id].add(work)
            else:
                work()
        except Exception:  # one room's fault must not stop another
            _LOGGER.exception("Could not handle %s", work)

    @callback
    def async_attribute(self, context: Context, cause: Cause) -> None:
        """Say who is behind a context, before it is used to call a light."""
        self._causes.setdefault(context.id, cause)
        if len(self._causes) > REMEMBERED_CONTEXTS:
            self._causes.popitem(last=False)

    @callback
    def _light_called(self, event: Event) -> None:
        """Note the call: a timed automation's context alone looks just like a wall switch's."""
        context = event.context
        self.async_attribute(context, Cause.USER if context.user_id else Cause.AUTOMATION)
        if (cause := self._causes[context.id]) is Cause.DEVICE:
            return
        data = event.data[ATTR_SERVICE_DATA]
        call = _Call(time.time(), cause, bare=data.keys() <= _BARE_FIELDS)
        lamps = async_extract_referenced_entity_ids(self._hass, TargetSelection(data))
        self._called.update(dict.fromkeys(lamps.referenced | lamps.indirectly_referenced, call))

    def _call_behind(self, entity_id: str, context: Context) -> _Call:
        """Say who is behind a lamp's report. A slow lamp answers after the context has lapsed."""
        call = self._called.pop(entity_id, None)
        if not call or time.time() - call.time > SLOWEST_LAMP_S:
            call = _Call()
        if cause := self._causes.get(context.id):
            return call._replace(cause=cause)
        if context.user_id:
            return call._replace(cause=Cause.USER)
        return call._replace(cause=Cause.AUTOMATION) if context.parent_id else call

    def _watch(self, room_id: str, entity_id: str, role: Role) -> None:
        last: Reading | None = None

        def read(state: State | None, cause: Cause, *, bare: bool = False) -> None:
            nonlocal last
            last = parse(room_id, entity_id, role, state, time.time(), cause)
            if bare and isinstance(last, Light):
                last = replace(last, bare=True)
            self.async_submit(last)

        @callback
        def changed(event: Event[EventStateChangedData]) -> None:
            old, new = event.data["old_state"], event.data["new_state"]
            if role is Role.LIGHT:
                call = self._call_behind(entity_id, event.context)
                read(new, call.cause, bare=call.bare)
            elif _differs(role, old, new):
                read(new, Cause.DEVICE)

        @callback
        def repeated(event: Event[EventStateReportedData]) -> None:
            if not isinstance(last, Illuminance) or time.time() - last.time > REPEAT_LUX_AFTER_S:
                read(event.data["new_state"], Cause.DEVICE)

        stops = [async_track_state_change_event(self._hass, entity_id, changed)]
        if role is Role.ILLUMINANCE:
            stops.append(async_track_state_report_event(self._hass, entity_id, repeated))
        self._unsubscribe[room_id, entity_id] = stops

    def _unwatch(self, room_id: str, entity_id: str) -> None:
        for stop in self._unsubscribe.pop((room_id, entity_id)):
            stop()


@callback
def _is_light_call(data: Mapping[str, Any]) -> bool:
    return bool(data[ATTR_DOMAIN] == Platform.LIGHT)


def _differs(role: Role, old: State | None, new: State | None) -> bool:
    """Tell a change that matters from a battery level or a playback position."""
    if not old or not new or old.state != new.state:
        return True
    watched = {Role.MEDIA: "media_title", Role.COVER: "current_position"}.get(role, "")
    return old.attributes.get(watched) != new.attributes.get(watched)
