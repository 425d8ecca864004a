"""Ring an alarm or a timer until it is stopped.

A satellite that can will ring it as a timer of its own, and never tells when that was silenced.
On any other, Jeeves says it again and again. Until then the job stays due, so that it rings on
after a restart.
"""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
import time

from homeassistant.const import STATE_PAUSED, STATE_PLAYING
from homeassistant.core import CALLBACK_TYPE, HassJob, callback
from homeassistant.helpers.event import async_call_later

from ..compat import async_start_countdown
from ..const import MINUTE
from ..home.home import Home
from . import phones, places
from .announcer import Announcer, Delivery, Message
from .countdowns import Countdowns
from .jobs import Job, JobKind
from .satellites import Satellite
from .schedule import Schedule

AGAIN_AFTER_S = 20
PHONE_AFTER_S = 3 * MINUTE
LONGEST_S = 15 * MINUTE
SNOOZE_S = 9 * MINUTE
SNOOZE_WITHIN_S = 30 * MINUTE
UNHEARD_FOR_S = 5 * MINUTE  # after that, a satellite's own ringing is taken to have been silenced


class Sound(Enum):
    """How a job rings."""

    SATELLITE = auto()
    WORDS = auto()
    MUSIC = auto()


@dataclass(slots=True)
class Ring:
    """A job that rings, or did lately."""

    job: Job
    words: str
    area_id: str | None
    sound: Sound
    began: float
    players: Collection[str] = ()
    stopped: bool = False
    phoned: bool = False
    cancel_next: CALLBACK_TYPE | None = None

    def is_sounding(self, now: float) -> bool:
        """Tell whether it may still be heard."""
        longest_s = UNHEARD_FOR_S if self.sound is Sound.SATELLITE else SNOOZE_WITHIN_S
        return not self.stopped and now - self.began < longest_s

    def is_in(self, area_id: str | None, device_id: str | None) -> bool:
        """Tell whether it rang in a room, or on a device."""
        return area_id == self.area_id or (bool(device_id) and device_id == self.job.device_id)


class Ringer:
    """What is ringing, and what rang in the last half hour."""

    def __init__(self, home: Home, schedule: Schedule, announcer: Announcer) -> None:
        """Ring the schedule's jobs for as long as the home's entry is loaded."""
        self._home = home
        self._hass = home.hass
        self._schedule = schedule
        self._announcer = announcer
        self._satellites = announcer.satellites
        self._countdowns = Countdowns(home.hass, home.entry, schedule, announcer.satellites)
        self._rings: list[Ring] = []
        self._kept_due: dict[str, Ring] = {}  # by the job's id
        home.entry.async_on_unload(schedule.async_listen(self._schedule_changed))
        home.entry.async_on_unload(self._unload)

    def lately(self) -> list[Ring]:
        """Return what rings or can still be snoozed, the latest first."""
        return [ring for ring in self._rings[::-1] if time.time() - ring.began < SNOOZE_WITHIN_S]

    def ringing(self, job: Job) -> Ring | None:
        """Return the ringing that keeps a job due."""
        return self._kept_due.get(job.id)

    async def async_ring(
        self, job: Job, words: str, *, in_words: bool = False, players: Collection[str] = ()
    ) -> bool:
        """Begin, and tell whether the job is to stay due. `players` were just told to play."""
        ring = Ring(job, words, self.room_for(job), Sound.WORDS, time.time(), players)
        self._rings = [*self.lately()[::-1], ring]
        if players:
            ring.sound = Sound.MUSIC
        elif not in_words and self._rings_by_itself(ring):
            ring.sound = Sound.SATELLITE
            return False
        elif not self._speakers(ring):
            await self._async_look_elsewhere(ring)
            ring.stopped = True
            return False
        self._kept_due[job.id] = ring
        if not players:
            await self._async_sound(ring)
        self._go_on(ring)
        return True

    async def async_stop(self, ring: Ring) -> None:
        """End the ringing, and never the job's repeat."""
        ring.stopped = True
        await self._async_release(ring)

    async def async_snooze(self, ring: Ring, seconds: float = SNOOZE_S) -> Job:
        """End the ringing, and return the job that will ring in its place."""
        again = ring.job.snoozed(seconds, time.time())
        await self._schedule.async_change([again])
        await self.async_stop(ring)
        self._rings = [other for other in self._rings if other is not ring]
        return again

    @callback
    def async_spoken_to(self, area_id: str | None, device_id: str | None) -> None:
        """Note a turn of conversation, as the wake word silences a satellite's own ringing."""
        for ring in self._rings:
            if ring.sound is Sound.SATELLITE and ring.is_in(area_id, device_id):
                ring.stopped = True

    def room_for(self, job: Job) -> str | None:
        """Return where a job rings. An alarm that was set from no room finds its person."""
        if job.area_id or job.kind is not JobKind.ALARM or places.is_away(self._home, job.person):
            return job.area_id
        return places.likely_room(self._home, job.person)

    @callback
    def async_note_reminder(self, job: Job, area_ids: Collection[str]) -> None:
        """Let a reminder that was said in some rooms be snoozed there."""
        now = time.time()
        said = (Ring(job, "", area_id, Sound.WORDS, now, stopped=True) for area_id in area_ids)
        self._rings = [*self.lately()[::-1], *said]

    def _rings_by_itself(self, ring: Ring) -> bool:
        job = ring.job
        satellites = self._satellites.in_area(ring.area_id, first=job.device_id)
        if job.kind is JobKind.TIMER:
            device_id = self._countdowns.async_hand_over(job)
            own = [one for one in satellites if one.device_id == device_id]
            return device_id is not None and not any(one.rings_in_words for one in own)
        return any(
            async_start_countdown(self._hass, one.device_id, 0, job.message)
            for one in satellites
            if one.device_id and one.available and not one.rings_in_words
        )

    def _speakers(self, ring: Ring) -> list[Satellite]:
        satellites = self._satellites.in_area(ring.area_id, first=ring.job.device_id)
        return [satellite for satellite in satellites if satellite.announces]

    def _go_on(self, ring: Ring) -> None:
        if self._kept_due.get(ring.job.id) is ring:
            again = HassJob(partial(self._async_again, ring), cancel_on_shutdown=True)
            ring.cancel_next = async_call_later(self._hass, AGAIN_AFTER_S, again)

    async def _async_again(self, ring: Ring, _: object) -> None:
        rung_s = time.time() - ring.began
        if ring.sound is Sound.MUSIC and self._has_played(ring):
            await self._async_release(ring)
            return
        ring.sound = Sound.WORDS
        if rung_s >= PHONE_AFTER_S:
            await self._async_phone(ring)
        if rung_s >= LONGEST_S:
            await self.async_stop(ring)
            return
        await self._async_sound(ring)
        self._go_on(ring)

    def _has_played(self, ring: Ring) -> bool:
        return any(
            state.state == STATE_PLAYING
            or (state.state == STATE_PAUSED and state.last_changed_timestamp > ring.began)
            for state in filter(None, map(self._hass.states.get, ring.players))
        )

    async def _async_sound(self, ring: Ring) -> None:
        """Say it once. It is never queued behind a conversation, which may be about stopping it."""
        for satellite in self._speakers(ring):
            if ring.stopped or self._satellites.is_in_use(satellite.entity_id):
                return
            if await self._satellites.async_say(satellite.entity_id, ring.words):
                return
        await self._async_look_elsewhere(ring)

    async def _async_look_elsewhere(self, ring: Ring) -> None:
        """Tell those who are about, once, as its own room can't be rung."""
        if ring.phoned:
            return
        message = Message(ring.words, ring.job.person, patient=True)
        if await self._announcer.async_speak_to_whoever_is_about(message):
            ring.phoned = ring.job.kind is JobKind.TIMER  # an alarm's sleeper has heard nothing
        await self._async_phone(ring)

    async def _async_phone(self, ring: Ring) -> None:
        if ring.phoned:
            return
        ring.phoned, job = True, ring.job
        urgency = phones.WAKING if job.kind is JobKind.ALARM and job.person else phones.AT_ONCE
        await self._announcer.async_write(Message(ring.words, job.person), Delivery(), urgency)

    async def _async_release(self, ring: Ring) -> None:
        if self._let_go(ring):
            await self._schedule.async_finish(ring.job)

    def _let_go(self, ring: Ring) -> bool:
        if self._kept_due.get(ring.job.id) is not ring:
            return False
        del self._kept_due[ring.job.id]
        if ring.cancel_next:
            ring.cancel_next()
        return True

    @callback
    def _schedule_changed(self) -> None:
        """Stop a job that was deleted, skipped or moved while it rang."""
        for ring in self._kept_due.copy().values():
            job = self._schedule.jobs.get(ring.job.id)
            if not job or job.due != ring.job.due:
                self._home.entry.async_create_task(self._hass, self.async_stop(ring))

    @callback
    def _unload(self) -> None:
        for ring in list(self._kept_due.values()):
            self._let_go(ring)
