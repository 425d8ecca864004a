"""Jeeves, a butler for Home Assistant."""

import asyncio

from homeassistant.const import EVENT_HOMEASSISTANT_STOP, Platform
from homeassistant.core import Event, HomeAssistant
from homeassistant.helpers import config_validation as cv, issue_registry as ir
from homeassistant.helpers.importlib import async_import_module
from homeassistant.helpers.typing import ConfigType

from .assistant.setup import async_start_assistant
from .behavior.archive import remove_file
from .behavior.behavior import Behavior, behavior_store
from .const import CONF_MQTT, CONF_OFFERED_AREAS, CONF_REDIS_URL, CONF_SECOND_OPINION, DOMAIN
from .home.home import Home
from .home.records import HomeRecord, home_store
from .home.survey import Survey
from .llm_api import async_offer_tools
from .memory.book import memory_store
from .mirror.outbox import outbox_store
from .models.second_opinion import SecondOpinion
from .models.slots import Models
from .panel import commands, sidebar
from .reminders.schedule import jobs_store
from .runtime import Jeeves, JeevesConfigEntry
from .services import async_setup_services
from .timeline.timeline import Timeline, timeline_store
from .wording import load_phrasebook

PLATFORMS = [
    Platform.BINARY_SENSOR,
    Platform.CALENDAR,
    Platform.CONVERSATION,
    Platform.SENSOR,
    Platform.SWITCH,
]
CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register the actions, and the panel's commands and files."""
    async_setup_services(hass)
    commands.async_register(hass)
    await sidebar.async_serve_files(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: JeevesConfigEntry) -> bool:
    """Start Jeeves."""
    home = await _async_start_home(hass, entry)
    timeline = await Timeline.async_start(home)
    behavior = await Behavior.async_start(home)
    models = Models.from_options(hass, entry)
    assistant = await async_start_assistant(home, behavior, models)
    entry.runtime_data = Jeeves(home, behavior, assistant, timeline)
    if models.quick and entry.options.get(CONF_SECOND_OPINION):
        SecondOpinion(home, models.quick)
    async_offer_tools(hass, entry)
    if entry.options.get(CONF_MQTT) or entry.options.get(CONF_REDIS_URL):
        # Imported here, as it brings in the MQTT integration.
        module = await async_import_module(hass, f"{__package__}.mirror.mirror")
        entry.runtime_data.mirror = module.Mirror(
            home, assistant.parts.memory, assistant.parts.schedule
        )
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    await sidebar.async_show(hass)

    # A room that is removed later is not offered again.
    offered = sorted({*entry.data[CONF_OFFERED_AREAS], *home.rooms})
    hass.config_entries.async_update_entry(entry, data={**entry.data, CONF_OFFERED_AREAS: offered})
    entry.async_on_unload(entry.add_update_listener(_async_reload))
    entry.async_create_background_task(hass, _async_catch_up(home, Survey(home)), "catch up")
    return True


async def async_unload_entry(hass: HomeAssistant, entry: JeevesConfigEntry) -> bool:
    """Stop Jeeves. The panel stays through a reload, so that nobody is thrown out of it."""
    if entry.disabled_by:
        sidebar.async_hide(hass)
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: JeevesConfigEntry) -> None:
    """Remove all that Jeeves stored on this machine."""
    sidebar.async_hide(hass)
    stores = (home_store, timeline_store, memory_store, jobs_store, behavior_store, outbox_store)
    for store in stores:
        await store(hass).async_remove()
    await hass.async_add_executor_job(remove_file, hass)
    for domain, issue_id in list(ir.async_get(hass).issues):
        if domain == DOMAIN:
            ir.async_delete_issue(hass, DOMAIN, issue_id)


async def _async_start_home(hass: HomeAssistant, entry: JeevesConfigEntry) -> Home:
    phrasebook = await hass.async_add_executor_job(load_phrasebook, hass.config.language)
    store = home_store(hass)
    home = Home(hass, entry, store, await store.async_read() or HomeRecord(), phrasebook)

    async def stop(_: Event) -> None:
        await home.async_stop()

    entry.async_on_unload(home.async_stop)
    entry.async_on_unload(hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, stop))
    for live in home.rooms.values():
        home.async_start_room(live)
        await asyncio.sleep(0)
    home.watcher.async_locate_people()
    return home


async def _async_catch_up(home: Home, survey: Survey) -> None:
    await survey.async_survey()
    if "recorder" in home.hass.config.components:
        # Imported here, as it brings in the recorder and SQLAlchemy.
        catch_up = await async_import_module(home.hass, f"{__package__}.home.catch_up")
        await catch_up.async_catch_up(home)


async def _async_reload(hass: HomeAssistant, entry: JeevesConfigEntry) -> None:
    hass.config_entries.async_schedule_reload(entry.entry_id)
