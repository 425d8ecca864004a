"""Put the assistant together."""

from datetime import timedelta
from functools import partial

from homeassistant.core import HassJob, callback
from homeassistant.helpers.event import async_call_later, async_track_time_interval

from ..behavior.behavior import Behavior
from ..home.home import Home
from ..language.language import available_languages
from ..memory.book import Memory
from ..models.slots import Models
from ..reminders.announcer import Announcer
from ..reminders.ringer import Ringer
from ..reminders.schedule import Schedule
from ..reminders.store import JobsRecord, jobs_store
from ..rules.book import Rulebook
from ..rules.runner import Runner
from ..rules.traces import Traces
from ..rules.upkeep import Upkeep
from ..wording import FALLBACK_LANGUAGE
from .assistant import Assistant
from .dawn import Dawn
from .dependencies import Dependencies
from .executor import Executor
from .later import async_fire
from .meaning import RecallByMeaning
from .native import async_has_custom_sentences
from .pipelines import async_watch_pipelines
from .sentence_triggers import async_overhear
from .standing.acting import async_carry_out

WARM_UP_AFTER_S = 5  # by then Jeeves's own entities have been added, which would undo it


async def async_start_assistant(home: Home, behavior: Behavior, models: Models) -> Assistant:
    """Load memories, jobs and rules, and warm the parser up in the background."""
    hass, entry = home.hass, home.entry
    languages = await hass.async_add_executor_job(available_languages)
    own = hass.config.language.partition("-")[0]
    language = own if own in languages else FALLBACK_LANGUAGE
    store = jobs_store(hass)
    schedule = Schedule(hass, entry, store, await store.async_read() or JobsRecord())
    memory, announcer = await Memory.async_load(hass, language), Announcer(home)
    meaning = RecallByMeaning(home, memory, models.embedder) if models.embedder else None
    deps = Dependencies(
        hass,
        home,
        behavior,
        memory,
        schedule,
        announcer,
        Executor(home),
        Ringer(home, schedule, announcer),
        models,
        meaning,
        await Rulebook.async_load(hass),
        Traces(hass),
    )
    assistant = Assistant(deps, languages, custom_sentences=await async_has_custom_sentences(hass))

    @callback
    def warm_up(_: object) -> None:
        entry.async_create_background_task(
            hass, assistant.catalog.async_names(language), "index names"
        )

    Dawn(deps)
    schedule.async_start(partial(async_fire, deps))
    Upkeep(hass, entry, deps.rulebook)
    Runner(hass, entry, deps.rulebook).async_start(partial(async_carry_out, assistant.async_turn))
    for stop in (
        async_call_later(hass, WARM_UP_AFTER_S, HassJob(warm_up, cancel_on_shutdown=True)),
        async_track_time_interval(
            hass, memory.async_expire, timedelta(hours=6), cancel_on_shutdown=True
        ),
        async_overhear(hass, assistant.async_heard_trigger),
        memory.async_listen(assistant.async_memory_changed),
    ):
        entry.async_on_unload(stop)
    async_watch_pipelines(hass, entry)
    return assistant
