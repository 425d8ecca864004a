"""Listen to the rooms' members, and hand their readings on, one at a time and in order."""

from collections import defaultdict, deque
from collections.abc import Callable
import logging
import time

from homeassistant.core import HomeAssistant, callback

from ..rooms.room import Members
from .attribution import Attribution
from .history import History
from .readings import Commanded, Reading, Removed
from .watch import Watch

_LOGGER = logging.getLogger(__name__)


class Collector:
    """The one way in for everything that the rules hear."""

    def __init__(
        self, hass: HomeAssistant, deliver: Callable[[Reading], None], prepare: Callable[[], None]
    ) -> None:
        """Start with no rooms. `prepare` is called before each run of work."""
        self.history: dict[str, History] = defaultdict(History)
        self.attribution = Attribution(hass)
        self._hass = hass
        self._deliver = deliver
        self._prepare = prepare
        self._watches: dict[str, dict[str, Watch]] = defaultdict(dict)
        self._queue: deque[Reading | Callable[[], None]] = deque()
        self._draining = False

    @callback
    def async_stop(self) -> None:
        """Stop listening."""
        self.attribution.async_stop()
        for room_id in list(self._watches):
            self.async_drop_room(room_id)

    @callback
    def async_drop_room(self, room_id: str) -> None:
        """Stop following a room, and forget its past."""
        self.history.pop(room_id, None)
        for watch in self._watches.pop(room_id, {}).values():
            watch.async_stop()

    @callback
    def async_follow(self, room_id: str, members: Members) -> None:
        """Follow a room's members, reading each new one as it stands."""
        watches = self._watches[room_id]
        for entity_id, watch in list(watches.items()):
            member = members.get(entity_id)
            if member and member.role is watch.role:
                continue
            watches.pop(entity_id).async_stop()
            if not (member and member.role.shines and watch.role.shines):
                self.async_submit(Removed(room_id, entity_id, time.time()))

        def order(entity_id: str) -> tuple[bool, bool, str]:
            """Put lamps first and people last, so that an entry finds the room's light known."""
            role = members[entity_id].role
            return (role.sees_people, not role.shines, entity_id)

        for entity_id in sorted(members.keys() - watches.keys(), key=order):
            role = members[entity_id].role
            watch = Watch(self._hass, room_id, entity_id, role, self.attribution, self.async_submit)
            watches[entity_id] = watch
            watch.async_read()

    @callback
    def async_submit(self, work: Reading | Callable[[], None]) -> None:
        """Take a reading, or a timer's work. What it sets off waits, so nothing re-enters."""
        if self._draining:
            self._queue.append(work)
            return
        self._prepare()
        self._queue.append(work)
        self._draining = True
        try:
            while self._queue:
                self._run(self._queue.popleft())
        finally:
            self._draining = False

    def _run(self, work: Reading | Callable[[], None]) -> None:
        try:
            if not isinstance(work, Reading):
                work()
                return
            self._deliver(work)
            if isinstance(work, Commanded):
                self.attribution.forget(work.source)
            else:
                self.history[work.room_id].add(work)
        except Exception:  # one room's fault must not stop another
            _LOGGER.exception("Could not handle %s", work)
