"""Raise an alarm's lamps, a step each minute, so that they are at full when it rings."""

from dataclasses import dataclass
import math
import time

from homeassistant.const import STATE_ON
from homeassistant.core import CALLBACK_TYPE, Context, HassJob, callback
from homeassistant.helpers.event import async_call_later

from ..call import described
from ..const import MINUTE
from ..reminders.jobs import Job
from .dependencies import Dependencies
from .request import Evidence

STEPS, STEP_S = 15, MINUTE
RISE_S = STEPS * STEP_S
FULL_BRIGHTNESS = 255
SLACK = 26  # a tenth of the range, for a lamp that rounds or is still fading


@dataclass(slots=True)
class _Rise:
    due: float
    lamps: list[str]
    step: int = 0


class Dawn:
    """Follows the schedule. A lamp that somebody puts out or turns up is left to them."""

    def __init__(self, deps: Dependencies) -> None:
        """Follow the alarms for as long as the entry is loaded."""
        self._deps = deps
        self._rises: dict[str, _Rise] = {}  # by the job's id
        self._cancel: CALLBACK_TYPE = lambda: None
        deps.home.entry.async_on_unload(deps.schedule.async_listen(self._review))
        deps.home.entry.async_on_unload(lambda: self._cancel())  # noqa: PLW0108 - it changes

    @callback
    def _review(self, *_: object) -> None:
        self._cancel()
        now = time.time()
        alarms = [job for job in self._deps.schedule.jobs.values() if job.lamps and job.left_s(now)]
        self._rises = {job.id: self._rise_of(job) for job in alarms}
        waits_s = [self._advance(job, self._rises[job.id], now) for job in alarms]
        if (wait_s := min(waits_s, default=math.inf)) < math.inf:
            review = HassJob(self._review, cancel_on_shutdown=True)
            self._cancel = async_call_later(self._deps.hass, wait_s, review)

    def _rise_of(self, job: Job) -> _Rise:
        rise = self._rises.get(job.id)
        return rise if rise and rise.due == job.due else _Rise(job.due or 0, list(job.lamps))

    def _advance(self, job: Job, rise: _Rise, now: float) -> float:
        """Take the step that is due, and return how long it is until the next."""
        begins = rise.due - RISE_S
        step = math.floor((now - begins) / STEP_S) + 1
        if step > rise.step:
            rise.lamps = [lamp for lamp in rise.lamps if self._is_left_to_rise(lamp, rise, step)]
            rise.step = step
            home = self._deps.home
            home.entry.async_create_task(home.hass, self._async_set(job, rise.lamps, step))
        return begins + rise.step * STEP_S - now if rise.step < STEPS else math.inf

    def _is_left_to_rise(self, lamp: str, rise: _Rise, step: int) -> bool:
        state = self._deps.hass.states.get(lamp)
        if not state or state.state != STATE_ON:
            return not rise.step
        return (state.attributes.get("brightness") or 0) <= _brightness(step) + SLACK

    async def _async_set(self, job: Job, lamps: list[str], step: int) -> None:
        calls = [described(lamp, "turn_on", {"brightness": _brightness(step)}) for lamp in lamps]
        await self._deps.executor.async_run(
            calls,
            Context(user_id=job.user_id),
            evidence=Evidence.LITERAL,
            as_automation=Context(parent_id=Context().id),
        )


def _brightness(step: int) -> int:
    """Rise slowly at first, as the eye makes most of the first few percent."""
    return max(1, round(FULL_BRIGHTNESS * (step / STEPS) ** 2))
